//! The GM's files in outline: what each defines, and which others it includes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::scan;
use crate::content::{self, Category, DefinitionOutline, MANIFEST, Outline};
use crate::examples;
use crate::model::{IdVec, id_type};
use crate::names::key;
use crate::text::Lang;

id_type!(FileId(u32));

/// Includes may lead out of the folder. No more files than this are read in all.
const MAX_FILES: usize = 1_000;

pub struct Folder {
    pub root: PathBuf,
    pub(super) files: IdVec<FileId, RonFile>,
    /// Files that seem to hold creatures but cannot be parsed, as paths from the root.
    pub faulty: Vec<PathBuf>,
}

pub(super) struct RonFile {
    /// From the root. `None` for a file that is built into the program.
    pub path: Option<PathBuf>,
    pub outline: Outline,
    includes: Vec<FileId>,
}

/// Where a definition is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DefinitionId {
    pub(super) file: FileId,
    index: usize,
}

impl Folder {
    /// Reads every RON file under `root`, all that those include, and the built-in bestiary.
    pub fn read(root: &Path, lang: Lang) -> Self {
        let mut folder = Self { root: root.into(), files: IdVec::default(), faulty: Vec::new() };
        for path in scan::ron_files(root) {
            if folder.add(&path).is_none()
                && scan::seems_to_have(&root.join(&path), &["creatures:"])
            {
                folder.faulty.push(path);
            }
        }
        folder.follow_includes();
        folder.add_built_in(lang);
        folder
    }

    /// The file at this path from the root, which is read unless it has been.
    fn add(&mut self, path: &Path) -> Option<FileId> {
        let known = self.files.entries().find(|(_, file)| file.path.as_deref() == Some(path));
        if known.is_some() || self.files.len() == MAX_FILES {
            return known.map(|(id, _)| id);
        }
        let whole_path = self.root.join(path);
        Some(self.files.add(RonFile {
            path: Some(path.to_owned()),
            outline: Outline::read(&whole_path)?,
            includes: Vec::new(),
        }))
    }

    fn follow_includes(&mut self) {
        let mut next = 0;
        while let Some(file) = self.files.get(next) {
            let beside = file.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
            let paths = file.outline.includes.iter().map(|path| content::tidy(&beside.join(path)));
            let paths: Vec<_> = paths.collect();
            self.files[FileId::from(next)].includes =
                paths.iter().filter_map(|path| self.add(path)).collect();
            next += 1;
        }
    }

    fn add_built_in(&mut self, lang: Lang) {
        let bestiary = self.files.len();
        for outline in examples::bestiary(lang).filter_map(Outline::parse) {
            let id = self.files.add(RonFile { path: None, outline, includes: vec![] });
            if usize::from(id) > bestiary {
                self.files[FileId::from(bestiary)].includes.push(id);
            }
        }
    }

    pub fn definition(&self, id: DefinitionId) -> &DefinitionOutline {
        &self.files[id.file].outline.definitions[id.index]
    }

    /// The path from the root of the file that holds a definition; `None` if that is built in.
    pub fn path_of(&self, id: DefinitionId) -> Option<&Path> {
        self.files[id.file].path.as_deref()
    }

    /// The campaign's `secha.ron`, if this is a campaign's root.
    pub(super) fn manifest(&self) -> Option<FileId> {
        self.files.entries().find(|(_, file)| file.is_manifest()).map(|(id, _)| id)
    }

    pub fn is_campaign(&self) -> bool {
        self.manifest().is_some()
    }

    /// Every creature that a fight can take: the bestiaries' first, then those of the heroes' files,
    /// of single encounters and of the built-in bestiary, unless their names are taken by then.
    pub fn creatures(&self) -> Vec<DefinitionId> {
        let heroes = self.heroes().into_iter().filter_map(|hero| hero.recipe.defined_at());
        let with_heroes: Vec<_> = heroes.map(|sheet| sheet.file).collect();
        let is_bestiary = |file| self.files[file].is_library() && !with_heroes.contains(&file);
        let mut files = self.files_by_authority();
        files.sort_by_key(|file| !is_bestiary(*file));
        let mut taken = HashSet::new();
        let creatures = files.into_iter().flat_map(|file| self.creatures_in(file));
        creatures
            .filter(|id| taken.insert(key(&self.definition(*id).name)) || is_bestiary(id.file))
            .collect()
    }

    /// The campaign's own files, then others that are meant to be included, then encounters, and
    /// then the built-in.
    pub(super) fn files_by_authority(&self) -> Vec<FileId> {
        let own = self.with_includes(self.manifest().as_slice());
        let mut files: Vec<_> = self.files.ids().collect();
        files.sort_by_key(|id| {
            (!own.contains(id), self.files[*id].path.is_none(), self.files[*id].outline.has_sides)
        });
        files
    }

    pub(super) fn definitions_in(
        &self,
        file: FileId,
    ) -> impl Iterator<Item = DefinitionId> + use<> {
        let count = self.files[file].outline.definitions.len();
        (0..count).map(move |index| DefinitionId { file, index })
    }

    pub(super) fn creatures_in(&self, file: FileId) -> impl Iterator<Item = DefinitionId> {
        self.definitions_in(file).filter(|id| self.definition(*id).category == Category::Creature)
    }

    /// These files and all that they include, each after a file that includes it.
    pub(super) fn with_includes(&self, files: &[FileId]) -> Vec<FileId> {
        let mut reached = files.to_vec();
        let mut next = 0;
        while let Some(&file) = reached.get(next) {
            for included in &self.files[file].includes {
                if !reached.contains(included) {
                    reached.push(*included);
                }
            }
            next += 1;
        }
        reached
    }
}

impl RonFile {
    /// One of the GM's files that is there to be included.
    pub fn is_library(&self) -> bool {
        self.path.is_some() && !self.outline.has_sides && !self.is_manifest()
    }

    fn is_manifest(&self) -> bool {
        let is_named = self.path.as_deref() == Some(Path::new(MANIFEST));
        is_named && self.outline.heroes.is_some() && !self.outline.has_sides
    }

    /// What to write in `include`. `None` unless it is a library with a path that RON can hold.
    pub fn include_path(&self) -> Option<String> {
        let path = self.path.as_deref().filter(|_| self.is_library())?.to_str()?;
        let path = path.replace(std::path::MAIN_SEPARATOR, "/");
        let is_plain = |c: char| !c.is_control() && !matches!(c, '"' | '\\');
        (path.chars().all(is_plain) && path.trim() == path).then_some(path)
    }
}
