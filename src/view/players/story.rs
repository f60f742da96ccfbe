//! The log as the players may read it: a short passage for each exchange.

use super::Witness;
use super::sentences::{Fate, Told};
use crate::engine::{Event, FighterId};
use crate::session::Entry;
use crate::view::exchanges;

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
        let passages =
            exchanges(self.seen.entries.iter().rev().copied(), |entry| entry).map(|entries| {
                let passage = self.passage(round, &entries);
                let begins_round =
                    entries.iter().any(|entry| matches!(entry.event, Event::RoundBegan(_)));
                round -= u32::from(begins_round && round > 1);
                passage
            });
        let mut passages: Vec<_> =
            passages.filter(|own| !own.sentences.is_empty()).take(most).collect();
        passages.reverse();
        passages
    }

    fn passage(self, round: u32, entries: &[&Entry]) -> Passage {
        let mut told: Vec<(&Entry, Told)> = Vec::new();
        for &entry in entries {
            if let Some((attack, hit)) = told.last_mut()
                && let Some(text) = self.hit_with_damage(attack, entry)
            {
                (*attack, *hit) = (entry, Told::Sentence(text));
            } else {
                told.extend(self.told(entry).map(|own| (entry, own)));
            }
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
