//! Numbers, dice and the answers to a roll, as they are typed.

use super::ParseError;
use crate::content;
use crate::dice::{Dice, MAX_NUMBER, is_minus};
use crate::engine::{Answer, Fight};
use crate::model::{Formula, Verdict};

/// The largest number that a ruling takes.
pub const MOST: i32 = MAX_NUMBER as i32;

/// `14`, `=17`, or a verdict. `None` if the text is no answer, or one too large to count.
pub fn parse_answer(text: &str, fight: &Fight) -> Option<Answer> {
    answer(text, fight)?.ok()
}

/// `None` if the text is not meant as an answer to a roll.
pub fn answer(text: &str, fight: &Fight) -> Option<Result<Answer, ParseError>> {
    let number = |text| is_integer(text).then(|| number_in(text, -i32::MAX, i32::MAX));
    let verdict = |verdict| Some(Ok(Answer::Verdict(verdict)));
    match text.trim() {
        "+" => verdict(Verdict::Success),
        "*" => verdict(Verdict::Best),
        text if text.strip_prefix(is_minus) == Some("") => verdict(Verdict::Failure),
        text => Some(match text.strip_prefix('=') {
            Some(total) => number(total.trim_start())?.map(Answer::Total),
            None => number(text)?.map(|shown| fight.bare_number(shown)),
        }),
    }
}

/// The amount of a ruling: a number from 0, or dice as a file may have them.
pub fn parse_amount(word: &str) -> Result<Formula, ParseError> {
    if is_integer(word) && !word.starts_with(is_minus) {
        return number_in(word, 0, MOST).map(|number| Dice::number(number).into());
    }
    match any_dice(word)? {
        Some(dice) if dice.is_rolled() || dice.value(0, &|_| 0) >= 0 => Ok(dice),
        _ => Err(ParseError::Amount(word.to_owned())),
    }
}

/// Something with at least one die in it.
pub fn parse_dice(text: &str) -> Result<Formula, ParseError> {
    any_dice(text)?.filter(Formula::is_rolled).ok_or_else(|| ParseError::NotDice(text.to_owned()))
}

/// `None` for `?` and for text with no digit, in which there are no dice to find fault with.
fn any_dice(text: &str) -> Result<Option<Formula>, ParseError> {
    match content::nameless_formula(text) {
        Ok(formula) => Ok(Some(formula).filter(|formula| *formula != Formula::ASK)),
        Err(_) if !text.contains(|c: char| c.is_ascii_digit()) => Ok(None),
        Err(cause) => Err(ParseError::Dice { text: text.to_owned(), cause }),
    }
}

/// How many items are given, or below 0 taken. `None` if the word is no number.
pub fn parse_count(word: &str) -> Option<Result<i32, ParseError>> {
    is_integer(word).then(|| number_in(word, -MOST, MOST))
}

/// Whether this is a whole number, of whatever size.
pub fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(|c| c == '+' || is_minus(c)).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn number_in(word: &str, low: i32, high: i32) -> Result<i32, ParseError> {
    let number = word.replacen(is_minus, "-", 1).parse().ok();
    number.filter(|number| (low..=high).contains(number)).ok_or_else(|| ParseError::Number {
        word: word.to_owned(),
        low,
        high,
    })
}

/// A number from 1 up.
pub fn positive(word: &str) -> Result<u32, ParseError> {
    number_in(word, 1, MOST).map(i32::unsigned_abs)
}
