//! A stunt as a file would have it.

use super::{Deed, Opposition, Stunt};
use crate::content::quoted;
use crate::engine::Fight;
use crate::model::Effect;
use crate::names::key;
use crate::notation::written_name;
use crate::recipes::{self, Definition, Recipe, Sort};
use crate::text::Lang;

/// The library's recipes for effects, in every language.
pub(super) fn library_effects() -> impl Iterator<Item = &'static Recipe> {
    let all = Lang::ALL.into_iter().flat_map(recipes::all);
    all.filter(|recipe| recipe.definitions.first().is_some_and(|it| it.sort == Sort::Effect))
}

impl Stunt {
    /// The ability's record. `text` is its description, if it is to have one.
    pub fn record(&self, up_to: usize, text: Option<&str>) -> String {
        let mut fields = vec![("name", quoted(&self.name)), ("kind", format!("{:?}", self.kind))];
        fields.extend(text.map(|text| ("text", quoted(text))));
        if self.needs_target() {
            fields.push(("target", if self.is_helpful() { "Ally" } else { "Enemy" }.into()));
            fields.extend((up_to > 1).then(|| ("up_to", up_to.to_string())));
        }
        if !self.costs.is_empty() {
            let costs = self.costs.iter().map(|(item, count)| format!("{}: {count}", quoted(item)));
            fields.push(("costs", format!("{{{}}}", listed(costs))));
        }
        fields.extend((self.hp_cost > 0).then(|| ("hp_cost", self.hp_cost.to_string())));
        let mut does = listed(self.does.iter().map(Deed::outcome));
        if let Some(Opposition::Stat(theirs)) = &self.opposition {
            // The target's roll stands in for both the check and the defence.
            fields.push(("check", "false".into()));
            fields.extend((!self.is_helpful()).then(|| ("unavoidable", "true".into())));
            let condition = match &self.stat {
                Some(own) => format!("Beats({}, {})", quoted(own), quoted(theirs)),
                None => format!("Fails(Target, {})", quoted(theirs)),
            };
            let won = if does.is_empty() { format!("Say({})", quoted(&self.name)) } else { does };
            does = format!("If({condition}, [{won}])");
        } else {
            if let Some(Opposition::Number(number)) = self.opposition {
                fields.push(("check", number.to_string()));
            }
            let bonus = self.stat.as_ref().map(|stat| quoted(&written_name(stat)));
            fields.extend(bonus.map(|bonus| ("bonus", format!("(ability: {bonus})"))));
        }
        fields.push(("does", format!("[{does}]")));
        format!("({})", listed(fields.into_iter().map(|(word, value)| format!("{word}: {value}"))))
    }

    /// All that the record names: an effect as the library has it, and otherwise a bare name.
    pub fn definitions(&self) -> Vec<Definition> {
        let bare = |sort, name: &str, more| {
            let record = format!("(name: {}{more})", quoted(name));
            Definition { sort, name: name.to_owned(), record }
        };
        let mut all = Vec::new();
        for name in self.effects() {
            match library_effects().find(|recipe| key(&recipe.definitions[0].name) == key(name)) {
                _ if Effect::EXHAUSTION_NAMES.contains(&name) => {}
                Some(recipe) => all.extend(recipe.definitions.iter().cloned()),
                None => all.push(bare(Sort::Effect, name, "")),
            }
        }
        all.extend(self.costs.iter().map(|(item, _)| bare(Sort::Item, item, ", kind: Resource")));
        let mut seen = Vec::new();
        all.retain(|definition| {
            let identity = (definition.sort, key(&definition.name));
            let is_first = !seen.contains(&identity);
            seen.push(identity);
            is_first
        });
        all
    }

    fn effects(&self) -> impl Iterator<Item = &str> {
        self.does.iter().filter_map(|deed| match deed {
            Deed::Effect { name, .. } => Some(name.as_str()),
            Deed::Damage { .. } | Deed::Heal { .. } => None,
        })
    }

    fn stats(&self) -> impl Iterator<Item = &str> {
        let theirs = match &self.opposition {
            Some(Opposition::Stat(stat)) => Some(stat),
            Some(Opposition::Number(_)) | None => None,
        };
        let theirs = theirs.filter(|theirs| self.stat.as_deref().map(key) != Some(key(theirs)));
        self.stat.iter().chain(theirs).map(String::as_str)
    }

    /// The effects, stats and kinds of damage that neither the fight nor the library knows. A
    /// misspelt name ends up here, and would quietly do nothing.
    pub fn new_names(&self, fight: &Fight) -> Vec<&str> {
        let encounter = fight.encounter();
        let is_defined = |name: &&str| {
            Effect::EXHAUSTION_NAMES.contains(name)
                || encounter.effects.iter().any(|effect| effect.name == *name)
                || library_effects().any(|recipe| recipe.definitions[0].name == *name)
        };
        let kinds = self.does.iter().filter_map(|deed| match deed {
            Deed::Damage { kind, .. } => kind.as_deref(),
            Deed::Heal { .. } | Deed::Effect { .. } => None,
        });
        let stats = self.stats().filter(|name| !encounter.stats.iter().any(|own| own == name));
        let kinds = kinds.filter(|name| !encounter.damage_kinds.iter().any(|own| own == name));
        stats.chain(kinds).chain(self.effects().filter(|name| !is_defined(name))).collect()
    }

    /// The ability is written inside its user's creature, so that it replaces nobody else's.
    pub(super) fn file(&self, creature: &str, up_to: usize) -> String {
        let user = Definition {
            sort: Sort::Creature,
            name: creature.to_owned(),
            record: format!(
                "(name: {}, hp: 1, stats: {{{}}}, abilities: [{}])",
                quoted(creature),
                listed(self.stats().map(|stat| format!("{}: 0", quoted(stat)))),
                self.record(up_to, Some(&self.line)),
            ),
        };
        let all: Vec<_> = self.definitions().into_iter().chain([user]).collect();
        let list = |sort: Sort| {
            let records = all.iter().filter(|it| it.sort == sort).map(|it| it.record.clone());
            format!("{}: [{}]", sort.list(), listed(records))
        };
        format!("({})", listed([Sort::Creature, Sort::Ability, Sort::Item, Sort::Effect].map(list)))
    }
}

impl Deed {
    fn outcome(&self) -> String {
        match self {
            Self::Damage { amount, kind } => {
                format!("Damage({})", listed([amount].into_iter().chain(kind).map(|it| quoted(it))))
            }
            Self::Heal { amount } => format!("Heal({})", quoted(amount)),
            Self::Effect { name, turns: None, .. } => format!("Apply({})", quoted(name)),
            Self::Effect { name, turns: Some(turns), .. } => {
                format!("Apply({}, {turns})", quoted(name))
            }
        }
    }
}

fn listed(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(", ")
}
