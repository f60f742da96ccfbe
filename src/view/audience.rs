//! What the players may know. Everything on their screen passes through here.

use super::listed_fighters;
use crate::engine::{Check, Event, Fight, FighterId, Phase};
use crate::session::Entry;
use crate::text::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Gm,
    Players,
}

impl Audience {
    pub fn sees(self, fight: &Fight, who: FighterId) -> bool {
        self == Self::Gm || !fight.fighter(who).is_unseen()
    }

    /// Whose turn it seems to be, and its phase. A gap would give a hidden fighter's turn away, so
    /// the players are shown the next one as if it had begun.
    pub fn turn(self, fight: &Fight) -> (Option<FighterId>, Phase) {
        let Some(actor) = fight.actor().filter(|actor| !self.sees(fight, *actor)) else {
            return (fight.actor(), fight.phase());
        };
        let mut order = listed_fighters(fight);
        let place = order.iter().position(|who| *who == actor).unwrap_or(0);
        order.rotate_left(place);
        let next =
            order.into_iter().find(|who| self.sees(fight, *who) && fight.fighter(*who).stands());
        (next, Phase::Preparation)
    }

    pub fn sees_figures(self, fight: &Fight, who: FighterId) -> bool {
        self == Self::Gm || fight.is_player(who)
    }

    /// A line of the log, if this audience may read it.
    pub fn read(self, entry: &Entry, words: Words<'_>) -> Option<String> {
        match self {
            Self::Gm => entry.say(words),
            Self::Players if entry.secret => None,
            Self::Players => public_sentence(entry, words),
        }
    }
}

/// Every event is listed, so that a new one has to be judged before it can be shown.
fn public_sentence(entry: &Entry, words: Words<'_>) -> Option<String> {
    let mut event = entry.event.clone();
    let is_theirs = entry.of_player;
    match &mut event {
        Event::Reminder(_)
        | Event::Note(_)
        | Event::Ambush
        | Event::TieRolled { .. }
        | Event::Hidden { .. }
        | Event::Renamed { .. }
        | Event::NothingToCure { .. }
        | Event::Moved { .. }
        | Event::NoRoom
        | Event::Forced => return None,
        Event::InitiativeRolled { .. }
        | Event::Paid { .. }
        | Event::ItemsChanged { .. }
        | Event::Ready { .. } => return is_theirs.then(|| words.event(&event))?,
        Event::Damaged { who, cause, .. } if !is_theirs => {
            return Some(words.wound_without_figures(*who, *cause, false));
        }
        Event::Healed { who, cause, .. } if !is_theirs => {
            return Some(words.wound_without_figures(*who, *cause, true));
        }
        Event::Attacked { check, .. }
        | Event::CastChecked { check, .. }
        | Event::Defended { check, .. } => {
            *check = Check { roll: check.roll.filter(|_| is_theirs), ..*check };
        }
        Event::Interacted { text, .. } if !is_theirs => text.clear(),
        Event::RoundBegan(_)
        | Event::Joined { .. }
        | Event::Entered(_)
        | Event::TurnBegan(_)
        | Event::ActionLost(_)
        | Event::Interacted { .. }
        | Event::Used { .. }
        | Event::Warded { .. }
        | Event::Damaged { .. }
        | Event::Healed { .. }
        | Event::Fell(_)
        | Event::Rose(_)
        | Event::EffectPlaced { .. }
        | Event::EffectKept { .. }
        | Event::Immune { .. }
        | Event::EffectEnded { .. }
        | Event::Summoned { .. }
        | Event::Left { .. }
        | Event::ChangedSide { .. }
        | Event::Skipped(_)
        | Event::Delayed(_)
        | Event::InitiativeCalled
        | Event::Interrupted(_)
        | Event::Ended(_)
        | Event::Reopened => {}
    }
    words.event(&event)
}

/// How hurt a fighter looks, for those who may not see its hit points.
pub fn wounds(words: Words<'_>, who: FighterId) -> String {
    let id = match words.fight.fighter(who).thirds_left() {
        0 => "wounds-badly",
        1 => "wounds-wounded",
        2 => "wounds-scratched",
        _ => "wounds-none",
    };
    say!(words.lang, id)
}
