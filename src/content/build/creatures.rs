//! Creatures, with their weapons, helpers and abilities of their own.

use std::collections::HashMap;

use super::Builder;
use super::bounds::Bounds;
use super::scope::{BuildScope, Context, Target};
use super::traits::Parent;
use super::warnings::Ownership;
use crate::content::problem::{Problem, Warning};
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::content::syntax;
use crate::content::tree::{Node, NodeKind};
use crate::language::{Category, HELPER_KINDS, Type};
use crate::model::{
    Creature, CreatureId, Formula, Helper, HelperKind, Holder, IdVec, InUse, Kind, UsableId, Weapon,
};
use crate::names;

/// Traits that say what a creature is, and are hardly meant for those in its aura.
const NATURE: [&str; 3] = ["forbids", "stats", "tags"];

impl Builder<'_> {
    pub(super) fn creatures(
        &mut self,
        defined: Vec<(String, &Node)>,
    ) -> Option<IdVec<CreatureId, Creature>> {
        let mut creatures = IdVec::from(Vec::with_capacity(defined.len()));
        self.each(defined, |this, (name, written)| {
            let creature = this.creature(creatures.len().into(), name, written);
            creatures.push(creature);
        })?;
        Some(creatures)
    }

    /// A formula reads a creature's `level` as a stat.
    pub(super) fn give_levels(&self, creatures: &mut [Creature]) {
        let Some(stat) = self.level else { return };
        for creature in creatures.iter_mut().filter(|it| it.traits.stat(stat) == 0) {
            creature.traits.stats.extend(creature.level.map(|level| (stat, level.cast_signed())));
        }
    }

    fn creature(&mut self, id: CreatureId, name: String, written: &Node) -> Creature {
        let hazard = self.flag(written.at("hazard"));
        let hp = match written.at("hp") {
            Some(place) => self.hit_points(place),
            // A faulty `hazard` was probably meant to be true.
            None if hazard.unwrap_or(written.get("hazard").is_some()) => Some(1.into()),
            None => self.fail(Problem::MissingField("hp"), written.name_place()),
        };
        let hazard = hazard.unwrap_or(false);
        let own_abilities = self.reserve_own_abilities(written);
        let mut parent = Parent::new(Holder::Creature(id), &name, Kind::Racial);
        let mut weapons = self.weapons(written, &mut parent);
        if weapons.is_empty() && !hazard {
            weapons = vec![Weapon::plain_strike()];
        }
        let abilities = self.abilities_of(id, written, own_abilities);
        let (traits, parts) = self.traits_and_parts(written, &mut parent);
        if let Some(place) =
            written.at("aura").filter(|_| NATURE.iter().any(|it| written.get(it).is_some()))
        {
            self.report(Warning::AuraGivesNature, place);
        }
        self.own_abilities.clear();
        let mut line = |field| names::plain_line(&self.text(written.at(field)));
        Creature {
            name,
            race: line("race"),
            class: line("class"),
            domain: line("domain"),
            level: self.amount(written.at("level")),
            text: self.text(written.at("text")),
            hp: hp.unwrap_or(Formula::ASK),
            shield: self.is_set(written.at("shield")),
            weapons: weapons.into(),
            abilities,
            items: self.entries(written.pairs("items"), Self::item_id, |this, count| {
                this.amount(count.place)
            }),
            effects: self.starting_effects(written),
            helpers: written.records("helpers").filter_map(|it| self.helper(it)).collect(),
            traits,
            parts,
            hazard,
            variant: None,
        }
    }

    /// The abilities that are written inside a creature may name one another, so they get ids first.
    fn reserve_own_abilities(&mut self, creature: &Node) -> Vec<UsableId> {
        let reserve = |written: &Node| {
            let name = self.name_or_blank(written.name_place());
            let key = names::key(&name);
            let id = self.reserve_usable(name);
            self.own_abilities.insert(key, id);
            id
        };
        listed_abilities(creature)
            .filter(|it| matches!(it.kind, NodeKind::Record(_)))
            .map(reserve)
            .collect()
    }

    /// The ability of this name that is written inside the creature which is being read.
    pub(super) fn own_ability(&self, name: Span) -> Option<UsableId> {
        let name = syntax::string(self.written(name), name).ok()?;
        self.own_abilities.get(&names::key(&name)).copied()
    }

    /// A name may be listed twice, but two different abilities may not share one.
    fn abilities_of(
        &mut self,
        creature: CreatureId,
        written: &Node,
        own: Vec<UsableId>,
    ) -> Vec<UsableId> {
        let mut own = own.into_iter();
        let mut abilities = Vec::new();
        let mut by_name = HashMap::new();
        for entry in listed_abilities(written) {
            let found = match entry.kind {
                NodeKind::Faulty => None,
                NodeKind::Record(_) => own.next().map(|id| {
                    self.ability(id, entry);
                    self.usables[id].owner = Some(creature);
                    (id, entry.name_place())
                }),
                _ => self.resolve(Category::Ability, entry.place).zip(Some(entry.place)),
            };
            let Some((ability, place)) = found else { continue };
            let name = &self.usables[ability].name;
            match by_name.insert(names::key(name), (ability, place)) {
                Some((earlier, _)) if earlier == ability => {}
                Some((_, first)) => {
                    let twice = Problem::DefinedTwice(Category::Ability, name.clone());
                    self.findings.add(Diagnostic::new(twice, place).related_to(first));
                }
                None => {
                    abilities.push(ability);
                    self.usage.owned.push(Ownership { creature, ability, place });
                }
            }
        }
        abilities
    }

    /// The `weapons` of a creature or an effect.
    pub(super) fn weapons(&mut self, holder: &Node, parent: &mut Parent) -> Vec<Weapon> {
        let mut weapons = Vec::with_capacity(holder.list("weapons").len());
        weapons.extend(holder.records("weapons").map(|weapon| self.weapon(weapon, parent)));
        weapons
    }

    fn weapon(&mut self, written: &Node, parent: &mut Parent) -> Weapon {
        let name = self.name_or_blank(written.name_place());
        let scope = BuildScope::new(Context::Weapon, Target::Enemy, None);
        let place = written.at("damage").unwrap_or(written.place);
        let damage = self.formula(place, scope).unwrap_or(Formula::ASK);
        // A net or a lasso is there for its `on_hit`, and is meant to do no damage.
        if written.list("on_hit").is_empty() && Bounds::of_formula(&damage).high < 1.0 {
            self.report(Warning::NeverAboveZero, place);
        }
        let deals = written.at("deals").and_then(|kind| self.dealt_kind(kind));
        let on_hit = self.outcomes(written.list("on_hit"), BuildScope { has_last: true, ..scope });

        let mut own_parent = Parent { name: name.clone(), effect: None, ..*parent };
        let mut own = self.part(written, &mut own_parent);
        let in_use = InUse {
            tags: std::mem::take(&mut own.traits.tags),
            parts: self.with_more_parts(own, written, &mut own_parent),
            ..self.aftermath(written, scope)
        };
        let passive = written.records("passive").map(|it| self.part(it, &mut own_parent)).collect();
        parent.triggers = own_parent.triggers;

        let mut weapon = Weapon {
            text: self.text(written.at("text")),
            attack: written.at("attack").and_then(|place| self.number(place)).unwrap_or(0),
            two_handed: self.is_set(written.at("two_handed")),
            in_use,
            passive,
            ..Weapon::new(name, damage, deals)
        };
        weapon.does.extend(on_hit);
        weapon
    }

    fn helper(&mut self, written: &Node) -> Option<Helper> {
        let kind = written.at("kind").and_then(|it| self.keyword(it, Type::Word(&HELPER_KINDS)));
        let name = self.given_name(written.at("name"));
        let text = self.text(written.at("text"));
        let creature = self.resolve(Category::Creature, written.at("creature")?)?;
        Some(Helper { creature, kind: kind.unwrap_or(HelperKind::Pet), name, text })
    }
}

/// The `abilities` of a creature or an effect, and those that its weapons give.
pub(super) fn listed_abilities(holder: &Node) -> impl Iterator<Item = &Node> {
    std::iter::once(holder).chain(holder.records("weapons")).flat_map(|it| it.list("abilities"))
}
