//! Everything that can be wrong with a file, as data. `text` has the words for it.

use crate::dice::DiceError;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unreadable {
        path: String,
        cause: Unreadable,
    },
    SyntaxError(SyntaxError),
    Warning(Warning),

    TooManyBytes,
    TooManyFiles,
    TooManyFighters,
    NameTooLong,
    NumberTooLarge,

    Expected(Shape),
    UnknownField {
        found: String,
        known: &'static [&'static str],
    },
    UnknownWord {
        found: String,
        known: Vec<&'static str>,
    },
    /// A field's name or a word, in which this letter only looks Latin.
    CyrillicLetter {
        found: String,
        letter: char,
    },
    MissingField(&'static str),
    RepeatedField(&'static str),
    RepeatedKey(String),
    Dice(DiceError),
    EmptyName,
    BelowMinimum(i32),

    UnknownName(Category, String),
    /// Wanted as one thing and defined as another.
    WrongCategory {
        name: String,
        wanted: Category,
        is: Category,
    },
    DefinedTwice(Category, String),
    RuleSetTwice(&'static str),

    /// The outcome is not written in any of these forms.
    Arguments(&'static str),
    MisplacedOutcome {
        outcome: &'static str,
        allowed: Vec<&'static str>,
    },
    TargetNeeded,
    SummonNeedsSelf,
    WardNeedsOutOfTurn,
    NotForItems(&'static str),
    NamedExhaustion,
    HpAboveMaximum(u32),
    TooFewSides,

    NoSuchFace,
    RowNeverMatches,
    LastRow,
    NoPlainSuccess,
}

/// Why there is no text to parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Missing,
    Denied,
    Folder,
    /// A device, a pipe or a socket.
    Special,
    RichText,
    NotText,
    Failed,
}

/// A fault of punctuation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    Empty,
    DamagedText,
    ControlCharacter,
    NoOuterBrackets,
    AfterTheEnd,
    MissingComma,
    StrayComma,
    Semicolon,
    MissingColon,
    StrayColon,
    EqualsSign,
    MissingValue,
    Unclosed(Brackets),
    Unopened(Brackets),
    WrongCloser(Brackets),
    TooDeep,
    UnclosedString,
    UnopenedString,
    InnerQuote,
    SingleQuotes,
    Backslash,
    UnclosedComment,
    HashComment,
    UnquotedText,
    UnquotedDice,
    NeedlessQuotes,
    WordBeforeBracket,
    Unexpected,
}

/// Legal, but probably not meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    HealsEnemy,
    MisspeltKind(String),
    UnpayableCost { creature: String, ability: String, item: String, cost: u32, owned: u32 },
    HidesExhaustion,
    IdleUpTo,
    IdleResource,
}

/// What a place in a file calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Record,
    Field,
    List,
    Map,
    Text,
    Number,
    Dice,
}

/// What a name can be the name of. Each has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Creature,
    Ability,
    Item,
    Effect,
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brackets {
    Round,
    Square,
    Curly,
}

impl Brackets {
    pub fn pair(self) -> (&'static str, &'static str) {
        match self {
            Self::Round => ("(", ")"),
            Self::Square => ("[", "]"),
            Self::Curly => ("{", "}"),
        }
    }
}

impl From<SyntaxError> for Problem {
    fn from(slip: SyntaxError) -> Self {
        Self::SyntaxError(slip)
    }
}

impl From<Warning> for Problem {
    fn from(warning: Warning) -> Self {
        Self::Warning(warning)
    }
}
