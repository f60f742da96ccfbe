//! What happened, as ids and numbers.
//!
//! Saves hold these types, so a change to their shape needs an upgrade step.

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::engine::{
    Amount, Check, D20, Defence, Ending, FighterId, Giver, Harm, Keep, Name, Source, Targets,
    Timing, UsableRef, WeaponId,
};
use crate::model::{
    Bonus, Correction, EffectId, Formula, Goal, LastingIndex, Moment, Reminder, SideId, StatId,
    UsableId,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    RoundBegan(u32),
    Reminder(LastingIndex<Reminder>),
    Ambush,
    InitiativeRolled {
        who: FighterId,
        roll: D20,
    },
    TieRolled {
        who: FighterId,
        roll: D20,
    },
    Joined {
        who: FighterId,
        enters: u32,
    },
    Entered(FighterId),
    TurnBegan(FighterId),
    ActionLost(FighterId),
    Interacted {
        who: FighterId,
        text: String,
    },
    Attacked {
        who: FighterId,
        target: FighterId,
        weapon: WeaponId,
        counter: bool,
        check: Check,
    },
    /// `targets` are those named; none when the ability picks its own.
    Used {
        who: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        targets: Targets,
    },
    Paid {
        who: FighterId,
        item: UsableId,
        count: u32,
        left: u32,
    },
    CastChecked {
        who: FighterId,
        usable_ref: UsableRef,
        check: Check,
    },
    Defended {
        who: FighterId,
        defence: Defence,
        check: Check,
    },
    Warded {
        who: FighterId,
        stopped: u8,
    },
    Damaged {
        who: FighterId,
        cause: Cause,
        harm: Harm,
        before: u32,
        after: u32,
    },
    Healed {
        who: FighterId,
        cause: Cause,
        amount: Amount,
        stopped: u8,
        before: u32,
        after: u32,
    },
    Fell(FighterId),
    Rose(FighterId),
    EffectPlaced {
        who: FighterId,
        effect: EffectId,
        actions: Option<u32>,
    },
    /// The one already there has more left.
    EffectKept {
        who: FighterId,
        effect: EffectId,
    },
    Immune {
        who: FighterId,
        effect: EffectId,
    },
    EffectEnded {
        who: FighterId,
        effect: EffectId,
        why: EndReason,
    },
    NothingToCure {
        who: FighterId,
        effect: EffectId,
    },
    Ready {
        who: FighterId,
        ability: UsableId,
    },
    ItemsChanged {
        who: FighterId,
        item: UsableId,
        before: u32,
        after: u32,
    },
    Summoned {
        who: FighterId,
        owner: FighterId,
    },
    /// A summon was called for, and the fight already has all the fighters that it can hold.
    NoRoom,
    Left {
        who: FighterId,
        why: Departure,
    },
    ChangedSide {
        who: FighterId,
        side: SideId,
    },
    Renamed {
        who: FighterId,
        from: Name,
        to: Name,
    },
    Hidden {
        who: FighterId,
        hidden: bool,
    },
    Note(String),
    Skipped(FighterId),
    Delayed(FighterId),
    Moved {
        who: FighterId,
        place: u32,
    },
    InitiativeCalled,
    /// Acts outside its turn, by the GM's leave.
    Interrupted(FighterId),
    Forced,
    Ended(Ending),
    Reopened,
    /// An ability fires by itself. It stands in place of [`Used`](Self::Used).
    Triggered {
        who: FighterId,
        ability: UsableId,
        on: Moment,
        other: Option<FighterId>,
        /// Whose moment it was, unless that is `who`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        subject: Option<FighterId>,
    },
    /// A `Say`, for the GM alone.
    Said {
        who: FighterId,
        text: String,
    },
    /// For `Passes`, `Fails` or the GM's `check`.
    Checked {
        who: FighterId,
        stat: Option<StatId>,
        check: Check,
    },
    /// `shown` is `None` for a bare verdict.
    ChanceRolled {
        who: FighterId,
        percent: u32,
        shown: Option<i32>,
        holds: bool,
    },
    /// The GM has answered an `Ask`.
    Decided {
        who: FighterId,
        /// Its target, or a trigger's other party, unless that is `who`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        about: Option<FighterId>,
        question: String,
        yes: bool,
    },
    /// The fighter has come to bear more than one stack, or has lost some but not all.
    Stacked {
        who: FighterId,
        effect: EffectId,
        stacks: u32,
    },
    PaidHp {
        who: FighterId,
        before: u32,
        after: u32,
    },
    HealingPrevented(FighterId),
    /// A hit on `from` lands on `who` instead.
    Redirected {
        who: FighterId,
        from: FighterId,
    },
    HitPointsRolled {
        who: FighterId,
        max_hp: u32,
    },
    GoalReached {
        side: SideId,
        goal: Goal,
    },
    /// Round after round has gone by with nobody able to act, so the fight ends in a draw.
    Stalemate,
    /// The GM's free roll. `shown` is without the flat part.
    DiceRolled {
        dice: Dice,
        shown: i32,
        /// All that was typed, if it does more than add to its dice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        formula: Option<Formula>,
    },
    Corrected {
        who: FighterId,
        correction: Correction,
    },
    HitPointsSet {
        who: FighterId,
        before: u32,
        max_before: u32,
        hp: u32,
        max_hp: u32,
    },
    Rested(FighterId),
    MadeCamp,
    /// With the names of the definitions that are new or differ; none if the files are as they were.
    Reloaded {
        changed: Vec<String>,
    },
    /// A trigger has set the amount of what was pending at this moment of `who`'s.
    Changed {
        who: FighterId,
        moment: Moment,
        from: i32,
        to: i32,
    },
    Cancelled {
        who: FighterId,
        moment: Moment,
        /// The one that it would have got.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        effect: Option<EffectId>,
    },
    /// This check does not count, and the die is rolled again.
    Rerolled {
        who: FighterId,
        was: Check,
    },
    /// A die of `who`'s has picked this fighter from a group.
    Picked {
        who: FighterId,
        picked: FighterId,
    },
    /// `who` has chosen this list of a `Choose`.
    Chose {
        who: FighterId,
        label: String,
    },
    /// It has that many more actions than it had.
    ActionsGained {
        who: FighterId,
        count: u32,
    },
    /// For a `Roll`.
    TableRolled {
        who: FighterId,
        number: i32,
    },
    /// One of the two rolls of a `Beats`.
    Contested {
        who: FighterId,
        stat: Option<StatId>,
        roll: D20,
        /// Of the second roll, which settles the contest.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        has_won: Option<bool>,
    },
    /// It has lost all its hit points at once, and not to damage.
    Slain {
        who: FighterId,
        cause: Cause,
        before: u32,
    },
    /// An `After` will run on `target` in that many of `who`'s turns.
    Scheduled {
        who: FighterId,
        target: FighterId,
        source: Source,
        turns: u32,
    },
    CameDue {
        who: FighterId,
        source: Source,
    },
    /// With the actions that it has yet to pass.
    WindingUp {
        who: FighterId,
        ability: UsableId,
        actions: u32,
    },
    Released {
        who: FighterId,
        ability: UsableId,
    },
    WindupBroken {
        who: FighterId,
        ability: UsableId,
    },
    /// The effect now has this many actions left.
    EffectRetimed {
        who: FighterId,
        effect: EffectId,
        actions: u32,
    },
    Locked {
        who: FighterId,
        ability: UsableId,
        turns: u32,
    },
    StatChanged {
        who: FighterId,
        stat: StatId,
        before: i32,
        after: i32,
    },
    InitiativeChanged {
        who: FighterId,
        before: i32,
        after: i32,
    },
    /// The rules have run for [too many steps](crate::engine::MAX_STEPS), so the fight ends in a
    /// draw. The list that was running is named, if one was.
    Overrun(Option<(FighterId, Source)>),
    /// As `ActionLost`, by something that someone holds.
    ActionForbidden {
        who: FighterId,
        by: (FighterId, Giver),
    },
    /// Its next action will be lost.
    ActionOwed(FighterId),
    ExtraTurn(FighterId),
    /// What goes into the roll or the wound that follows.
    Influenced {
        who: FighterId,
        on: Bonus,
        by: Vec<Influence>,
    },
}

/// What one effect, passive or aura does to a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Influence {
    pub owner: FighterId,
    pub giver: Giver,
    pub points: i32,
    pub keep: Option<Keep>,
}

/// What dealt damage, or healed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Fighter(FighterId),
    Effect { effect: EffectId, placed_by: Option<FighterId> },
    Ruling,
}

impl Cause {
    /// Who gets the credit.
    pub fn author(self) -> Option<FighterId> {
        match self {
            Self::Fighter(who) => Some(who),
            Self::Effect { placed_by, .. } => placed_by,
            Self::Ruling => None,
        }
    }
}

/// Why an effect ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EndReason {
    Expired,
    Cured,
    Spent,
    Dispelled,
    /// It has kept its bearer from going down.
    LastStand,
    /// Its placer has gone down or left.
    Untied,
    /// By its `until`.
    Broken,
    /// It has gone to someone else.
    Moved,
    /// By an `Expire`, before its time.
    Hastened,
}

/// Why a fighter left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Departure {
    Ruling,
    TimeUp,
    OwnerGone,
    Fled,
    Surrendered,
}

impl Event {
    /// The attack or use that the event itself announces.
    pub fn origin(&self) -> Option<(FighterId, Source)> {
        let known = |ability| Source::Cast(UsableRef::Known(ability));
        Some(match *self {
            Self::Attacked { who, weapon, counter: false, .. } => (who, Source::Weapon(weapon)),
            Self::Attacked { who, weapon, counter: true, .. } => (who, Source::Counter(weapon)),
            Self::Used { who, usable_ref, .. } | Self::CastChecked { who, usable_ref, .. } => {
                (who, Source::Cast(usable_ref))
            }
            Self::Triggered { who, ability, .. }
            | Self::WindingUp { who, ability, .. }
            | Self::Released { who, ability } => (who, known(ability)),
            Self::CameDue { who, source } => (who, source),
            _ => return None,
        })
    }

    /// Everyone whom the event's sentence names, its subject first.
    pub fn named(&self) -> Targets {
        match *self {
            Self::Attacked { who, target: other, .. }
            | Self::Summoned { who, owner: other }
            | Self::Redirected { who, from: other }
            | Self::Decided { who, about: Some(other), .. }
            | Self::Picked { who, picked: other }
            | Self::Scheduled { who, target: other, .. } => Targets::from_slice(&[who, other]),
            Self::Triggered { who, other, subject, .. } => {
                [who].into_iter().chain(other).chain(subject).collect()
            }
            Self::Used { who, ref targets, .. } => [who].iter().chain(targets).copied().collect(),
            Self::InitiativeRolled { who, .. }
            | Self::TieRolled { who, .. }
            | Self::Joined { who, .. }
            | Self::Entered(who)
            | Self::TurnBegan(who)
            | Self::ActionLost(who)
            | Self::ActionOwed(who)
            | Self::ExtraTurn(who)
            | Self::ActionForbidden { who, .. }
            | Self::Influenced { who, .. }
            | Self::Interacted { who, .. }
            | Self::Paid { who, .. }
            | Self::CastChecked { who, .. }
            | Self::Defended { who, .. }
            | Self::Warded { who, .. }
            | Self::Damaged { who, .. }
            | Self::Healed { who, .. }
            | Self::Fell(who)
            | Self::Rose(who)
            | Self::EffectPlaced { who, .. }
            | Self::EffectKept { who, .. }
            | Self::Immune { who, .. }
            | Self::EffectEnded { who, .. }
            | Self::NothingToCure { who, .. }
            | Self::Ready { who, .. }
            | Self::ItemsChanged { who, .. }
            | Self::Left { who, .. }
            | Self::ChangedSide { who, .. }
            | Self::Renamed { who, .. }
            | Self::Hidden { who, .. }
            | Self::Skipped(who)
            | Self::Delayed(who)
            | Self::Moved { who, .. }
            | Self::Interrupted(who)
            | Self::Chose { who, .. }
            | Self::ActionsGained { who, .. }
            | Self::Changed { who, .. }
            | Self::Cancelled { who, .. }
            | Self::Rerolled { who, .. }
            | Self::TableRolled { who, .. }
            | Self::Contested { who, .. }
            | Self::Slain { who, .. }
            | Self::CameDue { who, .. }
            | Self::WindingUp { who, .. }
            | Self::Released { who, .. }
            | Self::WindupBroken { who, .. }
            | Self::EffectRetimed { who, .. }
            | Self::Locked { who, .. }
            | Self::StatChanged { who, .. }
            | Self::InitiativeChanged { who, .. }
            | Self::Overrun(Some((who, _)))
            | Self::Said { who, .. }
            | Self::Checked { who, .. }
            | Self::ChanceRolled { who, .. }
            | Self::Decided { who, about: None, .. }
            | Self::Stacked { who, .. }
            | Self::PaidHp { who, .. }
            | Self::HitPointsRolled { who, .. }
            | Self::Corrected { who, .. }
            | Self::HitPointsSet { who, .. }
            | Self::HealingPrevented(who)
            | Self::Rested(who) => Targets::from_slice(&[who]),
            Self::RoundBegan(_)
            | Self::Reminder(_)
            | Self::Ambush
            | Self::NoRoom
            | Self::Note(_)
            | Self::InitiativeCalled
            | Self::Forced
            | Self::Ended(_)
            | Self::MadeCamp
            | Self::Reopened
            | Self::GoalReached { .. }
            | Self::Stalemate
            | Self::Overrun(None)
            | Self::DiceRolled { .. }
            | Self::Reloaded { .. } => Targets::new(),
        }
    }
}
