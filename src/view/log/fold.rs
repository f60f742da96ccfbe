//! Gathers the entries of the log into exchanges: all that one attack or use did to one target.

use crate::engine::{Cause, Defence, EndReason, Event, Fight, FighterId, Source, Targets, Timing};
use crate::model::Outcome;
use crate::session::Entry;

/// A row that has yet to be put into words.
pub struct Draft<'a> {
    pub body: Body<'a>,
    pub is_fresh: bool,
    pub is_ruling: bool,
}

pub enum Body<'a> {
    Exchange(Blow<'a>),
    /// An entry that is part of no exchange.
    Alone(&'a Event),
}

/// Who does what, at whom.
#[derive(Clone, PartialEq)]
pub struct Action {
    pub who: FighterId,
    /// `None` for a ruling, or if the log does not tell.
    pub source: Option<Source>,
    /// Empty when an ability picks its own.
    pub targets: Targets,
    pub is_out_of_turn: bool,
    /// Of its check, once that has been made.
    pub power: Option<u32>,
    /// The row in which it began, which tells two uses of one ability apart.
    first_row: usize,
}

/// What an action has done to one target so far.
pub struct Blow<'a> {
    pub action: Action,
    /// `None` until it has reached someone.
    pub target: Option<FighterId>,
    /// What stopped some of it, and how many percent.
    pub stopped: Option<(Stopper, u32)>,
    pub lost: Option<u32>,
    pub gained: Option<u32>,
    /// The target's hit points after it, if it touched them.
    pub hp: Option<u32>,
    /// Effects placed and removed, and the like.
    pub notes: Vec<&'a Event>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stopper {
    Defence(Defence),
    Ward,
}

/// `entries` come oldest first, each with whether it is fresh, and so do the rows.
pub fn fold<'a>(
    fight: &'a Fight,
    entries: impl Iterator<Item = (&'a Entry, bool)>,
) -> Vec<Draft<'a>> {
    let mut folder = Folder { fight, rows: Vec::new(), is_fresh: false, is_ruling: false };
    for (entry, is_fresh) in entries {
        folder.is_fresh = is_fresh;
        folder.is_ruling = entry.ruling;
        folder.add(&entry.event);
    }
    folder.rows
}

struct Folder<'a> {
    fight: &'a Fight,
    rows: Vec<Draft<'a>>,
    /// Of the entry that is being added.
    is_fresh: bool,
    is_ruling: bool,
}

impl<'a> Folder<'a> {
    fn add(&mut self, event: &'a Event) {
        match *event {
            Event::Attacked { who, target, weapon, counter, check } => {
                let source = if counter { Source::Counter(weapon) } else { Source::Weapon(weapon) };
                let action = self.action(who, Some(source), &[target]);
                self.open(Action { power: Some(check.power), ..action }, Some(target));
            }
            Event::Used { who, usable_ref, timing, ref targets } => {
                let action = self.action(who, Some(Source::Cast(usable_ref)), targets);
                self.open(Action { is_out_of_turn: timing == Timing::OutOfTurn, ..action }, None);
            }
            Event::CastChecked { who, usable_ref, check } => {
                let source = Some(Source::Cast(usable_ref));
                let cast = self.latest(|action| action.who == who && action.source == source);
                if let Some(blow) = cast.and_then(|action| self.touch(action.first_row)) {
                    blow.action.power = Some(check.power);
                }
            }
            Event::Defended { who, defence, check } => {
                self.stop(event, who, Stopper::Defence(defence), check.power);
            }
            Event::Warded { who, stopped } => self.stop(event, who, Stopper::Ward, stopped.into()),
            Event::Damaged { who, cause, before, after, .. } => {
                let harms =
                    |does: &Outcome| matches!(does, Outcome::Damage(..) | Outcome::Drain(..));
                if let Some(blow) = self.caused(who, cause, harms) {
                    blow.lost = Some(blow.lost.unwrap_or(0).saturating_add(before - after));
                    blow.hp = Some(after);
                }
            }
            Event::Healed { who, cause, before, after, .. } => {
                let heals = |does: &Outcome| matches!(does, Outcome::Heal(..) | Outcome::Drain(..));
                if let Some(blow) = self.caused(who, cause, heals) {
                    blow.gained = Some(blow.gained.unwrap_or(0).saturating_add(after - before));
                    blow.hp = Some(after);
                }
            }
            Event::EffectPlaced { who, effect, .. }
            | Event::EffectKept { who, effect }
            | Event::Immune { who, effect } => {
                self.note(event, who, |does| matches!(does, Outcome::Apply(e, _) if *e == effect));
            }
            Event::EffectEnded { who, effect, why: EndReason::Cured } => {
                self.note(event, who, |does| *does == Outcome::Cure(effect));
            }
            Event::ItemsChanged { who, item, .. } => {
                self.note(event, who, |does| matches!(does, Outcome::Restore(i, _) if *i == item));
            }
            Event::Summoned { owner, .. } => {
                self.note(event, owner, |does| matches!(does, Outcome::Summon(..)));
            }
            // The row of the wound or the healing shows these, and the card shows a price paid.
            Event::Fell(_) | Event::Rose(_) | Event::Paid { .. } | Event::TurnBegan(_) => {}
            Event::RoundBegan(_)
            | Event::Reminder(_)
            | Event::Ambush
            | Event::InitiativeRolled { .. }
            | Event::TieRolled { .. }
            | Event::Joined { .. }
            | Event::Entered(_)
            | Event::ActionLost(_)
            | Event::Interacted { .. }
            | Event::EffectEnded { .. }
            | Event::NothingToCure { .. }
            | Event::Ready { .. }
            | Event::NoRoom
            | Event::Left { .. }
            | Event::ChangedSide { .. }
            | Event::Renamed { .. }
            | Event::Hidden { .. }
            | Event::Note(_)
            | Event::Skipped(_)
            | Event::Delayed(_)
            | Event::Moved { .. }
            | Event::InitiativeCalled
            | Event::Interrupted(_)
            | Event::Forced
            | Event::Ended(_)
            | Event::Reopened
// TODO(words)
| Event::Triggered { .. } | Event::Said { .. } | Event::Checked { .. } | Event::ChanceRolled { .. } | Event::Decided { .. } | Event::Stacked { .. } | Event::PaidHp { .. } | Event::Redirected { .. } | Event::HitPointsRolled { .. } | Event::GoalReached { .. } | Event::DiceRolled { .. } | Event::Corrected { .. } | Event::HitPointsSet { .. } | Event::Reloaded { .. } | Event::HealingPrevented(_) | Event::Rested(_) | Event::Stalemate => self.push(Body::Alone(event)),
        }
    }

    /// An action that begins in the next row.
    fn action(&self, who: FighterId, source: Option<Source>, targets: &[FighterId]) -> Action {
        let targets = Targets::from_slice(targets);
        let first_row = self.rows.len();
        Action { who, source, targets, is_out_of_turn: false, power: None, first_row }
    }

    fn push(&mut self, body: Body<'a>) {
        self.rows.push(Draft { body, is_fresh: self.is_fresh, is_ruling: self.is_ruling });
    }

    fn open(&mut self, action: Action, target: Option<FighterId>) {
        let notes = Vec::new();
        let blow =
            Blow { action, target, stopped: None, lost: None, gained: None, hp: None, notes };
        self.push(Body::Exchange(blow));
    }

    /// The exchange in this row, which the entry in hand is about to change.
    fn touch(&mut self, row: usize) -> Option<&mut Blow<'a>> {
        let draft = self.rows.get_mut(row)?;
        draft.is_fresh |= self.is_fresh;
        let Body::Exchange(blow) = &mut draft.body else { return None };
        Some(blow)
    }

    fn blows(&self) -> impl Iterator<Item = (usize, &Blow<'a>)> {
        self.rows.iter().enumerate().rev().filter_map(|(row, draft)| match &draft.body {
            Body::Exchange(blow) => Some((row, blow)),
            Body::Alone(_) => None,
        })
    }

    fn latest(&self, is_wanted: impl Fn(&Action) -> bool) -> Option<Action> {
        self.blows().map(|(_, blow)| &blow.action).find(|action| is_wanted(action)).cloned()
    }

    /// The row of what this action does to this target, which is added if there is none.
    fn reach(&mut self, action: Action, target: FighterId) -> Option<&mut Blow<'a>> {
        let is_its_row = |blow: &Blow<'_>| {
            blow.action.first_row == action.first_row
                && blow.target.map_or(action.may_reach(target), |own| own == target)
        };
        let row = self.blows().find(|(_, blow)| is_its_row(blow)).map(|(row, _)| row);
        let row = row.unwrap_or_else(|| {
            self.open(action, None);
            self.rows.len() - 1
        });
        let blow = self.touch(row)?;
        blow.target = Some(target);
        Some(blow)
    }

    fn stop(&mut self, event: &'a Event, who: FighterId, by: Stopper, percent: u32) {
        let hit = self.latest(|action| {
            let is_hit = action.power != Some(0) && !action.is_out_of_turn;
            is_hit && action.who != who && action.may_reach(who)
        });
        match hit.and_then(|hit| self.reach(hit, who)) {
            Some(blow) => blow.stopped = (percent > 0).then_some((by, percent)),
            None => self.push(Body::Alone(event)),
        }
    }

    /// The row for a wound or a healing.
    fn caused(
        &mut self,
        target: FighterId,
        cause: Cause,
        is_like: impl Fn(&Outcome) -> bool,
    ) -> Option<&mut Blow<'a>> {
        let action = match cause {
            Cause::Fighter(who) => self
                .latest(|action| action.who == who && action.does(self.fight, &is_like))
                .unwrap_or_else(|| self.action(who, None, &[target])),
            Cause::Effect { effect, .. } => {
                self.action(target, Some(Source::Effect(effect)), &[target])
            }
            Cause::Ruling => self.action(target, None, &[target]),
        };
        self.reach(action, target)
    }

    /// The event does not name its cause, so it goes to the latest action that could have done it.
    fn note(&mut self, event: &'a Event, target: FighterId, is_like: impl Fn(&Outcome) -> bool) {
        let cause = self.latest(|action| !self.is_ruling && action.does(self.fight, &is_like));
        match cause.and_then(|action| self.reach(action, target)) {
            Some(blow) => blow.notes.push(event),
            None => self.push(Body::Alone(event)),
        }
    }
}

impl Action {
    fn may_reach(&self, target: FighterId) -> bool {
        self.targets.is_empty() || self.targets.contains(&target)
    }

    fn does(&self, fight: &Fight, is_like: impl Fn(&Outcome) -> bool) -> bool {
        let outcomes = match self.source {
            _ if self.power == Some(0) => return false,
            Some(Source::Weapon(id) | Source::Counter(id)) => &fight.weapon(self.who, id).does,
            Some(Source::Cast(usable_ref)) => &fight.usable(usable_ref).does,
            Some(Source::Effect(_) | Source::EffectEnd(_)) | None => return false,
        };
        outcomes.iter().any(is_like)
    }
}
