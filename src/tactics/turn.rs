//! A fighter's own turn: a potion, then the action that is worth the most.

use super::{Rated, Tactician, best};
use crate::engine::{Input, Source, Timing, UsableRef};
use crate::model::{Forbid, Outcome, UsableId};

impl Tactician<'_> {
    pub(super) fn take_turn(self) -> Input {
        if let Some(potion) = self.patiently().best_potion() {
            return Input::Drink(potion);
        }
        if self.fight.is_forbidden(self.me, Forbid::Action) {
            return Input::Pass;
        }
        // With every enemy still on the way, there may be nothing to do but wait.
        self.best_action().map_or(Input::Interact(String::new()), |action| action.choice)
    }

    pub(super) fn best_action(self) -> Option<Rated<Input>> {
        let uses = self.ready_usables().map(|usable| self.rate_use(usable, Timing::Action));
        best(self.best_attack().into_iter().chain(uses.filter(|action| action.worth > 0.0)))
    }

    fn best_potion(self) -> Option<UsableId> {
        let items = self.fight.fighter(self.me).items.iter().map(|(item, _)| *item);
        let potions = items.filter(|item| self.may(&Input::Drink(*item)) && !self.is_kept(*item));
        let rated = potions.map(|potion| {
            let blow = self.blow(Source::Cast(UsableRef::Known(potion)), self.me);
            Rated { choice: potion, worth: self.blow_worth(blow) - self.price(potion) }
        });
        best(rated).filter(|potion| potion.worth > 0.0).map(|potion| potion.choice)
    }

    /// What heals is kept for when I am badly hurt, whatever else it does.
    fn is_kept(self, potion: UsableId) -> bool {
        let does = &self.fight.encounter().usables[potion].does;
        !self.is_badly_hurt(self.me)
            && does.iter().any(|outcome| matches!(outcome, Outcome::Heal(_)))
    }
}
