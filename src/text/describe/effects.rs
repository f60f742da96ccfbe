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
        let run = |id, outcomes: &[Outcome]| {
            // "… a turn" cannot follow a list that has an `If` in it.
            let style = if has_branches(outcomes) { "full" } else { self.style() };
            (!outcomes.is_empty())
                .then(|| say!(lang, id, style = style, does = self.outcomes(outcomes)))
        };
        let barrier = (absorb > 0)
            .then(|| say!(lang, "effect-absorbs", style = self.style(), points = absorb));
        let tags = effect.traits.tags.iter();
        let tags = tags.map(|tag| say!(lang, "effect-tag", tag = narrator.tag(*tag)));
        let traits = narrator.numbers(&effect.traits, self.stacks.unwrap_or(1)).into_iter();
        let traits = listed(traits.chain(narrator.qualities(&effect.traits)).chain(tags));
        let main = [
            barrier,
            run("effect-each-turn", &effect.each_turn),
            run("effect-on-end", &effect.on_end),
            Some(traits),
        ];
        let phrases = main.into_iter().flatten().chain(self.peculiarities(effect));
        match self.detail {
            Detail::Brief => listed(phrases),
            Detail::Full => {
                let lists = [&effect.each_turn[..], &effect.on_end].concat();
                sentences(phrases.chain([self.values_counted(&lists)]))
            }
        }
    }

    fn peculiarities(self, effect: &Effect) -> Vec<String> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let style = self.style();
        let of_placer = |id| say!(lang, id, style = style, placer = self.name(Subject::Placer));
        let named = |id, names: Vec<String>| {
            (!names.is_empty()).then(|| say!(lang, id, style = style, names = names.join(", ")))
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
