//! Keys that play several answers in a row. They stop at each question for anyone else, and go on
//! once it is answered.

use crate::command::Command;
use crate::engine::{Fight, FighterId, Input, Prompt, SlotId, WeaponId};
use crate::model::Forbid;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::tui::keymap::Action;
use crate::view;

#[derive(Clone, Copy)]
pub struct Autopilot {
    round: u32,
    routine: Routine,
}

#[derive(Clone, Copy)]
enum Routine {
    /// The rest of a group makes the same attack.
    Repeat { slot: SlotId, target: FighterId, weapon: WeaponId },
    /// The tactics play one creature's turn.
    Turn(FighterId),
}

impl Autopilot {
    /// The autopilot, if more than one answer may be needed, and the commands to begin with.
    pub fn engage(
        action: Action,
        session: &Session,
        lang: Lang,
    ) -> Result<(Option<Self>, Vec<Command>), String> {
        let fight = session.fight();
        let who = fight.prompt().who().ok_or_else(|| say!(lang, "refusal-over"))?;
        if action == Action::Tactics && fight.is_player(who) {
            return Err(say!(lang, "notice-not-a-creature"));
        } else if action == Action::Tactics {
            let turn = Self { round: fight.round(), routine: Routine::Turn(who) };
            return Ok(((fight.actor() == Some(who)).then_some(turn), vec![Command::Auto]));
        } else if fight.slots()[fight.fighter(who).slot].members().len() == 1 {
            return Err(say!(lang, "notice-not-a-group"));
        }
        let slot = fight.fighter(who).slot;
        let is_fellow = |other| {
            fight.fighter(other).slot == slot
                && fight.fighter(other).creature == fight.fighter(who).creature
        };
        let last = view::past_attacks(session, is_fellow)
            .next()
            .filter(|(target, _)| view::is_target(fight, who, *target));
        let target = last.map(|(target, _)| target).or_else(|| view::usual_target(session, who));
        let target = target.ok_or_else(|| say!(lang, "refusal-needs-target"))?;
        let weapon = last.map_or(fight.ready_weapon(who, Some(target)), |(_, last)| {
            view::leading_weapon(fight, who, last)
        });
        let autopilot =
            Self { round: fight.round(), routine: Routine::Repeat { slot, target, weapon } };
        let first = autopilot.next(fight).ok_or_else(|| say!(lang, "notice-not-a-group"))?;
        Ok((Some(autopilot), vec![first]))
    }

    pub fn is_done(self, fight: &Fight) -> bool {
        let goes_on = match self.routine {
            Routine::Turn(who) => fight.actor() == Some(who),
            Routine::Repeat { slot, target, .. } => {
                let is_member =
                    |who| fight.fighter(who).slot == slot && fight.fighter(who).bond.is_none();
                fight.actor().is_some_and(is_member) && fight.fighter(target).stands()
            }
        };
        !goes_on || fight.round() != self.round || fight.is_over()
    }

    /// The next answer, unless the question is for someone else.
    pub fn next(self, fight: &Fight) -> Option<Command> {
        let input = match (self.routine, fight.prompt()) {
            _ if self.is_done(fight) => return None,
            (Routine::Turn(_), Prompt::Turn(_) | Prompt::Second(_)) => return Some(Command::Auto),
            (Routine::Turn(_), Prompt::React(who) | Prompt::Counter(who))
                if !fight.is_player(who) =>
            {
                return Some(Command::Auto);
            }
            (Routine::Repeat { .. }, Prompt::Turn(who))
                if fight.is_forbidden(who, Forbid::Action) =>
            {
                Input::Pass
            }
            (Routine::Repeat { target, weapon, .. }, Prompt::Turn(who)) => Input::Attack {
                target,
                weapon: Some(weapon).filter(|own| fight.has_weapon(who, *own)),
            },
            (Routine::Repeat { target, .. }, Prompt::Second(_)) => {
                Input::Attack { target, weapon: None }
            }
            _ => return None,
        };
        fight.check(&input).is_ok().then(|| input.into())
    }

    /// What it will do once the open question is answered.
    pub fn say(self, session: &Session, lang: Lang) -> String {
        match self.routine {
            Routine::Repeat { target, .. } => {
                say!(lang, "notice-repeating", target = session.narrator(lang).fighter(target))
            }
            Routine::Turn(who) => {
                say!(lang, "notice-tactics", who = session.narrator(lang).fighter(who))
            }
        }
    }
}
