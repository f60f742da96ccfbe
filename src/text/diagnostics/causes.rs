//! The words for each problem that a file can have.

use super::{formulas, hints, warnings};
use crate::content::{
    Category, Diagnostic, MAX_FILES, MAX_MIB, Problem, Shape, SyntaxError, Unreadable,
};
use crate::model::{MAX_FIGHTERS, MAX_NAME_CHARS, MAX_NESTING, Moment};
use crate::notation::DiceError;
use crate::text::{Lang, say};

pub fn cause(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::Unreadable { path, cause } => unreadable(lang, path, *cause),
        Problem::Syntax(error) => syntax_error(lang, *error),
        Problem::Warning(warning) => warnings::cause(lang, warning),

        Problem::TooManyBytes => say!(lang, "file-limit-bytes", limit = MAX_MIB),
        Problem::TooManyFiles => say!(lang, "file-limit-files", limit = MAX_FILES),
        Problem::TooManyFighters => say!(lang, "file-limit-fighters", limit = MAX_FIGHTERS),
        Problem::NameTooLong => say!(lang, "file-limit-name", limit = MAX_NAME_CHARS),
        Problem::NumberTooLarge => formulas::cause(lang, DiceError::TooLarge),

        Problem::Expected(shape) => expected(lang, *shape),
        Problem::UnknownField { found, .. } => say!(lang, "file-unknown-field", found = found),
        Problem::UnknownWord { found, .. } => say!(lang, "file-unknown-word", found = found),
        Problem::CyrillicLetter { found, letter } => {
            say!(lang, "file-cyrillic-letter", found = found, letter = letter.to_string())
        }
        Problem::MissingField(field) => say!(lang, "file-missing-field", field = *field),
        Problem::RepeatedField(field) => say!(lang, "file-repeated-field", field = *field),
        Problem::EitherField(one, other) => {
            say!(lang, "file-either-field", one = *one, other = *other)
        }
        Problem::RepeatedKey(key) => say!(lang, "file-repeated-key", key = key),
        Problem::Dice(error) => formulas::cause(lang, *error),
        Problem::EmptyName => say!(lang, "file-empty-name"),
        Problem::EmptyText => say!(lang, "file-empty-text"),
        Problem::BelowMinimum(least) => say!(lang, "file-below-minimum", least = *least),

        Problem::UnknownName(wanted, name) | Problem::WrongCategory { name, wanted, .. } => {
            say!(lang, "file-unknown-name", category = selector(*wanted), name = name)
        }
        Problem::DefinedTwice(category, name) => {
            say!(lang, "file-defined-twice", category = selector(*category), name = name)
        }
        Problem::RuleSetTwice(field) => say!(lang, "file-rule-set-twice", field = *field),

        Problem::UnknownVariable(name) => say!(lang, "file-unknown-variable", name = name),
        Problem::NameNeedsBrackets => say!(lang, "file-name-needs-brackets"),
        Problem::NoTargetYet => say!(lang, "file-no-target-yet"),
        Problem::NoOther => say!(lang, "file-no-other"),
        Problem::NoPlacer => say!(lang, "file-no-placer"),
        Problem::NoSubject => say!(lang, "file-no-subject"),
        Problem::OnlyInEffect(word) => say!(lang, "file-only-in-effect", word = *word),
        Problem::NoAmount => {
            say!(lang, "file-no-amount", moments = hints::moments(Moment::has_amount))
        }
        Problem::AskInFormula => say!(lang, "file-ask-in-formula"),
        Problem::NoDiceHere => say!(lang, "file-no-dice-here"),
        Problem::DiceInBonus => say!(lang, "file-dice-in-bonus"),
        Problem::HpNotDice => say!(lang, "file-hp-not-dice"),

        Problem::Arguments(piece) => {
            say!(lang, "file-arguments", word = piece.word, examples = hints::examples(piece))
        }
        Problem::NestedTooDeep => say!(lang, "file-limit-nesting", limit = MAX_NESTING),
        Problem::ConditionAsOutcome(word) => say!(lang, "file-condition-as-outcome", word = *word),
        Problem::OutcomeAsCondition(word) => say!(lang, "file-outcome-as-condition", word = *word),
        Problem::RollInReading(word) => say!(lang, "file-roll-in-reading", word = *word),
        Problem::NeedsMoment(piece) => {
            let moments = hints::moments(|moment| piece.suits([moment].into_iter(), false));
            say!(lang, "file-needs-moment", word = piece.word, moments = moments)
        }
        Problem::TargetAsTarget => say!(lang, "file-target-as-target"),
        Problem::RollInRequirement(word) => say!(lang, "file-roll-in-requirement", word = *word),
        Problem::NeedsOutOfTurn(word) => say!(lang, "file-needs-out-of-turn", word = *word),
        Problem::MisplacedStrike => say!(lang, "file-misplaced-strike"),
        Problem::NotInOnSelf(word) => say!(lang, "file-not-in-on-self", word = *word),

        Problem::KindNeeded => say!(lang, "file-kind-needed"),
        Problem::TargetNeeded => say!(lang, "file-target-needed"),
        Problem::TriggerOutOfTurn => say!(lang, "file-trigger-out-of-turn"),
        Problem::NoMoment => say!(lang, "file-no-moment"),
        Problem::NeedsField { field, needs } => {
            say!(lang, "file-needs-field", field = *field, needs = *needs)
        }
        Problem::UntilWithoutWindup => say!(lang, "file-until-without-windup"),
        Problem::WindupInTrigger => say!(lang, "file-windup-in-trigger"),
        Problem::ImmuneToNoEffect(name) => say!(lang, "file-immune-to-no-effect", name = name),
        Problem::NoCampaign => say!(lang, "file-no-campaign"),
        Problem::NoHeroes => say!(lang, "file-no-heroes"),
        Problem::SecondParty => say!(lang, "file-second-party"),
        Problem::NotForItems(field) => say!(lang, "file-not-for-items", field = *field),
        Problem::NamedExhaustion => say!(lang, "file-named-exhaustion"),
        Problem::HpAboveMaximum(most) => say!(lang, "file-hp-above-maximum", most = *most),
        Problem::TooFewSides => say!(lang, "file-too-few-sides"),

        Problem::NoSuchFace => say!(lang, "file-no-such-face"),
        Problem::RowNeverMatches => say!(lang, "file-row-never-matches"),
        Problem::LastRow => say!(lang, "file-last-row"),
        Problem::NoPlainSuccess => say!(lang, "file-no-plain-success"),
    }
}

/// What to do about it, where the cause does not say.
pub fn advice(lang: Lang, diagnostic: &Diagnostic) -> Option<String> {
    let choose = |words: String| say!(lang, "file-advice-choose", words = words);
    Some(match &diagnostic.problem {
        // A record has dozens of fields, which would bury a good guess.
        Problem::UnknownField { record, .. } if hints::meant(diagnostic).is_empty() => {
            choose(hints::fields(lang, record))
        }
        Problem::UnknownWord { wanted, .. } => choose(hints::words(lang, *wanted)),
        Problem::Dice(error) => formulas::advice(lang, *error)?,
        Problem::UnknownVariable(name) if diagnostic.suggestion.is_none() => {
            say!(lang, "file-advice-define-stat", name = name, names = hints::built_in(lang))
        }
        Problem::WrongCategory { name, is, .. } => {
            say!(lang, "file-advice-category", category = selector(*is), name = name)
        }
        Problem::RuleSetTwice(_) => say!(lang, "file-advice-set-rule"),
        Problem::Unreadable { cause: Unreadable::RichText | Unreadable::NotText, .. } => {
            say!(lang, "file-advice-plain-text")
        }
        Problem::Unreadable { cause: Unreadable::Table, path } => {
            say!(lang, "import-advice", path = path)
        }
        _ => return None,
    })
}

/// The key by which a message chooses its wording.
fn selector(category: Category) -> &'static str {
    match category {
        Category::Creature => "creature",
        Category::Ability => "ability",
        Category::Item => "item",
        Category::Effect => "effect",
        Category::Side => "side",
    }
}

fn unreadable(lang: Lang, path: &str, cause: Unreadable) -> String {
    match cause {
        Unreadable::Missing => say!(lang, "file-missing", path = path),
        Unreadable::Denied => say!(lang, "file-denied", path = path),
        Unreadable::Folder => say!(lang, "file-is-folder", path = path),
        Unreadable::Special => say!(lang, "file-is-special", path = path),
        Unreadable::RichText => say!(lang, "file-is-rich-text", path = path),
        Unreadable::NotText => say!(lang, "file-is-not-text", path = path),
        Unreadable::Table => say!(lang, "import-is-table", path = path),
        Unreadable::Failed => say!(lang, "file-unreadable", path = path),
    }
}

fn syntax_error(lang: Lang, error: SyntaxError) -> String {
    match error {
        SyntaxError::Empty => say!(lang, "file-empty"),
        SyntaxError::DamagedText => say!(lang, "file-damaged"),
        SyntaxError::ControlCharacter => say!(lang, "file-control-character"),
        SyntaxError::NoOuterBrackets => say!(lang, "file-no-outer-brackets"),
        SyntaxError::AfterTheEnd => say!(lang, "file-after-the-end"),
        SyntaxError::MissingComma => say!(lang, "file-missing-comma"),
        SyntaxError::StrayComma => say!(lang, "file-stray-comma"),
        SyntaxError::Semicolon => say!(lang, "file-semicolon"),
        SyntaxError::MissingColon => say!(lang, "file-missing-colon"),
        SyntaxError::StrayColon => say!(lang, "file-stray-colon"),
        SyntaxError::EqualsSign => say!(lang, "file-equals-sign"),
        SyntaxError::MissingValue => say!(lang, "file-missing-value"),
        SyntaxError::Unclosed(brackets) => {
            let (open, close) = brackets.pair();
            say!(lang, "file-unclosed-bracket", open = open, close = close)
        }
        SyntaxError::Unopened(brackets) => {
            say!(lang, "file-unopened-bracket", close = brackets.pair().1)
        }
        SyntaxError::WrongCloser(brackets) => {
            say!(lang, "file-wrong-bracket", close = brackets.pair().1)
        }
        SyntaxError::TooDeep => say!(lang, "file-too-deep"),
        SyntaxError::UnclosedString => say!(lang, "file-unclosed-string"),
        SyntaxError::UnopenedString => say!(lang, "file-unopened-string"),
        SyntaxError::InnerQuote => say!(lang, "file-inner-quote"),
        SyntaxError::SingleQuotes => say!(lang, "file-single-quotes"),
        SyntaxError::Backslash => say!(lang, "file-backslash"),
        SyntaxError::UnclosedComment => say!(lang, "file-unclosed-comment"),
        SyntaxError::HashComment => say!(lang, "file-hash-comment"),
        SyntaxError::UnquotedText => say!(lang, "file-unquoted-text"),
        SyntaxError::UnquotedDice => say!(lang, "file-unquoted-dice"),
        SyntaxError::UnquotedComparison => say!(lang, "file-unquoted-comparison"),
        SyntaxError::NeedlessQuotes => say!(lang, "file-needless-quotes"),
        SyntaxError::WordBeforeBracket => say!(lang, "file-word-before-bracket"),
        SyntaxError::Unexpected => say!(lang, "file-unexpected"),
    }
}

fn expected(lang: Lang, shape: Shape) -> String {
    match shape {
        Shape::Record => say!(lang, "file-expected-record"),
        Shape::Field => say!(lang, "file-expected-field"),
        Shape::List => say!(lang, "file-expected-list"),
        Shape::Map => say!(lang, "file-expected-map"),
        Shape::Single => say!(lang, "file-expected-single"),
        Shape::Text => say!(lang, "file-expected-text"),
        Shape::Number => say!(lang, "file-expected-number"),
        Shape::Bonus => say!(lang, "file-expected-bonus"),
        Shape::Choices => say!(lang, "file-expected-choices"),
        Shape::Rows => say!(lang, "file-expected-rows"),
        Shape::Dice => say!(lang, "file-expected-dice"),
    }
}
