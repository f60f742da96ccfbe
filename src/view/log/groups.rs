//! The entries of one exchange, grouped by what they came of and then by whom they befell.

use std::collections::HashMap;

use crate::engine::{Cause, Departure, Event, FighterId, Source};
use crate::session::Entry;

/// The entries that share a row.
pub struct Group<'a> {
    pub topic: Topic<'a>,
    /// Those about the attack or use as a whole, such as its check.
    pub heading: Vec<&'a Event>,
    /// Those about each target. One who is attacked twice is here twice.
    pub targets: Vec<(FighterId, Vec<&'a Event>)>,
    pub is_fresh: bool,
    pub is_ruling: bool,
    pub exchange: u32,
    latest_place: HashMap<FighterId, usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic<'a> {
    /// An attack, a use, a trigger or an effect's list.
    Deed(FighterId, Source),
    Initiative,
    RollOff,
    Ruling,
    /// What came with time, such as an effect's end.
    Time,
    /// An entry that is a sentence by itself.
    Sentence(&'a Event),
}

/// In the order in which they began. Each entry comes with whether it is fresh.
pub fn groups<'a>(exchange: &[(&'a Entry, bool)]) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    for &(entry, is_fresh) in exchange {
        let Some((topic, target)) = place(entry) else { continue };
        let is_its_group = |group: &Group<'a>| {
            (group.exchange, group.topic) == (entry.exchange, topic)
                && !matches!(topic, Topic::Sentence(_))
        };
        let at = groups.iter().rposition(is_its_group).unwrap_or_else(|| {
            groups.push(Group::new(topic, entry));
            groups.len() - 1
        });
        groups[at].is_fresh |= is_fresh;
        groups[at].add(&entry.event, target);
    }
    groups
}

impl<'a> Group<'a> {
    fn new(topic: Topic<'a>, first: &Entry) -> Self {
        Self {
            topic,
            heading: Vec::new(),
            targets: Vec::new(),
            is_fresh: false,
            is_ruling: first.ruling,
            exchange: first.exchange,
            latest_place: HashMap::new(),
        }
    }

    fn add(&mut self, event: &'a Event, target: Option<FighterId>) {
        let Some(target) = target else { return self.heading.push(event) };
        match self.latest_place.get(&target) {
            Some(&at) if !matches!(event, Event::Attacked { .. }) => self.targets[at].1.push(event),
            _ => {
                self.latest_place.insert(target, self.targets.len());
                self.targets.push((target, vec![event]));
            }
        }
    }
}

/// An entry's row, and whom in that row it is about. `None` for what the rest of the screen shows.
fn place(entry: &Entry) -> Option<(Topic<'_>, Option<FighterId>)> {
    let event = &entry.event;
    let causeless = if entry.ruling { Topic::Ruling } else { Topic::Time };
    let deed = origin(entry).map_or(causeless, |(who, source)| Topic::Deed(who, source));
    Some(match *event {
        Event::TurnBegan(_)
        | Event::Paid { .. }
        | Event::Picked { .. }
        | Event::Interrupted(_)
        | Event::Influenced { .. } => {
            return None;
        }
        Event::Used { .. }
        | Event::Triggered { .. }
        | Event::CastChecked { .. }
        | Event::Released { .. }
        | Event::CameDue { .. }
        | Event::WindingUp { .. }
        | Event::TableRolled { .. } => (deed, None),
        Event::PaidHp { who, .. } if entry.origin.is_some_and(|(doer, _)| doer == who) => {
            (deed, None)
        }
        Event::Attacked { target: who, .. }
        | Event::Scheduled { target: who, .. }
        | Event::Summoned { owner: who, .. }
        | Event::Defended { who, .. }
        | Event::Warded { who, .. }
        | Event::Redirected { who, .. }
        | Event::Damaged { who, .. }
        | Event::Slain { who, .. }
        | Event::PaidHp { who, .. }
        | Event::Healed { who, .. }
        | Event::HealingPrevented(who)
        | Event::HitPointsSet { who, .. }
        | Event::Fell(who)
        | Event::Rose(who)
        | Event::EffectPlaced { who, .. }
        | Event::EffectKept { who, .. }
        | Event::EffectRetimed { who, .. }
        | Event::EffectEnded { who, .. }
        | Event::Stacked { who, .. }
        | Event::Immune { who, .. }
        | Event::ItemsChanged { who, .. }
        | Event::Ready { who, .. }
        | Event::Locked { who, .. }
        | Event::StatChanged { who, .. }
        | Event::InitiativeChanged { who, .. }
        | Event::Checked { who, .. }
        | Event::Contested { who, .. }
        | Event::ChanceRolled { who, .. }
        | Event::Changed { who, .. }
        | Event::Cancelled { who, .. }
        | Event::Rerolled { who, .. } => (deed, Some(who)),
        Event::Left { who, why: Departure::Fled } if deed != causeless => (deed, Some(who)),
        Event::InitiativeRolled { who, .. } => (Topic::Initiative, Some(who)),
        Event::TieRolled { who, .. } => (Topic::RollOff, Some(who)),
        Event::Joined { who, .. }
        | Event::Entered(who)
        | Event::HitPointsRolled { who, .. }
        | Event::Rested(who)
        | Event::Left { who, .. } => (Topic::Time, Some(who)),
        Event::RoundBegan(_)
        | Event::Reminder(_)
        | Event::Ambush
        | Event::ActionLost(_)
        | Event::ActionForbidden { .. }
        | Event::ActionsGained { .. }
        | Event::ActionOwed(_)
        | Event::ExtraTurn(_)
        | Event::Chose { .. }
        | Event::Interacted { .. }
        | Event::WindupBroken { .. }
        | Event::NothingToCure { .. }
        | Event::NoRoom
        | Event::ChangedSide { .. }
        | Event::Renamed { .. }
        | Event::Hidden { .. }
        | Event::Note(_)
        | Event::Skipped(_)
        | Event::Delayed(_)
        | Event::Moved { .. }
        | Event::InitiativeCalled
        | Event::Forced
        | Event::MadeCamp
        | Event::Ended(_)
        | Event::Reopened
        | Event::Said { .. }
        | Event::Decided { .. }
        | Event::GoalReached { .. }
        | Event::Stalemate
        | Event::Overrun(_)
        | Event::DiceRolled { .. }
        | Event::Corrected { .. }
        | Event::Reloaded { .. } => (Topic::Sentence(event), None),
    })
}

/// An entry of an old save has no origin but what its event tells.
fn origin(entry: &Entry) -> Option<(FighterId, Source)> {
    entry.origin.or_else(|| match entry.event {
        Event::Damaged { who, cause: Cause::Effect { effect, .. }, .. }
        | Event::Healed { who, cause: Cause::Effect { effect, .. }, .. } => {
            Some((who, Source::Effect(effect)))
        }
        ref event => event.origin(),
    })
}
