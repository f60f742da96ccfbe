//! Traits, and a side's goals, each as a phrase of its own.

use super::{Describer, Detail};
use crate::model::{Bonus, Goal, Traits};
use crate::text::{Narrator, say};

impl Narrator<'_> {
    /// Bonuses and stats, which count once for each of an effect's stacks.
    pub(super) fn numbers(self, traits: &Traits, stacks: u32) -> Vec<String> {
        let bonuses = traits.bonuses.iter().map(|(bonus, by)| (self.lang.bonus(bonus), *by));
        let bonuses = bonuses.filter(|(_, by)| *by != 0);
        let stats = traits.stats.iter().map(|&(stat, by)| (self.stat(stat), by));
        let phrase = |(name, by)| format!("{name} {:+}", i64::from(by) * i64::from(stacks));
        bonuses.chain(stats).map(phrase).collect()
    }

    /// All the traits but bonuses, stats and tags.
    pub fn qualities(self, traits: &Traits) -> Vec<String> {
        let lang = self.lang;
        let mut phrases = Vec::new();
        if traits.extra_actions > 0 {
            phrases.push(say!(lang, "trait-extra-actions", count = traits.extra_actions));
        }
        phrases.extend(traits.untargetable.then(|| say!(lang, "trait-untargetable")));
        phrases.extend(traits.forbids.iter().map(|forbid| lang.forbid(*forbid)));
        phrases.extend(self.second_die("trait-advantage", &traits.advantage));
        phrases.extend(self.second_die("trait-disadvantage", &traits.disadvantage));
        phrases.extend(traits.resists.iter().map(|&(kind, percent)| {
            let id = match percent {
                ..0 => "trait-weakness",
                0..100 => "trait-resists",
                100.. => "trait-unharmed",
            };
            say!(lang, id, kind = self.damage_kind(kind), percent = percent.unsigned_abs())
        }));
        let immune = traits.immune.iter().map(|effect| self.effect(*effect));
        phrases.extend(immune.map(|effect| say!(lang, "trait-immune", effect = effect)));
        phrases
    }

    fn second_die(self, id: &str, checks: &[Bonus]) -> Option<String> {
        let checks = checks.iter().map(|check| self.lang.bonus(*check)).collect::<Vec<_>>();
        let describer = Describer::new(self, Detail::Brief, None);
        (!checks.is_empty())
            .then(|| say!(self.lang, id, checks = describer.series(checks, "join-and")))
    }

    /// Such as `hold out until round 5 ends`.
    pub fn goal(self, goal: &Goal) -> String {
        match goal {
            Goal::Survive(round) => say!(self.lang, "goal-survive", round = *round),
            Goal::Defeat(name) => say!(self.lang, "goal-defeat", name = name),
        }
    }
}
