//! The log as the players may read it: short passages, such as an attack with all that came of it.

use super::Witness;
use crate::engine::{Cause, Event, Timing};
use crate::model::Trigger;
use crate::session::{Entry, Session};

/// A long passage, such as a fireball among a hundred rats, is continued in another.
const LONGEST_PASSAGE: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub round: u32,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub text: String,
    /// Someone has fallen.
    pub is_loud: bool,
}

impl Witness<'_> {
    /// Reads the log from its end, and only as far as it must.
    pub(super) fn story(self, session: &Session, most: usize) -> Vec<Passage> {
        let mut round = self.fight.round();
        let entries = session.log().rev().map(|(entry, _)| entry).filter(|entry| !entry.secret);
        let mut passages = Vec::new();
        // The passage being read, its last sentence first.
        let mut told: Vec<(&Entry, String)> = Vec::new();
        for entry in entries {
            let ends_round = matches!(entry.event, Event::RoundBegan(_));
            let sentence = self.sentence(entry);
            let is_opening = sentence.is_some() && opens_passage(entry);
            told.extend(sentence.map(|text| (entry, text)));
            if !told.is_empty() && (ends_round || is_opening || told.len() == LONGEST_PASSAGE) {
                passages.push(self.passage(round, std::mem::take(&mut told)));
            }
            if passages.len() == most {
                break;
            }
            round -= u32::from(ends_round && round > 1);
        }
        passages.extend((!told.is_empty()).then(|| self.passage(round, told)));
        passages.reverse();
        passages
    }

    fn passage(self, round: u32, mut told: Vec<(&Entry, String)>) -> Passage {
        told.reverse();
        if let [(attack, _), (damage, _), ..] = told[..]
            && let Some(text) = self.hit_with_damage(attack, damage)
        {
            told.splice(..2, [(attack, text)]);
        }
        let sentence = |(entry, text): (&Entry, String)| Sentence {
            text,
            is_loud: matches!(entry.event, Event::Fell(_)),
        };
        Passage { round, sentences: told.into_iter().map(sentence).collect() }
    }
}

/// Whether an entry starts something, and is not what came of an earlier one.
fn opens_passage(entry: &Entry) -> bool {
    match entry.event {
        Event::Fell(_) | Event::Rose(_) | Event::Ended(_) => false,
        _ if entry.ruling => true,
        Event::Damaged { cause, .. } | Event::Healed { cause, .. } => {
            !matches!(cause, Cause::Fighter(_))
        }
        Event::Used { timing, .. } => timing != Timing::OutOfTurn,
        Event::Triggered { on, .. } => {
            matches!(on, Trigger::Start | Trigger::Turn | Trigger::TurnEnd)
        }
        Event::Attacked { .. }
        | Event::Interacted { .. }
        | Event::InitiativeRolled { .. }
        | Event::Entered(_)
        | Event::ActionLost(_) => true,
        _ => false,
    }
}
