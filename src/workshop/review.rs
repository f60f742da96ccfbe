//! What the loader makes of a thing as it stands in a form: its card, and what is wrong with it.

use super::average::average_line;
use super::change::{EditError, Written};
use super::drafts::Drafts;
use super::files::Files;
use super::library::Library;
use super::mentions::{Mentioned, mentions};
use super::remarks::{Remark, remarks};
use super::thing::{Kind, Thing};
use super::value::{Place, Value};

use crate::language::Type;
use crate::model::Encounter;

use crate::text::{Lang, definition_card};

#[derive(Default)]
pub struct Review {
    /// `None` unless it loads.
    pub card: Option<Vec<String>>,
    pub remarks: Vec<Remark>,
    /// The files as they would be with it, if it loads.
    pub files: Option<Files>,
    /// The thing itself, and the drafts that go with it.
    pub things: Vec<Thing>,
}

impl Review {
    /// What has holes is left out. The drafts that it names are taken along, since two things that
    /// need each other can only be written together.
    pub fn of(files: &Files, drafts: &Drafts, thing: &Thing, value: &Value, lang: Lang) -> Self {
        let Some(whole) = without_holes(value) else { return Self::default() };
        let mut edit = files.edit();
        let mut things = Vec::new();
        let mut unwritten = vec![(thing.clone(), whole)];
        while let Some((thing, value)) = unwritten.pop() {
            let ty = Type::Record(thing.kind.record());
            edit.put(&thing, value.clone());
            Library::of(lang).supply(&mut edit, &value, ty, &thing.file, drafts);
            for mention in mentions(&value, ty) {
                if let Mentioned::Definition(category) = mention.what
                    && !edit.knows(category, mention.name, &thing.file)
                {
                    unwritten.extend(
                        drafts
                            .named(category, mention.name)
                            .filter(|(_, it)| !it.has_holes())
                            .cloned(),
                    );
                }
            }
            things.push(thing);
        }
        let after = match edit.outcome() {
            Ok(after) => after,
            Err(error) => return Self::default().refused(&error, lang),
        };
        let loaded = after.load(after.root_of(&thing.file));
        let report = loaded.as_ref().map_or_else(|report| report, |it| &it.warnings);
        // The places in what is left are not those in the form.
        let remarks = if value.has_holes() {
            Vec::new()
        } else {
            remarks(&after, drafts, thing, report, lang)
        };
        let card = loaded.ok().map(|loaded| card(&loaded.encounter, thing, lang));
        Self { files: card.is_some().then_some(after), card, remarks, things }
    }

    /// Writes what was reviewed, if it is whole and valid. `None` means that it is only a draft.
    pub fn write(&self, files: &mut Files, thing: &Thing) -> Option<Result<Written, EditError>> {
        let after = self.files.clone()?;
        let before = files.clone();
        let checked = before.check(&after, Some(after.root_of(&thing.file)));
        Some(checked.and_then(|()| files.adopt(&before, after)))
    }

    pub fn refused(mut self, error: &EditError, lang: Lang) -> Self {
        self.remarks
            .insert(0, Remark { place: Place::new(), text: error.say(lang), is_warning: false });
        self
    }
}

/// A definition in plain sentences. A fight and the house rules have none.
fn card(encounter: &Encounter, thing: &Thing, lang: Lang) -> Vec<String> {
    let card = thing.kind.category().map(|it| definition_card(lang, encounter, it, &thing.name));
    let mut usables = encounter.named_usables().map(|(_, usable)| usable);
    let usable = usables.find(|it| {
        let kind = if it.kind.is_ability() { Kind::Ability } else { Kind::Item };
        kind == thing.kind && it.name == thing.name
    });
    card.into_iter().flatten().chain(usable.and_then(|it| average_line(it, lang))).collect()
}

/// `None` if it cannot do without them.
fn without_holes(value: &Value) -> Option<Value> {
    Some(match value {
        Value::Hole => return None,
        Value::List(items) => Value::List(items.iter().filter_map(without_holes).collect()),
        Value::Map(pairs) => {
            let whole = |(key, value): &_| without_holes(key).zip(without_holes(value));
            Value::Map(pairs.iter().filter_map(whole).collect())
        }
        Value::Term(word, arguments) => {
            Value::Term(word.clone(), arguments.iter().map(without_holes).collect::<Option<_>>()?)
        }
        Value::Record(fields) => {
            let whole = |(word, value): &(String, _)| Some((word.clone(), without_holes(value)?));
            let is_vital = |word: &str| matches!(word, "name" | "creature" | "damage" | "power");
            if fields.iter().any(|(word, value)| is_vital(word) && *value == Value::Hole) {
                return None;
            }
            Value::Record(fields.iter().filter_map(whole).collect())
        }
        single => single.clone(),
    })
}
