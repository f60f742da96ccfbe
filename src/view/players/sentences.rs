//! What the players are told of each entry of the log.

use super::Witness;
use crate::engine::{Amount, Cause, Check, Defence, Departure, Event, FighterId, Timing};
use crate::session::Entry;
use crate::text::say;

impl Witness<'_> {
    /// A hit and its damage in one sentence.
    pub(super) fn hit_with_damage(self, attack: &Entry, damage: &Entry) -> Option<String> {
        let Event::Attacked { who, target, check, .. } = attack.event else { return None };
        let Event::Damaged { who: victim, cause, .. } = damage.event else { return None };
        if check.power == 0 || victim != target || cause != Cause::Fighter(who) {
            return None;
        }
        Some(match self.damage_shown(damage) {
            Some(points) => say!(
                self.lang,
                if check.power > 100 { "story-critical-for" } else { "story-hit-for" },
                who = self.name(who),
                target = self.name(target),
                points = points,
            ),
            None => self.attack(who, target, check),
        })
    }

    /// What a hero lost; or what a hero's dice showed, before armour, resistance or the victim's
    /// last hit point made anything else of it. A formula that read a creature's figures gives none.
    pub(super) fn damage_shown(self, entry: &Entry) -> Option<u32> {
        let Event::Damaged { cause, harm, before, after, .. } = entry.event else { return None };
        match cause {
            _ if entry.of_player => Some(before.saturating_sub(after)),
            _ if harm.amount.reads_others => None,
            Cause::Fighter(author) if self.fight.is_player(author) && self.sees(author) => {
                Some(harm.amount.value())
            }
            Cause::Fighter(_) | Cause::Effect { .. } | Cause::Ruling => None,
        }
    }

    /// Every event is listed, so that a new one has to be judged before it can be shown.
    pub(super) fn sentence(self, entry: &Entry) -> Option<String> {
        let lang = self.lang;
        let things = self.things();
        let is_hero = entry.of_player;
        let of = |id, who| say!(lang, id, who = self.name(who));
        let with = |id, who, what: String| say!(lang, id, who = self.name(who), what = what);
        let of_effect = |id, who, effect| {
            self.sees_effect(who, effect).then(|| with(id, who, things.effect(effect)))
        };
        Some(match entry.event {
            // The GM's own.
            Event::Reminder(_)
            | Event::Note(_)
            | Event::Said { .. }
            | Event::Decided { .. }
            | Event::DiceRolled { .. }
            | Event::Corrected { .. }
            | Event::HitPointsSet { .. }
            | Event::HitPointsRolled { .. }
            | Event::Reloaded { .. }
            | Event::GoalReached { .. }
            | Event::Forced
            | Event::NoRoom
            // The GM may have rolled these in secret. What comes of them is told.
            | Event::Checked { .. }
            | Event::ChanceRolled { .. }
            // Any of these could point to someone hidden.
            | Event::Ambush
            | Event::TieRolled { .. }
            | Event::Hidden { .. }
            | Event::Renamed { .. }
            | Event::Moved { .. }
            // The rest of the view says these better.
            | Event::RoundBegan(_)
            | Event::TurnBegan(_)
            | Event::Paid { .. }
            | Event::EffectKept { .. }
            | Event::Stacked { .. }
            | Event::Stalemate
            | Event::NothingToCure { .. }
            | Event::Interrupted(_) => return None,
            // A creature's figures, and the names of its triggers, are part of its description.
            Event::InitiativeRolled { .. } | Event::Ready { .. } | Event::ItemsChanged { .. } | Event::Triggered { .. } | Event::PaidHp { .. } | Event::Rested(_)
                if !is_hero =>
            {
                return None;
            }
            Event::InitiativeRolled { who, roll } => {
                with("story-initiative", who, roll.total().to_string())
            }
            Event::Ready { who, ability } => with("story-ready", who, things.usable(ability)),
            Event::ItemsChanged { who, item, before, after } => {
                let id = if after > before { "story-gains" } else { "story-loses" };
                with(id, who, format!("{} ×{}", things.usable(item), after.abs_diff(before)))
            }
            Event::Triggered { ability, .. } if self.is_reminder(ability) => return None,
            Event::Triggered { who, ability, .. } => with("story-triggered", who, things.usable(ability)),
            Event::PaidHp { who, before, after } => {
                say!(lang, "story-paid-hp", who = self.name(who), points = before.saturating_sub(after))
            }
            Event::Rested(who) => of("story-rested", who),
            Event::Redirected { who, .. } => of("story-redirected", who),
            Event::HealingPrevented(who) => of("story-not-healed", who),
            Event::Joined { who, .. } => of("story-joined", who),
            Event::Entered(who) => of("story-entered", who),
            Event::ActionLost(who) => of("story-action-lost", who),
            Event::Interacted { who, ref text } if is_hero && !text.is_empty() => {
                with("story-interacted-how", who, text.clone())
            }
            Event::Interacted { who, .. } => of("story-interacted", who),
            Event::Attacked { who, target, check, .. } => self.attack(who, target, check),
            Event::Used { who, usable_ref, timing, ref targets } => {
                let others: Vec<_> =
                    targets.iter().filter(|target| **target != who).map(|t| self.name(*t)).collect();
                let mut what = things.usable_ref(usable_ref);
                if !others.is_empty() {
                    what = format!("{what} → {}", others.join(", "));
                }
                with(if timing == Timing::Drunk { "story-drank" } else { "story-used" }, who, what)
            }
            Event::CastChecked { usable_ref, check, .. } => match check.power {
                _ if !is_hero && self.fight.usable(usable_ref).on.is_some() => return None,
                0 => say!(lang, "story-failed", what = things.usable_ref(usable_ref)),
                1..=100 => return None,
                _ => say!(lang, "story-critical-success"),
            },
            Event::Defended { who, defence, check } => {
                of(defence_message(defence, check, is_hero)?, who)
            }
            Event::Warded { who, .. } => of("story-warded", who),
            Event::Damaged { who, cause, .. } => self.damage(entry, who, cause)?,
            Event::Healed { before, after, .. } if before == after => return None,
            Event::Healed { who, cause, amount, before, after, .. } => {
                if is_hero && !may_tell_of_others(who, cause, amount) { say!(
                    lang,
                    "story-healed-by",
                    who = self.name(who),
                    points = after.saturating_sub(before),
                ) } else { of("story-healed", who) }
            }
            Event::Fell(who) => of("story-fell", who),
            Event::Rose(who) => of("story-rose", who),
            Event::EffectPlaced { who, effect, .. } => of_effect("story-effect", who, effect)?,
            Event::Immune { who, effect } => of_effect("story-immune", who, effect)?,
            Event::EffectEnded { who, effect, .. } => of_effect("story-effect-ended", who, effect)?,
            Event::Summoned { who, owner } => with("story-summoned", owner, self.name(who)),
            Event::Left { who, why: Departure::Ruling } => of("story-left", who),
            // Its owner may be hidden, so the reason is not given.
            Event::Left { who, why: Departure::TimeUp | Departure::OwnerGone } => {
                of("story-vanished", who)
            }
            // The new side may be one of which nobody is in sight.
            Event::ChangedSide { who, .. } => of("story-changed-side", who),
            Event::Skipped(who) => of("story-skipped", who),
            Event::Delayed(who) => of("story-delayed", who),
            Event::InitiativeCalled => say!(lang, "story-initiative-called"),
            Event::Ended(ending) => self.ending(ending),
            Event::Reopened => say!(lang, "story-reopened"),
            Event::MadeCamp => say!(lang, "camp-made"),
        })
    }

    fn attack(self, who: FighterId, target: FighterId, check: Check) -> String {
        let id = match check.power {
            0 => "story-miss",
            1..=100 => "story-hit",
            _ => "story-critical",
        };
        say!(self.lang, id, who = self.name(who), target = self.name(target))
    }

    /// It reads the same whether or not the damage got through to a creature.
    fn damage(self, entry: &Entry, who: FighterId, cause: Cause) -> Option<String> {
        let lang = self.lang;
        let name = self.name(who);
        let effect = match cause {
            Cause::Effect { effect, .. } if !self.sees_effect(who, effect) => return None,
            Cause::Effect { effect, .. } => Some(self.things().effect(effect)),
            Cause::Fighter(_) | Cause::Ruling => None,
        };
        Some(match (self.damage_shown(entry), effect) {
            (Some(points), Some(effect)) => {
                say!(lang, "story-suffers-for", who = name, what = effect, points = points)
            }
            (None, Some(effect)) => say!(lang, "story-suffers", who = name, what = effect),
            (Some(points), None) if entry.of_player => {
                say!(lang, "story-takes", who = name, points = points)
            }
            (Some(points), None) => say!(lang, "story-struck-for", who = name, points = points),
            (None, None) => say!(lang, "story-struck", who = name),
        })
    }
}

/// `None` for a creature's failure, which the damage tells well enough.
fn defence_message(defence: Defence, check: Check, is_hero: bool) -> Option<&'static str> {
    Some(match (defence, check.power) {
        (_, 0) if !is_hero => return None,
        (Defence::Block, 0) => "story-block-failed",
        (Defence::Dodge, 0) => "story-dodge-failed",
        (Defence::Block, 1..100) => "story-blocked-partly",
        (Defence::Dodge, 1..100) => "story-dodged-partly",
        (Defence::Block, _) => "story-blocked",
        (Defence::Dodge, _) => "story-dodged",
    })
}

/// What a drain gives back is what its victim lost, which may be all that it had left. A formula
/// that reads someone else can do the same.
pub(super) fn may_tell_of_others(healed: FighterId, cause: Cause, amount: Amount) -> bool {
    amount.reads_others || (amount.shown.is_none() && cause.author() == Some(healed))
}
