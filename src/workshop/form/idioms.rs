//! Set phrases of the table, such as `takes the hit instead`, put into the forms' own words.
//!
//! They are the lines of the message `form-idioms`. In a phrase, `#` stands for a number, `%` for a
//! percentage, and `/` parts the forms that a word may have. The meaning has `#` for either.

use super::formulas::{is_amount, tokens};
use crate::names::key;
use crate::text::{Lang, say};

const MARKS: [char; 4] = [',', '.', ':', ';'];

/// The line with its set phrases replaced, if it has any.
pub fn paraphrase(text: &str, lang: Lang) -> Option<String> {
    let idioms = say!(lang, "form-idioms");
    let mut changed = None;
    for (phrase, meaning) in idioms.lines().filter_map(|line| line.split_once(" → ")) {
        changed = replace(changed.as_deref().unwrap_or(text), phrase, meaning, lang).or(changed);
    }
    changed
}

fn replace(text: &str, phrase: &str, meaning: &str, lang: Lang) -> Option<String> {
    let (words, phrase) = (tokens(text), tokens(phrase));
    let is_alike = |(own, typed): (&&str, &&str)| match *own {
        "#" | "%" => is_amount(typed) && typed.contains('%') == (*own == "%"),
        _ => own.split('/').any(|form| key(form) == key(typed.trim_end_matches(MARKS))),
    };
    let start = words.windows(phrase.len()).position(|it| phrase.iter().zip(it).all(is_alike))?;
    let (before, rest) = words.split_at(start);
    let (found, after) = rest.split_at(phrase.len());
    // A count of targets ends a clause that has an amount, or is all of it. In `heals 3 to allies`
    // the only number is the healing.
    let mark = found.last()?.chars().last().filter(|mark| MARKS.contains(mark));
    let mut clause = before.iter().rev().take_while(|it| !it.ends_with(MARKS)).peekable();
    let is_count = (mark.is_some() || after.is_empty())
        && (clause.peek().is_none() || clause.any(|it| is_amount(it)));
    if phrase[0] == "#" && !is_count {
        return None;
    }
    let number = found.iter().find(|it| is_amount(it)).map_or("", |it| it.trim_end_matches(MARKS));
    let mut meaning = meaning.replace('#', number);
    meaning.extend(mark);
    let line = [before, &[meaning.as_str()], after].concat().join(" ");
    let line = line.replace(&format!(" {} ,", say!(lang, "form-and")), ",");
    let line = line.replace(" ,", ",").replace(",,", ",").replace(".,", ",").replace(":,", ":");
    Some(line.trim_matches([' ', ',', ':']).to_owned())
}
