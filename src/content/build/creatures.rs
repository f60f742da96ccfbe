//! Creatures, with their weapons, helpers and abilities of their own.

use std::collections::HashMap;

use super::Builder;
use super::scope::{BuildScope, Holder};
use super::values::Keywords;
use super::warnings::Ownership;
use crate::content::problem::{Category, Problem};
use crate::content::report::Diagnostic;
use crate::content::schema;
use crate::content::syntax::{NameOr, Record};
use crate::model::{
    Aim, Creature, CreatureId, Formula, Helper, HelperKind, IdVec, Usable, UsableId, Weapon,
};
use crate::names;

const HELPER_KINDS: &Keywords<HelperKind> = &[
    ("Pet", HelperKind::Pet),
    ("Mercenary", HelperKind::Mercenary),
    ("Summon", HelperKind::Summon),
];

type Usables = IdVec<UsableId, Usable>;

impl Builder<'_> {
    /// An ability that is written inside a creature is added to `usables`.
    pub(super) fn creatures(
        &mut self,
        defined: Vec<(String, &schema::Creature)>,
        usables: &mut Usables,
    ) -> Option<IdVec<CreatureId, Creature>> {
        let creatures = self
            .each(defined.into_iter().enumerate(), |this, (id, (name, written))| {
                this.creature(id.into(), name, written, usables)
            });
        creatures.map(IdVec::from)
    }

    fn creature(
        &mut self,
        id: CreatureId,
        name: String,
        written: &schema::Creature,
        usables: &mut Usables,
    ) -> Creature {
        let hazard = self.flag(written.hazard);
        let hp = match written.hp {
            Some(place) => self.hit_points(place),
            // A faulty `hazard` was probably meant to be true.
            None if hazard.unwrap_or(written.hazard.is_some()) => Some(1.into()),
            None => self.fail(Problem::MissingField("hp"), written.name),
        };
        let hazard = hazard.unwrap_or(false);
        let mut weapons = self.weapons(&written.weapons);
        if weapons.is_empty() && !hazard {
            weapons.push(Weapon::plain_strike());
        }
        Creature {
            name,
            text: self.text(written.text),
            hp: hp.unwrap_or(Formula::ASK),
            shield: self.is_set(written.shield),
            weapons: weapons.into(),
            abilities: self.abilities_of(id, &written.abilities, usables),
            items: self.entries(&written.items, Self::item_id, Self::amount),
            effects: self.starting_effects(&written.effects),
            helpers: written.helpers.iter().filter_map(|it| self.helper(it.fields()?)).collect(),
            traits: self.traits(written.traits()),
            hazard,
            variant: None,
        }
    }

    /// A name may be listed twice, but two different abilities may not share one.
    fn abilities_of(
        &mut self,
        creature: CreatureId,
        written: &[NameOr<schema::Usable>],
        usables: &mut Usables,
    ) -> Vec<UsableId> {
        let mut abilities = Vec::new();
        let mut by_name = HashMap::new();
        for entry in written {
            let found = match entry {
                NameOr::Name(name) => self.resolve(Category::Ability, *name).zip(Some(*name)),
                NameOr::Record(record) => record.fields().map(|written| {
                    let name = self.name_or_blank(written.name);
                    let own = Usable { owner: Some(creature), ..self.ability(name, written) };
                    (usables.add(own), written.name)
                }),
            };
            let Some((ability, place)) = found else { continue };
            let name = &usables[ability].name;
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

    pub(super) fn weapons(&mut self, written: &[Record<schema::Weapon>]) -> Vec<Weapon> {
        written.iter().filter_map(Record::fields).map(|weapon| self.weapon(weapon)).collect()
    }

    fn weapon(&mut self, written: &schema::Weapon) -> Weapon {
        let name = self.name_or_blank(written.name);
        let scope = BuildScope::new(Holder::Weapon, Some(Aim::Enemy));
        // A net or a lasso is there for its `on_hit`, and is meant to do no damage.
        let damage = if written.on_hit.is_empty() {
            self.amount_formula(written.damage, scope)
        } else {
            self.formula(written.damage, Some(scope)).unwrap_or(Formula::ASK)
        };
        let mut weapon = Weapon {
            text: self.text(written.text),
            attack: self.bonus(written.attack),
            two_handed: self.is_set(written.two_handed),
            ..Weapon::new(name, damage, self.dealt_kind(written.deals))
        };
        weapon.does.extend(self.outcomes(&written.on_hit, BuildScope { has_last: true, ..scope }));
        weapon
    }

    fn helper(&mut self, written: &schema::Helper) -> Option<Helper> {
        let kind = self.word(written.kind, HELPER_KINDS).unwrap_or(HelperKind::Pet);
        let name = self.given_name(written.name);
        let text = self.text(written.text);
        let creature = self.resolve(Category::Creature, written.creature)?;
        Some(Helper { creature, kind, name, text })
    }
}
