//! What an ability or item is for, which tells on whom it is worth weighing.

use super::is_badly_hurt;
use super::moves::Move;
use super::targets::Priority;
use crate::engine::{Fight, Fighter, Source, UsableRef};
use crate::model::{EffectId, Formula, Kind, Outcome, UsableId};

pub(super) struct Gist {
    /// Before any check.
    pub as_action: Move,
    pub heals: bool,
    cures: Vec<EffectId>,
    cleanses: bool,
    /// It may do some good to a friend who is in no trouble.
    pub helps_anyone: bool,
    /// It may ward or redirect.
    pub needs_a_hit: bool,
    pub priority: Priority,
}

impl Gist {
    pub fn of(fight: &Fight, id: UsableId) -> Self {
        let usable_ref = UsableRef::Known(id);
        let usable = fight.usable(usable_ref);
        let mut gist = Self {
            as_action: Move::new(
                Source::Cast(usable_ref),
                usable.is_hostile() && !usable.unavoidable && !usable.is_trigger(),
            ),
            heals: false,
            cures: Vec::new(),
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
                Outcome::Cure(crate::model::Effects::Named(effect), _) => gist.cures.push(effect),
                Outcome::Cleanse(_) => gist.cleanses = true,
                Outcome::Apply(..)
                | Outcome::Summon(..)
                | Outcome::Restore(..)
                | Outcome::Give(..)
                | Outcome::OnSelf(_) => gist.helps_anyone = true,
                Outcome::If { .. } | Outcome::Dispel(_) | Outcome::Take(..) => {
                    depends_on_target = true;
                }
                _ => {}
            }
        }
        // A potion takes no action to drink, so one is spent on it only for a friend in trouble.
        gist.helps_anyone &= usable.kind != Kind::Potion;
        if depends_on_target {
            gist.priority = Priority::Worth;
        }
        gist
    }

    pub fn may_help(&self, friend: &Fighter) -> bool {
        self.helps_anyone || self.may_relieve(friend)
    }

    /// Whether this friend has a trouble that it mends.
    fn may_relieve(&self, friend: &Fighter) -> bool {
        (self.heals && is_badly_hurt(friend))
            || (self.cleanses && !friend.effects.is_empty())
            || self.cures.iter().any(|effect| friend.active_effect(*effect).is_some())
    }
}
