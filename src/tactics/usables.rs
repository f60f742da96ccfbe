//! What an ability or item is worth, on its best targets and after its price.

use super::targets::best_few;
use super::trial::Attempt;
use super::{HEALING, Rated, THRIFT, Tactician};
use crate::engine::{Deed, FighterId, Targets, Timing, UsableRef};
use crate::model::{Aim, Usable, UsableId};

impl Tactician<'_> {
    pub(super) fn usable(&self, id: UsableId) -> &Usable {
        &self.fight.encounter().usables[id]
    }

    /// As an action, on its best targets, which are none if it picks its own. `None` unless it is
    /// worth more than `to_beat` there.
    pub(super) fn rate_use(&self, id: UsableId, to_beat: f32) -> Option<Rated<Targets>> {
        let (usable, gist) = (self.usable(id), self.gist(id));
        let usable_ref = UsableRef::Known(id);
        let worth_of = |targets: &[FighterId]| {
            let deed = Deed::Use(usable_ref, Timing::Action);
            self.prospect(Attempt::new(self.me, deed, targets)).worth
        };
        let check_aim = |named: &[FighterId]| {
            self.fight.check_aim_allowed(self.me, usable_ref, Timing::Action, named)
        };
        let rate =
            |who| check_aim(&[who]).ok().map(|()| Rated { choice: who, worth: worth_of(&[who]) });
        let is_sum = !gist.footprint.whole_fight;
        let on_its_own = |worth| Rated { choice: Targets::new(), worth };
        let mut rated = match usable.aim.as_ref()? {
            Aim::Enemy => self.pick_enemies(usable.up_to, gist.priority, rate),
            Aim::Ally => {
                let needy = self.allies().filter(|(_, friend)| gist.may_help(friend));
                best_few(usable.up_to, needy.filter_map(|(who, _)| rate(who)))
            }
            _ if check_aim(&[]).is_err() => return None,
            Aim::User | Aim::AllAllies | Aim::AllEnemies if is_sum => {
                let reached = self.fight.default_targets(self.me, usable_ref);
                on_its_own(reached.iter().map(|who| worth_of(&[*who])).sum())
            }
            Aim::User | Aim::AllAllies | Aim::AllEnemies | Aim::Group(_) => {
                on_its_own(worth_of(&[]))
            }
        };
        if rated.choice.len() > 1 && !is_sum {
            rated.worth = worth_of(&rated.choice);
        }
        // A wind-up takes that many more actions.
        let worth = rated.worth / (1.0 + usable.windup as f32);
        let worth = (worth > to_beat).then(|| worth - self.price(id))?;
        (worth > to_beat).then_some(Rated { worth, ..rated })
    }

    /// Grows with the share of what is left that one use would spend.
    pub(super) fn price(&self, id: UsableId) -> f32 {
        let usable = self.usable(id);
        let me = self.fighter;
        let share = |spent: u32, of: u32| spent as f32 / of.max(1) as f32;
        let uses = if usable.is_used_up() {
            Some(me.count_of(id))
        } else {
            self.fight.uses_left(self.me, id)
        };
        let costs = self.fight.costs(self.me, id).into_iter();
        let costs = costs.map(|(item, count)| share(count, me.count_of(item)));
        let spent = costs.fold(uses.map_or(0.0, |left| share(1, left)), f32::max);
        let stock = spent * THRIFT * self.threat(self.me);
        if usable.hp_cost == 0 {
            return stock;
        }
        // Hit points are the dearer the fewer are left.
        let scarcity = share(me.max_hp, me.hp.saturating_sub(usable.hp_cost));
        stock
            + usable.hp_cost as f32 * HEALING / 2.0
                * scarcity
                * self.clone().patiently().regard(self.me).caution
    }
}
