//! What an ability or item is worth, on its best targets and after its price.

use super::targets::Priority;
use super::{Rated, Tactician};
use crate::engine::{FighterId, Input, Odds, Source, Targets, Timing, UsableRef};
use crate::model::{Aim, Bonus, Outcome, Usable, UsableId};

/// What spending the last of something costs, as a share of an action.
const THRIFT: f32 = 0.3;

impl Tactician<'_> {
    /// My abilities and items that could be used now.
    pub(super) fn ready_usables(self) -> impl Iterator<Item = UsableId> {
        let abilities = self.fight.creature(self.me).abilities.iter().copied();
        let items = self.fight.fighter(self.me).items.iter().map(|(item, _)| *item);
        abilities
            .chain(items)
            .filter(move |id| self.fight.check_ready(self.me, UsableRef::Known(*id)).is_ok())
    }

    /// A ward's own worth is left to whoever knows what it would stop.
    pub(super) fn rate_use(self, id: UsableId, timing: Timing) -> Rated<Input> {
        let (usable_ref, usable) = (UsableRef::Known(id), &self.fight.encounter().usables[id]);
        let (odds, is_hit) = (self.use_odds(usable), self.fight.comes_as_hit(usable_ref, timing));
        let worth_on = |target: FighterId| {
            self.attempt_worth(self.blow(Source::Cast(usable_ref), target), odds, is_hit)
        };
        let Rated { choice: targets, worth } = match usable.aim {
            Some(Aim::Enemy) => self.pick_enemies(usable.up_to, priority(usable), worth_on),
            Some(Aim::Ally) => self.pick_allies(usable.up_to, worth_on),
            _ => {
                let reached = self.fight.default_targets(self.me, usable_ref).into_iter();
                Rated { choice: Targets::new(), worth: reached.map(worth_on).sum() }
            }
        };
        let is_useless = worth <= 0.0 && !usable.wards();
        let worth = if is_useless { worth } else { worth - self.price(id) };
        Rated { choice: Input::Use { usable: id, targets }, worth }
    }

    pub(super) fn use_odds(self, usable: &Usable) -> Odds {
        match usable.check {
            true => self.fight.odds(self.fight.modifier(self.me, Bonus::Ability)),
            false => Odds::CERTAIN,
        }
    }

    /// Grows with the share of what is left that one use would spend.
    pub(super) fn price(self, id: UsableId) -> f32 {
        let (usable, me) = (&self.fight.encounter().usables[id], self.fight.fighter(self.me));
        let share = |spent: u32, of: u32| spent as f32 / of.max(1) as f32;
        let uses = match usable.kind.is_ability() {
            true => self.fight.uses_left(self.me, id),
            false => Some(me.count_of(id)),
        };
        let costs = usable.costs.iter().map(|&(item, count)| share(count, me.count_of(item)));
        let spent = costs.fold(uses.map_or(0.0, |left| share(1, left)), f32::max);
        if spent > 0.0 { spent * THRIFT * self.threat(self.me) } else { 0.0 }
    }
}

fn priority(usable: &Usable) -> Priority {
    let wounds = |outcome| matches!(outcome, &Outcome::Damage(..) | &Outcome::Drain(..));
    if usable.does.iter().any(wounds) { Priority::Weakest } else { Priority::Healthiest }
}
