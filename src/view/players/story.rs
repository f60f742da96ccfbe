//! The log as the players may read it: short passages, such as an attack with all that came of it.

use super::Witness;
use super::sentences::{Fate, Told};
use crate::engine::{Cause, Event, FighterId, Timing};
use crate::model::Moment;
use crate::session::Entry;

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
    /// The latest passages. No more of the log is put into words than they need.
    pub(super) fn story(self, most: usize) -> Vec<Passage> {
        let mut round = self.fight.round();
        let entries = self.seen.entries.iter().rev().copied();
        let mut passages = Vec::new();
        // The passage being read, its last sentence first.
        let mut told: Vec<(&Entry, Told)> = Vec::new();
        for entry in entries {
            let ends_round = matches!(entry.event, Event::RoundBegan(_));
            let sentence = self.told(entry);
            let is_opening = sentence.is_some() && opens_passage(entry);
            told.extend(sentence.map(|text| (entry, text)));
            if !told.is_empty() && (ends_round || is_opening) {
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

    fn passage(self, round: u32, mut told: Vec<(&Entry, Told)>) -> Passage {
        told.reverse();
        if let [(attack, _), (damage, _), ..] = told[..]
            && let Some(text) = self.hit_with_damage(attack, damage)
        {
            told.splice(..2, [(attack, Told::Sentence(text))]);
        }
        let sentence = |draft: Draft| Sentence {
            text: match draft.told {
                Told::Sentence(text) => text,
                Told::Of(_, fate) => self.say_of(&draft.fighters, &fate),
            },
            is_loud: draft.is_loud,
        };
        Passage { round, sentences: merged(told).into_iter().map(sentence).collect() }
    }
}

/// A sentence that may yet take in more fighters.
struct Draft {
    told: Told,
    fighters: Vec<FighterId>,
    is_loud: bool,
}

/// What befell several fighters alike is told once, unless that would put a fighter's own events
/// out of order, or before the deed that led to them.
fn merged(told: Vec<(&Entry, Told)>) -> Vec<Draft> {
    let mut drafts: Vec<Draft> = Vec::new();
    for (entry, told) in told {
        let mut fighters = Vec::new();
        if let Told::Of(who, fate) = &told {
            if let Some(alike) = draft_for(&mut drafts, *who, fate) {
                alike.fighters.push(*who);
                continue;
            }
            fighters.push(*who);
        }
        drafts.push(Draft { told, fighters, is_loud: matches!(entry.event, Event::Fell(_)) });
    }
    drafts
}

fn draft_for<'a>(drafts: &'a mut [Draft], who: FighterId, fate: &Fate) -> Option<&'a mut Draft> {
    let is_of_others =
        |draft: &&mut Draft| !draft.fighters.is_empty() && !draft.fighters.contains(&who);
    let mut open = drafts.iter_mut().rev().take_while(is_of_others);
    open.find(|draft| matches!(&draft.told, Told::Of(_, own) if own == fate))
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
            matches!(on, Moment::Start | Moment::Turn | Moment::TurnEnd)
        }
        Event::Attacked { .. }
        | Event::Interacted { .. }
        | Event::InitiativeRolled { .. }
        | Event::Entered(_)
        | Event::ActionLost(_) => true,
        _ => false,
    }
}
