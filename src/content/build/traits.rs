//! Traits, and the parts that hold them together with triggers, a `while` and an `aura`.

use super::Builder;
use super::scope::{BuildScope, InEffect};
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::tree::Node;
use crate::language::{BAN, CHECK, Category, DEFENCES, Type};
use crate::model::{Bonus, EffectId, Formula, Holder, Kind, Part, Traits};
use crate::names;

/// The definition whose parts and triggers are being read.
pub struct Parent {
    pub holder: Holder,
    /// Its triggers are logged under this name, as things of this kind.
    pub name: String,
    pub kind: Kind,
    pub effect: Option<InEffect>,
    /// How many triggers it has so far.
    pub triggers: u32,
}

impl Parent {
    pub fn new(holder: Holder, name: &str, kind: Kind) -> Self {
        Self { holder, name: name.to_owned(), kind, effect: None, triggers: 0 }
    }
}

const BONUSES: [(&str, &[Bonus]); 11] = [
    ("initiative", &[Bonus::Initiative]),
    ("attack", &[Bonus::Attack]),
    ("ability", &[Bonus::Ability]),
    ("block", &[Bonus::Block]),
    ("dodge", &[Bonus::Dodge]),
    ("check", &[Bonus::Check]),
    ("all", &Bonus::CHECKS),
    ("damage", &[Bonus::Damage]),
    ("armor", &[Bonus::Armor]),
    ("pierce", &[Bonus::Pierce]),
    ("discount", &[Bonus::Discount]),
];

impl Builder<'_> {
    /// Of a creature or an effect: the traits that it always has, and its other parts.
    pub(super) fn traits_and_parts(
        &mut self,
        written: &Node,
        parent: &mut Parent,
    ) -> (Traits, Vec<Part>) {
        let mut own = self.part(written, parent);
        let traits =
            if own.is_constant() { std::mem::take(&mut own.traits) } else { Traits::default() };
        (traits, self.with_more_parts(own, written, parent))
    }

    /// `own`, unless it is empty, and the record's `parts`.
    pub(super) fn with_more_parts(
        &mut self,
        own: Part,
        written: &Node,
        parent: &mut Parent,
    ) -> Vec<Part> {
        let has_any = own.traits != Traits::default() || !own.triggers.is_empty();
        let mut parts = if has_any { vec![own] } else { Vec::new() };
        parts.extend(written.records("parts").map(|part| self.part(part, parent)));
        parts
    }

    /// The traits and triggers that are written in the record itself.
    pub(super) fn part(&mut self, written: &Node, parent: &mut Parent) -> Part {
        let scope = BuildScope::of_traits(parent.effect);
        let errors_before = self.findings.errors();
        let part = Part {
            condition: self.condition(written.get("while"), scope),
            aura: written.get("aura").and_then(|group| self.group(group, scope)),
            traits: self.traits(written, scope),
            triggers: written.records("triggers").map(|it| self.trigger(it, parent)).collect(),
        };
        if part.traits == Traits::default() && self.findings.errors() == errors_before {
            let has_triggers = !part.triggers.is_empty() || written.get("on").is_some();
            if let Some(place) = written.at("aura") {
                self.report(Warning::IdleAura, place);
            } else if let Some(place) = written.at("while").filter(|_| !has_triggers) {
                self.report(Warning::IdleWhile, place);
            }
        }
        part
    }

    fn traits(&mut self, written: &Node, scope: BuildScope) -> Traits {
        let mut nested = |field| {
            let record = written.get(field).filter(|it| it.is_record())?;
            Some(Box::new(self.traits(record, scope)))
        };
        let mut traits = Traits {
            against: nested("against"),
            on_target: nested("on_target"),
            forbids: self.keywords(written.list("forbids"), BAN),
            resists: self.entries(written.pairs("resists"), Self::asked_kind, Self::resistance),
            immune: self.distinct(written.list("immune"), Self::immunity),
            stats: self.entries(written.pairs("stats"), Self::own_stat, |this, value| {
                this.number(value.place)
            }),
            tags: self.distinct(written.list("tags"), Self::own_tag),
            advantage: self.keywords(written.list("advantage"), CHECK),
            disadvantage: self.keywords(written.list("disadvantage"), CHECK),
            out_of_reach: self.is_set(written.at("out_of_reach")),
            untargetable: self.is_set(written.at("untargetable")),
            extra_potions: self.amount(written.at("extra_potions")).unwrap_or(0),
            extra_actions: self.amount(written.at("extra_actions")).unwrap_or(0),
            defences: (written.get("defences"))
                .map(|list| self.keywords(list.items(), Type::Word(&DEFENCES))),
            ..Traits::default()
        };
        for (field, bonuses) in BONUSES {
            let Some(place) = written.get("bonus").and_then(|it| it.at(field)) else { continue };
            let Some(formula) = self.bonus_formula(place, scope) else { continue };
            for &bonus in bonuses {
                match &formula {
                    Formula::Dice(number) => traits.bonuses[bonus] += number.flat(),
                    Formula::Expr(_) => traits.formulas.push((bonus, formula.clone())),
                }
            }
        }
        traits
    }

    fn bonus_formula(&mut self, place: Span, scope: BuildScope) -> Option<Formula> {
        let formula = self.formula(place, scope)?;
        if formula.is_rolled() { self.fail(Problem::DiceInBonus, place) } else { Some(formula) }
    }

    fn resistance(&mut self, written: &Node) -> Option<i32> {
        let percent = self.number(written.place)?;
        if percent > 100 {
            self.report(Warning::ResistsOverAll, written.place);
        }
        Some(percent)
    }

    fn immunity(&mut self, place: Span) -> Option<EffectId> {
        let name = self.name(place)?;
        let effects = &self.namespaces[Category::Effect];
        let is_meant = effects.id(&names::key(&name)).is_some()
            || self.library.has_gaps
            || self.suggester.nearest(&name, effects.names()).is_some();
        if is_meant {
            self.resolve_name(Category::Effect, name, place)
        } else {
            self.fail(Problem::ImmuneToNoEffect(name), place)
        }
    }
}
