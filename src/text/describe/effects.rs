//! What an effect does to its bearer.

use super::outcomes::has_branches;
use super::{Describer, Detail, listed, sentences};
use crate::engine::{ActiveEffect, FighterId};
use crate::model::{Effect, EffectId, Outcome, Subject};
use crate::text::{Narrator, say};

impl Narrator<'_> {
    /// In a few words, whoever bears it, with `absorb` points left of its barrier.
    pub fn effect_gist(self, effect: EffectId, absorb: u32) -> String {
        Describer::of_effect(self, Detail::Brief, None).effect(effect, absorb)
    }

    /// Worked out for its bearer, its placer and its stacks.
    pub fn describe_effect(
        self,
        bearer: FighterId,
        active: &ActiveEffect,
        detail: Detail,
    ) -> String {
        let describer = Describer {
            placer: active.placed_by,
            stacks: Some(active.stacks),
            ..Describer::of_effect(self, detail, Some(bearer))
        };
        describer.effect(active.effect, active.absorb)
    }
}

impl Describer<'_> {
    pub(super) fn effect(self, id: EffectId, absorb: u32) -> String {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let effect = &narrator.fight.encounter().effects[id];
        let run = |id, style, outcomes: &[Outcome]| {
            (!outcomes.is_empty())
                .then(|| say!(lang, id, style = style, does = self.outcomes(outcomes)))
        };
        // "… a turn" cannot follow an `If` or a duration.
        let lasts =
            |it: &Outcome| matches!(it, Outcome::Apply(_, Some(_)) | Outcome::Summon(_, Some(_)));
        let is_long = has_branches(&effect.each_turn) || effect.each_turn.iter().any(lasts);
        let each_turn =
            run("effect-each-turn", if is_long { "full" } else { self.style() }, &effect.each_turn);
        let barrier = (absorb > 0)
            .then(|| say!(lang, "effect-absorbs", style = self.style(), points = absorb));
        let tags = effect.traits.tags.iter();
        let tags = tags.map(|tag| say!(lang, "effect-tag", tag = narrator.tag(*tag)));
        let traits = narrator.numbers(&effect.traits, self.stacks.unwrap_or(1)).into_iter();
        let traits = listed(traits.chain(narrator.qualities(&effect.traits)).chain(tags));
        let main = [barrier, each_turn.clone().filter(|_| !is_long), Some(traits)];
        let main = main.into_iter().flatten().chain(self.peculiarities(effect));
        // These begin by saying when, and whatever came after them would seem to happen then too.
        let timed =
            [each_turn.filter(|_| is_long), run("effect-on-end", self.style(), &effect.on_end)];
        let timed = timed.into_iter().flatten();
        match self.detail {
            Detail::Brief => {
                let parts = [listed(main)].into_iter().chain(timed);
                parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
            }
            Detail::Full => {
                let lists = [&effect.each_turn[..], &effect.on_end].concat();
                let notes = [self.values_counted(&lists)].into_iter().chain(self.grants(effect));
                sentences(main.chain(timed).chain(notes))
            }
        }
    }

    /// What each weapon and ability that the effect gives its bearer does, in a few words.
    pub(super) fn grants(self, effect: &Effect) -> Vec<String> {
        let narrator = self.narrator;
        let weapons = effect.weapons.iter().map(|weapon| {
            let describer = Describer::new(narrator, Detail::Brief, self.user);
            (narrator.weapon_name(weapon), describer.outcomes(&weapon.does))
        });
        let abilities = effect.abilities.iter().map(|&id| {
            let ability = &narrator.fight.encounter().usables[id];
            let describer = Describer::of_usable(narrator, Detail::Brief, self.user, ability);
            (narrator.usable(id), describer.usable_in_brief(ability))
        });
        let granted = weapons.chain(abilities).filter(|(_, does)| !does.is_empty());
        granted
            .map(|(name, does)| say!(narrator.lang, "effect-granted", name = name, does = does))
            .collect()
    }

    fn peculiarities(self, effect: &Effect) -> Vec<String> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let style = self.style();
        let of_placer = |id| say!(lang, id, style = style, placer = self.name(Subject::Placer));
        let named = |id, names: Vec<String>| {
            (!names.is_empty()).then(|| {
                say!(lang, id, style = style, count = names.len(), names = names.join(", "))
            })
        };
        let weapons = effect.weapons.iter().map(|weapon| narrator.weapon_name(weapon));
        let abilities = effect.abilities.iter().map(|ability| narrator.usable(*ability));
        // Beside an effect that someone bears, a short row already shows its stacks.
        let stacks = effect.stacks.filter(|_| self.detail == Detail::Full || self.stacks.is_none());
        let phrases = [
            effect.charms.then(|| of_placer("effect-charms")),
            effect.taunts.then(|| of_placer("effect-taunts")),
            effect.last_stand.then(|| say!(lang, "effect-last-stand", style = style)),
            named("effect-weapons", weapons.collect()),
            named("effect-abilities", abilities.collect()),
            stacks.map(|most| say!(lang, "effect-stacks", count = most)),
            effect.tied.then(|| of_placer("effect-tied")),
        ];
        phrases.into_iter().flatten().collect()
    }
}
