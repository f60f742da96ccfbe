//! Numbers, dice and the answers to a roll, as they are typed.

use super::ParseError;
use crate::dice::{Dice, MAX_NUMBER, is_minus};
use crate::engine::{Answer, Fight};
use crate::model::Verdict;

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

/// The amount of a ruling: a number from 0, or dice.
pub fn parse_amount(word: &str) -> Result<Dice, ParseError> {
    if is_integer(word) && !word.starts_with(is_minus) {
        return number_in(word, 0, MOST).map(Dice::number);
    }
    let dice = word.parse::<Dice>().ok();
    dice.filter(|dice| *dice != Dice::Ask && (!dice.is_number() || dice.flat() >= 0))
        .ok_or_else(|| ParseError::Amount(word.to_owned()))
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
