//! Gathers the entries of the log into exchanges: all that one attack or use did to one target.

use super::draft::{Body, LoggedAction, LoggedImpact, RowDraft, Stopper};
use crate::engine::{
    Cause, EndReason, Event, Fight, FighterId, Source, Targets, Timing, UsableRef,
};
use crate::model::Outcome;
use crate::session::Entry;

/// `entries` come oldest first, each with whether it is fresh, and so do the rows.
pub fn fold<'a>(
    fight: &'a Fight,
    entries: impl Iterator<Item = (&'a Entry, bool)>,
) -> Vec<RowDraft<'a>> {
    let mut builder = RowBuilder { fight, rows: Vec::new(), is_fresh: false, is_ruling: false };
    for (entry, is_fresh) in entries {
        builder.is_fresh = is_fresh;
        builder.is_ruling = entry.ruling;
        builder.add(&entry.event);
    }
    builder.rows
}

struct RowBuilder<'a> {
    fight: &'a Fight,
    rows: Vec<RowDraft<'a>>,
    /// Whether the entry that is being added is fresh, and whether it is a ruling.
    is_fresh: bool,
    is_ruling: bool,
}

impl<'a> RowBuilder<'a> {
    fn add(&mut self, event: &'a Event) {
        match *event {
            Event::Attacked { who, target, weapon, counter, check } => {
                let source = if counter { Source::Counter(weapon) } else { Source::Weapon(weapon) };
                let action = self.action(who, Some(source), &[target]);
                self.open(LoggedAction { power: Some(check.power), ..action }, Some(target));
            }
            Event::Used { who, usable_ref, timing, ref targets } => {
                let action = self.action(who, Some(Source::Cast(usable_ref)), targets);
                self.open(
                    LoggedAction { is_out_of_turn: timing == Timing::OutOfTurn, ..action },
                    None,
                );
            }
            Event::Triggered { who, ability, on, other, .. } => {
                let usable_ref = UsableRef::Known(ability);
                let is_aimed = self.fight.usable(usable_ref).has_chosen_target();
                let target = other.filter(|_| is_aimed);
                let action = self.action(who, Some(Source::Cast(usable_ref)), target.as_slice());
                self.open(LoggedAction { is_out_of_turn: true, trigger: Some(on), ..action }, None);
            }
            Event::PaidHp { who, .. } => {
                let cast = self.latest(|action| action.who == who);
                match cast.and_then(|action| self.touch(action.first_row)) {
                    Some(impact) => impact.notes.push(event),
                    None => self.push(Body::Alone(event)),
                }
            }
            Event::Redirected { from, .. } => self.stop(event, from, Stopper::Redirect, 100),
            Event::CastChecked { who, usable_ref, check } => {
                let source = Some(Source::Cast(usable_ref));
                let cast = self.latest(|action| action.who == who && action.source == source);
                if let Some(impact) = cast.and_then(|action| self.touch(action.first_row)) {
                    impact.action.power = Some(check.power);
                }
            }
            Event::Defended { who, defence, check } => {
                self.stop(event, who, Stopper::Defence(defence), check.power);
            }
            Event::Warded { who, stopped } => self.stop(event, who, Stopper::Ward, stopped.into()),
            Event::Damaged { who, cause, before, after, .. } => {
                let harms =
                    |does: &Outcome| matches!(does, Outcome::Damage(..) | Outcome::Drain(..));
                if let Some(impact) = self.caused(who, cause, harms) {
                    impact.lost = Some(impact.lost.unwrap_or(0).saturating_add(before - after));
                    impact.hp = Some(after);
                }
            }
            Event::Healed { who, cause, before, after, .. } => {
                let heals = |does: &Outcome| matches!(does, Outcome::Heal(..) | Outcome::Drain(..));
                if let Some(impact) = self.caused(who, cause, heals) {
                    impact.gained = Some(impact.gained.unwrap_or(0).saturating_add(after - before));
                    impact.hp = Some(after);
                }
            }
            Event::EffectPlaced { who, effect, .. }
            | Event::EffectKept { who, effect }
            | Event::Stacked { who, effect, .. }
            | Event::Immune { who, effect } => {
                self.note(event, who, |does| matches!(does, Outcome::Apply(e, _) if *e == effect));
            }
            Event::EffectEnded { who, why: EndReason::Cured, .. } => {
                self.note(event, who, |does| {
                    matches!(does, Outcome::Cure(..) | Outcome::Cleanse(_))
                });
            }
            Event::EffectEnded { who, why: EndReason::Dispelled, .. } => {
                self.note(event, who, |does| matches!(does, Outcome::Dispel(_)));
            }
            Event::ItemsChanged { who, item, .. } => {
                self.note(event, who, |does| matches!(does, Outcome::Restore(id, _) | Outcome::Give(id, _) | Outcome::Take(id, _) if *id == item));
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
            | Event::MadeCamp
            | Event::Ended(_)
            | Event::Reopened
            | Event::Said { .. }
            | Event::Checked { .. }
            | Event::ChanceRolled { .. }
            | Event::Decided { .. }
            | Event::HealingPrevented(_)
            | Event::HitPointsRolled { .. }
            | Event::GoalReached { .. }
            | Event::Stalemate
            | Event::DiceRolled { .. }
            | Event::Corrected { .. }
            | Event::HitPointsSet { .. }
            | Event::Rested(_)
            | Event::Changed { .. }
            | Event::Cancelled { .. }
            | Event::Rerolled { .. }
            | Event::Picked { .. }
            | Event::TableRolled { .. }
            | Event::Contested { .. }
            | Event::Slain { .. }
            | Event::Scheduled { .. }
            | Event::CameDue { .. }
            | Event::WindingUp { .. }
            | Event::Released { .. }
            | Event::WindupBroken { .. }
            | Event::EffectRetimed { .. }
            | Event::Locked { .. }
            | Event::StatChanged { .. }
            | Event::InitiativeChanged { .. }
            | Event::Overrun(_)
            | Event::Reloaded { .. } => self.push(Body::Alone(event)),
        }
    }

    /// An action that begins in the next row.
    fn action(
        &self,
        who: FighterId,
        source: Option<Source>,
        targets: &[FighterId],
    ) -> LoggedAction {
        let targets = Targets::from_slice(targets);
        let first_row = self.rows.len();
        LoggedAction {
            who,
            source,
            targets,
            is_out_of_turn: false,
            trigger: None,
            power: None,
            first_row,
        }
    }

    fn push(&mut self, body: Body<'a>) {
        self.rows.push(RowDraft { body, is_fresh: self.is_fresh, is_ruling: self.is_ruling });
    }

    fn open(&mut self, action: LoggedAction, target: Option<FighterId>) {
        let notes = Vec::new();
        let impact = LoggedImpact {
            action,
            target,
            stopped: None,
            lost: None,
            gained: None,
            hp: None,
            notes,
        };
        self.push(Body::Exchange(impact));
    }

    /// The exchange in this row, which the entry in hand is about to change.
    fn touch(&mut self, row: usize) -> Option<&mut LoggedImpact<'a>> {
        let draft = self.rows.get_mut(row)?;
        draft.is_fresh |= self.is_fresh;
        let Body::Exchange(impact) = &mut draft.body else { return None };
        Some(impact)
    }

    fn impacts(&self) -> impl Iterator<Item = (usize, &LoggedImpact<'a>)> {
        self.rows.iter().enumerate().rev().filter_map(|(row, draft)| match &draft.body {
            Body::Exchange(impact) => Some((row, impact)),
            Body::Alone(_) => None,
        })
    }

    fn latest(&self, is_wanted: impl Fn(&LoggedAction) -> bool) -> Option<LoggedAction> {
        self.impacts().map(|(_, impact)| &impact.action).find(|action| is_wanted(action)).cloned()
    }

    /// The row of what this action does to this target, which is added if there is none.
    fn reach(&mut self, action: LoggedAction, target: FighterId) -> Option<&mut LoggedImpact<'a>> {
        let is_its_row = |impact: &LoggedImpact<'_>| {
            impact.action.first_row == action.first_row
                && impact.target.map_or(action.may_reach(target), |own| own == target)
        };
        let row = self.impacts().find(|(_, impact)| is_its_row(impact)).map(|(row, _)| row);
        let row = row.unwrap_or_else(|| {
            self.open(action, None);
            self.rows.len() - 1
        });
        let impact = self.touch(row)?;
        impact.target = Some(target);
        Some(impact)
    }

    fn stop(&mut self, event: &'a Event, who: FighterId, by: Stopper, percent: u32) {
        let hit = self.latest(|action| {
            let is_hit = action.power != Some(0) && !action.is_out_of_turn;
            is_hit && action.who != who && action.may_reach(who)
        });
        match hit.and_then(|hit| self.reach(hit, who)) {
            Some(impact) => impact.stopped = (percent > 0).then_some((by, percent)),
            None => self.push(Body::Alone(event)),
        }
    }

    /// The row for a wound or a healing.
    fn caused(
        &mut self,
        target: FighterId,
        cause: Cause,
        is_like: impl Fn(&Outcome) -> bool,
    ) -> Option<&mut LoggedImpact<'a>> {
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
            Some(impact) => impact.notes.push(event),
            None => self.push(Body::Alone(event)),
        }
    }
}
