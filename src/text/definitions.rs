//! What a weapon, ability, item or effect does, in a few words.

use super::{Narrator, say};
use crate::engine::{Amount, Blow, FighterId, WeaponId};
use crate::model::{Bonus, EffectId, Formula, Outcome, Traits, UsableId};

impl Narrator<'_> {
    /// Such as `1d6 fire; Burning (2)`.
    pub fn outcomes(self, outcomes: &[Outcome]) -> String {
        outcomes.iter().map(|outcome| self.outcome(outcome)).collect::<Vec<_>>().join("; ")
    }

    /// The same, worked out for this user.
    pub fn outcomes_for(self, _user: FighterId, outcomes: &[Outcome]) -> String {
        self.outcomes(outcomes)
    }

    pub fn weapon_gist(self, who: FighterId, weapon: WeaponId) -> String {
        self.outcomes_for(who, &self.fight.weapon(who, weapon).does)
    }

    pub fn weapon_in_full(self, who: FighterId, weapon: WeaponId) -> String {
        let hands = self.fight.weapon(who, weapon).two_handed;
        let hands = hands.then(|| format!(", {}", say!(self.lang, "card-two-handed")));
        self.weapon_gist(who, weapon) + &hands.unwrap_or_default()
    }

    pub fn usable_gist(self, who: FighterId, id: UsableId) -> String {
        self.outcomes_for(who, &self.fight.encounter().usables[id].does)
    }

    pub fn usable_in_full(self, who: FighterId, id: UsableId) -> String {
        let usable = &self.fight.encounter().usables[id];
        let parts = [
            Some(self.lang.kind(usable.kind)),
            Some(self.usable_gist(who, id)).filter(|gist| !gist.is_empty()),
            usable.aim.map(|aim| self.lang.aim(aim, usable.up_to)),
            usable.out_of_turn.then(|| say!(self.lang, "card-out-of-turn")),
            usable.unavoidable.then(|| say!(self.lang, "card-unavoidable")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// What a hit will do to its target, such as `1–6 damage, Poison`.
    pub fn blow(self, blow: Blow) -> String {
        let fight = self.fight;
        let phrase = |(place, outcome): (usize, &Outcome)| {
            let (Outcome::Damage(dice, kind) | Outcome::Drain(dice, kind)) = outcome else {
                return self.outcome(outcome);
            };
            let dice = &*dice.dice(&|_| 0);
            let dealt = |shown| {
                let amount = Amount::of(dice, shown, fight.amount_bonus(blow, place), blow.power);
                fight.harm(blow, amount, *kind).dealt()
            };
            let amount = match (dealt(*dice.faces().start()), dealt(*dice.faces().end())) {
                _ if dice.mean().is_none() => return say!(self.lang, "term-damage"),
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least}–{most}"),
            };
            say!(self.lang, "card-damage", amount = amount)
        };
        fight.outcomes(blow).iter().enumerate().map(phrase).collect::<Vec<_>>().join(", ")
    }

    fn outcome(self, outcome: &Outcome) -> String {
        let (lang, encounter) = (self.lang, self.fight.encounter());
        let lasting = |name: String, actions: &Option<Formula>| match actions {
            Some(actions) => format!("{name} ({})", actions.dice(&|_| 0)),
            None => name,
        };
        match outcome {
            Outcome::Damage(dice, kind) | Outcome::Drain(dice, kind) => {
                let kind = kind.map(|kind| format!(" {}", encounter.damage_kinds[kind]));
                let damage =
                    format!("{}{}", lang.dice(&dice.dice(&|_| 0)), kind.unwrap_or_default());
                match outcome {
                    Outcome::Drain(..) => say!(lang, "does-drain", damage = damage),
                    _ => damage,
                }
            }
            Outcome::Heal(dice) => say!(lang, "does-heal", dice = lang.dice(&dice.dice(&|_| 0))),
            Outcome::Apply(effect, actions) => lasting(self.effect(*effect), actions),
            Outcome::Cure(effect) => say!(lang, "does-cure", effect = self.effect(*effect)),
            Outcome::Summon(creature, actions) => {
                let name = encounter.creatures[*creature].name.clone();
                say!(lang, "does-summon", who = lasting(name, actions))
            }
            Outcome::Restore(item, count) => {
                format!("{} +{}", self.usable(*item), count.dice(&|_| 0))
            }
            _ if *outcome != Outcome::Ward => String::new(),
            _ => say!(lang, "does-ward"),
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
