//! The words for what is wrong with dice, a formula or a comparison.

use crate::names;
use crate::notation::{DiceError, MAX_BRACKETS, MAX_DICE, MAX_NUMBER, MAX_SIDES};
use crate::text::{Lang, say};

pub fn cause(lang: Lang, error: DiceError) -> String {
    match error {
        DiceError::Unexpected(found) => {
            let found = names::plain_char(found).unwrap_or(char::REPLACEMENT_CHARACTER);
            say!(lang, "file-dice-unexpected", found = found.to_string())
        }
        DiceError::UnclosedBracket('[') => {
            say!(lang, "file-unclosed-bracket", open = "[", close = "]")
        }
        DiceError::UnclosedBracket(_) => {
            say!(lang, "file-unclosed-bracket", open = "(", close = ")")
        }
        DiceError::UnopenedBracket => say!(lang, "file-unopened-bracket", close = ")"),
        DiceError::Empty => say!(lang, "file-dice-empty"),
        DiceError::Unfinished => say!(lang, "file-dice-unfinished"),
        DiceError::MissingOperator => say!(lang, "file-dice-missing-operator"),
        DiceError::Decimal => say!(lang, "file-dice-decimal"),
        DiceError::LetterForTimes => say!(lang, "file-dice-letter-for-times"),
        DiceError::Function => say!(lang, "file-dice-function"),
        DiceError::OneValue => say!(lang, "file-dice-one-value"),
        DiceError::UnknownOwner => say!(lang, "file-dice-unknown-owner"),
        DiceError::PercentOfNothing => say!(lang, "file-dice-percent-of-nothing"),
        DiceError::AskInFormula => say!(lang, "file-dice-ask-in-formula"),
        DiceError::NoDice => say!(lang, "file-dice-none"),
        DiceError::NoSides => say!(lang, "file-dice-no-sides"),
        DiceError::SidesNotNumber => say!(lang, "file-dice-sides-not-number"),
        DiceError::CountWithoutBrackets => say!(lang, "file-dice-count-without-brackets"),
        DiceError::DiceInCount => say!(lang, "file-dice-in-count"),
        DiceError::WordAfterDice => say!(lang, "file-dice-word-after"),
        DiceError::KeepOrDrop => say!(lang, "file-dice-keep-or-drop"),
        DiceError::Reroll => say!(lang, "file-dice-reroll"),
        DiceError::Subtracted => say!(lang, "file-dice-subtracted"),
        DiceError::ScatteredDice => say!(lang, "file-dice-scattered"),
        DiceError::NotPlain => say!(lang, "file-dice-not-plain"),
        DiceError::NoRelation => say!(lang, "file-dice-no-relation"),
        DiceError::ReversedRelation => say!(lang, "file-dice-reversed-relation"),
        DiceError::NotEqual => say!(lang, "file-dice-not-equal"),
        DiceError::SeveralComparisons => say!(lang, "file-dice-several-comparisons"),
        DiceError::DiceInComparison => say!(lang, "file-dice-in-comparison"),
        DiceError::ComparisonInAmount => say!(lang, "file-dice-comparison-in-amount"),
        DiceError::TooLong => say!(lang, "file-limit-formula"),
        DiceError::TooManyDice => say!(lang, "file-limit-dice", limit = MAX_DICE),
        DiceError::TooManySides => say!(lang, "file-limit-sides", limit = MAX_SIDES),
        DiceError::TooLarge => say!(lang, "file-limit-number", limit = MAX_NUMBER),
        DiceError::TooDeep => say!(lang, "file-limit-brackets", limit = MAX_BRACKETS),
    }
}

/// What a file can write in its place, where the cause does not say.
pub fn advice(lang: Lang, error: DiceError) -> Option<String> {
    match error {
        DiceError::WordAfterDice => Some(say!(lang, "file-advice-damage-kind")),
        DiceError::KeepOrDrop => Some(say!(lang, "file-advice-advantage")),
        DiceError::ScatteredDice => Some(say!(lang, "file-advice-two-outcomes")),
        DiceError::NoRelation => Some(say!(lang, "file-advice-other-conditions")),
        _ => None,
    }
}
