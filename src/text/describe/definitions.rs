//! The card of a definition by itself, with no fight and no fighter.

use super::{Describer, Detail, labelled, listed, sentences};
use crate::language::Category;
use crate::model::{Creature, Encounter, Formula};
use crate::names;
use crate::text::{Lang, say};

/// Its paragraphs; none if the encounter has no such definition.
pub fn definition_card(
    lang: Lang,
    encounter: &Encounter,
    category: Category,
    name: &str,
) -> Vec<String> {
    let describer = Describer::new(lang, encounter, Detail::Full);
    let key = names::key(name);
    // Keys take long to work out, and a name is nearly always spelt as its definition is.
    let position = |all: &[&str]| {
        let exact = all.iter().position(|own| *own == name);
        exact.or_else(|| all.iter().position(|own| names::key(own) == key))
    };
    let paragraphs = match category {
        Category::Creature => {
            let found = position(&Vec::from_iter(encounter.creatures.iter().map(|it| &*it.name)));
            found.map(|index| describer.creature(&encounter.creatures[index.into()]))
        }
        Category::Ability | Category::Item => {
            let usables = encounter.named_usables().map(|(_, usable)| usable);
            let usables =
                usables.filter(|it| it.kind.is_ability() == (category == Category::Ability));
            let usables: Vec<_> = usables.collect();
            let found = position(&Vec::from_iter(usables.iter().map(|it| &*it.name)));
            found.map(|index| vec![describer.usable(usables[index])])
        }
        Category::Effect => {
            let found = position(&Vec::from_iter(encounter.effects.iter().map(|it| &*it.name)));
            found.map(|index| vec![describer.for_effect().effect(index.into(), None)])
        }
        Category::Side => None,
    };
    paragraphs.into_iter().flatten().filter(|paragraph| !paragraph.is_empty()).collect()
}

impl Lang {
    /// Dice, or a formula that reads nobody.
    pub(crate) fn formula(self, formula: &Formula) -> String {
        Describer::new(self, &Encounter::blank(), Detail::Brief).formula(formula, 0).text()
    }
}

impl Describer<'_> {
    fn creature(self, creature: &Creature) -> Vec<String> {
        let lang = self.lang;
        let usables = &self.encounter.usables;
        let body = [
            Some(match creature.hazard {
                true => say!(lang, "card-hazard"),
                false => say!(lang, "card-hp", hp = self.formula(&creature.hp, 0).text()),
            }),
            creature.shield.then(|| say!(lang, "card-shield")),
            Some(self.traits(&creature.traits)),
        ];
        let bag =
            creature.items.iter().map(|(id, count)| format!("{} ×{count}", usables[*id].name));
        let effects = creature.effects.iter().map(|it| self.effect_name(it.effect));
        let helpers =
            creature.helpers.iter().map(|it| self.encounter.creatures[it.creature].name.clone());
        let lists = [
            ("card-items", listed(bag)),
            ("card-effects", listed(effects)),
            ("card-helpers", listed(helpers)),
        ];

        let mut paragraphs = vec![sentences([listed(body.into_iter().flatten())])];
        let weapons = creature.weapons.iter();
        paragraphs.extend(weapons.map(|it| labelled(self.weapon_name(it), self.weapon(it))));
        paragraphs.push(sentences(self.parts(&creature.parts)));
        let abilities = creature.abilities.iter().map(|id| &usables[*id]);
        paragraphs.extend(abilities.map(|it| labelled(it.name.clone(), self.usable(it))));
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        paragraphs.extend(lists.map(|(id, list)| labelled(say!(lang, id), list)));
        paragraphs
    }
}
