//! What a weapon, ability, item or effect does, in a few words.

use super::{Narrator, say};
use crate::model::{Bonus, EffectId, Outcome, Traits};

impl Narrator<'_> {
    /// Such as `1d6 fire; Burning (2)`.
    pub fn outcomes(self, outcomes: &[Outcome]) -> String {
        outcomes.iter().map(|outcome| self.outcome(outcome)).collect::<Vec<_>>().join("; ")
    }

    fn outcome(self, outcome: &Outcome) -> String {
        let (lang, encounter) = (self.lang, self.fight.encounter());
        let lasting = |name: String, actions: &Option<u32>| match actions {
            Some(actions) => format!("{name} ({actions})"),
            None => name,
        };
        match outcome {
            Outcome::Damage(dice, kind) | Outcome::Drain(dice, kind) => {
                let kind = kind.map(|kind| format!(" {}", encounter.damage_kinds[kind]));
                let damage = format!("{dice}{}", kind.unwrap_or_default());
                match outcome {
                    Outcome::Drain(..) => say!(lang, "does-drain", damage = damage),
                    _ => damage,
                }
            }
            Outcome::Heal(dice) => say!(lang, "does-heal", dice = dice.to_string()),
            Outcome::Apply(effect, actions) => lasting(self.effect(*effect), actions),
            Outcome::Cure(effect) => say!(lang, "does-cure", effect = self.effect(*effect)),
            Outcome::Summon(creature, actions) => {
                let name = encounter.creatures[*creature].name.clone();
                say!(lang, "does-summon", who = lasting(name, actions))
            }
            Outcome::Restore(item, count) => format!("{} +{count}", self.usable(*item)),
            Outcome::Ward => say!(lang, "does-ward"),
        }
    }

    /// Each prohibition, resistance and immunity as a phrase of its own.
    pub fn limits(self, traits: &Traits) -> Vec<String> {
        let lang = self.lang;
        let forbids = traits.forbids.iter().map(|forbid| lang.forbid(*forbid));
        let resists = traits.resists.iter().map(|&(kind, percent)| {
            let id = if percent < 0 { "does-weakness" } else { "does-resist" };
            let kind = &self.fight.encounter().damage_kinds[kind];
            say!(lang, id, kind = kind, percent = percent.unsigned_abs())
        });
        let immune =
            traits.immune.iter().map(|e| say!(lang, "does-immune", effect = self.effect(*e)));
        forbids.chain(resists).chain(immune).collect()
    }

    /// What an effect does, with `absorb` points left of its barrier.
    pub fn effect_gist(self, effect: EffectId, absorb: u32) -> String {
        let effect = &self.fight.encounter().effects[effect];
        let barrier = (absorb > 0).then(|| say!(self.lang, "does-absorb", points = absorb));
        let each_turn = (!effect.each_turn.is_empty())
            .then(|| say!(self.lang, "does-each-turn", what = self.outcomes(&effect.each_turn)));
        let bonuses = Bonus::ALL.into_iter().map(|bonus| (bonus, effect.traits.bonus(bonus)));
        let bonuses = bonuses
            .filter(|(_, by)| *by != 0)
            .map(|(bonus, by)| format!("{} {by:+}", self.lang.bonus(bonus)));
        let parts =
            barrier.into_iter().chain(each_turn).chain(bonuses).chain(self.limits(&effect.traits));
        parts.collect::<Vec<_>>().join(", ")
    }
}
