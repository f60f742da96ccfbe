//! What one attack, use, trigger, effect or ruling did to one target, in a few words.

use crate::engine::{Defence, Departure, EndReason, Event, FighterId, Harm};
use crate::model::{EffectId, Moment, StatId};
use crate::text::{Narrator, say};

/// Any of its texts may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Impact {
    /// Empty if it is the doer alone.
    pub targets: String,
    /// Such as `HIT -8` or `miss`.
    pub result: String,
    /// What a single target has left, such as `3/11`, or that the targets are down.
    pub health: String,
    /// All else that it did, such as the effects placed.
    pub notes: Vec<String>,
    pub tone: Tone,
}

/// What kind of news a result is, for its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    #[default]
    Plain,
    Hit,
    Critical,
    Miss,
    /// Blocked, dodged or warded off.
    Stopped,
    Healing,
    Down,
}

/// What the words for each target need to know of the whole row.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub narrator: Narrator<'a>,
    pub doer: Option<FighterId>,
    /// The name of the weapon, ability, item or effect.
    pub what: &'a str,
    /// Of a use's check.
    pub power: Option<u32>,
    /// Someone chose it, so it is told even if it did nothing.
    pub is_chosen: bool,
    /// The row has no doer, so its targets are the subject of each note.
    pub is_about_targets: bool,
}

/// The sum of the entries about one target.
#[derive(Default)]
struct Sum {
    /// Of the attack's check.
    power: Option<u32>,
    /// What wholly stopped the hit.
    stopped_by: Option<Defence>,
    initiative: Option<i32>,
    lost: Option<u32>,
    gained: Option<u32>,
    hp: Option<u32>,
    has_fallen: bool,
}

impl Impact {
    pub(super) fn is_blank(&self) -> bool {
        self.result.is_empty() && self.health.is_empty() && self.notes.is_empty()
    }
}

impl Sum {
    fn of(events: &[&Event]) -> Self {
        let mut sum = Self::default();
        let add = |total: &mut Option<u32>, points| {
            *total = Some(total.unwrap_or(0).saturating_add(points))
        };
        for event in events {
            match **event {
                Event::Attacked { check, .. } => sum.power = Some(check.power),
                Event::Defended { defence, check, .. } if check.power >= 100 => {
                    sum.stopped_by = Some(defence);
                }
                Event::InitiativeRolled { roll, .. } | Event::TieRolled { roll, .. } => {
                    sum.initiative = Some(roll.total());
                }
                Event::Damaged { before, after, .. } | Event::PaidHp { before, after, .. } => {
                    add(&mut sum.lost, before - after);
                    sum.hp = Some(after);
                }
                Event::Slain { before, .. } => add(&mut sum.lost, before),
                Event::Healed { before, after, .. } => {
                    add(&mut sum.gained, after - before);
                    sum.hp = Some(after);
                }
                Event::Fell(_) => sum.has_fallen = true,
                _ => {}
            }
        }
        sum
    }
}

impl Wording<'_> {
    /// `events` are those of the first target, and the others fared alike. The targets go unnamed.
    pub fn impact(self, targets: &[FighterId], events: &[&Event]) -> Impact {
        let sum = Sum::of(events);
        let (result, tone) = self.result(&sum, targets[0]);
        let health = match (targets, sum.hp) {
            _ if sum.has_fallen => say!(self.narrator.lang, "short-down", count = targets.len()),
            // At 0 and not down, it has been saved by a trigger, whose row tells the rest.
            (&[who], Some(hp @ 1..)) if !result.is_empty() => {
                format!("{hp}/{}", self.narrator.fight.fighter(who).max_hp)
            }
            _ => String::new(),
        };
        let mut notes = self.notes(events, targets.len());
        // Once the hit has landed or been stopped, that says enough.
        if let Some(Event::Defended { defence, check, .. }) = events.last()
            && check.power == 0
        {
            let id = match defence {
                Defence::Block => "short-block-failed",
                Defence::Dodge => "short-dodge-failed",
            };
            notes.push(say!(self.narrator.lang, id));
        }
        let tone = if sum.has_fallen { Tone::Down } else { tone };
        Impact { targets: String::new(), result, health, notes, tone }
    }

    fn result(self, sum: &Sum, target: FighterId) -> (String, Tone) {
        let lang = self.narrator.lang;
        let word = |id, tone| (say!(lang, id), tone);
        let is_critical = sum.power.or(self.power) > Some(100);
        let is_blow = self.doer.is_some_and(|doer| doer != target);
        let gained = sum.gained.filter(|gained| *gained > 0);
        match (sum.stopped_by, sum.lost, gained) {
            _ if sum.power == Some(0) => word("short-miss", Tone::Miss),
            (Some(Defence::Block), None, _) => word("short-blocked", Tone::Stopped),
            (Some(Defence::Dodge), None, _) => word("short-dodged", Tone::Stopped),
            (_, Some(lost), Some(gained)) => (format!("-{lost} +{gained}"), Tone::Hit),
            (_, Some(0), None) => word("short-unharmed", Tone::Stopped),
            (_, Some(lost), None) if !is_blow => (format!("-{lost}"), Tone::Hit),
            (_, Some(lost), None) if is_critical => {
                (say!(lang, "short-critical", lost = lost), Tone::Critical)
            }
            (_, Some(lost), None) => (say!(lang, "short-hit", lost = lost), Tone::Hit),
            (_, None, Some(gained)) => (format!("+{gained}"), Tone::Healing),
            _ if sum.gained.is_some() && self.is_chosen => {
                let is_full = sum.hp >= Some(self.narrator.fight.fighter(target).max_hp);
                if is_full {
                    word("short-full", Tone::Plain)
                } else {
                    ("+0".to_owned(), Tone::Plain)
                }
            }
            _ if sum.power > Some(100) => word("short-hits-critically", Tone::Critical),
            _ if sum.power.is_some() => word("short-hits", Tone::Hit),
            _ => {
                (sum.initiative.map(|total| format!("({total})")).unwrap_or_default(), Tone::Plain)
            }
        }
    }

    /// `count` is of those whom the notes are about.
    pub fn notes(self, events: &[&Event], count: usize) -> Vec<String> {
        // Of several entries on one effect, the last says it all.
        let runs = events.chunk_by(|a, b| placed(a).is_some() && placed(a) == placed(b));
        let mut notes: Vec<_> = runs.filter_map(|run| self.note(run.last()?, count)).collect();
        notes.dedup();
        notes
    }

    /// `None` for what the result tells.
    fn note(self, event: &Event, count: usize) -> Option<String> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let of_them = |id| say!(lang, id, count = count);
        let of_effect = |id, effect| say!(lang, id, effect = narrator.effect(effect));
        let verdict = |what: String, holds| {
            let id = if holds { "short-succeeded" } else { "short-failed" };
            format!("{what}: {}", say!(lang, id))
        };
        let check_of = |stat: Option<StatId>| {
            stat.map_or_else(|| say!(lang, "term-check"), |stat| narrator.stat(stat))
        };
        let change = |what: String, before: i32, after: i32| format!("{what} {before} → {after}");
        Some(match *event {
            Event::Defended { check, .. } if (1..100).contains(&check.power) => {
                say!(lang, "short-partly", percent = check.power)
            }
            Event::Warded { stopped: 100.., .. } => say!(lang, "short-warded"),
            Event::Warded { stopped, .. } => say!(lang, "short-partly", percent = stopped),
            Event::Redirected { .. } => say!(lang, "short-redirected"),
            Event::Damaged { harm, .. } => self.what_came_between(harm)?,
            Event::HealingPrevented(_) => say!(lang, "short-not-healed"),
            Event::HitPointsSet { hp, max_hp, .. } => {
                say!(lang, "short-hp-set", hp = hp, most = max_hp)
            }
            Event::HitPointsRolled { max_hp, .. } => say!(lang, "short-hp", points = max_hp),
            Event::PaidHp { who, before, after } if self.doer == Some(who) => {
                say!(lang, "short-paid-hp", points = before.saturating_sub(after))
            }
            Event::Rose(_) => of_them("short-rose"),
            Event::EffectPlaced { effect, actions, .. } if self.is_about_targets => {
                say!(lang, "short-gets", count = count, effect = self.placing(effect, actions))
            }
            Event::EffectEnded { effect, .. } if self.is_about_targets => {
                say!(lang, "short-loses", count = count, effect = narrator.effect(effect))
            }
            Event::EffectPlaced { effect, actions, .. } => self.placing(effect, actions),
            Event::EffectKept { effect, .. } => of_effect("short-kept", effect),
            Event::EffectRetimed { effect, actions, .. } => {
                format!("{}: {}", narrator.effect(effect), lang.time_left(Some(actions)))
            }
            Event::Stacked { effect, stacks, .. } => {
                format!("{} ×{stacks}", narrator.effect(effect))
            }
            Event::Immune { effect, .. } => of_effect("short-immune", effect),
            Event::EffectEnded { effect, why, .. } => match why {
                EndReason::Cured | EndReason::Dispelled | EndReason::Moved => {
                    of_effect("short-cured", effect)
                }
                EndReason::LastStand => of_effect("short-last-stand", effect),
                EndReason::Expired
                | EndReason::Hastened
                | EndReason::Spent
                | EndReason::Untied
                | EndReason::Broken => of_effect("short-ends", effect),
            },
            Event::ItemsChanged { item, before, after, .. } => {
                format!("{} {:+}", narrator.usable(item), i64::from(after) - i64::from(before))
            }
            Event::Ready { ability, .. } => {
                say!(lang, "short-ready", count = count, what = narrator.usable(ability))
            }
            Event::Locked { ability, turns, .. } => {
                let time = lang.duration(Some(turns));
                say!(lang, "short-locked", what = narrator.usable(ability), time = time)
            }
            Event::StatChanged { stat, before, after, .. } => {
                change(narrator.stat(stat), before, after)
            }
            Event::InitiativeChanged { before, after, .. } => {
                change(say!(lang, "term-initiative"), before, after)
            }
            Event::Changed { moment, from, to, .. } => {
                change(say!(lang, changed(moment)), from, to)
            }
            Event::Cancelled { moment, .. } => say!(lang, cancelled(moment)),
            Event::Rerolled { .. } => of_them("short-rerolls"),
            Event::Checked { stat, check, .. } => verdict(check_of(stat), check.power > 0),
            Event::ChanceRolled { percent, holds, .. } => verdict(format!("{percent}%"), holds),
            Event::Contested { stat, roll, .. } => format!("{} {}", check_of(stat), roll.total()),
            Event::TableRolled { number, .. } => say!(lang, "short-rolled", number = number),
            Event::Scheduled { turns, .. } => {
                say!(lang, "short-scheduled", time = lang.duration(Some(turns)))
            }
            Event::WindingUp { actions, .. } => say!(lang, "short-winding-up", count = actions),
            Event::Summoned { who, .. } => say!(lang, "short-summons", who = narrator.fighter(who)),
            Event::Joined { enters, .. } => {
                say!(lang, "short-joins", count = count, round = enters)
            }
            Event::Entered(_) => of_them("short-enters"),
            Event::Rested(_) => of_them("short-rests"),
            Event::Left { why, .. } => of_them(match why {
                Departure::Ruling => "short-leaves",
                Departure::Fled => "short-flees",
                Departure::Surrendered => "short-surrenders",
                Departure::TimeUp | Departure::OwnerGone => "short-vanishes",
            }),
            _ => return None,
        })
    }

    /// An effect that bears the ability's name is not named twice.
    fn placing(self, effect: EffectId, turns: Option<u32>) -> String {
        let lang = self.narrator.lang;
        let name = self.narrator.effect(effect);
        let time = turns.map(|turns| say!(lang, "short-for", time = lang.duration(Some(turns))));
        match time {
            Some(time) if name == self.what => time,
            Some(time) => format!("{name} {time}"),
            None => name,
        }
    }

    /// Armour is the same at every blow, so it is told only when nothing got past it.
    fn what_came_between(self, harm: Harm) -> Option<String> {
        let lang = self.narrator.lang;
        let is_armored =
            harm.armor > 0 && harm.amount.past(harm.stopped) <= harm.armor.unsigned_abs();
        let words = [
            is_armored.then(|| say!(lang, "term-armor")),
            (harm.resists > 0).then(|| say!(lang, "short-resisted", percent = harm.resists)),
            (harm.resists < 0).then(|| say!(lang, "short-weakness", percent = -harm.resists)),
            (harm.absorbed > 0).then(|| say!(lang, "short-absorbed", points = harm.absorbed)),
        ];
        let words: Vec<_> = words.into_iter().flatten().collect();
        (!words.is_empty()).then(|| words.join(", "))
    }
}

fn placed(event: &Event) -> Option<EffectId> {
    match *event {
        Event::EffectPlaced { effect, .. } | Event::Stacked { effect, .. } => Some(effect),
        _ => None,
    }
}

/// The message that names the amount which a trigger has changed.
fn changed(moment: Moment) -> &'static str {
    match moment {
        Moment::Rolling => "short-roll",
        Moment::Mending | Moment::Healing => "short-healing",
        Moment::Gaining => "short-duration",
        _ => "term-damage",
    }
}

fn cancelled(moment: Moment) -> &'static str {
    match moment {
        Moment::Using => "short-use-cancelled",
        Moment::Attacked => "short-warded",
        Moment::Mending | Moment::Healing => "short-not-healed",
        Moment::Gaining => "short-effect-cancelled",
        Moment::Falling => "short-fall-cancelled",
        _ => "short-damage-cancelled",
    }
}
