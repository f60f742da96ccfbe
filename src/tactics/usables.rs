//! What an ability or item is worth, on its best targets and after its price.

use super::moves::Move;
use super::targets::best_few;
use super::{HEALING, Rated, Tactician};
use crate::engine::{Odds, Targets, Timing, UsableRef};
use crate::model::{Aim, Usable, UsableId};

/// What spending the last of something costs, as a share of a turn.
const THRIFT: f32 = 0.3;

impl Tactician<'_> {
    pub(super) fn usable(&self, id: UsableId) -> &Usable {
        &self.fight.encounter().usables[id]
    }

    /// On its best targets, which are none if it picks its own. `None` unless it is worth more
    /// than `to_beat` there. What a ward or a redirect saves is not counted.
    pub(super) fn rate_use(&self, id: UsableId, to_beat: f32) -> Option<Rated<Targets>> {
        let usable = self.usable(id);
        let gist = &self.memory.gists[id];
        let attempt = self.use_move(id);
        let usable_ref = UsableRef::Known(id);
        let worth_on = |target| {
            let fits = self.fight.meets_requirement(
                self.me,
                crate::engine::UsableRef::Known(id),
                Some(target),
            );
            if fits { self.prospect(&attempt, target).expected() } else { 0.0 }
        };
        let rated = match usable.aim.as_ref()? {
            Aim::Group(_) => return None,
            Aim::Enemy => self.pick_enemies(usable.up_to, gist.priority, worth_on),
            Aim::Ally => {
                let needy =
                    self.allies().iter().filter(|who| gist.may_help(self.fight.fighter(**who)));
                best_few(
                    usable.up_to,
                    needy.map(|&who| Rated { choice: who, worth: worth_on(who) }),
                )
            }
            Aim::User => Rated { choice: Targets::new(), worth: worth_on(self.me) },
            Aim::AllAllies | Aim::AllEnemies => {
                let reached = self.fight.default_targets(self.me, usable_ref);
                Rated {
                    choice: Targets::new(),
                    worth: reached.iter().map(|who| worth_on(*who)).sum(),
                }
            }
        };
        let worth = (rated.worth > to_beat).then(|| rated.worth - self.price(id))?;
        (worth > to_beat).then_some(Rated { worth, ..rated })
    }

    pub(super) fn use_move(&self, id: UsableId) -> Move {
        let mut attempt = self.memory.gists[id].as_action.with_check(self.use_odds(id));
        attempt.can_be_answered &= self.timing == Timing::Action;
        attempt
    }

    pub(super) fn use_odds(&self, id: UsableId) -> Odds {
        if self.usable(id).check { self.profile.ability_odds } else { Odds::CERTAIN }
    }

    /// Grows with the share of what is left that one use would spend.
    pub(super) fn price(&self, id: UsableId) -> f32 {
        let usable = self.usable(id);
        let me = self.fighter;
        let share = |spent: u32, of: u32| spent as f32 / of.max(1) as f32;
        let uses = if usable.kind.is_ability() {
            self.fight.uses_left(self.me, id)
        } else {
            Some(me.count_of(id))
        };
        let costs = usable.costs.iter().map(|&(item, count)| share(count, me.count_of(item)));
        let spent = costs.fold(uses.map_or(0.0, |left| share(1, left)), f32::max);
        let stock = spent * THRIFT * self.profile.threat;
        if usable.hp_cost == 0 {
            return stock;
        }
        // Hit points are the dearer the fewer are left.
        let scarcity = share(me.max_hp, me.hp.saturating_sub(usable.hp_cost));
        stock + usable.hp_cost as f32 * HEALING / 2.0 * scarcity * self.patiently().caution(self.me)
    }
}
