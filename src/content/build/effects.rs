//! Effects, exhaustion among them.

use super::Builder;
use super::scope::{BuildScope, Holder};
use crate::content::problem::{Category, Problem, Warning};
use crate::content::schema;
use crate::content::source::Span;
use crate::content::syntax::{Entries, NameOr};
use crate::model::{Effect, EffectId, IdVec, StartingEffect, UsableId};

type NamedEffect<'a> = (String, &'a schema::Effect<Span>);

impl Builder<'_> {
    /// Lets files refer to exhaustion by name, unless one of `defined` has taken that name.
    pub(super) fn define_exhaustion(&mut self, defined: &[NamedEffect<'_>]) {
        for name in Effect::EXHAUSTION_NAMES {
            if let Some(id) = self.alias(Category::Effect, name, EffectId::EXHAUSTION.into()) {
                self.report(Warning::HidesExhaustion, defined[id - 1].1.name);
            }
        }
    }

    pub(super) fn effects(
        &mut self,
        defined: Vec<NamedEffect<'_>>,
    ) -> Option<IdVec<EffectId, Effect>> {
        let mut effects = vec![self.exhaustion().unwrap_or_else(Effect::default_exhaustion)];
        effects.extend(self.each(defined, |this, (name, written)| this.effect(name, written))?);
        Some(effects.into())
    }

    fn exhaustion(&mut self) -> Option<Effect> {
        let rule =
            self.rule("exhaustion", |rules| rules.exhaustion.as_ref().map(|it| (it.place, it)));
        let written = rule?.fields()?;
        if let Some(name) = written.name {
            self.report(Problem::NamedExhaustion, name);
        }
        Some(self.effect(String::new(), written))
    }

    fn effect<Name>(&mut self, name: String, written: &schema::Effect<Name>) -> Effect {
        let scope = BuildScope::new(Holder::Effect { stacks: written.stacks.is_some() }, None);
        let effect = Effect {
            name,
            text: self.text(written.text),
            harmful: false,
            each_turn: self.outcomes(&written.each_turn, scope),
            on_end: self.outcomes(&written.on_end, scope),
            traits: self.traits(written.traits()),
            absorb: self.amount(written.absorb).unwrap_or(0),
            stacks: self.count(written.stacks),
            abilities: self.granted_abilities(&written.abilities),
            weapons: self.weapons(&written.weapons).into(),
            last_stand: self.is_set(written.last_stand),
            tied: self.is_set(written.tied),
            taunts: self.is_set(written.taunts),
            charms: self.is_set(written.charms),
        };
        let harmful = self.flag(written.harmful).unwrap_or_else(|| effect.looks_harmful());
        Effect { harmful, ..effect }
    }

    fn granted_abilities(&mut self, written: &[NameOr<schema::Usable>]) -> Vec<UsableId> {
        let name = |ability: &NameOr<_>| match ability {
            NameOr::Name(name) => Some(*name),
            NameOr::Record(record) => self.fail(Problem::AbilityInsideEffect, record.place),
        };
        let names: Vec<Span> = written.iter().filter_map(name).collect();
        self.distinct(&names, |this, name| this.resolve(Category::Ability, name))
    }

    /// The effects that a creature or a member starts with.
    pub(super) fn starting_effects(
        &mut self,
        written: &Entries<Option<Span>>,
    ) -> Vec<StartingEffect> {
        let effect = |this: &mut Self, name| {
            let effect = this.resolve(Category::Effect, name)?;
            this.usage.without_placer.push((effect, name));
            Some(effect)
        };
        let placed = self.entries(written, effect, |this, actions| Some(this.count(actions)));
        placed.into_iter().map(|(effect, actions)| StartingEffect { effect, actions }).collect()
    }
}
