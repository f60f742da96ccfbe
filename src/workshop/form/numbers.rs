//! Numbers that say what they are: `damage 8`, `8 damage`, `in round 2`, `two`.

use super::formulas::{is_amount, is_numeric, tokens};
use super::offers::Names;
use crate::language::{Field, Record};
use crate::names::key;
use crate::notation::is_minus;
use crate::text::{Lang, say};
use crate::workshop::value::Value;
use crate::workshop::words::{Words, is_small, is_unit, listed};

/// A number, and the word beside it that names its field.
struct Labelled {
    field: &'static Field,
    value: Value,
    number: usize,
    label: usize,
}

impl Names<'_> {
    fn labelled_numbers(&self, record: &'static Record, words: &[&str]) -> Vec<Labelled> {
        let lang = self.lang;
        let mut found: Vec<Labelled> = Vec::new();
        for number in (0..words.len()).filter(|at| is_amount(words[*at])) {
            let is_free = |at: &usize| found.iter().all(|it| it.label != *at);
            let field_at = |at: usize| {
                let word = words.get(at).filter(|it| !is_amount(it))?;
                let mut fields = record.fields().filter(|it| is_numeric(it.ty));
                fields.find(|it| Words::of(*it, lang).has(word, lang))
            };
            let is_name = |at: usize| {
                !is_amount(words[at]) && !self.is_link(words[at]) && field_at(at).is_none()
            };
            // In `enter 2 rats` the number is a count, and in `rat 3 round 2` so is the first.
            let before = number
                .checked_sub(1)
                .filter(is_free)
                .filter(|at| is_unit(words[*at], lang) || (0..*at).any(is_name));
            let after =
                (number + 1..words.len()).find(|at| !self.is_link(words[*at])).filter(|at| {
                    !words.get(at + 1).is_some_and(|it| is_amount(it))
                        || !(0..number).any(is_name)
                        || words[number].starts_with(|c| c == '+' || is_minus(c))
                });
            let labelled = [before, after].into_iter().flatten().find_map(|label| {
                let field = field_at(label)?;
                let typed = words[number].trim_end_matches([',', ':']);
                Some(Labelled {
                    field,
                    value: self.values(field.ty, typed).pop()?.value,
                    number,
                    label,
                })
            });
            found.extend(labelled);
        }
        found
    }

    fn is_link(&self, word: &str) -> bool {
        is_small(word, self.lang) || key(word).chars().all(|c| !c.is_alphanumeric())
    }

    /// Puts such numbers into a new record, and gives what is left of the text. A number that has
    /// a hole waiting for it stays, since it parts the words on either side.
    pub(super) fn take_labelled_numbers(
        &self,
        record: &'static Record,
        template: &mut Value,
        text: &str,
    ) -> Option<String> {
        let words = tokens(text);
        let found = self.labelled_numbers(record, &words);
        let mut is_kept = vec![true; words.len()];
        for Labelled { field, value, number, label } in &found {
            let is_repeated = found.iter().filter(|it| it.field == *field).count() > 1;
            if is_repeated {
                return Some(String::new());
            } else if template.field(field.word) != Some(&Value::Hole) {
                template.set(field.word, value.clone());
                is_kept[*number] = false;
            }
            is_kept[*label] = false;
            let links = (0..*number.min(label)).rev().take_while(|at| self.is_link(words[*at]));
            links.chain(number + 1..*label).for_each(|at| is_kept[at] = false);
            // As `enter` in `2 rats enter in round 3`.
            for (word, is_kept) in words.iter().zip(&mut is_kept) {
                *is_kept &= !Words::of(*field, self.lang).has(word, self.lang);
            }
        }
        let kept = words.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept);
        (!found.is_empty()).then(|| Vec::from_iter(kept.map(|(word, _)| *word)).join(" "))
    }

    /// Parts a text that begins with such a number into those words and the rest.
    pub(super) fn opening_number(
        &self,
        record: &'static Record,
        text: &str,
    ) -> Option<(String, String)> {
        let words = tokens(text);
        let Labelled { field, number, label, .. } =
            self.labelled_numbers(record, &words).into_iter().next()?;
        let is_own = |it: &&str| self.is_link(it) || Words::of(field, self.lang).has(it, self.lang);
        let (opening, rest) = words.split_at(number.max(label) + 1);
        let rest = &rest[rest.iter().take_while(|it| is_own(it)).count()..];
        let opening = opening.join(" ").trim_end_matches([':', ',']).to_owned();
        words[..number.min(label)].iter().all(is_own).then(|| (opening, rest.join(" ")))
    }
}

/// The number that a word such as `three` is.
pub fn numeral(word: &str, lang: Lang) -> Option<usize> {
    let (word, numerals) = (key(word), say!(lang, "form-numerals"));
    Some(listed(&numerals).position(|forms| forms.split(' ').any(|it| it == word))? + 1)
}

/// The line with figures for the numerals of its first clause and no full stop, if that differs.
pub fn in_figures(text: &str, lang: Lang) -> Option<String> {
    let line = text.trim_end_matches(['.', ';']);
    let (clause, rest) = line.split_at(line.find([',', ':', ';']).unwrap_or(line.len()));
    let figure =
        |word: &str| numeral(word, lang).map_or_else(|| word.to_owned(), |it| it.to_string());
    let plain = Vec::from_iter(clause.split(' ').map(figure)).join(" ") + rest;
    (plain != text && !plain.is_empty()).then_some(plain)
}
