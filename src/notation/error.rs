//! Why a text is not dice, a formula or a comparison. `text` has the words for it.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub cause: DiceError,
    /// Bytes of the text that was read.
    pub span: Range<usize>,
}

impl NotationError {
    pub fn new(cause: DiceError, span: Range<usize>) -> Self {
        Self { cause, span }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceError {
    Empty,
    Unexpected(char),
    /// Ends in a sign, or in a `d` with no number of sides.
    Unfinished,
    /// `2 Wisdom`
    MissingOperator,
    UnclosedBracket(char),
    UnopenedBracket,
    /// `1.5`
    Decimal,
    /// `1d6 x 2`
    LetterForTimes,
    /// `floor(…)`
    Function,
    /// `max(3)`
    OneValue,
    /// `enemy.hp`
    UnknownOwner,
    /// `30%` with nothing that it is a percent of.
    PercentOfNothing,
    /// `1d6 + ?`
    AskInFormula,

    NoDice,
    NoSides,
    /// `1d(Level)`
    SidesNotNumber,
    /// `Level d6`
    CountWithoutBrackets,
    /// `(1d4)d6`
    DiceInCount,
    /// `1d6 fire`
    WordAfterDice,
    /// `4d6dl1`, `2d20kh1`
    KeepOrDrop,
    /// `1d6!`, `2d6r1`
    Reroll,
    /// `1d6 - 1d4`
    Subtracted,
    /// `1d6 * 2 + 1d4`
    ScatteredDice,
    /// A name, a percent or a product, where only a sum of dice and numbers will do.
    NotPlain,

    /// A condition with no `<`, `=` or `>`.
    NoRelation,
    /// `=>`, `=<`
    ReversedRelation,
    /// `!=`, `<>`
    NotEqual,
    /// `1 < hp < 5`, `hp < 5 and round > 1`
    SeveralComparisons,
    DiceInComparison,
    /// `hp < 5` where an amount belongs.
    ComparisonInAmount,

    TooManyDice,
    TooManySides,
    TooLarge,
    TooDeep,
    TooLong,
}
