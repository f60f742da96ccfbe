//! Traits, the parts that hold them, and a side's goals, each as a phrase of its own.

use super::{Describer, Detail, labelled, listed};
use crate::engine::FighterId;
use crate::language::DEFENCES;
use crate::model::{Bonus, DamageKindId, Goal, Part, Traits, Who};
use crate::text::{Form, Narrator, say};

impl Narrator<'_> {
    /// Its creature's traits but plain bonuses, stats and tags.
    pub fn qualities(self, who: FighterId) -> Vec<String> {
        self.describer(Detail::Brief, Some(who)).qualities(&self.fight.creature(who).traits)
    }

    /// Its creature's triggers, and the traits that it has only sometimes or gives to others.
    pub fn describe_nature(self, who: FighterId, detail: Detail) -> String {
        let describer = self.describer(detail, Some(who));
        describer.paragraph(describer.parts(&self.fight.creature(who).parts))
    }

    /// Such as `hold out until round 5 ends`.
    pub fn goal(self, goal: &Goal) -> String {
        self.describer(Detail::Full, None).term(goal, Form::Plain)
    }
}

impl Describer<'_> {
    /// A phrase for each part's traits, and one for each of its triggers.
    pub(super) fn parts(self, parts: &[Part]) -> Vec<String> {
        let of_part = Self { moment: None, subject: Who::User, ..self.later() };
        let mut phrases = Vec::new();
        for part in parts {
            let condition = part.condition.as_ref().map(|condition| of_part.condition(condition));
            let when = condition.map(|it| say!(self.lang, "part-while", condition = it));
            let aura = part.aura.as_ref().map(|group| {
                say!(self.lang, "part-aura", group = of_part.group(group, Form::Whom))
            });
            let traits = of_part.traits(&part.traits);
            if !traits.is_empty() {
                phrases.push(labelled(listed(when.clone().into_iter().chain(aura)), traits));
            }
            for trigger in &part.triggers {
                let trigger = of_part.trigger(&self.encounter.usables[*trigger]);
                phrases.extend(trigger.map(|it| listed(when.clone().into_iter().chain([it]))));
            }
        }
        phrases
    }

    pub(super) fn traits(self, traits: &Traits) -> String {
        let tags = traits.tags.iter().map(|tag| &self.encounter.tags[*tag]);
        let tags = tags.map(|tag| say!(self.lang, "effect-tag", tag = tag));
        listed(self.numbers(traits).into_iter().chain(self.qualities(traits)).chain(tags))
    }

    /// Bonuses and stats, which count once for each of an effect's stacks.
    fn numbers(self, traits: &Traits) -> Vec<String> {
        let bonuses = traits.bonuses.iter().filter(|(_, by)| **by != 0);
        let bonuses = self.by_name(bonuses.map(|(bonus, by)| (bonus, *by)).collect());
        let stats = traits.stats.iter().map(|&(stat, by)| (self.encounter.stats[stat].clone(), by));
        let stacks = i64::from(self.stacks.unwrap_or(1));
        let phrase = |(name, by)| format!("{name} {:+}", i64::from(by) * stacks);
        bonuses.into_iter().chain(stats).map(phrase).collect()
    }

    /// Each bonus under its name. One that all the checks have alike is given once.
    fn by_name<T: PartialEq + Clone>(self, mut bonuses: Vec<(Bonus, T)>) -> Vec<(String, T)> {
        let is_for_all = |value: &T| {
            Bonus::CHECKS.iter().all(|check| bonuses.contains(&(*check, value.clone())))
        };
        let all = bonuses.iter().map(|(_, value)| value).find(|it| is_for_all(it)).cloned();
        bonuses
            .retain(|(bonus, value)| !Bonus::CHECKS.contains(bonus) || Some(value) != all.as_ref());
        let own = bonuses.into_iter().map(|(bonus, value)| match bonus {
            Bonus::Damage => (say!(self.lang, "trait-weapon-damage"), value),
            _ => (self.lang.bonus(bonus), value),
        });
        all.map(|value| (say!(self.lang, "trait-all-rolls"), value))
            .into_iter()
            .chain(own)
            .collect()
    }

    /// All the traits but plain bonuses, stats and tags.
    fn qualities(self, traits: &Traits) -> Vec<String> {
        let lang = self.lang;
        let formulas = self.by_name(traits.formulas.clone()).into_iter();
        let mut phrases: Vec<_> = formulas
            .map(|(name, formula)| {
                format!("{name} + {}", self.unread().formula(&formula, 0).text())
            })
            .collect();
        if traits.extra_actions > 0 {
            phrases.push(say!(lang, "trait-extra-actions", count = traits.extra_actions));
        }
        if traits.extra_potions > 0 {
            phrases.push(say!(lang, "trait-extra-potions", count = traits.extra_potions));
        }
        phrases.extend(traits.out_of_reach.then(|| say!(lang, "trait-out-of-reach")));
        phrases.extend(traits.untargetable.then(|| say!(lang, "trait-untargetable")));
        phrases.extend(traits.forbids.iter().map(|forbid| lang.forbid(*forbid)));
        phrases.extend(self.second_die("trait-advantage", &traits.advantage));
        phrases.extend(self.second_die("trait-disadvantage", &traits.disadvantage));
        phrases.extend(traits.resists.iter().map(|resists| self.resistance(*resists)));
        let immune = traits.immune.iter().map(|effect| self.effect_name(*effect));
        phrases.extend(immune.map(|effect| say!(lang, "trait-immune", effect = effect)));
        phrases.extend(traits.defences.as_ref().map(|ways| {
            let named = ways.iter().map(|way| self.keyword(&DEFENCES, way)).collect();
            say!(lang, "trait-defences", count = ways.len(), ways = self.series(named, "join-or"))
        }));
        for (id, given) in
            [("trait-against", &traits.against), ("trait-on-target", &traits.on_target)]
        {
            let given = given.as_ref().map(|given| self.traits(given));
            let given = given.map(|it| if it.contains(", ") { format!("({it})") } else { it });
            phrases.extend(given.map(|given| say!(lang, id, traits = given)));
        }
        phrases
    }

    pub(super) fn resistance(self, (kind, percent): (DamageKindId, i32)) -> String {
        let id = match percent {
            ..0 => "trait-weakness",
            0..100 => "trait-resists",
            100.. => "trait-unharmed",
        };
        let kind = &self.encounter.damage_kinds[kind];
        say!(self.lang, id, kind = kind, percent = percent.unsigned_abs())
    }

    fn second_die(self, id: &str, checks: &[Bonus]) -> Option<String> {
        let checks = checks.iter().map(|check| self.lang.bonus(*check)).collect::<Vec<_>>();
        (!checks.is_empty()).then(|| say!(self.lang, id, checks = self.series(checks, "join-and")))
    }
}
