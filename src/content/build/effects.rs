//! Effects, exhaustion among them.

use super::Builder;
use super::creatures::listed_abilities;
use super::scope::{BuildScope, Context, InEffect, Target};
use super::traits::Parent;
use crate::content::problem::{Problem, Warning};
use crate::content::tree::{Node, NodeKind};
use crate::language::{Category, DURATIONS, Type};
use crate::model::{
    Effect, EffectId, Effects, Formula, Holder, IdVec, Kind, Outcome, StartingEffect,
};

type NamedEffect<'a> = (String, &'a Node);

/// Whether anything is written after the effect's own cure, where it would never run.
fn goes_on_after_cure(list: &[Outcome], effect: EffectId) -> bool {
    let is_cure = |it: &Outcome| *it == Outcome::Cure(Effects::Named(effect), None);
    let mut inner = list.iter().flat_map(|outcome| (0..).map_while(|at| outcome.branch(at)));
    list.iter().rev().skip(1).any(is_cure) || inner.any(|list| goes_on_after_cure(list, effect))
}

impl Builder<'_> {
    /// Lets files refer to exhaustion by name, unless one of `defined` has taken that name.
    pub(super) fn define_exhaustion(&mut self, defined: &[NamedEffect<'_>]) {
        for name in Effect::EXHAUSTION_NAMES {
            if let Some(id) = self.alias(Category::Effect, name, EffectId::EXHAUSTION.into()) {
                self.report(Warning::HidesExhaustion, defined[id - 1].1.name_place());
            }
        }
    }

    pub(super) fn effects(
        &mut self,
        defined: Vec<NamedEffect<'_>>,
    ) -> Option<IdVec<EffectId, Effect>> {
        let mut effects = IdVec::from(Vec::with_capacity(defined.len() + 1));
        effects.push(match self.rule("exhaustion").filter(|it| it.is_record()) {
            Some(written) => self.effect(EffectId::EXHAUSTION, String::new(), written),
            None => Effect::default_exhaustion(),
        });
        self.each(defined, |this, (name, written)| {
            let effect = this.effect(effects.len().into(), name, written);
            effects.push(effect);
        })?;
        Some(effects)
    }

    fn effect(&mut self, id: EffectId, name: String, written: &Node) -> Effect {
        let within = Some(InEffect { stacks: written.get("stacks").is_some() });
        let scope = BuildScope::new(Context::Effect, Target::Anyone, within);
        let mut parent =
            Parent { effect: within, ..Parent::new(Holder::Effect(id), &name, Kind::Racial) };
        let each_turn = self.outcomes(written.list("each_turn"), scope);
        if let Some(place) = written.at("each_turn").filter(|_| goes_on_after_cure(&each_turn, id))
        {
            self.report(Warning::CuresItselfTooSoon, place);
        }
        let on_end = self.outcomes(written.list("on_end"), scope);
        let (traits, parts) = self.traits_and_parts(written, &mut parent);
        let absorb = written.at("absorb").and_then(|place| self.barrier(place, scope));
        if let Some(place) = written.at("on_break").filter(|_| written.get("absorb").is_none()) {
            self.report(Problem::NeedsField { field: "on_break", needs: "absorb" }, place);
        }
        let effect = Effect {
            name,
            text: self.text(written.at("text")),
            harmful: false,
            each_turn,
            on_end,
            on_break: self
                .outcomes(written.list("on_break"), BuildScope { has_breaker: true, ..scope }),
            traits,
            parts,
            absorb: absorb.filter(|points| *points != Formula::from(0)),
            stacks: self.count(written.at("stacks")),
            abilities: self.distinct(listed_abilities(written), |this, name| {
                this.resolve(Category::Ability, name)
            }),
            until: self.endings(written, &mut parent),
            weapons: self.weapons(written, &mut parent).into(),
            last_stand: self.is_set(written.at("last_stand")),
            tied: self.is_set(written.at("tied")),
            spreads: self.is_set(written.at("spreads")),
            taunts: self.is_set(written.at("taunts")),
            charms: self.is_set(written.at("charms")),
            counts: written.at("counts").and_then(|it| self.keyword(it, Type::Word(&DURATIONS))),
            apart: self.is_set(written.at("apart")),
        };
        let harmful = self.flag(written.at("harmful")).unwrap_or_else(|| effect.looks_harmful());
        Effect { harmful, ..effect }
    }

    /// The effects that a creature or a member starts with.
    pub(super) fn starting_effects(&mut self, written: &Node) -> Vec<StartingEffect> {
        let effect = |this: &mut Self, name| {
            let effect = this.resolve(Category::Effect, name)?;
            this.usage.without_placer.push((effect, name));
            Some(effect)
        };
        let actions = |this: &mut Self, actions: &Node| match actions.kind {
            NodeKind::Absent => Some(None),
            _ => Some(this.count(actions.place)),
        };
        let placed = self.entries(written.pairs("effects"), effect, actions);
        placed.into_iter().map(|(effect, actions)| StartingEffect { effect, actions }).collect()
    }
}
