//! What has been typed and is not yet valid. It is kept beside the saves, and out of the RON files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::mentions::uses;
use super::thing::{Kind, Thing};
use super::value::Value;
use crate::language::{Category, Type};
use crate::names::key;
use crate::save::{SaveDir, folder_of, hidden_beside};

const FILE: &str = "drafts.json";

#[derive(Clone)]
pub struct Drafts {
    path: PathBuf,
    /// Files are stored relative to it, so that the campaign can be moved.
    folder: PathBuf,
    drafts: Vec<(Thing, Value)>,
}

impl Drafts {
    pub fn of_campaign(root: &Path) -> Self {
        Self::open(root.join("saves").join(FILE), root)
    }

    /// Those of files that are in no campaign are kept in the user's own folder.
    pub fn of_loose_files(saves: &SaveDir) -> Self {
        Self::open(saves.path().join(FILE), Path::new(""))
    }

    fn open(path: PathBuf, folder: &Path) -> Self {
        let stored = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut drafts: Vec<(Thing, Value)> = stored.unwrap_or_default();
        drafts.iter_mut().for_each(|(thing, _)| thing.file = folder.join(&thing.file));
        Self { path, folder: folder.to_owned(), drafts }
    }

    pub fn get(&self, thing: &Thing) -> Option<&Value> {
        self.drafts.iter().find(|(own, _)| is_same(own, thing)).map(|(_, value)| value)
    }

    /// The draft of a definition.
    pub fn named(&self, category: Category, name: &str) -> Option<&(Thing, Value)> {
        let is_it = |thing: &Thing| {
            thing.kind.category() == Some(category) && key(&thing.name) == key(name)
        };
        self.drafts.iter().find(|(thing, _)| is_it(thing))
    }

    /// Those with no holes that name this thing, and so may only have been waiting for it.
    pub fn waiting_for(&self, thing: &Thing) -> Vec<(Thing, Value)> {
        let names_it = |(own, value): &&(Thing, Value)| {
            let uses = thing
                .kind
                .category()
                .map(|it| uses(value, Type::Record(own.kind.record()), it, &thing.name));
            !value.has_holes() && uses.is_some_and(|uses| !uses.is_empty())
        };
        self.drafts.iter().filter(names_it).cloned().collect()
    }

    /// The drafts that this value of a thing names.
    pub fn named_in(&self, thing: &Thing, value: &Value) -> Vec<(Thing, Value)> {
        let ty = Type::Record(thing.kind.record());
        let is_named = |(own, _): &&(Thing, Value)| {
            let is_used = |category| !uses(value, ty, category, &own.name).is_empty();
            !is_same(own, thing) && own.kind.category().is_some_and(is_used)
        };
        self.drafts.iter().filter(is_named).cloned().collect()
    }

    pub fn things(&self, kind: Kind) -> impl Iterator<Item = &Thing> {
        self.drafts.iter().map(|(thing, _)| thing).filter(move |thing| thing.kind == kind)
    }

    /// `None` drops the draft.
    pub fn set(&mut self, thing: &Thing, value: Option<Value>) -> io::Result<()> {
        if self.get(thing) == value.as_ref() {
            return Ok(());
        }
        self.drafts.retain(|(own, _)| !is_same(own, thing));
        self.drafts.extend(value.map(|value| (thing.clone(), value)));
        if self.drafts.is_empty() {
            return fs::remove_file(&self.path);
        }
        let mut stored = self.drafts.clone();
        for (thing, _) in &mut stored {
            let near = thing.file.strip_prefix(&self.folder).unwrap_or(&thing.file);
            thing.file = near.to_string_lossy().replace('\\', "/").into();
        }
        let beside = hidden_beside(&self.path, "new");
        fs::create_dir_all(folder_of(&self.path))?;
        fs::write(&beside, serde_json::to_vec(&stored)?)?;
        fs::rename(beside, &self.path)
    }
}

fn is_same(one: &Thing, other: &Thing) -> bool {
    let goes_by_name = one.kind.category().is_some();
    (one.kind.record(), &one.file) == (other.kind.record(), &other.file)
        && (!goes_by_name || key(&one.name) == key(&other.name))
}
