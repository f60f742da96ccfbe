//! Everything that can be wrong with a file, as data. `text` has the words for it.

use crate::language::{Category, Piece, Record, Type};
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
        record: &'static Record,
    },
    UnknownWord {
        found: String,
        wanted: Type,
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
    NoSubject,
    /// `stacks` or `age`.
    OnlyInEffect(&'static str),
    NoAmount,
    HpNotDice,
    NoDiceHere,
    /// `?` as a part of a formula.
    AskInFormula,
    DiceInBonus,

    /// This word has too many arguments, or too few.
    Arguments(&'static Piece),
    ConditionAsOutcome(&'static str),
    OutcomeAsCondition(&'static str),
    /// This word rolls or asks in a `while`, an `aura`, a `whose` or a group.
    RollInReading(&'static str),
    /// This word speaks of something pending, and no such moment is heard here.
    NeedsMoment(&'static Piece),
    TargetAsTarget,
    RollInRequirement(&'static str),
    NestedTooDeep,
    NeedsOutOfTurn(&'static str),
    MisplacedStrike,
    NotInOnSelf(&'static str),

    KindNeeded,
    TargetNeeded,
    TriggerOutOfTurn,
    NoMoment,
    /// `field` means nothing without `needs`.
    NeedsField {
        field: &'static str,
        needs: &'static str,
    },
    /// The two cannot stand together.
    EitherField(&'static str, &'static str),
    UntilWithoutWindup,
    WindupInTrigger,
    /// A name in `immune` is no effect's, and is probably a kind of damage.
    ImmuneToNoEffect(String),
    NotForItems(&'static str),
    NamedExhaustion,
    HpAboveMaximum(u32),
    TooFewSides,
    NoCampaign,
    NoHeroes,
    SecondParty,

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
    /// A spreadsheet, going by its name.
    Table,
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
    /// The dice cannot show the number that is printed beside them, as in `88 (1d1+0)`.
    ImpossibleAverage(u32),
    MisspeltKind(String),
    /// A kind of damage such as `all`, which is a name like any other.
    NoKindMeansAll(String),
    NobodyHasStat(String),
    NobodyHasTag(String),
    /// A kind of damage that is dealt in another grammatical case than the one that is resisted.
    OtherFormOfKind(String),
    NoSuchMeans(String),
    ResistsOverAll,
    NewLoot(String),
    /// The formula of a `Least` or a `Most` does not read the target.
    SameForAll,
    RowNeverRolled,
    /// A stat, item or effect has a built-in name, which a formula reads in its place.
    HiddenByBuiltIn(String),
    NothingBeforeLast,
    NothingRemembered,
    /// `answers` at a moment that leads to no block or dodge.
    AnswersNothing,
    /// `Target` inside an `OnSelf`.
    TargetIsUser,
    /// A trigger asks for its owner to be down, and fires only while its owner stands.
    OwnerStands,
    AuraGivesNature,
    DoesNotStack,

    NeverHolds,
    AlwaysHolds,
    OtherIsNobody,
    NothingToBeBy,
    NothingDealt,

    HealsEnemy,
    /// `Raise` reads the hit points of someone who has none.
    RaisesByNothing,
    StrikesSelf,
    NothingToRestore(String),
    /// An effect with an `on_end` is placed with no duration.
    NeverEnds,
    /// An effect with this field is placed by a file, and so by nobody.
    NeedsPlacer(&'static str),
    IdleUpTo,
    IdleResource,
    IdleAura,
    IdleWhile,
    /// An ability that is used by choice has an aura, which then lasts only for the use.
    BriefAura,
    CuresItselfTooSoon,
    IdleInPassive(&'static str),
    NeverFails,
    NeverStopped,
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
    /// A trigger with no `target` deals damage, at a moment that has another party.
    HurtsItsOwner,
    /// These four name the creature whose trigger can never fire.
    HazardIsNeverHit(String),
    NeverBlocks(String),
    NeverDodges(String),
    NeverAttacks(String),

    NobodyToDefeat(String),
    DefeatsItsOwn(String),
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
    Bonus,
    /// Those of a `Roll`.
    Rows,
    /// Those of a `Choose`.
    Choices,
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
