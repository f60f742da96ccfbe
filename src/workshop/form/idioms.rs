//! Set phrases of the table, such as `takes the hit instead`, put into the forms' own words.
//!
//! They are the lines of the message `form-idioms`. In a phrase, `#` stands for a whole number, and
//! `/` parts the forms that a word may have. The meaning has `#` for that number.

use super::formulas::tokens;
use super::numbers::numeral;
use crate::names::key;
use crate::text::{Lang, say};

const MARKS: [char; 4] = [',', '.', ':', ';'];

/// A word of the line, with what it is compared by.
struct Word {
    text: String,
    key: String,
    number: Option<usize>,
}

/// The line with its set phrases replaced, if it has any.
pub fn paraphrase(text: &str, lang: Lang) -> Option<String> {
    let idioms = say!(lang, "form-idioms");
    let mut words = words_of(text, lang);
    let mut changed = None;
    for (phrase, meaning) in idioms.lines().filter_map(|line| line.split_once(" → ")) {
        if let Some(line) = replace(&words, phrase, meaning, lang) {
            words = words_of(&line, lang);
            changed = Some(line);
        }
    }
    changed
}

fn words_of(text: &str, lang: Lang) -> Vec<Word> {
    let word = |text: &str| {
        let bare = text.trim_end_matches(MARKS);
        let number = bare.parse().ok().or_else(|| numeral(bare, lang));
        Word { text: text.to_owned(), key: key(bare), number }
    };
    tokens(text).into_iter().map(word).collect()
}

fn replace(words: &[Word], phrase: &str, meaning: &str, lang: Lang) -> Option<String> {
    let phrase = Vec::from_iter(phrase.split(' '));
    let is_alike = |(own, typed): (&&str, &Word)| match *own {
        "#" => typed.number.is_some(),
        _ => own.split('/').any(|form| key(form) == typed.key),
    };
    let start = words.windows(phrase.len()).position(|it| phrase.iter().zip(it).all(is_alike))?;
    let (before, rest) = words.split_at(start);
    let (found, after) = rest.split_at(phrase.len());
    let number = found.iter().find_map(|it| it.number).unwrap_or_default();
    let mut meaning = meaning.replace('#', &number.to_string());
    meaning.extend(found.last()?.text.chars().last().filter(|mark| MARKS.contains(mark)));
    let [before, after] = [before, after].map(|it| it.iter().map(|word| word.text.as_str()));
    let line = Vec::from_iter(before.chain([meaning.as_str()]).chain(after)).join(" ");
    // A meaning may begin or end with a comma, which stands for whatever mark was there.
    let mut line = line.replace(&format!(" {} ,", say!(lang, "form-and")), ",").replace(" ,", ",");
    for mark in MARKS {
        line = line.replace(&format!("{mark},"), ",").replace(&format!(",{mark}"), ",");
    }
    Some(line.trim_matches([' ', ',', ':']).to_owned())
}
