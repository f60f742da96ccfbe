//! What each kind of thing is called, and what is said of it.

use crate::text::{Lang, say};
use crate::workshop::Kind;

/// Its list, one of them, the row that adds one, what they are, and what to type in its form.
fn messages(kind: Kind) -> [&'static str; 5] {
    match kind {
        Kind::Fight => [
            "shelf-fights",
            "shelf-fight",
            "shelf-new-fight",
            "shelf-about-fight",
            "form-tip-fight",
        ],
        Kind::Hero => [
            "shelf-heroes",
            "shelf-hero",
            "shelf-new-hero",
            "shelf-about-hero",
            "form-tip-creature",
        ],
        Kind::Creature => [
            "shelf-creatures",
            "shelf-creature",
            "shelf-new-creature",
            "shelf-about-creature",
            "form-tip-creature",
        ],
        Kind::Ability => [
            "shelf-abilities",
            "shelf-ability",
            "shelf-new-ability",
            "shelf-about-ability",
            "form-tip-ability",
        ],
        Kind::Item => {
            ["shelf-items", "shelf-item", "shelf-new-item", "shelf-about-item", "form-tip-item"]
        }
        Kind::Effect => [
            "shelf-effects",
            "shelf-effect",
            "shelf-new-effect",
            "shelf-about-effect",
            "form-tip-effect",
        ],
        Kind::Rules => [
            "shelf-rules",
            "shelf-house-rules",
            "shelf-house-rules",
            "shelf-about-rules",
            "form-tip-rules",
        ],
    }
}

pub fn many(kind: Kind, lang: Lang) -> String {
    say!(lang, messages(kind)[0])
}

pub fn one(kind: Kind, lang: Lang) -> String {
    say!(lang, messages(kind)[1])
}

pub fn new(kind: Kind, lang: Lang) -> String {
    say!(lang, messages(kind)[2])
}

pub fn about(kind: Kind, lang: Lang) -> String {
    say!(lang, messages(kind)[3])
}

pub fn tip(kind: Kind, lang: Lang) -> String {
    say!(lang, messages(kind)[4])
}
