//! What the players may know. Everything on their screen passes through here.

use super::{Row, Standing, roster};
use crate::engine::{Amount, Check, Event, Fight, FighterId, Phase, Prompt, Purpose, TurnStage};
use crate::session::{Entry, Session};
use crate::text::{Narrator, Secrets, say};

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
        let is_rolled_by_all = || {
            let slot = prompt.who().map(|who| fight.slots()[fight.fighter(who).slot]);
            round == 1 || slot.is_some_and(|slot| fight.fighter(slot.first).enters < round)
        };
        let real = Moment { round, phase, actor, asked };
        match (is_unseen(actor), is_unseen(prompt.who()), phase) {
            _ if phase == Phase::Over => real,
            (false, false, _) => real,
            (false, true, Phase::Initiative) if actor.is_none() && is_rolled_by_all() => {
                Moment { asked: None, ..real }
            }
            (false, true, _) if actor.is_some() => {
                let is_preparing =
                    actor.is_some_and(|who| fight.fighter(who).stage == TurnStage::Preparing);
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
    pub fn read(self, entry: &Entry, narrator: Narrator<'_>) -> Option<String> {
        match self {
            Self::Gm => entry.say(narrator),
            Self::Players if entry.secret => None,
            Self::Players => public_sentence(entry, narrator),
        }
    }
}

/// One who hid in the course of the fight is out of sight, but not unknown.
pub fn secrets(session: &Session) -> Secrets {
    let fight = session.fight();
    let unseen = fight.fighters().ids().filter(|who| fight.fighter(*who).is_unseen());
    let mut secrets = Secrets { unknown: unseen.collect(), former_names: Vec::new() };
    if !secrets.unknown.iter().any(|who| fight.fighter(*who).hidden) {
        return secrets;
    }
    let mut has_begun = false;
    for (entry, _) in session.log() {
        match entry.event {
            Event::Hidden { who, hidden: true } if has_begun && !entry.secret => {
                secrets.unknown.retain(|other| *other != who);
            }
            Event::Renamed { who, from, .. } if entry.secret && fight.fighter(who).hidden => {
                secrets.former_names.push((who, from));
            }
            Event::InitiativeRolled { .. } | Event::TieRolled { .. } | Event::Hidden { .. } => {}
            ref event => has_begun = has_begun || !event.named().is_empty(),
        }
    }
    secrets
}

/// Every event is listed, so that a new one has to be judged before it can be shown.
fn public_sentence(entry: &Entry, narrator: Narrator<'_>) -> Option<String> {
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
        | Event::Ready { .. } => return is_theirs.then(|| narrator.event(&event))?,
        Event::Healed { before, after, .. } if before == after => return None,
        Event::Damaged { who, cause, before, after, .. }
        | Event::Healed { who, cause, before, after, .. }
            if !is_theirs =>
        {
            return Some(narrator.wound_without_figures(*who, *cause, after.cmp(&before)));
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
    narrator.event(&event)
}

/// How hurt a fighter looks, for those who may not see its hit points.
pub fn wounds(narrator: Narrator<'_>, who: FighterId) -> String {
    let id = match narrator.fight.fighter(who).thirds_left() {
        0 => "wounds-badly",
        1 => "wounds-wounded",
        2 => "wounds-scratched",
        _ => "wounds-none",
    };
    say!(narrator.lang, id)
}
