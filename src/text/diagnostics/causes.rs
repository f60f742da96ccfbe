//! The words for each problem that a file can have.

use crate::content::{
    Category, MAX_FILES, MAX_MIB, Problem, Shape, SyntaxError, Unreadable, Warning,
};
use crate::dice::{DiceError, MAX_DICE, MAX_NUMBER, MAX_SIDES};
use crate::model::{MAX_FIGHTERS, MAX_NAME_CHARS};
use crate::names;
use crate::text::{Lang, say};

pub fn cause(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::Unreadable { path, cause } => unreadable(lang, path, *cause),
        Problem::SyntaxError(slip) => self::slip(lang, *slip),
        Problem::Warning(warning) => self::warning(lang, warning),

        Problem::TooManyBytes => say!(lang, "file-limit-bytes", limit = MAX_MIB),
        Problem::TooManyFiles => say!(lang, "file-limit-files", limit = MAX_FILES),
        Problem::TooManyFighters => say!(lang, "file-limit-fighters", limit = MAX_FIGHTERS),
        Problem::NameTooLong => say!(lang, "file-limit-name", limit = MAX_NAME_CHARS),
        Problem::NumberTooLarge => dice_error(lang, DiceError::TooLarge),

        Problem::Expected(shape) => expected(lang, *shape),
        Problem::UnknownField { found, .. } => say!(lang, "file-unknown-field", found = found),
        Problem::UnknownWord { found, .. } => say!(lang, "file-unknown-word", found = found),
        Problem::CyrillicLetter { found, letter } => {
            say!(lang, "file-cyrillic-letter", found = found, letter = letter.to_string())
        }
        Problem::MissingField(field) => say!(lang, "file-missing-field", field = *field),
        Problem::RepeatedField(field) => say!(lang, "file-repeated-field", field = *field),
        Problem::RepeatedKey(key) => say!(lang, "file-repeated-key", key = key),
        Problem::Dice(error) => dice_error(lang, *error),
        Problem::EmptyName => say!(lang, "file-empty-name"),
        Problem::BelowMinimum(least) => say!(lang, "file-below-minimum", least = *least),

        Problem::UnknownName(wanted, name) | Problem::WrongCategory { name, wanted, .. } => {
            say!(lang, "file-unknown-name", category = selector(*wanted), name = name)
        }
        Problem::DefinedTwice(category, name) => {
            say!(lang, "file-defined-twice", category = selector(*category), name = name)
        }
        Problem::RuleSetTwice(field) => say!(lang, "file-rule-set-twice", field = *field),

        Problem::Arguments(examples) => say!(lang, "file-arguments", examples = *examples),
        Problem::MisplacedOutcome { outcome, .. } => {
            say!(lang, "file-misplaced-outcome", outcome = *outcome)
        }
        Problem::TargetNeeded => say!(lang, "file-target-needed"),
        Problem::SummonNeedsSelf => say!(lang, "file-summon-needs-self"),
        Problem::WardNeedsOutOfTurn => say!(lang, "file-ward-needs-out-of-turn"),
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
pub fn advice(lang: Lang, problem: &Problem) -> Option<String> {
    let choose = |words: &[&str]| say!(lang, "file-advice-choose", words = words.join(", "));
    Some(match problem {
        Problem::UnknownField { known, .. } => choose(known),
        Problem::UnknownWord { known, .. } => choose(known),
        Problem::MisplacedOutcome { allowed, .. } => choose(allowed),
        Problem::WrongCategory { name, is, .. } => {
            say!(lang, "file-advice-category", category = selector(*is), name = name)
        }
        Problem::RuleSetTwice(_) => say!(lang, "file-advice-set-rule"),
        Problem::Unreadable { cause: Unreadable::RichText | Unreadable::NotText, .. } => {
            say!(lang, "file-advice-plain-text")
        }
        _ => return None,
    })
}

pub fn dice_error(lang: Lang, error: DiceError) -> String {
    match error {
        DiceError::Empty => say!(lang, "file-dice-empty"),
        DiceError::Unexpected(found) => {
            let found = names::plain_char(found).unwrap_or(char::REPLACEMENT_CHARACTER);
            say!(lang, "file-dice-unexpected", found = found.to_string())
        }
        DiceError::Unfinished => say!(lang, "file-dice-unfinished"),
        DiceError::NoDice => say!(lang, "file-dice-none"),
        DiceError::NoSides => say!(lang, "file-dice-no-sides"),
        DiceError::Subtracted => say!(lang, "file-dice-subtracted"),
        DiceError::TooManyDice => say!(lang, "file-limit-dice", limit = MAX_DICE),
        DiceError::TooManySides => say!(lang, "file-limit-sides", limit = MAX_SIDES),
        DiceError::TooLarge => say!(lang, "file-limit-number", limit = MAX_NUMBER),
    }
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
        Unreadable::Failed => say!(lang, "file-unreadable", path = path),
    }
}

fn slip(lang: Lang, slip: SyntaxError) -> String {
    match slip {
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
        Shape::Text => say!(lang, "file-expected-text"),
        Shape::Number => say!(lang, "file-expected-number"),
        Shape::Dice => say!(lang, "file-expected-dice"),
    }
}

fn warning(lang: Lang, warning: &Warning) -> String {
    match warning {
        Warning::HealsEnemy => say!(lang, "file-heals-enemy"),
        Warning::MisspeltKind(kind) => say!(lang, "file-misspelt-kind", kind = kind),
        Warning::UnpayableCost { creature, ability, item, cost, owned } => say!(
            lang,
            "file-unpayable-cost",
            creature = creature,
            ability = ability,
            item = item,
            cost = *cost,
            owned = *owned,
        ),
        Warning::HidesExhaustion => say!(lang, "file-hides-exhaustion"),
        Warning::IdleUpTo => say!(lang, "file-idle-up-to"),
        Warning::IdleResource => say!(lang, "file-idle-resource"),
    }
}
