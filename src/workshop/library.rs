//! Ready things to start from. Taking one copies it, with all that it needs.

use std::path::Path;
use std::sync::LazyLock;

use super::edit::Edit;
use super::file::WHOLE_FILE;
use super::mentions::{Mentioned, mentions};
use super::thing::Kind;
use super::value::Value;
use super::words::Words;
use crate::examples;
use crate::language::{Category, Label, Type};
use crate::names::key;
use crate::text::Lang;

pub struct Library {
    entries: Vec<Entry>,
    pub labels: Vec<(Label, String)>,
}

pub struct Entry {
    /// `None` for a weapon, which only ever stands inside a creature.
    pub kind: Option<Kind>,
    pub value: Value,
    pub about: String,
    pub words: Words,
    /// Which file it is from. What it needs is looked for there first.
    source: usize,
}

impl Entry {
    /// Its name, and the other words that find it.
    pub fn search_text(&self) -> String {
        self.words.joined()
    }
}

impl Library {
    pub fn of(lang: Lang) -> &'static Self {
        static ENGLISH: LazyLock<Library> = LazyLock::new(|| Library::read(Lang::En));
        static RUSSIAN: LazyLock<Library> = LazyLock::new(|| Library::read(Lang::Ru));
        match lang {
            Lang::En => &ENGLISH,
            Lang::Ru => &RUSSIAN,
        }
    }

    fn read(lang: Lang) -> Self {
        let mut library = Self { entries: Vec::new(), labels: Vec::new() };
        for (source, text) in examples::bestiary(lang).enumerate() {
            let file = Value::parse_file(text).unwrap_or_default();
            for (kind, list) in Kind::LISTS {
                for value in file.list(list) {
                    let about = value.field("text").map_or("", Value::as_str).to_owned();
                    let words = Words::new([value.name()]);
                    library.entries.push(Entry {
                        kind: Some(kind),
                        value: value.clone(),
                        about,
                        words,
                        source,
                    });
                }
            }
            for mention in mentions(&file, WHOLE_FILE) {
                if let Mentioned::Label(label) = mention.what
                    && !library
                        .labels
                        .iter()
                        .any(|(own, name)| *own == label && name == mention.name)
                {
                    library.labels.push((label, mention.name.to_owned()));
                }
            }
        }
        library
    }

    /// Of namesakes, only the first.
    pub fn entries(&self, kind: Option<Kind>) -> impl Iterator<Item = &Entry> {
        let mut names = std::collections::HashSet::new();
        self.entries.iter().filter(move |it| it.kind == kind && names.insert(it.value.name()))
    }

    pub fn find(&self, category: Category, name: &str) -> Option<&Entry> {
        self.find_near(category, name, None)
    }

    fn find_near(&self, category: Category, name: &str, source: Option<usize>) -> Option<&Entry> {
        let wanted = key(name);
        let alike = self.entries.iter().filter(|it| it.kind == Kind::of(category));
        alike.filter(|it| key(it.value.name()) == wanted).min_by_key(|it| Some(it.source) != source)
    }

    /// Copies in whatever a value in the file `from` names, and only the library has.
    pub fn supply(&self, edit: &mut Edit, value: &Value, ty: Type, from: &Path) {
        self.supply_near(edit, value, ty, from, None);
    }

    fn supply_near(
        &self,
        edit: &mut Edit,
        value: &Value,
        ty: Type,
        from: &Path,
        source: Option<usize>,
    ) {
        for mention in mentions(value, ty) {
            let categories = match &mention.what {
                Mentioned::Definition(category) => std::slice::from_ref(category),
                // In the GM's own formula, an unknown name is more likely a slip.
                Mentioned::InFormula(_) if source.is_some() => &[Category::Item, Category::Effect],
                _ => &[],
            };
            for &category in categories {
                if !edit.knows(category, mention.name, from)
                    && let Some(entry) = self.find_near(category, mention.name, source)
                    && let Some(kind) = entry.kind
                {
                    let thing = edit.files.new_thing_for(kind, entry.value.name(), from);
                    edit.put(&thing, entry.value.clone());
                    let ty = Type::Record(kind.record());
                    self.supply_near(edit, &entry.value, ty, from, Some(entry.source));
                }
            }
        }
    }
}
