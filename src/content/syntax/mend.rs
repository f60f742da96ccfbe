//! Writing the copy of a file that ron reads: as long as the original, with nothing odd in it.

use super::Fault;
use super::limits::LimitScanner;
use super::punctuation::Checker;
use super::tokens::{Kind, Token, Tokens};
use crate::content::problem::{Brackets, SyntaxError};

/// What may stand before a record's bracket, and means nothing.
pub const RECORD_NAMES: [&str; 12] = [
    "Encounter",
    "Side",
    "Member",
    "Creature",
    "Weapon",
    "Helper",
    "Ability",
    "Item",
    "Effect",
    "Bonus",
    "Rules",
    "Row",
];

/// Stands for each byte of a token that ron would refuse.
const BLANK: u8 = b'_';
/// A longer number could be too large for ron.
const MAX_DIGITS: usize = 9;

/// Comments and unusual spaces become plain spaces, and words lose their letter case.
pub fn mend(text: &str) -> Result<String, Fault> {
    let mut mended = vec![b' '; text.len()];
    let (mut tokens, mut checker) = (Tokens::new(text), Checker::new(text));
    let mut lookout = LimitScanner::over_bulky(text);
    let mut current = tokens.next()?;
    while let Some(token) = current {
        checker.take(token)?;
        if let Some(lookout) = &mut lookout {
            lookout.take(token)?;
        }
        current = tokens.next()?;
        let copy = &mut mended[token.range()];
        copy.copy_from_slice(text[token.range()].as_bytes());
        match token.kind {
            Kind::String => mend_string(copy),
            Kind::Bare => mend_bare(copy, current),
            _ => {}
        }
    }
    checker.finish()?;
    String::from_utf8(mended).map_err(|_| Fault::new(SyntaxError::DamagedText, 0..0))
}

fn mend_string(string: &mut [u8]) {
    string.fill(b'"');
    if let [_, inside @ .., _] = string {
        inside.fill(BLANK);
    }
}

fn mend_bare(bare: &mut [u8], next: Option<Token>) {
    let is = |word: &str| bare.eq_ignore_ascii_case(word.as_bytes());
    let before_bracket = next.is_some_and(|next| next.kind == Kind::Open(Brackets::Round));
    let is_word = bare.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'_');
    let is_number = bare.len() <= MAX_DIGITS && bare.iter().all(u8::is_ascii_digit);
    if before_bracket && RECORD_NAMES.into_iter().any(is) {
        bare.fill(b' ');
    } else if before_bracket && is("Some") {
        bare.copy_from_slice(b"Some");
    } else if is("None") {
        bare.copy_from_slice(b"None");
    } else if is_word {
        bare.make_ascii_lowercase();
    } else if !is_number {
        bare.fill(BLANK);
    }
}
