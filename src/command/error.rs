//! What can be wrong with a typed line.

use crate::dice::DiceError;
use crate::model::MAX_NAME_CHARS;
use crate::text::{Lang, dice_cause, say};

const MOST_CANDIDATES: usize = 12;

/// Each `usage` is the id of the message that shows how the command goes.
#[derive(Clone, Debug, PartialEq)]
pub enum ParseError {
    Unknown {
        what: NameKind,
        word: String,
        near: Option<String>,
    },
    Ambiguous {
        word: String,
        names: Vec<String>,
    },
    Usage {
        usage: &'static str,
    },
    ExtraWord {
        word: String,
        usage: &'static str,
    },
    /// A word of `join` that is none of the things that may follow the name.
    CannotPlace {
        word: String,
        usage: &'static str,
    },
    NeedsHitPoints {
        name: String,
        near: Option<String>,
    },
    NobodyPresent {
        group: String,
    },
    UnclosedQuote,
    Number {
        word: String,
        low: i32,
        high: i32,
    },
    Amount(String),
    NotDice(String),
    Dice {
        text: String,
        cause: DiceError,
    },
    NotYesOrNo(String),
    /// A weapon's dice were given for a creature that has its own.
    HasOwnWeapon {
        name: String,
    },
    /// A stunt was given the name of one of the fighter's own abilities.
    HasAbility {
        name: String,
    },
    FaultyStunt,
    NameLength,
    NotText,
    TooLong {
        most_bytes: usize,
    },
}

/// What a name was looked for among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Command,
    Fighter,
    /// A fighter or a side.
    Target,
    /// A fighter, a side or a kind of damage.
    TargetOrKind,
    Creature,
    Weapon,
    Usable,
    Item,
    Effect,
    Side,
    Stat,
    DamageKind,
    /// What `set` can change.
    Field,
}

impl NameKind {
    fn unknown_message(self) -> &'static str {
        match self {
            Self::Command => "mistake-unknown-command",
            Self::Fighter => "mistake-no-fighter",
            Self::Target => "mistake-no-target",
            Self::TargetOrKind => "mistake-no-target-or-kind",
            Self::DamageKind => "mistake-no-kind",
            Self::Stat => "mistake-no-stat",
            Self::Field => "mistake-no-field",
            Self::Creature => "mistake-no-creature",
            Self::Weapon => "mistake-no-weapon",
            Self::Usable => "mistake-no-usable",
            Self::Item => "mistake-no-item",
            Self::Effect => "mistake-no-effect",
            Self::Side => "mistake-no-side",
        }
    }
}

impl ParseError {
    pub fn say(&self, lang: Lang) -> String {
        let suggesting = |near: &Option<String>, mistake: String| match near {
            Some(name) => say!(lang, "mistake-did-you-mean", mistake = mistake, name = name),
            None => mistake,
        };
        match self {
            Self::Unknown { what, word, near } => {
                suggesting(near, say!(lang, what.unknown_message(), word = word))
            }
            Self::NeedsHitPoints { name, near } => {
                let unknown = say!(lang, NameKind::Creature.unknown_message(), word = name);
                suggesting(near, say!(lang, "mistake-needs-hit-points", mistake = unknown))
            }
            Self::Ambiguous { word, names } => {
                let more = if names.len() > MOST_CANDIDATES { ", …" } else { "" };
                let names = names[..names.len().min(MOST_CANDIDATES)].join(", ") + more;
                say!(lang, "mistake-ambiguous", word = word, names = names)
            }
            Self::Usage { usage } => say!(lang, "mistake-usage", usage = say!(lang, usage)),
            Self::ExtraWord { word, usage } => {
                say!(lang, "mistake-extra-word", word = word, usage = say!(lang, usage))
            }
            Self::CannotPlace { word, usage } => {
                say!(lang, "mistake-cannot-place", word = word, usage = say!(lang, usage))
            }
            Self::NobodyPresent { group } => say!(lang, "mistake-nobody-present", group = group),
            Self::UnclosedQuote => say!(lang, "mistake-unclosed-quote"),
            Self::Number { word, low, high } => {
                say!(lang, "mistake-number", word = word, low = *low, high = *high)
            }
            Self::Amount(word) => say!(lang, "mistake-amount", word = word),
            Self::NotDice(text) => say!(lang, "mistake-not-dice", word = text),
            Self::Dice { text, cause } => {
                say!(lang, "mistake-in-dice", word = text, cause = dice_cause(lang, *cause))
            }
            Self::NotYesOrNo(word) => say!(lang, "mistake-not-yes-or-no", word = word),
            Self::HasOwnWeapon { name } => say!(lang, "mistake-has-own-weapon", name = name),
            Self::HasAbility { name } => say!(lang, "mistake-has-ability", name = name),
            Self::FaultyStunt => say!(lang, "mistake-faulty-stunt"),
            Self::NameLength => say!(lang, "mistake-name", most = MAX_NAME_CHARS),
            Self::NotText => say!(lang, "mistake-not-text"),
            Self::TooLong { most_bytes } => say!(lang, "mistake-too-long", most = *most_bytes),
        }
    }
}
