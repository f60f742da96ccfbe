//! What an effect does to its bearer.

use super::outcomes::has_branches;
use super::{Describer, Detail, listed, sentences};
use crate::engine::{ActiveEffect, FighterId};
use crate::model::{Durations, Effect, EffectId, Outcome, Part, Usable, Who};
use crate::text::{Form, Narrator, say};

impl Narrator<'_> {
    /// In a few words, whoever bears it.
    pub fn effect_gist(self, effect: EffectId) -> String {
        self.describer(Detail::Brief, None).for_effect().effect(effect, None)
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
            ..self.describer(detail, Some(bearer)).for_effect()
        };
        describer.effect(active.effect, Some(active.absorb))
    }
}

impl<'a> Describer<'a> {
    /// `left` is what remains of its barrier, if it is borne.
    pub(super) fn effect(self, id: EffectId, left: Option<u32>) -> String {
        let lang = self.lang;
        let effect = &self.encounter.effects[id];
        let run = |id, style, outcomes: &[Outcome]| {
            let does = Some(self.outcomes(outcomes)).filter(|does| !does.is_empty())?;
            Some(say!(lang, id, style = style, does = does))
        };
        // "… a turn" cannot follow an `If` or a duration.
        let lasts =
            |it: &Outcome| matches!(it, Outcome::Apply(_, Some(_)) | Outcome::Summon(_, Some(_)));
        let is_long = has_branches(&effect.each_turn) || effect.each_turn.iter().any(lasts);
        let each_turn =
            run("effect-each-turn", if is_long { "full" } else { self.style() }, &effect.each_turn);
        let points = match left {
            Some(points) => (points > 0).then(|| points.to_string()),
            None => effect.absorb.as_ref().map(|points| self.formula(points, 0).text()),
        };
        let barrier =
            points.map(|it| say!(lang, "effect-absorbs", style = self.style(), points = it));
        let main =
            [barrier, each_turn.clone().filter(|_| !is_long), Some(self.traits(&effect.traits))];
        let main = main.into_iter().flatten().chain(self.peculiarities(effect));
        // These begin by saying when, and whatever came after them would seem to happen then too.
        let timed = [
            each_turn.filter(|_| is_long),
            run("effect-on-break", self.style(), &effect.on_break),
            run("effect-on-end", self.style(), &effect.on_end),
            self.endings(&effect.until)
                .map(|when| say!(lang, "effect-until", style = self.style(), when = when)),
        ];
        let timed =
            self.parts(&self.known_parts(effect)).into_iter().chain(timed.into_iter().flatten());
        if self.is_brief() {
            return self.paragraph([listed(main)].into_iter().chain(timed));
        }
        let lists = [&effect.each_turn[..], &effect.on_end, &effect.on_break].concat();
        let notes = [self.values_counted(&lists)].into_iter().chain(self.grants(effect));
        sentences(main.chain(timed).chain(notes))
    }

    /// The players learn of a curse, or of what a creature's gift holds, when it fires.
    fn keeps_secrets(self, effect: &Effect) -> bool {
        let is_from_a_creature = self
            .fight
            .zip(self.placer)
            .is_some_and(|(fight, placer)| !fight.came_as_player(placer));
        self.is_public && (effect.harmful || is_from_a_creature)
    }

    fn known_parts(self, effect: &Effect) -> Vec<Part> {
        let known = |part: &Part| Part { triggers: Vec::new(), ..part.clone() };
        if self.keeps_secrets(effect) {
            effect.parts.iter().map(known).collect()
        } else {
            effect.parts.clone()
        }
    }

    fn known_abilities(self, effect: &Effect) -> Vec<&'a Usable> {
        let abilities = effect.abilities.iter().map(|id| &self.encounter.usables[*id]);
        abilities.filter(|ability| !(self.keeps_secrets(effect) && ability.is_passive())).collect()
    }

    /// What each weapon and ability that the effect gives its bearer does, in a few words.
    pub(super) fn grants(self, effect: &Effect) -> Vec<String> {
        let granted = Self { placer: None, stacks: None, ..self.briefly().aimed_at(Who::Target) };
        let weapons = effect.weapons.iter().map(|it| (self.weapon_name(it), granted.weapon(it)));
        let abilities = self.known_abilities(effect).into_iter();
        let abilities = abilities.map(|ability| (ability.name.clone(), granted.usable(ability)));
        let said = weapons.chain(abilities).filter(|(_, does)| !does.is_empty());
        said.map(|(name, does)| say!(self.lang, "effect-granted", name = name, does = does))
            .collect()
    }

    fn peculiarities(self, effect: &Effect) -> Vec<String> {
        let (lang, style) = (self.lang, self.style());
        let of_placer =
            |id| say!(lang, id, style = style, placer = self.who(Who::Placer, Form::Plain));
        let named = |id, names: Vec<String>| {
            (!names.is_empty()).then(|| {
                say!(lang, id, style = style, count = names.len(), names = names.join(", "))
            })
        };
        let weapons = effect.weapons.iter().map(|weapon| self.weapon_name(weapon));
        let abilities = self.known_abilities(effect).into_iter().map(|it| it.name.clone());
        // Beside an effect that someone bears, a short row already shows its stacks.
        let stacks = effect.stacks.filter(|_| !self.is_brief() || self.stacks.is_none());
        let is_full = !self.is_brief();
        let counts = effect.counts.filter(|_| is_full && self.stacks.is_none());
        let phrases = [
            effect.charms.then(|| of_placer("effect-charms")),
            effect.taunts.then(|| of_placer("effect-taunts")),
            effect.last_stand.then(|| say!(lang, "effect-last-stand", style = style)),
            named("effect-weapons", weapons.collect()),
            named("effect-abilities", abilities.collect()),
            stacks.map(|most| say!(lang, "effect-stacks", count = most)),
            effect.tied.then(|| of_placer("effect-tied")),
            (effect.spreads && is_full).then(|| say!(lang, "effect-spreads")),
            (effect.apart && is_full).then(|| say!(lang, "effect-apart")),
            counts.map(|whose| match whose {
                Durations::User => say!(lang, "effect-counts-user"),
                Durations::Bearer => say!(lang, "effect-counts-bearer"),
            }),
        ];
        phrases.into_iter().flatten().collect()
    }
}
