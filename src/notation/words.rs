//! The words and signs that formulas know, in both languages.

use super::Owner;
use crate::names;

/// A name that no file has to define.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Hp,
    MaxHp,
    Round,
    Stacks,
    Amount,
    Last,
}

impl BuiltIn {
    pub const ALL: [Self; 6] =
        [Self::Hp, Self::MaxHp, Self::Round, Self::Stacks, Self::Amount, Self::Last];

    pub fn english(self) -> &'static str {
        match self {
            Self::Hp => "hp",
            Self::MaxHp => "max_hp",
            Self::Round => "round",
            Self::Stacks => "stacks",
            Self::Amount => "amount",
            Self::Last => "last",
        }
    }

    /// The manual gives the first. The others are what people try.
    pub fn russian(self) -> &'static [&'static str] {
        match self {
            Self::Hp => &["здоровье", "хп", "оз"],
            Self::MaxHp => &["макс_здоровье", "полное_здоровье", "макс_хп", "макс_оз"],
            Self::Round => &["раунд"],
            Self::Stacks => &["слои", "стаки"],
            Self::Amount => &["величина", "количество"],
            Self::Last => &["последнее"],
        }
    }

    /// `key` is a [`names::key`], which has no spaces, so `max hp` is found too.
    pub fn from_english(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|name| is_spelling_of(name.english(), key))
    }

    pub fn from_russian(key: &str) -> Option<Self> {
        let has_it = |name: &Self| name.russian().iter().any(|twin| is_spelling_of(twin, key));
        Self::ALL.into_iter().find(has_it)
    }
}

fn is_spelling_of(word: &str, key: &str) -> bool {
    word == key || word.chars().filter(|c| *c != '_').eq(key.chars())
}

impl Owner {
    /// Reads the word before the dot in `target.hp`.
    pub(super) fn from_prefix(word: &str) -> Option<Self> {
        match names::key(word).as_str() {
            "self" | "user" | "сам" | "я" => Some(Self::User),
            "target" | "цель" => Some(Self::Target),
            "other" | "другой" => Some(Self::Other),
            "placer" | "наложивший" => Some(Self::Placer),
            _ => None,
        }
    }
}

/// A name as a formula has to write it: in square brackets if it could be taken for something else.
pub fn written_name(name: &str) -> String {
    let is_word = |word: &str| {
        word.starts_with(begins_name) && word.chars().all(continues_name) && !is_die(word)
    };
    if name.split_whitespace().all(is_word) { name.to_owned() } else { format!("[{name}]") }
}

/// The hyphen, and what text editors and chats turn it into.
pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '\u{2010}'..='\u{2015}')
}

pub(super) fn is_die_letter(c: char) -> bool {
    "dDkKкКдД".contains(c)
}

pub(super) fn begins_name(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

pub(super) fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '\'' | '’' | '\u{300}'..='\u{36f}')
}

/// Whether a word is a die without its count, such as `d6`.
pub(super) fn is_die(word: &str) -> bool {
    word.strip_prefix(is_die_letter)
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}
