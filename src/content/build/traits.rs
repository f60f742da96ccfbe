//! The traits that creatures and effects share.

use enum_map::enum_map;

use super::Builder;
use super::values::Keywords;
use crate::content::problem::Category;
use crate::content::schema;
use crate::content::source::Span;
use crate::model::{Bonus, Forbid, Traits};

const FORBIDS: &Keywords<Forbid> = &[
    ("Action", Forbid::Action),
    ("Attack", Forbid::Attack),
    ("Ability", Forbid::Ability),
    ("Magic", Forbid::Magic),
    ("Domain", Forbid::Domain),
    ("Racial", Forbid::Racial),
    ("Item", Forbid::Item),
    ("Potion", Forbid::Potion),
    ("Block", Forbid::Block),
    ("Dodge", Forbid::Dodge),
    ("Counter", Forbid::Counter),
    ("Healing", Forbid::Healing),
];

/// The checks that can have advantage or disadvantage.
const CHECKS: &Keywords<Bonus> = &[
    ("Attack", Bonus::Attack),
    ("Ability", Bonus::Ability),
    ("Block", Bonus::Block),
    ("Dodge", Bonus::Dodge),
];

impl Builder<'_> {
    pub(super) fn traits(&mut self, written: schema::Traits<'_>) -> Traits {
        let bonus_places = written.bonus.map(|bonus| {
            enum_map! {
                Bonus::Initiative => bonus.initiative,
                Bonus::Attack => bonus.attack,
                Bonus::Ability => bonus.ability,
                Bonus::Block => bonus.block,
                Bonus::Dodge => bonus.dodge,
                Bonus::Damage => bonus.damage,
                Bonus::Armor => bonus.armor,
            }
        });
        Traits {
            bonuses: bonus_places.unwrap_or_default().map(|_, place| self.bonus(place)),
            forbids: self.words(written.forbids, FORBIDS),
            resists: self.entries(written.resists, Self::asked_kind, Self::number),
            immune: self.distinct(written.immune, |this, at| this.resolve(Category::Effect, at)),
            stats: self.entries(written.stats, Self::own_stat, Self::number),
            tags: self.distinct(written.tags, Self::own_tag),
            advantage: self.words(written.advantage, CHECKS),
            disadvantage: self.words(written.disadvantage, CHECKS),
            untargetable: self.is_set(written.untargetable),
            extra_actions: self.amount(written.extra_actions).unwrap_or(0),
        }
    }

    /// What a list of words means, each once.
    fn words<T: Copy + PartialEq>(&mut self, written: &[Span], known: &Keywords<T>) -> Vec<T> {
        let mut meanings = Vec::new();
        for &place in written {
            meanings.extend(self.word(Some(place), known).filter(|it| !meanings.contains(it)));
        }
        meanings
    }
}
