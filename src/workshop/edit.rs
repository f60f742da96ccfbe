//! Changes to what the files say, gathered before any of them is written.

use std::path::{Path, PathBuf};

use super::file::WHOLE_FILE;
use super::files::Files;
use super::mentions::{forget_in, rename_in};
use super::thing::{Kind, Thing};
use super::value::{Place, Step, Value};
use crate::language::Category;
use crate::names::key;

/// [`Files::commit`] writes it as one step to undo.
pub struct Edit {
    pub(super) files: Files,
    /// What each changed file is to say. `None` deletes it.
    pub(super) values: Vec<(PathBuf, Option<Value>)>,
}

impl Files {
    pub fn edit(&self) -> Edit {
        Edit { files: self.clone(), values: Vec::new() }
    }
}

impl Edit {
    /// A whole file, to be changed in any way. It is made if it does not exist.
    pub fn file(&mut self, path: &Path) -> &mut Value {
        let at = self.values.iter().position(|(own, _)| own == path).unwrap_or_else(|| {
            self.values.push((path.to_owned(), self.files.value_of(path).cloned()));
            self.values.len() - 1
        });
        self.values[at].1.get_or_insert_with(|| Value::record([]))
    }

    /// A thing's record, to be changed in any way. It is made if it does not exist.
    pub fn record(&mut self, thing: &Thing) -> &mut Value {
        let file = self.file(&thing.file);
        let place = match thing.kind.list() {
            Some(list) => {
                let end = file.list(list).len();
                vec![
                    Step::Field(list),
                    Step::Index(position(file, list, &thing.name).unwrap_or(end)),
                ]
            }
            None if thing.kind == Kind::Rules => vec![Step::Field("rules")],
            None => Place::new(),
        };
        file.entry(&place)
    }

    /// Writes a thing in place of its namesake in that file, or after the last of its kind.
    pub fn put(&mut self, thing: &Thing, value: Value) {
        *self.record(thing) = value;
        let is_listed = self.files.heroes().iter().any(|hero| hero.is_name(&thing.name));
        if thing.kind == Kind::Hero && !is_listed && self.files.is_campaign() {
            let main = self.files.main().to_owned();
            self.file(&main).push("heroes", Value::text(&thing.name));
        }
    }

    /// Like [`put`](Self::put), wherever its namesake is, or else where such things belong.
    pub fn define(&mut self, kind: Kind, value: Value) {
        let files = &self.files;
        let known = kind.category().and_then(|it| files.find(it, value.name(), files.main()));
        let thing = known.unwrap_or_else(|| files.new_thing(kind, value.name()));
        self.put(&Thing { kind, ..thing }, value);
    }

    /// Every definition of this name, and every use of it.
    pub fn rename(&mut self, category: Category, old: &str, new: &str) {
        let list = Kind::of(category).and_then(Kind::list).unwrap_or_default();
        for path in self.concerned(old) {
            let file = self.file(&path);
            if let Some(at) = position(file, list, old) {
                file.entry(&[Step::Field(list), Step::Index(at)]).set("name", Value::text(new));
            }
            rename_in(file, WHOLE_FILE, category, old, new);
        }
    }

    /// Its uses go with it, unless they can still mean a namesake in another file.
    pub fn delete(&mut self, thing: &Thing) {
        if thing.kind == Kind::Fight {
            return self.values.push((thing.file.clone(), None));
        }
        let Some(place) = self.files.place(thing) else { return };
        self.file(&thing.file).remove(&place);
        let Some(category) = thing.kind.category() else { return };
        let wanted = key(&thing.name);
        for path in self.concerned(&thing.name) {
            let others = self.files.seen_from(&path).into_iter().filter(|it| it.path != thing.file);
            let mut others = others.flat_map(|file| &file.definitions);
            if !others.any(|it| it.kind.category() == Some(category) && it.key == wanted) {
                forget_in(self.file(&path), WHOLE_FILE, category, &thing.name);
            }
        }
    }

    /// Whether a file can use this name, counting what has been changed so far.
    pub(super) fn knows(&self, category: Category, name: &str, from: &Path) -> bool {
        let list = Kind::of(category).and_then(Kind::list).unwrap_or_default();
        let mut changed = self.values.iter().filter_map(|(_, value)| value.as_ref());
        self.files.find(category, name, from).is_some()
            || changed.any(|file| position(file, list, name).is_some())
    }

    /// The files that define or mention a name.
    fn concerned(&self, name: &str) -> Vec<PathBuf> {
        let wanted = key(name);
        let files = self.files.files.iter().filter(|file| {
            file.mentioned.contains(&wanted) || file.definitions.iter().any(|it| it.key == wanted)
        });
        files.map(|file| file.path.clone()).collect()
    }
}

fn position(file: &Value, list: &str, name: &str) -> Option<usize> {
    let wanted = key(name);
    file.list(list).iter().position(|record| key(record.name()) == wanted)
}
