//! Abilities that answer a hit on someone else of their owner's side.

use crate::engine::{Fight, FighterId, Hit, Reply, Timing, UsableRef};
use crate::model::{Reaction, UsableId};

impl Fight {
    /// The guards on offer against the open hit, each with its owner. One is used by a ruling,
    /// [`Ruling::Use`](crate::engine::Ruling::Use), since the question is the victim's.
    pub fn guards(&self) -> impl Iterator<Item = (FighterId, UsableId)> {
        let hit = self.open_hit().filter(|hit| hit.reply == Reply::UNANSWERED);
        let hit = hit.filter(|hit| !self.denies(&hit.blow, Reaction::Ability));
        let owners = self.state.fighters.ids().filter(|who| self.sheet(*who).features.guards);
        owners
            .flat_map(|who| self.abilities(who).map(move |ability| (who, ability)))
            .filter(move |&(who, ability)| hit.is_some_and(|hit| self.may_guard(who, ability, hit)))
    }

    /// Whether a guard has been used against the open hit.
    pub fn has_been_guarded(&self) -> bool {
        self.open_hit().is_some_and(|hit| !hit.guarded.is_empty())
    }

    fn may_guard(&self, who: FighterId, ability: UsableId, hit: &Hit) -> bool {
        let usable_ref = UsableRef::Known(ability);
        self.encounter.usables[ability].guards
            && self.fighter(who).stands()
            && ![hit.blow.target, hit.blow.from].contains(&who)
            && self.allegiance(who) == self.allegiance(hit.blow.target)
            && !hit.guarded.contains(&(who, ability))
            && self.check_ready(who, usable_ref).is_ok()
            && self.has_target(who, usable_ref, Timing::OutOfTurn)
    }

    /// A guard is offered once for each hit.
    pub(super) fn note_guard(&mut self, who: FighterId, ability: UsableId) {
        if self.encounter.usables[ability].guards
            && let Some(hit) = self.open_hit_mut()
        {
            hit.guarded.push((who, ability));
        }
    }
}
