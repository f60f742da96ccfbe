//! Everything that can be wrong with a file, as data. `text` has the words for it.

use enum_map::Enum;

use crate::notation::DiceError;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unreadable {
        path: String,
        cause: Unreadable,
    },
    Syntax(SyntaxError),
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
    EmptyText,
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

    /// A name in a formula that is no stat, item or effect.
    UnknownVariable(String),
    NameNeedsBrackets,
    NoTargetYet,
    NoOther,
    NoPlacer,
    NoStacks,
    NoAmount,
    HpNotDice,

    /// An outcome, a condition or a goal is not written in any of these forms.
    Arguments {
        word: &'static str,
        examples: &'static str,
    },
    ConditionAsOutcome(&'static str),
    OutcomeAsCondition(&'static str),
    /// A number is given to `Passes` or `Fails`.
    CheckWithDifficulty(&'static str),
    RollInRequirement(&'static str),
    NestedTooDeep,
    NeedsOutOfTurn(&'static str),
    MisplacedStrike,
    NotInOnSelf(&'static str),

    KindNeeded,
    TargetNeeded,
    TriggerOutOfTurn,
    AbilityInsideEffect,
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

/// An error of punctuation.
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
    UnquotedComparison,
    NeedlessQuotes,
    WordBeforeBracket,
    Unexpected,
}

/// Legal, but probably not meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    GuessedEncoding(&'static str),
    HidesExhaustion,

    NeverAboveZero,
    MisspeltKind(String),
    /// A kind of damage such as `all`, which is a name like any other.
    NoKindMeansAll(String),
    NobodyHasStat(String),
    NobodyHasTag(String),
    /// A stat, item or effect has a built-in name, which a formula reads in its place.
    HiddenByBuiltIn(String),
    NothingBeforeLast,
    DoesNotStack,

    NeverHolds,
    AlwaysHolds,
    OtherIsNobody,
    NothingToBeBy,
    NothingDealt,

    HealsEnemy,
    StrikesSelf,
    NothingToRestore(String),
    /// An effect with an `on_end` is placed with no duration.
    NeverEnds,
    /// An effect with this field is placed by a file, and so by nobody.
    NeedsPlacer(&'static str),
    IdleUpTo,
    IdleResource,
    UnpayableCost {
        creature: String,
        ability: String,
        item: String,
        cost: u32,
        owned: u32,
    },
    UnpayableHpCost {
        creature: String,
        ability: String,
    },

    TriggerHasNoOther,
    TriggerAimsAtFallen,
    IdleOnFallen,
    /// These four name the creature whose trigger can never fire.
    HazardIsNeverHit(String),
    NeverBlocks(String),
    NeverDodges(String),
    NeverAttacks(String),

    NobodyToDefeat(String),
    OnlyHazards,
}

/// What a place in a file calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Record,
    Field,
    List,
    Map,
    /// Any one value with no brackets.
    Single,
    Text,
    Number,
    Dice,
}

/// What a name can be the name of. Each has names of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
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
    fn from(error: SyntaxError) -> Self {
        Self::Syntax(error)
    }
}

impl From<Warning> for Problem {
    fn from(warning: Warning) -> Self {
        Self::Warning(warning)
    }
}
