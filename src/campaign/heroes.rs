//! Telling from a folder's files who its heroes are, and which house rules they play by.
//!
//! No file says that it is the party's, so it is known by how the encounters use it, or by its name.

use std::collections::HashSet;

use super::draft::{Pick, Recipe};
use super::folder::{DefinitionId, FileId, Folder, RonFile};
use crate::names::key;

const PARTY_FILE_NAMES: [&str; 6] = ["party", "heroes", "players", "отряд", "герои", "партия"];

impl Folder {
    /// The library that most often defines the players' fighters, or else one that is named so.
    pub(super) fn party_file(&self) -> Option<FileId> {
        let players = self.files.iter().flat_map(|file| &file.outline.players);
        let players: Vec<String> = players.map(|player| key(&player.creature)).collect();
        let score = |id: FileId| {
            let defined =
                self.creatures_in(id).map(|creature| key(&self.definition(creature).name));
            let defined: HashSet<_> = defined.collect();
            let uses = players.iter().filter(|player| defined.contains(*player)).count();
            (uses, !defined.is_empty() && is_named_for_party(&self.files[id]))
        };
        // Of equals the last is kept, and the nearest file is wanted.
        let libraries = self.files.ids().rev().filter(|id| self.files[*id].is_library());
        let (best, score) = libraries.map(|id| (id, score(id))).max_by_key(|(_, score)| *score)?;
        (score != (0, false)).then_some(best)
    }

    /// The heroes of the party's file. Without such a file, those of the newest encounter.
    pub fn heroes(&self) -> Vec<Pick> {
        let encounters = self.files_by_authority().into_iter();
        let mut encounters = encounters.filter(|id| !self.files[*id].outline.players.is_empty());
        let Some(party) = self.party_file() else {
            return encounters.next().map(|newest| self.players_of(newest)).unwrap_or_default();
        };
        let mut heroes: Vec<Pick> = encounters.flat_map(|id| self.players_of(id)).collect();
        heroes.retain(|hero| hero.recipe.defined_at().is_some_and(|id| id.file == party));
        if is_named_for_party(&self.files[party]) {
            let played: HashSet<_> = heroes.iter().map(|hero| hero.recipe.defined_at()).collect();
            let creatures = self.creatures_in(party).filter(|id| !played.contains(&Some(*id)));
            let companions = self.companions_in(party);
            let unplayed =
                creatures.filter(|id| !companions.contains(&key(&self.definition(*id).name)));
            heroes.extend(unplayed.map(|id| self.pick(id)));
        }
        let mut seen = HashSet::new();
        heroes.retain(|hero| seen.insert(key(&hero.name)));
        heroes.sort_by_key(|hero| hero.recipe.defined_at());
        heroes
    }

    /// The keys of all that a file's definitions name: pets and summons are among them.
    fn companions_in(&self, file: FileId) -> HashSet<String> {
        self.files[file].outline.definitions.iter().flat_map(|it| it.mentions()).collect()
    }

    fn players_of(&self, encounter: FileId) -> Vec<Pick> {
        let reached = self.with_includes(&[encounter]);
        let players = self.files[encounter].outline.players.iter().filter_map(|player| {
            let pick = self.pick(self.find_creature(&reached, &player.creature)?);
            Some(Pick { name: player.name.clone().unwrap_or(pick.name), ..pick })
        });
        players.collect()
    }

    /// Where the creature of a hero who has fought is defined: in the party's file if it is there.
    pub fn find_hero(&self, creature: &str) -> Option<DefinitionId> {
        let own = self.files_by_authority().into_iter().filter(|id| self.files[*id].path.is_some());
        let files: Vec<_> = self.party_file().into_iter().chain(own).collect();
        self.find_creature(&files, creature)
    }

    pub fn has_party_file(&self) -> bool {
        self.party_file().is_some()
    }

    fn find_creature(&self, files: &[FileId], name: &str) -> Option<DefinitionId> {
        let wanted = key(name);
        let mut creatures = files.iter().flat_map(|file| self.creatures_in(*file));
        creatures.find(|id| key(&self.definition(*id).name) == wanted)
    }

    /// One fighter of a creature, under the creature's name.
    pub fn pick(&self, creature: DefinitionId) -> Pick {
        let name = self.definition(creature).name.clone();
        Pick { name, recipe: Recipe::Defined(creature), count: 1 }
    }

    /// The files of house rules that most of the party's encounters include. Before there is any
    /// encounter, the nearest such file.
    pub(super) fn rule_files(&self) -> Vec<FileId> {
        let party = self.party_file();
        let encounters = self.files.ids().filter(|id| self.files[*id].outline.has_sides);
        let mut reaches: Vec<_> = encounters.map(|id| self.with_includes(&[id])).collect();
        reaches.retain(|reached| party.is_none_or(|party| reached.contains(&party)));
        let has_rules =
            |id: &FileId| self.files[*id].is_library() && self.files[*id].outline.has_rules;
        let with_rules = self.files.ids().filter(has_rules);
        if reaches.is_empty() {
            return with_rules.take(1).collect();
        }
        let uses = |id: &FileId| reaches.iter().filter(|reached| reached.contains(id)).count();
        with_rules.filter(|id| uses(id) * 2 > reaches.len()).collect()
    }
}

fn is_named_for_party(file: &RonFile) -> bool {
    let name = file.path.as_deref().and_then(|path| path.file_name()).unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| PARTY_FILE_NAMES.contains(&word))
}
