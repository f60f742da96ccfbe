//! What can be wrong with a typed line.

use super::Verb;
use crate::model::MAX_NAME_CHARS;
use crate::text::{Lang, say};

const MOST_CANDIDATES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    Unknown { message: &'static str, word: String, near: Option<String> },
    Ambiguous { word: String, names: Vec<String> },
    Usage(Verb),
    ExtraWord(Verb, String),
    UnclosedQuote,
    Number { word: String, low: i32, high: i32 },
    Amount(String),
    Name,
    NotText,
    TooLong,
}

impl Mistake {
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Unknown { message, word, near } => {
                let mistake = say!(lang, message, word = word);
                match near {
                    Some(name) => {
                        say!(lang, "mistake-did-you-mean", mistake = mistake, name = name)
                    }
                    None => mistake,
                }
            }
            Self::Ambiguous { word, names } => {
                let more = if names.len() > MOST_CANDIDATES { ", …" } else { "" };
                let names = names[..names.len().min(MOST_CANDIDATES)].join(", ") + more;
                say!(lang, "mistake-ambiguous", word = word, names = names)
            }
            Self::Usage(verb) => say!(lang, "mistake-usage", usage = verb.usage(lang)),
            Self::ExtraWord(verb, word) => {
                say!(lang, "mistake-extra-word", word = word, usage = verb.usage(lang))
            }
            Self::UnclosedQuote => say!(lang, "mistake-unclosed-quote"),
            Self::Number { word, low, high } => {
                say!(lang, "mistake-number", word = word, low = *low, high = *high)
            }
            Self::Amount(word) => say!(lang, "mistake-amount", word = word),
            Self::Name => say!(lang, "mistake-name", most = MAX_NAME_CHARS),
            Self::NotText => say!(lang, "mistake-not-text"),
            Self::TooLong => say!(lang, "mistake-too-long"),
        }
    }
}
