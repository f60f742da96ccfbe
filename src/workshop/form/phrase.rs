//! A typed phrase taken apart: the label that it may begin with, its numbers, and its names.

use super::formulas::{has_dice, is_amount, tokens};
use super::offers::Reading;
use crate::notation::is_minus;
use crate::text::Lang;
use crate::workshop::words::{Fit, Query, Words, is_listed, is_opener, is_small, is_unit};

/// No label has more words than this.
const LONGEST_LABEL: usize = 10;

pub struct Phrase<'a> {
    pub text: &'a str,
    /// The numbers that it begins with, as in `+2 to attack`.
    amounts: Vec<&'a str>,
    words: Vec<&'a str>,
    /// Its first word, its first two, and so on up to a number.
    heads: Vec<Query>,
}

impl<'a> Phrase<'a> {
    pub fn new(text: &'a str, lang: Lang) -> Self {
        let mut words = tokens(text);
        // As in `by 1 less damage`.
        let small = words.iter().take_while(|word| is_small(word, lang)).count();
        if words.get(small).is_some_and(|word| is_amount(word)) {
            words.drain(..small);
        }
        let first = words.iter().position(|token| !is_amount(token)).unwrap_or(words.len());
        let amounts = words.drain(..first).collect();
        let longest =
            words.iter().take(LONGEST_LABEL).take_while(|token| !is_amount(token)).count();
        let heads =
            (1..=longest).map(|length| Query::new(&words[..length].join(" "), lang)).collect();
        Self { text, amounts, words, heads }
    }

    pub fn begins_with_label(&self, words: &Words) -> bool {
        self.heads.iter().any(|query| words.is_label(query))
    }

    fn rest(&self, last: usize) -> Vec<&'a str> {
        [&self.amounts, &self.words[last + 1..]].concat()
    }
}

/// Takes as many first words as it can for a label, and has the rest read.
pub fn after_label(
    words: &Words,
    phrase: &Phrase<'_>,
    lang: Lang,
    read: impl Fn(&str) -> Vec<Reading>,
) -> Vec<Reading> {
    if phrase.text.is_empty() {
        return read("").into_iter().map(|it| Reading { fit: Fit::Beginning, ..it }).collect();
    }
    let mut readings = Vec::new();
    for (last, query) in phrase.heads.iter().enumerate().rev() {
        let Some(fit) = words.fit(query, lang) else { continue };
        // Before other words, `in` is no beginning of `initiative`.
        let is_link = last == 0 && phrase.words.len() > 1 && is_opener(phrase.words[0], lang);
        if is_link && fit > Fit::Literal {
            continue;
        }
        let is_label = words.is_label(query);
        let mut rest = phrase.rest(last);
        // As in `heals 2d6 hit points`.
        while rest.iter().any(|it| is_amount(it)) && rest.pop_if(|it| words.label_has(it)).is_some()
        {
        }
        let rank = |it: Reading| {
            let fit = match it.fit {
                Fit::New if is_label => Fit::Inside,
                // A capital letter begins a name more often than a label.
                Fit::New if phrase.text.starts_with(char::is_uppercase) || fit > Fit::Inflected => {
                    Fit::Loose
                }
                Fit::New => Fit::Inside,
                own if is_label => own,
                own => own.max(fit),
            };
            Reading { fit, ..it }
        };
        let own: Vec<_> = read(&rest.join(" ")).into_iter().map(rank).collect();
        // Words that only happen to be among its synonyms may belong to the rest.
        let is_certain = !own.is_empty() && fit < Fit::Inside;
        readings.extend(own);
        if is_certain {
            break;
        }
    }
    readings
}

/// A number with its unit, or a run of words.
pub struct Part {
    pub text: String,
    pub is_number: bool,
    pub is_rolled: bool,
}

/// Up to `most` numbers, and the runs of words between them.
pub fn parts(text: &str, mut most: usize, lang: Lang) -> Vec<Part> {
    let is_mark = |c: char| c == ':' || c == ',' || c == ' ' || is_minus(c);
    let is_filler =
        |word: &&str| is_small(word, lang) || is_unit(word, lang) || word.chars().all(is_mark);
    let of_run = |run: &[&str]| {
        let first = run.iter().take_while(|word| word.chars().all(is_mark)).count();
        let text = run[first..].join(" ").trim_end_matches([':', ',']).to_owned();
        Part { text, is_number: false, is_rolled: false }
    };
    let mut parts = Vec::new();
    let mut run: Vec<&str> = Vec::new();
    let mut tokens = tokens(text).into_iter().peekable();
    while let Some(token) = tokens.next() {
        if most > 0 && is_amount(token) {
            most -= 1;
            let fillers = run.split_off(
                run.iter().rposition(|word| !is_filler(word)).map_or(0, |last| last + 1),
            );
            parts.push(of_run(&std::mem::take(&mut run)));
            let number = token.trim_end_matches([',', ':']);
            let unit = tokens.next_if(|next| number == token && is_unit(next, lang));
            // As in `round 3`.
            let unit =
                unit.or(fillers.into_iter().find(|it| is_listed("form-units-of-time", it, lang)));
            let text = unit.map_or_else(|| number.to_owned(), |unit| format!("{number} {unit}"));
            parts.push(Part { text, is_number: true, is_rolled: has_dice(number) });
        } else {
            run.push(token);
        }
    }
    parts.push(of_run(&run));
    parts.retain(|part| !part.text.is_empty());
    parts
}
