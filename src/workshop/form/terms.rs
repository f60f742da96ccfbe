//! A typed phrase as one word of the language, with as many of its holes filled as it can fill.

use super::formulas::{has_dice, is_amount, is_numeric, tokens};
use super::habits;
use super::offers::{Names, Reading, Topic};
use super::phrase::{Phrase, after_label};
use crate::language::{EFFECT_NAME, FIGHTER, Piece, Type};
use crate::names::key;
use crate::text::say;
use crate::workshop::value::{Step, Value};
use crate::workshop::words::{
    Fit, Query, Words, is_listed, is_small, is_unit, listed, may_be_inflected,
};

/// Whom a condition is about is named within so many words of its beginning.
const FIGHTER_WITHIN: usize = 3;

impl Names<'_> {
    pub(super) fn term(&self, piece: &'static Piece, phrase: &Phrase<'_>) -> Vec<Reading> {
        let takes = |ty| piece.arguments.iter().any(|hole| hole.ty == ty);
        let mut readings = match takes(Type::Percent).then(|| self.in_percent(phrase.text)) {
            Some(Some(text)) => self.labelled(piece, &Phrase::new(&text, self.lang)),
            Some(None) => Vec::new(),
            None => self.labelled(piece, phrase),
        };
        if habits::EVIDENT_WORDS.contains(&piece.word) && !phrase.text.is_empty() {
            readings.extend(self.unlabelled(piece, phrase.text));
        }
        let about = |it: Reading| match it.topic {
            Topic::Nothing | Topic::Field(_) | Topic::Piece(_) => {
                Reading { topic: Topic::Piece(piece), ..it }
            }
            Topic::Library(_) | Topic::New(..) | Topic::Counted(_) | Topic::Message(_) => it,
        };
        readings.into_iter().map(about).collect()
    }

    fn filled(&self, piece: &Piece, text: &str, is_unlabelled: bool) -> Vec<Reading> {
        let blank = if piece.word == "None" { Value::Absent } else { Value::blank_term(piece) };
        if text.is_empty() {
            return vec![Reading { value: blank, fit: Fit::Literal, topic: Topic::Nothing }];
        }
        let holes =
            piece.arguments.iter().zip(0..).map(|(hole, at)| (vec![Step::Index(at)], hole.ty));
        let mut readings = self.fill_holes(&blank, holes.collect(), text, is_unlabelled);
        // A formula such as `amount + 1d8` is no phrase to be taken apart.
        if readings.is_empty()
            && !is_unlabelled
            && matches!(piece.arguments, [only] if only.ty == Type::Formula)
        {
            let whole =
                self.values(Type::Formula, text).into_iter().filter(|it| it.fit == Fit::Literal);
            readings.extend(
                whole.map(|it| Reading { value: Value::term(piece.word, [it.value]), ..it }),
            );
        }
        // In `heals 50%` the number is no count of hit points.
        let is_share =
            |word: &&str| word.strip_suffix('%').is_some_and(|it| it.parse::<u32>().is_ok());
        if let Some(share) = tokens(text).into_iter().find(is_share)
            && ["Damage", "Drain", "Heal", "Raise", "SetHp", "Lose"].contains(&piece.word)
        {
            let amount = format!("{} * {share}", say!(self.lang, "form-full-health-of-target"));
            readings
                .iter_mut()
                .for_each(|it| *it.value.entry(&[Step::Index(0)]) = Value::text(&amount));
        }
        readings
    }

    fn labelled(&self, piece: &'static Piece, phrase: &Phrase<'_>) -> Vec<Reading> {
        let mut readings = after_label(Words::of(piece, self.lang), phrase, self.lang, |rest| {
            match rest.split_once(' ') {
                // In `summon 2 rats` the number is no duration.
                Some((count, name)) if piece.word == "Summon" && is_amount(count) => {
                    let times = |mut it: Reading| {
                        it.count();
                        let times = self.values(Type::Formula, count).pop().map(|it| it.value);
                        let arguments =
                            [times.unwrap_or_default(), Value::List(vec![it.value.clone()])];
                        if count == "1" {
                            it
                        } else {
                            Reading { value: Value::term("Times", arguments), ..it }
                        }
                    };
                    self.filled(piece, name, false).into_iter().map(times).collect()
                }
                // In «призывает Скарабея» the name has an ending that its own may lack.
                _ if piece.word == "Summon" && may_be_inflected(rest) => {
                    let mut readings = self.filled(piece, rest, false);
                    readings.iter_mut().for_each(Reading::count);
                    readings
                }
                _ => self.filled(piece, rest, false),
            }
        });
        readings.iter_mut().for_each(|it| it.fit = it.fit.max(Fit::Literal));
        let is_about_a_fighter = piece.arguments.first().is_some_and(|it| it.ty == FIGHTER);
        if readings.is_empty() && is_about_a_fighter {
            self.naming_a_fighter(piece, phrase.text)
        } else {
            readings
        }
    }

    /// `3 poison` is a damage, and `poison 3` an effect that lasts so long.
    fn unlabelled(&self, piece: &Piece, text: &str) -> Vec<Reading> {
        let words = tokens(text);
        let begins_with_amount =
            words.iter().find(|it| !is_small(it, self.lang)).is_some_and(|it| is_amount(it));
        let is_reversed =
            begins_with_amount != piece.arguments.first().is_some_and(|it| is_numeric(it.ty));
        let is_harm = |word: &str| is_listed("form-units-of-harm", word, self.lang);
        let has_rolls = words.iter().any(|it| has_dice(it) || (is_reversed && is_harm(it)));
        let mut readings = self.filled(piece, text, true);
        // Only after dice is an unknown word taken for a new kind of damage.
        readings.retain(|it| !matches!(it.topic, Topic::Message(_)) || (has_rolls && !is_reversed));
        readings
            .iter_mut()
            .filter(|_| is_reversed && !has_rolls)
            .for_each(|it| it.fit = Fit::Loose);
        readings
    }

    /// A condition with whom it is about among its first words: «у цели есть яд».
    fn naming_a_fighter(&self, piece: &'static Piece, text: &str) -> Vec<Reading> {
        let mut words = tokens(text);
        let named = words.iter().take(FIGHTER_WITHIN).enumerate().find_map(|(at, word)| {
            let query = Query::new(word, self.lang);
            let is_it = |who: &&Piece| {
                Words::of(*who, self.lang)
                    .fit(&query, self.lang)
                    .is_some_and(|fit| fit <= Fit::Inflected)
            };
            Some((at, FIGHTER.pieces().find(is_it)?))
        });
        let Some((at, who)) = named.filter(|_| words.len() > 1) else { return Vec::new() };
        words.remove(at);
        let text = words.join(" ");
        let mut readings = self.labelled(piece, &Phrase::new(&text, self.lang));
        // As in `the target is stunned`.
        if readings.is_empty() && piece.word == "Has" {
            let effects =
                self.values(EFFECT_NAME, &text).into_iter().filter(|it| it.fit <= Fit::Inflected);
            readings.extend(
                effects
                    .map(|it| Reading { value: Value::term("Has", [Value::Hole, it.value]), ..it }),
            );
        }
        for reading in &mut readings {
            *reading.value.entry(&[Step::Index(0)]) = Value::word(who.word);
        }
        readings
    }

    /// With `half` as `50%`. `None` if its number counts hit points, as in `below 10 hp`.
    fn in_percent(&self, text: &str) -> Option<String> {
        let half = say!(self.lang, "form-words-for-half");
        let words = tokens(text);
        let is_half = |word: &&str| words.len() > 1 && listed(&half).any(|own| own == key(word));
        let words: Vec<_> =
            words.iter().map(|word| if is_half(word) { "50%" } else { word }).collect();
        let is_plain_number = |word: &&str| is_amount(word) && !word.ends_with('%');
        let is_points = |word: &&str| {
            is_unit(word, self.lang) || is_listed("form-words-for-points", word, self.lang)
        };
        let counts_points = words.iter().any(is_plain_number) && words.iter().any(is_points);
        (!counts_points).then(|| words.join(" "))
    }
}
