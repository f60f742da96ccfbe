//! What the fight is in the middle of, as the log and the traits need to know it.
//!
//! An *exchange* is one action with all that comes of it, one fighter's Preparation, one moment of
//! the round, or one ruling.

use crate::engine::{Blow, Fight, FighterId, Source, Status, Step, UsableRef};

impl Fight {
    /// The number of the exchange under way. Numbers rise, though an exchange that a ruling has
    /// broken into goes on afterwards under its own.
    pub fn exchange(&self) -> u32 {
        self.state.flow.exchange
    }

    pub(super) fn begin_exchange(&mut self) {
        let flow = &mut self.state.flow;
        flow.exchanges = flow.exchanges.wrapping_add(1);
        flow.exchange = flow.exchanges;
    }

    /// Whose attack, use, trigger or effect is being carried out at this instant.
    pub fn origin(&self) -> Option<(FighterId, Source)> {
        // A summon's hit points are owed by the time that its coming is told.
        let waits = |step: &&Step| matches!(step, Step::Pending(_) | Step::HitPoints { .. });
        match self.state.stack.iter().rev().find(|step| !waits(step))? {
            Step::Fire(firing) => {
                Some((firing.owner, Source::Cast(UsableRef::Known(firing.ability))))
            }
            &Step::Barrier { bearer, effect, .. } => Some((bearer, Source::Effect(effect))),
            step => self.blow_of(step).map(|blow| (blow.from, blow.source)),
        }
    }

    /// A copy with nothing under way, in which the hidden are absent. Its traits and formulas
    /// come to what the players would expect.
    pub fn at_rest_without_hidden(&self) -> Self {
        let mut copy = self.clone();
        copy.state.stack.clear();
        copy.state.casts.clear();
        for fighter in copy.state.fighters.iter_mut().filter(|fighter| fighter.hidden) {
            fighter.status = Status::Absent;
        }
        copy
    }

    /// Makes what follows nobody's doing, whatever attack or use lies beneath it.
    pub(super) fn stand_apart(&mut self) {
        self.push(Step::Resume(self.exchange()));
    }

    /// The latest attack or use that is not over.
    pub(super) fn ongoing(&self) -> Option<Blow> {
        let own = self.state.stack.iter().rev().take_while(|it| !matches!(it, Step::Resume(_)));
        own.into_iter().find_map(|step| self.blow_of(step))
    }

    /// For a step of a use, that use has to be the latest.
    fn blow_of(&self, step: &Step) -> Option<Blow> {
        match step {
            Step::Attack(attack) => {
                let blow = self.intended(attack.attacker, attack.target, attack.source());
                Some(Blow { within: attack.within, ..blow })
            }
            Step::Hit(hit) => Some(hit.blow),
            Step::Land(landing) => Some(landing.blow),
            Step::Counter { dodged, .. } => *dodged,
            Step::Aim(_) | Step::CastCheck | Step::NextTarget => {
                self.state.casts.last().map(|it| it.blow())
            }
            _ => None,
        }
    }
}
