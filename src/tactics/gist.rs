//! What an ability or item is for, which tells on whom it is worth weighing.

use smallvec::SmallVec;

use super::targets::Priority;
use crate::engine::Fighter;
use crate::model::{EffectId, Formula, Outcome, Usable};

pub(super) struct Gist {
    pub heals: bool,
    cures: SmallVec<[EffectId; 4]>,
    cleanses: bool,
    /// It may do some good to a friend who is in no trouble.
    pub helps_anyone: bool,
    /// It may ward or redirect.
    pub needs_a_hit: bool,
    pub priority: Priority,
}

impl Gist {
    pub fn of(usable: &Usable) -> Self {
        let mut gist = Self {
            heals: false,
            cures: SmallVec::new(),
            cleanses: false,
            helps_anyone: false,
            needs_a_hit: usable.needs_a_hit(),
            priority: Priority::Healthiest,
        };
        let mut depends_on_target = false;
        for outcome in Outcome::all_in(&usable.does) {
            depends_on_target |= matches!(outcome.formula(), Some(Formula::Expr(_)));
            match *outcome {
                Outcome::Damage(..) | Outcome::Drain(..) | Outcome::Strike => {
                    gist.priority = Priority::Weakest;
                }
                Outcome::Heal(_) => gist.heals = true,
                Outcome::Cure(effect) => gist.cures.push(effect),
                Outcome::Cleanse => gist.cleanses = true,
                Outcome::Apply(..)
                | Outcome::Summon(..)
                | Outcome::Restore(..)
                | Outcome::Give(..)
                | Outcome::OnSelf(_) => gist.helps_anyone = true,
                Outcome::If { .. } | Outcome::Dispel | Outcome::Take(..) => {
                    depends_on_target = true;
                }
                Outcome::Say(_) | Outcome::Ward | Outcome::Redirect => {}
            }
        }
        if depends_on_target {
            gist.priority = Priority::Worth;
        }
        gist
    }

    /// Whether this friend has a trouble that it mends.
    pub fn may_relieve(&self, friend: &Fighter) -> bool {
        let is_cured = |effect| self.cleanses || self.cures.contains(&effect);
        (self.heals && friend.hp <= friend.max_hp / 2)
            || friend.effects.iter().any(|active| is_cured(active.effect))
    }
}
