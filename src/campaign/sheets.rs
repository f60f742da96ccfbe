//! Finding heroes' sheets among a folder's files, and all that a sheet needs when it is copied.

use std::collections::HashSet;

use super::draft::{Invented, Pick, Recipe};
use super::folder::{DefinitionId, FileId, Folder};
use crate::content::{Category, DefinitionOutline};
use crate::dice::Dice;
use crate::model::{Formula, Outcome};
use crate::names::key;
use crate::party::Hero;

impl Folder {
    /// Those that the campaign lists. Outside one, the players of the nearest encounter.
    pub fn heroes(&self) -> Vec<Pick> {
        let Some(manifest) = self.manifest() else {
            let mut players = self.files.ids().map(|file| self.players_of(file));
            return players.find(|players| !players.is_empty()).unwrap_or_default();
        };
        let reached = self.with_includes(&[manifest]);
        let names = self.files[manifest].outline.heroes.iter().flatten();
        names
            .filter_map(|name| self.find_creature(&reached, name))
            .map(|id| self.pick(id))
            .collect()
    }

    pub(super) fn players_of(&self, encounter: FileId) -> Vec<Pick> {
        let reached = self.with_includes(&[encounter]);
        let players = self.files[encounter].outline.players.iter().filter_map(|player| {
            let pick = self.pick(self.find_creature(&reached, &player.creature)?);
            Some(Pick { name: player.name.clone().unwrap_or(pick.name), ..pick })
        });
        players.collect()
    }

    /// Each of the GM's own definitions of a creature, those in files to be included first.
    pub fn sheets_of(&self, creature: &str) -> Vec<DefinitionId> {
        let own = self.files_by_authority().into_iter().filter(|id| self.files[*id].path.is_some());
        own.filter_map(|file| self.find_creature(&[file], creature)).collect()
    }

    /// A hero that no file defines was typed in once, and is known only to the saves.
    pub fn recipe_of(&self, hero: &Hero) -> Recipe {
        let creature = hero.creature();
        let damage = match creature.weapons.first().and_then(|weapon| weapon.does.first()) {
            Some(Outcome::Damage(Formula::Dice(dice), _)) if *dice != Dice::Ask => Some(dice),
            _ => None,
        };
        let invented =
            || Invented { hp: creature.typical_hp(), damage: damage.map(Dice::to_string) };
        let defined = self.sheets_of(&creature.name).first().copied();
        defined.map_or_else(|| Recipe::Invented(invented()), Recipe::Defined)
    }

    pub(super) fn find_creature(&self, files: &[FileId], name: &str) -> Option<DefinitionId> {
        let wanted = key(name);
        let mut creatures = files.iter().flat_map(|file| self.creatures_in(*file));
        creatures.find(|id| key(&self.definition(*id).name) == wanted)
    }

    /// One fighter of a creature, under the creature's name.
    pub fn pick(&self, creature: DefinitionId) -> Pick {
        let name = self.definition(creature).name.clone();
        Pick { name, recipe: Recipe::Defined(creature), count: 1 }
    }

    /// What copies of these definitions need and lack, beside the `included` files and creatures
    /// of the names `taken`.
    pub(super) fn needs(
        &self,
        copies: &[DefinitionId],
        included: &[FileId],
        taken: impl Iterator<Item = String>,
    ) -> Vec<DefinitionId> {
        let identity = |id| (self.definition(id).category as usize, key(&self.definition(id).name));
        let included = included.iter().flat_map(|file| self.definitions_in(*file));
        let mut known: HashSet<_> = included.map(identity).collect();
        known.extend(taken.map(|name| (Category::Creature as usize, key(&name))));

        let mut needs = Vec::new();
        // Each copy with the file of the chosen creature, among whose includes its names are looked up.
        let mut unvisited: Vec<_> = copies.iter().map(|id| (*id, id.file)).collect();
        while let Some((copy, home)) = unvisited.pop() {
            let mentions = self.definition(copy).mentions();
            for id in self.with_includes(&[home]).into_iter().flat_map(|it| self.definitions_in(it))
            {
                if is_mentioned(self.definition(id), &mentions) && known.insert(identity(id)) {
                    needs.push(id);
                    unvisited.push((id, home));
                }
            }
        }
        needs
    }

    /// The files of house rules that the encounter from which [`heroes`](Self::heroes) come includes.
    pub(super) fn rule_files(&self) -> Vec<FileId> {
        let encounter = self.files.ids().find(|file| !self.players_of(*file).is_empty());
        let mut files = self.with_includes(encounter.as_slice());
        files.retain(|id| self.files[*id].is_library() && self.files[*id].outline.has_rules);
        files
    }
}

/// An item or an effect may also be named inside a formula.
fn is_mentioned(definition: &DefinitionOutline, mentions: &[String]) -> bool {
    let name = key(&definition.name);
    let is_countable = matches!(definition.category, Category::Item | Category::Effect);
    mentions.iter().any(|text| *text == name || (is_countable && text.contains(&name)))
}
