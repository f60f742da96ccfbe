//! What the loader makes of a thing as it stands in a form: its card, and what is wrong with it.

use super::change::{EditError, Written};
use super::files::Files;
use super::library::Library;
use super::thing::{Kind, Thing};
use super::value::{Place, Value};
use crate::content::Report;
use crate::language::Type;
use crate::model::Encounter;
use crate::names::plain_file_name;
use crate::text::{Lang, definition_card, plain_cause, say};

#[derive(Default)]
pub struct Review {
    /// `None` unless it loads.
    pub card: Option<Vec<String>>,
    pub remarks: Vec<Remark>,
    /// The files as they would be with it, if it loads.
    pub files: Option<Files>,
}

/// An error or a warning.
pub struct Remark {
    /// Inside the thing. Empty if it is about the whole, or about something else.
    pub place: Place,
    pub text: String,
    pub is_warning: bool,
}

impl Review {
    /// What has holes is left out.
    pub fn of(files: &Files, thing: &Thing, value: &Value, lang: Lang) -> Self {
        let Some(whole) = without_holes(value) else { return Self::default() };
        let mut edit = files.edit();
        edit.put(thing, whole.clone());
        Library::of(lang).supply(&mut edit, &whole, Type::Record(thing.kind.record()), &thing.file);
        let after = match edit.outcome() {
            Ok(after) => after,
            Err(error) => return Self::default().refused(&error, lang),
        };
        let loaded = after.load(after.root_of(&thing.file));
        let report = loaded.as_ref().map_or_else(|report| report, |it| &it.warnings);
        // The places in what is left are not those in the form.
        let remarks =
            if value.has_holes() { Vec::new() } else { remarks(&after, thing, report, lang) };
        let card = loaded.ok().map(|loaded| card(&loaded.encounter, thing, lang));
        Self { files: card.is_some().then_some(after), card, remarks }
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
pub fn card(encounter: &Encounter, thing: &Thing, lang: Lang) -> Vec<String> {
    let card = thing.kind.category().map(|it| definition_card(lang, encounter, it, &thing.name));
    card.unwrap_or_default()
}

fn remarks(files: &Files, thing: &Thing, report: &Report, lang: Lang) -> Vec<Remark> {
    let own = files.place(thing).unwrap_or_default();
    let all = report.diagnostics();
    let is_in_file = |at: &usize| all[*at].place.is_some_and(|it| report.path_of(it) == thing.file);
    let in_file: Vec<_> = (0..all.len()).filter(is_in_file).collect();
    let offsets: Vec<_> =
        in_file.iter().filter_map(|at| Some(all[*at].place?.range().start)).collect();
    let places = files.file(&thing.file).map(|file| file.places_at(&offsets)).unwrap_or_default();
    let remark = |(at, diagnostic)| {
        let place = in_file.binary_search(&at).ok().and_then(|found| places.get(found));
        let text = plain_cause(lang, diagnostic);
        let is_warning = diagnostic.is_warning();
        match place.and_then(|place| place.strip_prefix(own.as_slice())) {
            // A fight's file may hold definitions, which are then part of its form.
            Some(place) => Some(Remark { place: place.to_vec(), text, is_warning }),
            None if is_warning => None,
            None => {
                let file = diagnostic.place.map(|it| plain_file_name(report.path_of(it)));
                let text =
                    say!(lang, "edit-invalid", file = file.unwrap_or_default(), cause = text);
                Some(Remark { place: Place::new(), text, is_warning })
            }
        }
    };
    let needs_sides =
        thing.kind == Kind::Fight && files.get(thing).is_some_and(|it| it.list("sides").is_empty());
    let no_sides = needs_sides.then(|| Remark {
        place: Place::new(),
        text: say!(lang, "form-needs-sides"),
        is_warning: true,
    });
    all.iter().enumerate().filter_map(remark).chain(no_sides).collect()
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
