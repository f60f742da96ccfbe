//! The log as the players may read it: short passages, such as an attack with all that came of it.

use super::Witness;
use crate::engine::{Amount, Cause, Check, Defence, Departure, Event, FighterId, Timing};
use crate::session::{Entry, Session};
use crate::text::say;

/// A long passage, such as a fireball among a hundred rats, is continued in another.
const LONGEST_PASSAGE: usize = 12;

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
    /// Reads the log from its end, and only as far as it must.
    pub(super) fn story(self, session: &Session, most: usize) -> Vec<Passage> {
        let mut round = self.fight.round();
        let entries = session.log().rev().map(|(entry, _)| entry).filter(|entry| !entry.secret);
        let mut passages = Vec::new();
        // The passage being read, its last sentence first.
        let mut told: Vec<(&Entry, String)> = Vec::new();
        for entry in entries {
            let ends_round = matches!(entry.event, Event::RoundBegan(_));
            let sentence = self.sentence(entry);
            let is_opening = sentence.is_some() && opens_passage(entry);
            told.extend(sentence.map(|text| (entry, text)));
            if !told.is_empty() && (ends_round || is_opening || told.len() == LONGEST_PASSAGE) {
                passages.push(self.passage(round, std::mem::take(&mut told)));
            }
            if passages.len() == most {
                break;
            }
            round -= u32::from(ends_round && round > 1);
        }
        passages.extend((!told.is_empty()).then(|| self.passage(round, told)));
        passages.reverse();
        passages
    }

    fn passage(self, round: u32, mut told: Vec<(&Entry, String)>) -> Passage {
        told.reverse();
        if let [(attack, _), (damage, _), ..] = told[..]
            && let Some(text) = self.hit_with_damage(attack, damage)
        {
            told.splice(..2, [(attack, text)]);
        }
        let sentence = |(entry, text): (&Entry, String)| Sentence {
            text,
            is_loud: matches!(entry.event, Event::Fell(_)),
        };
        Passage { round, sentences: told.into_iter().map(sentence).collect() }
    }

    /// A hit and its damage in one sentence.
    fn hit_with_damage(self, attack: &Entry, damage: &Entry) -> Option<String> {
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
    /// last hit point made anything else of it.
    pub(super) fn damage_shown(self, entry: &Entry) -> Option<u32> {
        let Event::Damaged { cause, harm, before, after, .. } = entry.event else { return None };
        match cause {
            _ if entry.of_player => Some(before.saturating_sub(after)),
            Cause::Fighter(author) if self.fight.is_player(author) && self.sees(author) => {
                Some(harm.amount.value())
            }
            Cause::Fighter(_) | Cause::Effect { .. } | Cause::Ruling => None,
        }
    }

    /// Every event is listed, so that a new one has to be judged before it can be shown.
    fn sentence(self, entry: &Entry) -> Option<String> {
        let lang = self.lang;
        let things = self.things();
        let is_hero = entry.of_player;
        let of = |id, who| say!(lang, id, who = self.name(who));
        let with = |id, who, what: String| say!(lang, id, who = self.name(who), what = what);
        let of_effect = |id, who, effect| {
            self.sees_effect(who, effect).then(|| with(id, who, things.effect(effect)))
        };
        Some(match entry.event {
// TODO(players)
Event::Triggered { .. } | Event::Said { .. } | Event::Checked { .. } | Event::ChanceRolled { .. } | Event::Decided { .. } | Event::Stacked { .. } | Event::PaidHp { .. } | Event::Redirected { .. } | Event::HitPointsRolled { .. } | Event::GoalReached { .. } | Event::DiceRolled { .. } | Event::Corrected { .. } | Event::HitPointsSet { .. } | Event::Reloaded { .. } | Event::HealingPrevented(_) | Event::Rested(_) | Event::Stalemate => return None,
            // The GM's own.
            Event::Reminder(_)
            | Event::Note(_)
            | Event::Forced
            | Event::NoRoom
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
            | Event::NothingToCure { .. }
            | Event::Interrupted(_) => return None,
            Event::InitiativeRolled { .. } | Event::Ready { .. } | Event::ItemsChanged { .. }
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
            Event::CastChecked { check, .. } => match check.power {
                0 => say!(lang, "story-failed"),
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
                match is_hero && !may_be_drain(who, cause, amount) {
                    true => say!(
                        lang,
                        "story-healed-by",
                        who = self.name(who),
                        points = after.saturating_sub(before),
                    ),
                    false => of("story-healed", who),
                }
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

/// Whether an entry starts something, and is not what came of an earlier one.
fn opens_passage(entry: &Entry) -> bool {
    match entry.event {
        Event::Fell(_) | Event::Rose(_) | Event::Ended(_) => false,
        _ if entry.ruling => true,
        Event::Damaged { cause, .. } | Event::Healed { cause, .. } => {
            !matches!(cause, Cause::Fighter(_))
        }
        Event::Used { timing, .. } => timing != Timing::OutOfTurn,
        Event::Attacked { .. }
        | Event::Interacted { .. }
        | Event::InitiativeRolled { .. }
        | Event::Entered(_)
        | Event::ActionLost(_) => true,
        _ => false,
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

/// What a drain gives back is what its victim lost, which may be all that it had left.
pub(super) fn may_be_drain(healed: FighterId, cause: Cause, amount: Amount) -> bool {
    amount.shown.is_none() && cause.author() == Some(healed)
}
