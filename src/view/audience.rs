//! What the players may know. Everything on their screen passes through here.

use super::{Row, Standing, roster};
use crate::engine::{Amount, Check, Event, Fight, FighterId, Phase, Prompt, Purpose, Stage};
use crate::session::{Entry, Session};
use crate::text::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Gm,
    Players,
}

/// Where the fight seems to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub round: u32,
    pub phase: Phase,
    pub actor: Option<FighterId>,
    /// Who is being asked, if not the actor.
    pub asked: Option<FighterId>,
}

impl Audience {
    pub fn sees(self, fight: &Fight, who: FighterId) -> bool {
        self == Self::Gm || !fight.fighter(who).is_unseen()
    }

    /// A pause would give away a hidden fighter's turn or answer, so the players are shown what
    /// would be going on without it.
    pub fn moment(self, fight: &Fight) -> Moment {
        let (round, phase, actor, prompt) =
            (fight.round(), fight.phase(), fight.actor(), fight.prompt());
        let is_unseen = |who: Option<FighterId>| who.is_some_and(|who| !self.sees(fight, who));
        // A roll-off may be against someone unseen.
        let is_told = self == Self::Gm || !matches!(prompt, Prompt::Roll(_, Purpose::Tie));
        let asked = prompt.who().filter(|who| is_told && Some(*who) != actor);
        let real = Moment { round, phase, actor, asked };
        match (is_unseen(actor), is_unseen(prompt.who()), phase) {
            _ if phase == Phase::Over => real,
            (false, false, _) => real,
            (false, true, Phase::Initiative) if actor.is_none() && round == 1 => {
                Moment { asked: None, ..real }
            }
            (false, true, _) if actor.is_some() => {
                let is_preparing =
                    actor.is_some_and(|who| fight.fighter(who).stage == Stage::Preparing);
                let phase = if is_preparing { Phase::Preparation } else { Phase::Action };
                Moment { phase, asked: None, ..real }
            }
            _ => self.next_in_sight(fight),
        }
    }

    /// The start of the next turn that can be shown, in this round or the one after.
    fn next_in_sight(self, fight: &Fight) -> Moment {
        let (rows, round) = (roster(fight, Self::Gm), fight.round());
        let is_able = |row: &&Row| {
            row.fighter().is_some_and(|who| fight.fighter(who).stands() && self.sees(fight, who))
        };
        let now = rows.iter().position(|row| row.standing(fight, fight.actor()) == Standing::Now);
        let (before, after) = rows.split_at(now.unwrap_or(0));
        let first = |wanted| {
            // A helper above the actor has had its turn, though its slot has not.
            let others =
                before.iter().filter(|row| !matches!(row, Row::Fighter { depth: 1.., .. }));
            let mut able = after.iter().chain(others).filter(is_able);
            able.find(|row| row.standing(fight, None) == wanted).map(|row| (round, row))
        };
        let next = first(Standing::Later).or_else(|| first(Standing::Delayed));
        let next = next.or_else(|| Some((round + 1, rows.iter().find(is_able)?)));
        let (round, actor) = next.map_or((round, None), |(round, row)| (round, row.fighter()));
        Moment { round, phase: Phase::Preparation, actor, asked: None }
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

/// Those of whom the players have never heard. One who hid after they had read of it is no secret.
pub fn secrets(session: &Session) -> Vec<FighterId> {
    let fight = session.fight();
    let mut secrets: Vec<_> =
        fight.fighters().ids().filter(|who| fight.fighter(*who).is_unseen()).collect();
    let mut hidden = secrets.iter().map(|who| fight.fighter(*who));
    if hidden.any(|fighter| fighter.hidden && fighter.name.number.is_some()) {
        let is_public = |entry: &&Entry| {
            !entry.secret
                && !matches!(entry.event, Event::InitiativeRolled { .. } | Event::TieRolled { .. })
        };
        let mut is_known = vec![false; fight.fighters().len()];
        for entry in session.log().map(|(entry, _)| entry).filter(is_public) {
            entry.event.named().into_iter().for_each(|who| is_known[usize::from(who)] = true);
        }
        secrets.retain(|who| !is_known[usize::from(*who)]);
    }
    secrets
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
        Event::Healed { before, after, .. } if before == after => return None,
        Event::Damaged { who, cause, before, after, .. }
        | Event::Healed { who, cause, before, after, .. }
            if !is_theirs =>
        {
            return Some(words.wound_without_figures(*who, *cause, after.cmp(&before)));
        }
        // What a drain offers beyond the need is what its victim had left.
        Event::Healed { amount, stopped, before, after, .. } if amount.shown.is_none() => {
            (*amount, *stopped) = (Amount::exactly((*after - *before) as i32), 0);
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
