//! How likely a condition is to hold.

use super::Tactician;
use crate::engine::Scope;
use crate::model::{Condition, StatId, Who};

/// From 0 to 1. `of_leaf` judges the conditions that have no others inside them.
pub(super) fn chance(condition: &Condition, of_leaf: &impl Fn(&Condition) -> f32) -> f32 {
    let of_part = |part| chance(part, of_leaf);
    match condition {
        Condition::Not(inner) => 1.0 - of_part(inner),
        Condition::All(parts) => parts.iter().map(of_part).product(),
        Condition::Any(parts) => 1.0 - parts.iter().map(|it| 1.0 - of_part(it)).product::<f32>(),
        Condition::Chance(percent) => (percent.value(0, &|_| 0) as f32 / 100.0).min(1.0),
        Condition::Ask(_) => 1.0,
        _ => of_leaf(condition),
    }
}

impl Tactician<'_> {
    pub(super) fn chance_now(&self, condition: &Condition, scope: &Scope<'_>) -> f32 {
        let passes = |subject: Who, stat: Option<StatId>| {
            let who = self.fight.fighter_meant(subject, scope)?;
            let bonus = stat.map_or(0, |stat| self.fight.stat(who, stat));
            let stands = self.fight.fighter(who).stands();
            Some(if stands {
                self.fight
                    .odds(crate::engine::Modifier::plain(crate::model::Bonus::Check, bonus))
                    .success
            } else {
                0.0
            })
        };
        chance(condition, &|leaf| match *leaf {
            Condition::Passes(subject, stat, _) => passes(subject, stat).unwrap_or(0.0),
            Condition::Fails(subject, stat, _) => passes(subject, stat).map_or(0.0, |it| 1.0 - it),
            _ => f32::from(self.fight.judge_now(leaf, scope) == Some(true)),
        })
    }
}
