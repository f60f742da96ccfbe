//! What an ability or item is worth, on its best targets and after its price.

use super::targets::best_few;
use super::{HEALING, Rated, Tactician};
use crate::engine::{FighterId, Odds, Source, Targets, Timing, UsableRef};
use crate::model::{Aim, Kind, Usable, UsableId};

/// What spending the last of something costs, as a share of a turn.
const THRIFT: f32 = 0.3;

impl Tactician<'_> {
    pub(super) fn usable(&self, id: UsableId) -> &Usable {
        &self.fight.encounter().usables[id]
    }

    /// On its best targets, which are none if it picks its own. `None` unless it is worth more
    /// than `to_beat` there. What a ward or a redirect saves is not counted.
    pub(super) fn rate_use(
        &self,
        id: UsableId,
        timing: Timing,
        to_beat: f32,
    ) -> Option<Rated<Targets>> {
        let usable = self.usable(id);
        let gist = &self.memory.gists[id];
        let usable_ref = UsableRef::Known(id);
        let may_aim = |named: &[FighterId]| {
            self.fight.check_aim_allowed(self.me, usable_ref, timing, named).is_ok()
        };
        let worth_if_allowed = |target| {
            let worth = self.use_worth(id, timing, target);
            // Whether it is allowed matters only if it can win.
            let cannot_win = worth <= 0.0 || (usable.up_to == 1 && worth <= to_beat);
            let cannot_win = cannot_win && usable.only_if.is_none();
            if cannot_win || may_aim(&[target]) { worth } else { 0.0 }
        };
        // A potion takes no action to drink, so one is spent on it only for a friend in trouble.
        let helps_anyone = gist.helps_anyone && usable.kind != Kind::Potion;

        let rated = match usable.aim? {
            Aim::Enemy => self.pick_enemies(usable.up_to, gist.priority, worth_if_allowed),
            Aim::Ally => {
                let needy = self.allies().filter(|(_, it)| helps_anyone || gist.may_relieve(it));
                let rate = |(who, _)| Rated { choice: who, worth: worth_if_allowed(who) };
                best_few(usable.up_to, needy.map(rate))
            }
            Aim::User => Rated { choice: Targets::new(), worth: worth_if_allowed(self.me) },
            Aim::AllAllies | Aim::AllEnemies if may_aim(&[]) => {
                let reached = self.fight.default_targets(self.me, usable_ref).into_iter();
                let worth = reached.map(|target| self.use_worth(id, timing, target)).sum();
                Rated { choice: Targets::new(), worth }
            }
            Aim::AllAllies | Aim::AllEnemies => return None,
        };
        let worth = (rated.worth > to_beat).then(|| rated.worth - self.price(id))?;
        (worth > to_beat).then_some(Rated { worth, ..rated })
    }

    /// On one target, from my check to its defence.
    pub(super) fn use_worth(&self, id: UsableId, timing: Timing, target: FighterId) -> f32 {
        let usable_ref = UsableRef::Known(id);
        let odds = self.use_odds(id);
        let worth = self.blow_worth(self.blow(Source::Cast(usable_ref), target, odds));
        odds.success * self.lands(target, self.fight.comes_as_hit(usable_ref, timing)) * worth
    }

    pub(super) fn use_odds(&self, id: UsableId) -> Odds {
        if self.usable(id).check { self.profile.ability_odds } else { Odds::CERTAIN }
    }

    /// Grows with the share of what is left that one use would spend.
    pub(super) fn price(&self, id: UsableId) -> f32 {
        let usable = self.usable(id);
        let me = self.fight.fighter(self.me);
        let share = |spent: u32, of: u32| spent as f32 / of.max(1) as f32;
        let uses = match usable.kind.is_ability() {
            true => self.fight.uses_left(self.me, id),
            false => Some(me.count_of(id)),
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
