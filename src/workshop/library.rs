//! Ready things to start from. Taking one copies it, with all that it needs.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use super::drafts::Drafts;
use super::edit::Edit;
use super::file::WHOLE_FILE;
use super::mentions::{Mentioned, mentions};
use super::thing::Kind;
use super::value::Value;
use super::words::Words;
use crate::language::{Category, Label, Type};
use crate::names::key;
use crate::text::Lang;
use crate::{examples, recipes};

pub struct Library {
    entries: Vec<Entry>,
    pub labels: Vec<(Label, String)>,
}

pub struct Entry {
    /// `None` for a weapon, which only ever stands inside a creature.
    pub kind: Option<Kind>,
    pub value: Value,
    pub about: String,
    pub key: String,
    /// Its name.
    pub words: Words,
    pub synonyms: Words,
    /// Of namesakes, only one is.
    is_listed: bool,
    /// Which file it is from. What it needs is looked for there first.
    source: usize,
}

impl Entry {
    /// Whether the GM, in typing this, has more likely named an ability of her own: `Lullaby`, or
    /// `Theft` beside `Theft of charms`. Its rules would not be the library's.
    pub fn is_namesake_of(&self, typed: &str) -> bool {
        let rest = self.value.name().strip_prefix(typed);
        self.kind == Some(Kind::Ability)
            && rest.is_some_and(|it| it.is_empty() || it.starts_with(' '))
    }

    /// Its name, and the other words that find it.
    pub fn search_text(&self) -> String {
        format!("{} {}", self.value.name(), self.synonyms.joined())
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
        let all = recipes::all(lang);
        for (recipe, source) in all.iter().zip(0..) {
            let first = library.entries.len();
            // A weapon can only be read inside a creature.
            let holder = recipe
                .weapon
                .as_ref()
                .map(|it| format!(r#"(creatures: [(name: "", weapons: [{it}])])"#));
            let holder = holder.and_then(|text| Value::parse_file(&text)).unwrap_or_default();
            let weapons = holder.list("creatures").iter().flat_map(|it| it.list("weapons"));
            weapons.for_each(|weapon| library.add(None, weapon, source));
            library.add_file(&recipe.source, source);
            let name = recipe.definitions.first().map(|it| it.name.as_str());
            if let Some(entry) =
                library.entries[first..].iter_mut().find(|it| Some(it.value.name()) == name)
            {
                entry.about.clone_from(&recipe.about);
                entry.synonyms = Words::new(
                    recipe.search_words.iter().chain([&recipe.title]).map(String::as_str),
                );
            }
        }
        examples::bestiary(lang).for_each(|text| library.add_file(text, all.len()));
        let mut names = HashSet::new();
        let mut by_merit: Vec<_> = library.entries.iter_mut().collect();
        by_merit.sort_by_key(|entry| entry.about.is_empty());
        for entry in by_merit {
            entry.is_listed = names.insert((entry.kind.map(|it| it as u8), entry.key.clone()));
        }
        library
    }

    fn add_file(&mut self, text: &str, source: usize) {
        let file = Value::parse_file(text).unwrap_or_default();
        for (kind, list) in Kind::LISTS {
            file.list(list).iter().for_each(|value| self.add(Some(kind), value, source));
        }
        for mention in mentions(&file, WHOLE_FILE) {
            if let Mentioned::Label(label) = mention.what
                && !self.labels.iter().any(|(own, name)| *own == label && name == mention.name)
            {
                self.labels.push((label, mention.name.to_owned()));
            }
        }
    }

    fn add(&mut self, kind: Option<Kind>, value: &Value, source: usize) {
        self.entries.push(Entry {
            kind,
            value: value.clone(),
            about: value.field("text").map_or("", Value::as_str).to_owned(),
            key: key(value.name()),
            words: Words::new([value.name()]),
            synonyms: Words::default(),
            is_listed: false,
            source,
        });
    }

    pub fn entries(&self, kind: Option<Kind>) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |it| it.kind == kind && it.is_listed)
    }

    pub fn find(&self, category: Category, name: &str) -> Option<&Entry> {
        self.find_near(category, name, None)
    }

    fn find_near(&self, category: Category, name: &str, source: Option<usize>) -> Option<&Entry> {
        let wanted = key(name);
        let alike = self.entries.iter().filter(|it| it.kind == Kind::of(category));
        alike
            .filter(|it| it.key == wanted)
            .min_by_key(|it| (Some(it.source) != source, !it.is_listed))
    }

    /// Copies in whatever a value in the file `from` names, and only the library has.
    pub fn supply(&self, edit: &mut Edit, value: &Value, ty: Type, from: &Path, drafts: &Drafts) {
        self.supply_near(edit, value, ty, from, drafts, None);
    }

    fn supply_near(
        &self,
        edit: &mut Edit,
        value: &Value,
        ty: Type,
        from: &Path,
        drafts: &Drafts,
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
                    && (source.is_some() || drafts.named(category, mention.name).is_none())
                    && let Some(entry) = self.find_near(category, mention.name, source)
                    && let Some(kind) = entry.kind
                {
                    let thing = edit.files.new_thing_for(kind, entry.value.name(), from);
                    edit.put(&thing, entry.value.clone());
                    let ty = Type::Record(kind.record());
                    self.supply_near(edit, &entry.value, ty, from, drafts, Some(entry.source));
                }
            }
        }
    }
}
