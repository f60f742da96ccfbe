//! The words that take no arguments.

use super::macros::vocabulary;
use super::{Piece, Vocabulary};
use crate::model::Moment;

pub static MOMENTS: Vocabulary = Vocabulary { name: "MOMENTS", pieces: &MOMENT_PIECES };

static MOMENT_PIECES: [Piece; Moment::ALL.len()] = super::macros::pieces_of!(Moment, "moment");

vocabulary! {
    /// The groups of one fighter, of whom a condition may speak.
    WHO = "group" { Self, Target, Other, Subject, Placer, Owner, Aimed }
}

vocabulary! {
    /// The targets that the user chooses.
    CHOSEN = "group" { Enemy, Ally }
}

vocabulary! { ABILITY_KINDS = "sort" { Magic, Domain, Racial, Technique } }
vocabulary! { ITEM_KINDS = "sort" { Item, Potion, Resource } }
vocabulary! { HELPER_KINDS = "sort" { Pet, Mercenary, Summon } }
vocabulary! { AGENTS = "means" { Weapon, Magic, Domain, Racial, Technique, Item, Potion, Effect, Area } }
vocabulary! { CHECKS = "d20" { Attack, Ability, Block, Dodge, Check } }
vocabulary! { DEFENCES = "answer" { Block, Dodge, Ability } }
vocabulary! {
    FORBIDS = "ban" {
        Action, Attack, Ability, Magic, Domain, Racial, Technique, Item, Potion,
        Block, Dodge, Counter, Healing,
    }
}
vocabulary! { POTIONS = "sort" { Potion } }
vocabulary! { ENDLESS = "word" { None } }
vocabulary! { PERIODS = "word" { Fight, Round, Rest, Never } }
vocabulary! { TIES = "word" { RollOff, Replace } }
vocabulary! { DURATIONS = "word" { User, Bearer } }
vocabulary! { EXHAUSTED_BY = "word" { CounterHit, CounterAttempt } }
vocabulary! { DEFENDERS = "word" { Everyone, Players } }
vocabulary! { ANNOUNCE = "word" { Dice, Totals } }
