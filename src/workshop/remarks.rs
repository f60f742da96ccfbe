//! The loader's errors and warnings, at their places in a form and in its words.

use super::drafts::Drafts;
use super::files::Files;
use super::thing::Thing;
use super::value::Place;
use crate::content::{Diagnostic, Problem, Report};
use crate::language::{FILE, Type};
use crate::names::plain_file_name;
use crate::text::{Lang, plain_cause, say};

pub struct Remark {
    /// Inside the thing. Empty if it is about the whole, or about something else.
    pub place: Place,
    pub text: String,
    pub is_warning: bool,
}

/// Every error, and the warnings that are about this thing.
pub fn remarks(
    files: &Files,
    drafts: &Drafts,
    thing: &Thing,
    report: &Report,
    lang: Lang,
) -> Vec<Remark> {
    let own = files.place(thing).unwrap_or_default();
    let offset = |it: &Diagnostic| {
        Some(it.place.filter(|at| report.path_of(*at) == thing.file)?.range().start)
    };
    let offsets: Vec<_> = report.diagnostics().iter().filter_map(offset).collect();
    let mut places = files.file(&thing.file).into_iter().flat_map(|file| file.places_at(&offsets));
    let remark = |diagnostic: &Diagnostic| {
        let place = offset(diagnostic).and_then(|_| places.next());
        let place = place.and_then(|place| Some(place.strip_prefix(own.as_slice())?.to_vec()));
        let is_warning = diagnostic.is_warning();
        let text = match &diagnostic.problem {
            _ if is_warning && place.is_none() => return None,
            Problem::UnknownName(category, name) if drafts.named(*category, name).is_some() => {
                say!(lang, "form-names-a-draft", name = name)
            }
            Problem::UnknownVariable(name) => say!(lang, "form-unknown-variable", name = name),
            Problem::NoPlainSuccess => say!(lang, "form-needs-success"),
            Problem::TooFewSides => say!(lang, "form-needs-sides"),
            _ => in_plain_words(&plain_cause(lang, diagnostic), lang),
        };
        let file = diagnostic
            .place
            .filter(|_| place.is_none())
            .map(|it| plain_file_name(report.path_of(it)));
        let text =
            file.map_or(text.clone(), |file| say!(lang, "edit-invalid", file = file, cause = text));
        Some(Remark { place: place.unwrap_or_default(), text, is_warning })
    };
    report.diagnostics().iter().filter_map(remark).collect()
}

/// A report's warnings in a form's words, a line for each.
pub fn plain_warnings(report: &Report, lang: Lang) -> String {
    let line = |warning: &Diagnostic| {
        let cause = in_plain_words(&plain_cause(lang, warning), lang);
        match warning.place.map(|it| plain_file_name(report.path_of(it))) {
            Some(file) => format!("{file}: {cause}"),
            None => cause,
        }
    };
    Vec::from_iter(report.diagnostics().iter().map(line)).join("\n")
}

/// A message with the words of a file, which it quotes in backticks, as a form has them.
pub fn in_plain_words(message: &str, lang: Lang) -> String {
    let said = |quoted: &str| {
        let label = |word: &str| label_of(word, Type::Record(&FILE), &mut Vec::new(), lang);
        let words = quoted.split(": ").map(|word| match word {
            "true" => say!(lang, "usage-yes"),
            "false" => say!(lang, "usage-no"),
            _ => label(word).unwrap_or_else(|| word.to_owned()),
        });
        say!(lang, "form-quoted", text = words.collect::<Vec<_>>().join(": "))
    };
    let parts = message.split('`').enumerate();
    parts.map(|(at, part)| if at % 2 == 1 { said(part) } else { part.to_owned() }).collect()
}

/// The label of the first field or word of this spelling that can stand inside a type.
fn label_of(word: &str, ty: Type, seen: &mut Vec<Type>, lang: Lang) -> Option<String> {
    if matches!(ty, Type::Record(_) | Type::Word(_)) {
        if seen.contains(&ty) {
            return None;
        }
        seen.push(ty);
    }
    let inner: Vec<_> = match ty {
        Type::Record(record) if let Some(field) = record.field(word) => {
            return Some(lang.label(field));
        }
        Type::Record(record) => record.fields().map(|field| field.ty).collect(),
        Type::Word(words) if let Some(piece) = words.pieces.iter().find(|it| it.word == word) => {
            return Some(lang.label(piece));
        }
        Type::Word(words) => {
            words.pieces.iter().flat_map(|it| it.arguments).map(|it| it.ty).collect()
        }
        // A list of conditions is a condition itself, and has no other words.
        Type::Either(choices) => choices
            .iter()
            .copied()
            .filter(|it| !matches!(it, Type::List(Type::Either(_))))
            .collect(),
        Type::List(entry) => vec![*entry],
        Type::Map(key, value) => vec![*key, *value],
        _ => Vec::new(),
    };
    inner.into_iter().find_map(|ty| label_of(word, ty, seen, lang))
}
