//! The words and signs that formulas know, in both languages.

use super::{Function, Owner};
use crate::names;

impl Owner {
    /// Reads the word before the dot in `target.hp`.
    pub(super) fn from_prefix(word: &str) -> Option<Self> {
        match names::key(word).as_str() {
            "self" | "user" | "сам" | "я" => Some(Self::User),
            "target" | "цель" => Some(Self::Target),
            "other" | "другой" => Some(Self::Other),
            "placer" | "наложивший" => Some(Self::Placer),
            "aimed" | "исходная" => Some(Self::Aimed),
            "subject" | "тот" => Some(Self::Subject),
            "owner" | "хозяин" => Some(Self::Master),
            _ => None,
        }
    }

    pub(super) fn from_possessive(words: &str) -> Option<Self> {
        let key = names::key(words.trim_start_matches("the ").trim_start_matches("its "));
        POSSESSIVES.iter().find(|(_, words)| is_among(words, &key)).map(|(owner, _)| *owner)
    }

    /// Takes a name apart that says whose it is as a card does: `target's HP`, «здоровье цели».
    pub fn split_possessive(name: &str) -> Option<(Self, &str)> {
        let owner_of = Self::from_possessive;
        let cuts = name.match_indices(char::is_whitespace).map(|(at, _)| name.split_at(at));
        cuts.into_iter().find_map(|(first, last)| {
            (owner_of(first).zip(Some(last.trim()))).or(owner_of(last).zip(Some(first.trim())))
        })
    }
}

const POSSESSIVES: [(Owner, &[&str]); 7] = [
    (
        Owner::User,
        &["own", "bearer's", "свое", "свой", "своя", "свои", "носителя", "бойца", "самого бойца"],
    ),
    (Owner::Target, &["target's", "цели"]),
    (
        Owner::Other,
        &[
            "attacker's",
            "victim's",
            "healer's",
            "opponent's",
            "fallen ally's",
            "other party's",
            "атакующего",
            "жертвы",
            "лекаря",
            "противника",
            "павшего союзника",
            "второго участника",
            "другого",
        ],
    ),
    (Owner::Placer, &["caster's", "placer's", "наложившего"]),
    (Owner::Aimed, &["original target's", "исходной цели"]),
    (Owner::Subject, &["that fighter's", "subject's", "того бойца"]),
    (Owner::Master, &["owner's", "хозяина"]),
];

impl Function {
    pub(super) fn from_word(word: &str) -> Option<Self> {
        match names::key(word).as_str() {
            "min" | "мин" | "минимум" | "меньшее" => Some(Self::Min),
            "max" | "макс" | "максимум" | "большее" => Some(Self::Max),
            "mod" | "остаток" => Some(Self::Remainder),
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

/// Whether a `names::key` spells one of `words`, which are in small letters.
pub fn is_among(words: &[&str], key: &str) -> bool {
    let is_spelt = |word: &str| word.chars().filter(|c| !matches!(c, '_' | ' ')).eq(key.chars());
    words.iter().any(|word| *word == key || is_spelt(word))
}
