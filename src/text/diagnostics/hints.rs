//! What to write instead, drawn from the description of the language.

use crate::content::{Diagnostic, Problem};
use crate::language::{Described, Field, Need, Piece, Record, Type};
use crate::model::Moment;
use crate::names;
use crate::notation::BuiltIn;
use crate::text::Lang;

/// The most guesses that are offered at once.
const MAX_GUESSES: usize = 3;

/// What was probably meant: whatever has the unknown word among its everyday words, in either
/// language, or else what the word is a misspelling of.
pub fn meant(diagnostic: &Diagnostic) -> Vec<String> {
    let found = match &diagnostic.problem {
        Problem::UnknownField { found, record } => {
            called(found, record.fields().map(|field| (field.word, field)))
        }
        Problem::UnknownWord { found, wanted: Type::Flag } => flag_called(found),
        Problem::UnknownWord { found, wanted } => {
            called(found, wanted.pieces().map(|piece| (piece.word, piece)))
        }
        _ => Vec::new(),
    };
    // Advice that is more than a word, such as `bonus: (armor: …)`, is better than any.
    match &diagnostic.suggestion {
        Some(advice) if found.is_empty() || advice.contains('…') => vec![advice.clone()],
        _ => found,
    }
}

/// Those whose label is `written`, or failing that, whose everyday words have it.
fn called<'a, T: Described + 'a>(
    written: &str,
    entries: impl Iterator<Item = (&'static str, &'a T)>,
) -> Vec<String> {
    let plain = |text: &str| names::key(text).replace(['_', '"'], "");
    let wanted = plain(written);
    let (mut by_label, mut by_words) = (Vec::new(), Vec::new());
    for (word, entry) in entries {
        let is_wanted = |text: &String| plain(text) == wanted;
        if Lang::ALL.map(|lang| lang.label(entry)).iter().any(is_wanted) {
            by_label.push(word.to_owned());
        } else if Lang::ALL.iter().any(|lang| lang.search_words(entry).iter().any(is_wanted)) {
            by_words.push(word.to_owned());
        }
    }
    let found = if by_label.is_empty() { by_words } else { by_label };
    found.into_iter().take(MAX_GUESSES).collect()
}

fn flag_called(written: &str) -> Vec<String> {
    match names::key(written).trim_matches('"') {
        "yes" | "да" | "1" => vec!["true".to_owned()],
        "no" | "нет" | "0" => vec!["false".to_owned()],
        _ => Vec::new(),
    }
}

pub fn fields(lang: Lang, record: &Record) -> String {
    listed(record.fields().map(|field| glossed(lang, field.word, lang.label(field))))
}

pub fn words(lang: Lang, ty: Type) -> String {
    if ty == Type::Flag {
        return "true, false".to_owned();
    }
    listed(ty.pieces().map(|piece| {
        let everyday = lang.search_words(piece).into_iter().next();
        let gloss = everyday.filter(|_| !piece.arguments.is_empty());
        glossed(lang, piece.word, gloss.unwrap_or_else(|| lang.label(piece)))
    }))
}

/// The words of files are English, so any other reader needs to be told what each means.
fn glossed(lang: Lang, word: &str, meaning: String) -> String {
    if lang == Lang::En { word.to_owned() } else { format!("{word} ({meaning})") }
}

pub fn built_in(lang: Lang) -> String {
    let spelt = |name: &BuiltIn| if lang == Lang::En { name.word() } else { name.twins()[0] };
    listed(BuiltIn::ALL.iter().map(|name| spelt(name).to_owned()))
}

pub fn moments(wanted: impl Fn(Moment) -> bool) -> String {
    listed(Moment::ALL.into_iter().filter(|it| wanted(*it)).map(|it| it.word().to_owned()))
}

/// A word with all its arguments and with the fewest, in a form that reads alike in any language.
pub fn examples(piece: &Piece) -> String {
    let required = piece.arguments.iter().filter(|it| it.need == Need::Required).count();
    let mut counts = vec![required, piece.arguments.len()];
    counts.dedup();
    listed(counts.into_iter().map(|count| match &piece.arguments[..count] {
        [] => piece.word.to_owned(),
        arguments => format!("{}({})", piece.word, listed(arguments.iter().map(example))),
    }))
}

fn example(argument: &Field) -> String {
    let example = match (argument.word, argument.ty.choices()[0]) {
        ("amount" | "dice", _) => r#""1d6""#,
        ("needs", _) => "14",
        ("measure", _) => r#""target.hp""#,
        ("choices", _) => r#"{"…": […], "…": […]}"#,
        ("percent", _) => "30",
        ("who" | "except", _) => "Target",
        ("condition", _) => "Below(Target, 50)",
        ("conditions", _) => "[By(Weapon), By(Item)]",
        (_, Type::Number { .. } | Type::Formula | Type::Turns) => "2",
        (_, Type::Word(vocabulary)) => vocabulary.pieces[0].word,
        (_, Type::List(_)) => "[…]",
        (_, Type::Map(..)) => r#"{"1": […], "2-6": […]}"#,
        _ => r#""…""#,
    };
    example.to_owned()
}

fn listed(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(", ")
}
