//! The files of a campaign, or of one fight, as they are on the disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::change::Change;
use super::file::{Definition, RonFile, WHOLE_FILE, read_bytes};
use super::mentions::uses;
use super::thing::{Kind, Thing};
use super::value::{Place, Step, Value};
use crate::content::{self, MAX_FILES};
use crate::language::{Category, Label};
use crate::names::{file_stem, key};

/// A copy is cheap, and is not changed by what is done to the original.
#[derive(Clone)]
pub struct Files {
    /// Each is loaded by itself. The first is the main one, where new things are made known.
    pub(super) roots: Vec<PathBuf>,
    pub(super) files: Vec<Arc<RonFile>>,
    pub(super) done: Vec<Arc<Change>>,
    pub(super) undone: Vec<Arc<Change>>,
}

impl Files {
    /// `main` is a campaign's `secha.ron` or a lone encounter, and `fights` are the other encounters.
    pub fn open(main: &Path, fights: &[PathBuf]) -> Self {
        let mut files = Self {
            roots: vec![content::tidy(main)],
            files: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
        };
        files.refresh(fights);
        files
    }

    /// Takes in what has changed on the disk, and tells whether anything has.
    pub fn refresh(&mut self, fights: &[PathBuf]) -> bool {
        self.roots.truncate(1);
        let others = fights.iter().map(|path| content::tidy(path));
        let others: Vec<_> = others.filter(|path| path != self.main()).collect();
        self.roots.extend(others);
        self.read_again()
    }

    pub(super) fn read_again(&mut self) -> bool {
        let known = std::mem::take(&mut self.files);
        let mut unread: Vec<_> = self.roots.iter().rev().cloned().collect();
        let most = self.roots.len() + MAX_FILES;
        while let Some(path) = unread.pop().filter(|_| self.files.len() < most) {
            if self.file(&path).is_none() {
                let bytes = read_bytes(&path);
                let same = known.iter().find(|file| file.path == path && file.bytes == bytes);
                let file = same.cloned().unwrap_or_else(|| Arc::new(RonFile::of(path, bytes)));
                unread.extend(file.includes().into_iter().rev());
                self.files.push(file);
            }
        }
        let is_known = |file| known.iter().any(|old| Arc::ptr_eq(old, file));
        known.len() != self.files.len() || !self.files.iter().all(is_known)
    }

    /// Whether nothing has been written or read anew since the one was copied from the other.
    pub fn is_same(&self, other: &Self) -> bool {
        let is_same = |(own, other): (&Arc<RonFile>, &Arc<RonFile>)| own.bytes == other.bytes;
        self.files.len() == other.files.len() && self.files.iter().zip(&other.files).all(is_same)
    }

    pub fn main(&self) -> &Path {
        &self.roots[0]
    }

    pub fn folder(&self) -> &Path {
        self.main().parent().unwrap_or(Path::new(""))
    }

    pub(super) fn file(&self, path: &Path) -> Option<&RonFile> {
        self.files.iter().find(|file| file.path == path).map(Arc::as_ref)
    }

    /// What a file says, unless it is faulty.
    pub fn value_of(&self, path: &Path) -> Option<&Value> {
        self.file(path)?.value.as_ref()
    }

    pub fn is_campaign(&self) -> bool {
        self.value_of(self.main()).is_some_and(|main| main.field("heroes").is_some())
    }

    pub fn heroes(&self) -> &[Value] {
        self.value_of(self.main()).map_or(&[], |main| main.list("heroes"))
    }

    /// A file and all that it draws on, those that outrank the others first.
    pub(super) fn scope(&self, root: &Path) -> Vec<&RonFile> {
        let mut scope = Vec::from_iter(self.file(root));
        let mut next = 0;
        while let Some(file) = scope.get(next) {
            let sides = file.value.iter().flat_map(|value| value.list("sides"));
            let mut flags = sides.filter_map(|side| side.field("party")?.flag());
            let campaign = (next == 0 && flags.any(|it| it)).then(|| self.main().to_owned());
            for path in file.includes().into_iter().chain(campaign) {
                let is_new = scope.iter().all(|file| file.path != path);
                scope.extend(self.file(&path).filter(|_| is_new));
            }
            next += 1;
        }
        scope
    }

    /// The file that is loaded to find out what this one means.
    pub fn root_of<'a>(&'a self, path: &'a Path) -> &'a Path {
        let has_it = |root: &&PathBuf| self.scope(root).iter().any(|file| file.path == path);
        self.roots.iter().find(has_it).map_or(path, PathBuf::as_path)
    }

    /// The files whose definitions this one can name. A fight that is not written yet has the main one's.
    pub(super) fn seen_from(&self, path: &Path) -> Vec<&RonFile> {
        let is_written = self.value_of(path).is_some();
        self.scope(if is_written { self.root_of(path) } else { self.main() })
    }

    /// Those of the main file and its includes first.
    pub fn things(&self, kind: Kind) -> Vec<Thing> {
        let thing = |file: &RonFile, name: &str| Thing {
            kind,
            name: name.to_owned(),
            file: file.path.clone(),
        };
        let files = self.files.iter().filter_map(|file| Some((file, file.value.as_ref()?)));
        match kind {
            Kind::Fight => files
                .filter(|(file, _)| file.is_fight())
                .map(|(file, it)| thing(file, it.name()))
                .collect(),
            Kind::Rules => files
                .filter(|(_, it)| it.field("rules").is_some())
                .map(|(file, _)| thing(file, ""))
                .collect(),
            Kind::Hero => {
                let find = |hero: &Value| self.find(Category::Creature, hero.as_str(), self.main());
                self.heroes().iter().filter_map(find).collect()
            }
            _ => {
                let heroes: Vec<_> = self.heroes().iter().map(|hero| key(hero.as_str())).collect();
                let is_listed = |it: &&Definition| {
                    it.kind == kind && (kind != Kind::Creature || !heroes.contains(&it.key))
                };
                let own = |file: &Arc<RonFile>| {
                    Vec::from_iter(
                        file.definitions.iter().filter(is_listed).map(|it| thing(file, &it.name)),
                    )
                };
                self.files.iter().flat_map(own).collect()
            }
        }
    }

    /// The definition that a name means in this file.
    pub fn find(&self, category: Category, name: &str, from: &Path) -> Option<Thing> {
        let wanted = key(name);
        self.seen_from(from).into_iter().find_map(|file| {
            let is_wanted =
                |it: &&Definition| it.kind.category() == Some(category) && it.key == wanted;
            let found = file.definitions.iter().find(is_wanted)?;
            let is_hero =
                found.kind == Kind::Creature && self.heroes().iter().any(|it| it.is_name(name));
            let kind = if is_hero { Kind::Hero } else { found.kind };
            Some(Thing { kind, name: found.name.clone(), file: file.path.clone() })
        })
    }

    /// Whether any of the files defines this name.
    pub fn defines(&self, category: Category, name: &str) -> bool {
        let wanted = key(name);
        let mut all = self.files.iter().flat_map(|file| &file.definitions);
        all.any(|it| it.kind.category() == Some(category) && it.key == wanted)
    }

    /// Those that this file can name.
    pub(super) fn definitions(
        &self,
        category: Category,
        from: &Path,
    ) -> impl Iterator<Item = &Definition> + use<'_> {
        let all = self.seen_from(from).into_iter().flat_map(|file| &file.definitions);
        all.filter(move |it| it.kind.category() == Some(category))
    }

    pub(super) fn names(
        &self,
        category: Category,
        from: &Path,
    ) -> impl Iterator<Item = &str> + use<'_> {
        self.definitions(category, from).map(|it| it.name.as_str())
    }

    /// Those in use. One that several files have comes several times.
    pub fn labels(&self, label: Label) -> impl Iterator<Item = &str> {
        let all = self.files.iter().flat_map(|file| &file.labels);
        all.filter(move |(own, _)| *own == label).map(|(_, name)| name.as_str())
    }

    /// Where it is in its file. `None` if it has not been written.
    pub(super) fn place(&self, thing: &Thing) -> Option<Place> {
        let file = self.file(&thing.file)?;
        match thing.kind {
            Kind::Fight => Some(Place::new()),
            Kind::Rules => Some(vec![Step::Field("rules")]),
            kind => {
                let wanted = key(&thing.name);
                let is_it =
                    |it: &&Definition| it.kind.category() == kind.category() && it.key == wanted;
                file.definitions.iter().find(is_it).map(|found| found.place.to_vec())
            }
        }
    }

    pub fn get(&self, thing: &Thing) -> Option<&Value> {
        self.value_of(&thing.file)?.get(&self.place(thing)?)
    }

    /// The definitions, fights and house rules that name it, but not the list of heroes.
    pub fn users(&self, thing: &Thing) -> Vec<Thing> {
        let Some(category) = thing.kind.category() else { return Vec::new() };
        let wanted = key(&thing.name);
        let mut users = Vec::new();
        for file in self.files.iter().filter(|file| file.mentioned.contains(&wanted)) {
            let Some(value) = &file.value else { continue };
            for (place, _) in uses(value, WHOLE_FILE, category, &thing.name).into_iter().rev() {
                let within = file.definitions.iter().find(|it| place.starts_with(&it.place));
                let (kind, name) = match (within, place.first()) {
                    (Some(definition), _) => (definition.kind, definition.name.as_str()),
                    (None, Some(Step::Field("heroes"))) => continue,
                    (None, Some(Step::Field("rules"))) => (Kind::Rules, ""),
                    (None, _) => (Kind::Fight, value.name()),
                };
                let user = Thing { kind, name: name.to_owned(), file: file.path.clone() };
                let is_itself = kind.category() == Some(category) && key(name) == wanted;
                if !is_itself && users.last() != Some(&user) {
                    users.push(user);
                }
            }
        }
        users
    }

    /// A thing that is not written yet, in the file where it belongs: with others of its kind.
    pub fn new_thing(&self, kind: Kind, name: &str) -> Thing {
        let heroes: Vec<_> = self.heroes().iter().map(|hero| key(hero.as_str())).collect();
        let is_alike = |it: &&Definition| match kind {
            Kind::Hero => it.kind == Kind::Creature && heroes.contains(&it.key),
            Kind::Creature => it.kind == kind && !heroes.contains(&it.key),
            _ => it.kind == kind,
        };
        let usual = match kind {
            Kind::Creature => "bestiary.ron",
            Kind::Rules => "house-rules.ron",
            _ => "party.ron",
        };
        let rank = |file: &&RonFile| {
            let has_rules = file.value.as_ref().is_some_and(|it| it.field("rules").is_some());
            let alike = file.definitions.iter().filter(is_alike).count();
            (kind == Kind::Rules && has_rules, file.path.ends_with(usual), alike)
        };
        let file = match self.scope(self.main()).into_iter().rev().max_by_key(rank) {
            _ if kind == Kind::Fight => free_path(self.folder(), name),
            Some(file) => file.path.clone(),
            None => self.main().to_owned(),
        };
        Thing { kind, name: name.to_owned(), file }
    }

    /// Like [`new_thing`](Self::new_thing), for something that the file `user` is going to name.
    pub fn new_thing_for(&self, kind: Kind, name: &str, user: &Path) -> Thing {
        let usual = self.new_thing(kind, name);
        let is_seen = self.seen_from(user).iter().any(|file| file.path == usual.file);
        let is_shared = self.scope(self.main()).iter().any(|file| file.path == user);
        // A monster's abilities stay beside it, since a fight may include the bestiary alone.
        if is_seen && !is_shared { usual } else { Thing { file: user.to_owned(), ..usual } }
    }

    /// A fight that is not written yet, in the same folder as another, so that its includes hold.
    pub fn fight_beside(&self, other: &Path, name: &str) -> Thing {
        let file = free_path(other.parent().unwrap_or(self.folder()), name);
        Thing { kind: Kind::Fight, name: name.to_owned(), file }
    }
}

fn free_path(folder: &Path, title: &str) -> PathBuf {
    let stem = file_stem(title);
    let numbered = (2..).map(|number| format!("{stem}-{number}.ron"));
    let paths = [format!("{stem}.ron")].into_iter().chain(numbered);
    let mut paths = paths.map(|name| folder.join(name));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
