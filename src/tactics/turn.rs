//! A fighter's own turn: a potion, then the action that is worth the most.

use super::trial::Attempt;
use super::{Rated, Tactician, best, is_badly_hurt};
use crate::engine::{Deed, Input, Timing, TurnStage, UsableRef};
use crate::model::{Forbid, Kind, UsableId};

impl Tactician<'_> {
    pub(super) fn take_turn(&self) -> Input {
        if let Some(potion) = self.best_potion() {
            return Input::Drink(potion);
        }
        if self.fight.is_forbidden(self.me, Forbid::Action) {
            return Input::Pass;
        }
        let attack = self.best_attack();
        let mut to_beat = attack.map_or(0.0, |attack| attack.worth.max(0.0));
        let mut best_use = None;
        self.ready_usables().for_each(|usable| {
            if let Some(rated) = self.rate_use(usable, to_beat) {
                to_beat = rated.worth;
                best_use = Some(Input::Use { usable, targets: rated.choice });
            }
        });
        best_use.unwrap_or_else(|| attack.map_or_else(|| self.idle(), |it| it.choice.into()))
    }

    /// With no enemy within reach, there may be nothing to do but wait.
    fn idle(&self) -> Input {
        match self.attack_on_the_charmed() {
            Some(attack) => attack.into(),
            None if self.fighter.stage == TurnStage::Acted => Input::Pass,
            None => Input::Interact(String::new()),
        }
    }

    /// A ward or a redirect is kept for a hit, whatever else it does.
    fn ready_usables(&self) -> impl Iterator<Item = UsableId> {
        let items = self.fighter.items.iter().map(|(item, _)| *item);
        let items = items.filter(|item| !self.usable(*item).is_passive());
        self.profile.abilities.iter().copied().chain(items).filter(|id| {
            self.fight.check_ready(self.me, UsableRef::Known(*id)).is_ok()
                && !self.gist(*id).needs_a_hit
        })
    }

    fn best_potion(&self) -> Option<UsableId> {
        let items = self.fighter.items.iter().filter(|(_, count)| *count > 0);
        let potions = items.map(|(id, _)| *id).filter(|id| self.usable(*id).kind == Kind::Potion);
        // What heals is kept for when I am badly hurt, whatever else it does.
        let is_due = |potion: &UsableId| {
            self.fighter.stage == TurnStage::Preparing
                && (!self.gist(*potion).heals || is_badly_hurt(self.fighter))
        };
        let rated = potions.filter(is_due).map(|potion| {
            let deed = Deed::Use(UsableRef::Known(potion), Timing::Drunk);
            let worth =
                self.clone().patiently().prospect(Attempt::new(self.me, deed, &[self.me])).worth;
            Rated {
                choice: potion,
                worth: if worth > 0.0 { worth - self.price(potion) } else { 0.0 },
            }
        });
        let may_drink = |potion| self.fight.check(&Input::Drink(potion)).is_ok();
        let good = rated.filter(|potion| potion.worth > 0.0 && may_drink(potion.choice));
        best(good).map(|potion| potion.choice)
    }
}
