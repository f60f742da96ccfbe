//! Effects, exhaustion among them, and the traits that they share with creatures.

use super::Builder;
use super::outcomes::EACH_TURN;
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::schema;
use crate::content::source::Span;
use crate::content::syntax::Entries;
use crate::model::{Effect, EffectId, Forbid, IdVec, StartingEffect, Traits};

const FORBIDS: &Keywords<Forbid> = &[
    ("Action", Forbid::Action),
    ("Ability", Forbid::Ability),
    ("Potion", Forbid::Potion),
    ("Block", Forbid::Block),
    ("Dodge", Forbid::Dodge),
    ("Counter", Forbid::Counter),
];

/// The fields that creatures and effects both have.
pub struct WrittenTraits<'a> {
    pub bonus: &'a Option<Box<schema::Bonus>>,
    pub forbids: &'a [Span],
    pub resists: &'a Entries<Span>,
    pub immune: &'a [Span],
}

type Named<'a> = (String, &'a schema::Effect<Span>);

impl Builder<'_> {
    /// Lets files refer to exhaustion by name, unless one of `defined` has taken that name.
    pub(super) fn define_exhaustion(&mut self, defined: &[Named<'_>]) {
        for name in Effect::EXHAUSTION_NAMES {
            if let Some(id) = self.alias(Category::Effect, name, EffectId::EXHAUSTION.into()) {
                self.report(Warning::HidesExhaustion, defined[id - 1].1.name);
            }
        }
    }

    pub(super) fn effects(&mut self, defined: Vec<Named<'_>>) -> IdVec<EffectId, Effect> {
        let mut effects = vec![self.exhaustion().unwrap_or_else(Effect::default_exhaustion)];
        effects.extend(defined.into_iter().map(|(name, written)| self.effect(name, written)));
        effects.into()
    }

    fn exhaustion(&mut self) -> Option<Effect> {
        let rule =
            self.rule("exhaustion", |rules| rules.exhaustion.as_ref().map(|it| (it.place, it)));
        let written = self.contents(rule?)?;
        if let Some(name) = written.name {
            self.report(Problem::NamedExhaustion, name);
        }
        Some(self.effect(String::new(), written))
    }

    fn effect<Name>(&mut self, name: String, written: &schema::Effect<Name>) -> Effect {
        let schema::Effect { each_turn, bonus, forbids, resists, immune, .. } = written;
        let effect = Effect {
            name,
            text: self.text(written.text),
            harmful: false,
            each_turn: each_turn.iter().filter_map(|call| self.outcome(call, EACH_TURN)).collect(),
            traits: self.traits(WrittenTraits { bonus, forbids, resists, immune }),
            absorb: self.amount(written.absorb).unwrap_or(0),
            ..Effect::default()
        };
        let harmful = self.flag(written.harmful).unwrap_or_else(|| effect.looks_harmful());
        Effect { harmful, ..effect }
    }

    pub(super) fn traits(&mut self, written: WrittenTraits<'_>) -> Traits {
        let bonuses = written.bonus.as_deref().map_or([None; 7], |it| {
            [it.initiative, it.attack, it.ability, it.block, it.dodge, it.damage, it.armor]
        });
        let mut forbids = Vec::new();
        for &place in written.forbids {
            forbids.extend(self.word(Some(place), FORBIDS).filter(|it| !forbids.contains(it)));
        }
        let immune = self.distinct(Category::Effect, written.immune);
        Traits {
            bonuses: enum_map::EnumMap::from_array(bonuses.map(|place| self.bonus(place))),
            forbids,
            resists: self.entries(written.resists, Self::resisted_kind, Self::number),
            immune: immune.into_iter().map(|(effect, _)| effect).collect(),
            ..Traits::default()
        }
    }

    pub(super) fn placed_effects(
        &mut self,
        written: &Entries<Option<Span>>,
    ) -> Vec<StartingEffect> {
        let placed = self.entries(
            written,
            |this, name| this.resolve(Category::Effect, name),
            |this, actions| Some(this.count(actions)),
        );
        placed.into_iter().map(|(effect, actions)| StartingEffect { effect, actions }).collect()
    }
}
