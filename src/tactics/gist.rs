//! What an ability or item is for, which tells on whom it is worth weighing.

use super::footprint::Footprint;
use super::impact::Change;
use super::is_badly_hurt;
use super::memory::Memory;
use super::sparring::{FOE, FRIEND, Ring};
use super::targets::Priority;
use crate::engine::{Deed, Fight, Fighter, Timing, UsableRef};
use crate::model::{Kind, UsableId};

pub(super) struct Gist {
    pub heals: bool,
    /// It does something for a friend who is down.
    raises: bool,
    /// It may do some good to a friend who is in no trouble.
    helps_anyone: bool,
    /// It may ward or redirect.
    pub needs_a_hit: bool,
    pub priority: Priority,
    pub footprint: Footprint,
}

impl Gist {
    /// Found by having one dummy use it on another.
    pub fn of(fight: &Fight, memory: &Memory, id: UsableId) -> Self {
        let usable = &fight.encounter().usables[id];
        let footprint = memory.footprint_of(fight, id);
        let target = if usable.is_hostile() { FOE } else { FRIEND };
        let deed = Deed::Use(UsableRef::Known(id), Timing::Action);
        let seen = Ring::new(fight, memory, None).foresee(deed, target);
        let has = |is_it: fn(Change) -> bool| seen.impact.changes().any(is_it);
        let on_the_fallen = || Ring::with_fallen_friend(fight, memory).foresee(deed, FRIEND);
        let varies = footprint.varies || footprint.whole_fight;
        Self {
            heals: has(|change| matches!(change, Change::Healed(_))),
            raises: target == FRIEND
                && (varies || on_the_fallen().impact.changes().next().is_some()),
            // A potion takes no action to drink, so one is spent on it only for a friend in trouble.
            helps_anyone: usable.kind != Kind::Potion
                && (varies || has(|change| !matches!(change, Change::Healed(_)))),
            needs_a_hit: usable.needs_a_hit(),
            priority: if varies {
                Priority::Worth
            } else if has(|change| matches!(change, Change::Wounded(_) | Change::Felled)) {
                Priority::Weakest
            } else {
                Priority::Healthiest
            },
            footprint,
        }
    }

    pub fn may_help(&self, friend: &Fighter) -> bool {
        let Footprint { effects, whole_fight, .. } = self.footprint;
        if !friend.stands() {
            return self.raises;
        }
        self.helps_anyone
            || (self.heals && is_badly_hurt(friend))
            || friend.effects.iter().any(|active| whole_fight || effects.contains(active.effect))
    }
}
