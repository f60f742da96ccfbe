//! Creatures, with their weapons and helpers.

use std::collections::{HashMap, HashSet};

use super::Builder;
use super::effects::WrittenTraits;
use super::outcomes::ON_HIT;
use super::values::Keywords;
use crate::content::problem::{Category, Warning};
use crate::content::schema;
use crate::content::source::Span;
use crate::model::{Creature, Helper, HelperKind, IdVec, Usable, UsableId, Weapon};

const HELPER_KINDS: &Keywords<HelperKind> = &[
    ("Pet", HelperKind::Pet),
    ("Mercenary", HelperKind::Mercenary),
    ("Summon", HelperKind::Summon),
];

impl Builder<'_> {
    pub(super) fn creature(
        &mut self,
        name: String,
        written: &schema::Creature,
        usables: &IdVec<UsableId, Usable>,
    ) -> Creature {
        let schema::Creature { bonus, forbids, resists, immune, .. } = written;
        let errors_before = self.findings.errors();
        let items = self.item_counts(&written.items);
        let items_are_sound = self.findings.errors() == errors_before;
        let abilities = self.distinct(Category::Ability, &written.abilities);
        if items_are_sound {
            self.warn_of_unpayable_costs(&name, &abilities, &items, usables);
        }
        Creature {
            name,
            text: self.text(written.text),
            hp: self.count(written.hp).unwrap_or(u32::MAX).into(),
            hazard: false,
            variant: None,
            shield: self.flag(written.shield).unwrap_or(false),
            weapons: match written.weapons.as_slice() {
                [] => vec![Weapon::plain_strike()].into(),
                weapons => weapons.iter().map(|weapon| self.weapon(weapon)).collect(),
            },
            abilities: abilities.into_iter().map(|(ability, _)| ability).collect(),
            items,
            effects: self.placed_effects(&written.effects),
            helpers: written.helpers.iter().filter_map(|helper| self.helper(helper)).collect(),
            traits: self.traits(WrittenTraits { bonus, forbids, resists, immune }),
        }
    }

    /// What a list of names stands for, each once and with its place.
    pub(super) fn distinct<Id: From<usize>>(
        &mut self,
        category: Category,
        names: &[Span],
    ) -> Vec<(Id, Span)> {
        let mut seen = HashSet::new();
        let found = names.iter().filter_map(|&at| Some((self.resolve::<usize>(category, at)?, at)));
        found.filter(|(id, _)| seen.insert(*id)).map(|(id, at)| (id.into(), at)).collect()
    }

    fn weapon(&mut self, written: &schema::Weapon) -> Weapon {
        let name = self.name_or_blank(written.name);
        let mut weapon = Weapon {
            text: self.text(written.text),
            attack: self.bonus(written.attack),
            two_handed: self.flag(written.two_handed).unwrap_or(false),
            ..Weapon::new(name, self.dice(written.damage), self.dealt_kind(written.deals))
        };
        weapon.does.extend(written.on_hit.iter().filter_map(|call| self.outcome(call, ON_HIT)));
        weapon
    }

    fn helper(&mut self, written: &schema::Helper) -> Option<Helper> {
        let kind = self.word(written.kind, HELPER_KINDS).unwrap_or(HelperKind::Pet);
        let (name, text) = (self.given_name(written.name), self.text(written.text));
        let creature = self.resolve(Category::Creature, written.creature)?;
        Some(Helper { creature, kind, name, text })
    }

    /// Nothing gives a fighter more of an item than it starts with.
    fn warn_of_unpayable_costs(
        &mut self,
        creature: &str,
        abilities: &[(UsableId, Span)],
        items: &[(UsableId, u32)],
        usables: &IdVec<UsableId, Usable>,
    ) {
        let items: HashMap<_, _> = items.iter().copied().collect();
        let owned = |item| items.get(&item).copied().unwrap_or(0);
        for &(ability, place) in abilities {
            let Usable { name, costs, .. } = &usables[ability];
            if let Some(&(item, cost)) = costs.iter().find(|(item, cost)| owned(*item) < *cost) {
                let warning = Warning::UnpayableCost {
                    creature: creature.to_owned(),
                    ability: name.clone(),
                    item: usables[item].name.clone(),
                    cost,
                    owned: owned(item),
                };
                self.report(warning, place);
            }
        }
    }
}
