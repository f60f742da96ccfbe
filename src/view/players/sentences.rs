//! What the players are told of each entry of the log.

use super::Witness;
use super::present::is_in_the_open;
use crate::engine::{Amount, Cause, Check, Defence, Departure, Event, FighterId, Timing};
use crate::model::Moment;
use crate::session::Entry;
use crate::text::say;

/// What the players are told of one entry.
pub enum Told {
    Sentence(String),
    /// What befell a fighter, which one sentence can say of several.
    Of(FighterId, Fate),
}

/// A message, and all that it needs but whom it is about.
#[derive(PartialEq)]
pub struct Fate {
    id: &'static str,
    what: String,
    points: u32,
}

impl Fate {
    fn new(id: &'static str) -> Self {
        Self { id, what: String::new(), points: 0 }
    }
}

impl Witness<'_> {
    pub(super) fn say_of(self, fighters: &[FighterId], fate: &Fate) -> String {
        say!(
            self.lang,
            fate.id,
            who = self.names(fighters),
            count = fighters.len(),
            what = &fate.what,
            points = fate.points,
        )
    }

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
            Cause::Fighter(author) if self.fight.came_as_player(author) && !entry.of_unseen => {
                Some(harm.amount.value())
            }
            Cause::Fighter(_) | Cause::Effect { .. } | Cause::Ruling => None,
        }
    }

    /// Every event is listed, so that a new one has to be judged before it can be shown.
    pub(super) fn told(self, entry: &Entry) -> Option<Told> {
        let lang = self.lang;
        let things = self.things();
        let is_hero = entry.of_player;
        let plain = |id| Told::Sentence(say!(lang, id));
        let with = |id, who, what: String| {
            Told::Sentence(say!(lang, id, who = self.name(who), what = what))
        };
        let of = |id, who| with(id, who, String::new());
        let fate = |id, who| Told::Of(who, Fate::new(id));
        let fate_with = |id, who, what| Told::Of(who, Fate { what, ..Fate::new(id) });
        let of_effect = |id, who, effect| fate_with(id, who, things.effect(effect));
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
            | Event::Contested { .. }
            | Event::TableRolled { .. }
            | Event::Picked { .. }
            | Event::Chose { .. }
            | Event::ActionsGained { .. }
            | Event::ActionOwed(_)
            | Event::ExtraTurn(_)
            // Either figure may be a creature's. A hero's trigger is named, and the result is told.
            | Event::Changed { .. }
            | Event::InitiativeChanged { .. }
            | Event::Overrun(_)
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
            | Event::EffectRetimed { .. }
            | Event::StatChanged { .. }
            | Event::Scheduled { .. }
            | Event::Slain { .. }
            | Event::Stalemate
            | Event::Influenced { .. }
            | Event::NothingToCure { .. }
            | Event::Interrupted(_) => return None,
            // A creature's figures, and the names of its triggers, are part of its description.
            Event::InitiativeRolled { .. } | Event::Ready { .. } | Event::ItemsChanged { .. } | Event::Triggered { .. } | Event::PaidHp { .. } | Event::Rested(_)
            | Event::Locked { .. } | Event::Rerolled { .. }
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
                fate_with(id, who, format!("{} ×{}", things.usable(item), after.abs_diff(before)))
            }
            Event::Triggered { ability, .. } if self.is_reminder(ability) => return None,
            Event::Triggered { who, ability, .. } => with("story-triggered", who, things.usable(ability)),
            Event::PaidHp { who, before, after } => {
                with("story-paid-hp", who, before.saturating_sub(after).to_string())
            }
            Event::Rested(who) => fate("story-rested", who),
            Event::Locked { who, ability, .. } => with("story-locked", who, things.usable(ability)),
            Event::Rerolled { who, .. } => of("story-rerolled", who),
            Event::Cancelled { who, moment, .. } => match moment {
                Moment::Attacked => of("story-warded", who),
                Moment::Using => of("story-foiled", who),
                Moment::Falling if is_hero => of("story-stays-up", who),
                // Nothing comes of it, and nothing is told.
                _ => return None,
            },
            Event::WindingUp { who, ability, .. } => with("story-winding-up", who, things.usable(ability)),
            Event::Released { who, ability } => with("story-released", who, things.usable(ability)),
            Event::WindupBroken { who, ability } => with("story-windup-broken", who, things.usable(ability)),
            Event::CameDue { who, source } if is_in_the_open(self.fight, source) => {
                with("story-came-due", who, things.source(who, source))
            }
            Event::CameDue { .. } => return None,
            Event::Redirected { who, .. } => of("story-redirected", who),
            Event::HealingPrevented(who) => of("story-not-healed", who),
            Event::Joined { who, .. } => fate("story-joined", who),
            Event::Entered(who) => fate("story-entered", who),
            Event::ActionLost(who) | Event::ActionForbidden { who, .. } => of("story-action-lost", who),
            Event::Interacted { who, ref text } if is_hero && !text.is_empty() => {
                with("story-interacted-how", who, text.clone())
            }
            Event::Interacted { who, .. } => of("story-interacted", who),
            Event::Attacked { who, target, check, .. } => Told::Sentence(self.attack(who, target, check)),
            Event::Used { who, usable_ref, timing, ref targets } => {
                let others: Vec<_> = targets.iter().copied().filter(|target| *target != who).collect();
                let what = self.aimed(things.usable_ref(usable_ref), &others);
                with(if timing == Timing::Drunk { "story-drank" } else { "story-used" }, who, what)
            }
            Event::CastChecked { usable_ref, check, .. } => match check.power {
                _ if !is_hero && self.fight.usable(usable_ref).is_trigger() => return None,
                0 => Told::Sentence(say!(lang, "story-failed", what = things.usable_ref(usable_ref))),
                1..=100 => return None,
                _ => plain("story-critical-success"),
            },
            Event::Defended { who, defence, check } => {
                fate(defence_message(defence, check, is_hero)?, who)
            }
            Event::Warded { who, .. } => of("story-warded", who),
            Event::Damaged { who, cause, .. } => Told::Of(who, self.damage(entry, who, cause)),
            Event::Healed { before, after, .. } if before == after => return None,
            Event::Healed { who, cause, amount, before, after, .. } => {
                if is_hero && !may_tell_of_others(who, cause, amount) {
                    let points = after.saturating_sub(before);
                    Told::Of(who, Fate { points, ..Fate::new("story-healed-by") })
                } else {
                    fate("story-healed", who)
                }
            }
            Event::Fell(who) => fate("story-fell", who),
            Event::Rose(who) => fate("story-rose", who),
            Event::EffectPlaced { who, effect, .. } => of_effect("story-effect", who, effect),
            Event::Immune { who, effect } => of_effect("story-immune", who, effect),
            Event::EffectEnded { who, effect, .. } => of_effect("story-effect-ended", who, effect),
            Event::Summoned { who, owner } => with("story-summoned", owner, self.name(who)),
            Event::Left { who, why: Departure::Ruling | Departure::Fled | Departure::Surrendered } => fate("story-left", who),
            // Its owner may be hidden, so the reason is not given.
            Event::Left { who, why: Departure::TimeUp | Departure::OwnerGone } => {
                fate("story-vanished", who)
            }
            // The new side may be one of which nobody is in sight.
            Event::ChangedSide { who, .. } => fate("story-changed-side", who),
            Event::Skipped(who) => of("story-skipped", who),
            Event::Delayed(who) => of("story-delayed", who),
            Event::InitiativeCalled => plain("story-initiative-called"),
            Event::Ended(ending) => Told::Sentence(self.ending(ending)),
            Event::Reopened => plain("story-reopened"),
            Event::MadeCamp => plain("camp-made"),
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
    fn damage(self, entry: &Entry, who: FighterId, cause: Cause) -> Fate {
        // Someone else's effect, such as a coat of thorns, may be a secret.
        let is_own_effect = entry.origin.is_none_or(|(bearer, _)| bearer == who);
        let effect = match cause {
            Cause::Effect { effect, .. } if is_own_effect => Some(self.things().effect(effect)),
            Cause::Effect { .. } | Cause::Fighter(_) | Cause::Ruling => None,
        };
        let points = self.damage_shown(entry);
        let id = match (points, &effect) {
            (Some(0), _) if entry.of_player => "story-unharmed",
            (Some(_), Some(_)) => "story-suffers-for",
            (None, Some(_)) => "story-suffers",
            (Some(_), None) if entry.of_player => "story-takes",
            (Some(_), None) => "story-struck-for",
            (None, None) => "story-struck",
        };
        Fate { id, what: effect.unwrap_or_default(), points: points.unwrap_or(0) }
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
