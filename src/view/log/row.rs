//! The rows of the short log, in words.

use super::draft::{Body, LoggedImpact, RowDraft, Stopper};
use crate::engine::{Defence, EndReason, Event, FighterId, Purpose, Source};
use crate::model::EffectId;
use crate::text::{Detail, Narrator, say};

#[derive(Clone, Debug, PartialEq)]
pub struct LogRow {
    pub line: LogLine,
    pub tone: Tone,
    /// The last command brought it about, or changed it.
    pub is_fresh: bool,
    pub is_ruling: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LogLine {
    Round(String),
    /// What does not fit the columns, and spans the row.
    Sentence(String),
    Exchange(Exchange),
}

/// The columns of a row. Any but `who` may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exchange {
    pub who: String,
    pub target: String,
    /// The weapon, ability, item or effect.
    pub what: String,
    /// Such as `HIT -8` or `miss`.
    pub result: String,
    /// What the target has left, such as `3/11`, or that it is down.
    pub health: String,
    /// All else that it did, such as the effects placed.
    pub notes: String,
}

/// What kind of news a row is, for its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Hit,
    Critical,
    Miss,
    /// Blocked, dodged or warded off.
    Stopped,
    Healing,
    Effect,
    Down,
    /// For the GM to read, such as a reminder.
    Notice,
}

impl RowDraft<'_> {
    pub(super) fn say(&self, narrator: Narrator<'_>) -> Option<LogRow> {
        let (line, tone) = match &self.body {
            Body::Exchange(impact) => {
                let (result, tone) = result(narrator, impact);
                let columns = Exchange { result, ..columns(narrator, impact, self.is_ruling) };
                (LogLine::Exchange(columns), if impact.has_felled() { Tone::Down } else { tone })
            }
            Body::Alone(event) => alone(narrator, event)?,
        };
        Some(LogRow { line, tone, is_fresh: self.is_fresh, is_ruling: self.is_ruling })
    }
}

impl LoggedImpact<'_> {
    fn has_felled(&self) -> bool {
        self.hp == Some(0) && self.lost > Some(0)
    }
}

/// All the columns but the result.
fn columns(narrator: Narrator<'_>, impact: &LoggedImpact<'_>, is_ruling: bool) -> Exchange {
    let lang = narrator.lang;
    let action = &impact.action;
    let targets = if impact.target.is_some() { impact.target.as_slice() } else { &action.targets };
    let what = match action.source {
        Some(source) => narrator.source(action.who, source),
        None if is_ruling => say!(lang, "short-ruling"),
        None => String::new(),
    };
    let health = match impact.target.zip(impact.hp) {
        Some((_, 0)) => say!(lang, "short-down"),
        Some((target, hp)) => format!("{hp}/{}", narrator.fight.fighter(target).max_hp),
        None => String::new(),
    };
    let counter = matches!(action.source, Some(Source::Counter(_)));
    let counter = counter.then(|| say!(lang, "term-counter"));
    let partly = impact.stopped.filter(|(_, percent)| *percent < 100);
    let partly = partly.map(|(_, percent)| say!(lang, "short-partly", percent = percent));
    let why = action.trigger.map(|on| narrator.trigger(action.who, on, Detail::Brief));
    // Of several notes on one effect, the last says it all.
    let notes = impact.notes.chunk_by(|a, b| placed(a).is_some() && placed(a) == placed(b));
    let notes = notes.filter_map(|events| note(narrator, events.last()?));
    Exchange {
        who: narrator.fighter(action.who),
        target: if targets == [action.who] { String::new() } else { narrator.fighters(targets) },
        what,
        result: String::new(),
        health,
        notes: notes.chain(partly).chain(counter).chain(why).collect::<Vec<_>>().join(", "),
    }
}

fn result(narrator: Narrator<'_>, impact: &LoggedImpact<'_>) -> (String, Tone) {
    let lang = narrator.lang;
    let action = &impact.action;
    let is_weapon = matches!(action.source, Some(Source::Weapon(_) | Source::Counter(_)));
    let is_critical = action.power > Some(100);
    let is_on_another = impact.target.is_some_and(|target| target != action.who);
    let word = |id, tone| (say!(lang, id), tone);
    match (impact.stopped, impact.lost, impact.gained) {
        _ if action.power == Some(0) => {
            word(if is_weapon { "short-miss" } else { "short-failed" }, Tone::Miss)
        }
        (Some((by, 100..)), None, _) => match by {
            Stopper::Defence(Defence::Block) => word("short-blocked", Tone::Stopped),
            Stopper::Defence(Defence::Dodge) => word("short-dodged", Tone::Stopped),
            Stopper::Redirect => word("short-redirected", Tone::Stopped),
            Stopper::Ward => word("short-warded", Tone::Stopped),
        },
        (_, Some(0), None) => word("short-unharmed", Tone::Stopped),
        (_, Some(lost), None) if !is_on_another => (format!("-{lost}"), Tone::Hit),
        (_, Some(lost), None) if is_critical => {
            (say!(lang, "short-critical", lost = lost), Tone::Critical)
        }
        (_, Some(lost), None) => (say!(lang, "short-hit", lost = lost), Tone::Hit),
        (_, Some(lost), Some(gained)) => (format!("-{lost} +{gained}"), Tone::Hit),
        (_, None, Some(0)) if is_unhurt(narrator, impact) => word("short-full", Tone::Plain),
        (_, None, Some(gained)) => (format!("+{gained}"), Tone::Healing),
        _ if is_weapon && is_critical => word("short-hits-critically", Tone::Critical),
        _ if is_weapon => word("short-hits", Tone::Hit),
        _ => {
            let tone = if impact.notes.is_empty() { Tone::Plain } else { Tone::Effect };
            (action.power.map(|_| say!(lang, "short-succeeded")).unwrap_or_default(), tone)
        }
    }
}

fn is_unhurt(narrator: Narrator<'_>, impact: &LoggedImpact<'_>) -> bool {
    impact.target.is_some_and(|target| impact.hp >= Some(narrator.fight.fighter(target).max_hp))
}

fn placed(event: &Event) -> Option<EffectId> {
    match *event {
        Event::EffectPlaced { effect, .. } | Event::Stacked { effect, .. } => Some(effect),
        _ => None,
    }
}

/// A few words on what else an exchange did to its target.
fn note(narrator: Narrator<'_>, event: &Event) -> Option<String> {
    let lang = narrator.lang;
    let of_effect = |id, effect| say!(lang, id, effect = narrator.effect(effect));
    Some(match *event {
        Event::EffectPlaced { effect, .. } | Event::EffectKept { effect, .. } => {
            narrator.effect(effect)
        }
        Event::Immune { effect, .. } => of_effect("trait-immune", effect),
        Event::EffectEnded { effect, .. } => of_effect("short-cures", effect),
        Event::ItemsChanged { item, before, after, .. } => {
            format!("{} {:+}", narrator.usable(item), i64::from(after) - i64::from(before))
        }
        Event::Summoned { who, .. } => {
            say!(lang, "does-summon", who = narrator.fighter(who))
        }
        Event::Stacked { effect, stacks, .. } => format!("{} ×{stacks}", narrator.effect(effect)),
        Event::PaidHp { before, after, .. } => {
            let price = say!(lang, "use-price-hp", count = before.saturating_sub(after));
            say!(lang, "use-costs", price = price)
        }
        _ => narrator.event(event)?,
    })
}

/// The commonest entries keep to the columns, and the rest are the whole log's sentences.
fn alone(narrator: Narrator<'_>, event: &Event) -> Option<(LogLine, Tone)> {
    let lang = narrator.lang;
    let row = |who: FighterId, what, result| {
        LogLine::Exchange(Exchange {
            who: narrator.fighter(who),
            what,
            result,
            ..Exchange::default()
        })
    };
    Some(match *event {
        Event::RoundBegan(_) => (LogLine::Round(narrator.event(event)?), Tone::Plain),
        Event::InitiativeRolled { who, roll } => {
            (row(who, say!(lang, "term-initiative"), roll.total().to_string()), Tone::Plain)
        }
        Event::TieRolled { who, roll } => {
            (row(who, say!(lang, "term-tie"), roll.total().to_string()), Tone::Plain)
        }
        Event::EffectPlaced { who, effect, actions } => {
            (row(who, narrator.effect(effect), lang.duration(actions)), Tone::Effect)
        }
        Event::Stacked { who, effect, stacks } => {
            (row(who, narrator.effect(effect), format!("×{stacks}")), Tone::Effect)
        }
        Event::EffectEnded { who, effect, why } if why != EndReason::LastStand => {
            let id = if why == EndReason::Cured { "short-cured" } else { "short-ends" };
            (row(who, narrator.effect(effect), say!(lang, id)), Tone::Effect)
        }
        Event::Checked { who, stat, check } => {
            let what = stat.map_or_else(|| say!(lang, "term-check"), |stat| narrator.stat(stat));
            let tone = if check.power > 0 { Tone::Stopped } else { Tone::Miss };
            (row(who, what, narrator.verdict(Purpose::Check, check)), tone)
        }
        Event::ChanceRolled { who, percent, holds, .. } => {
            let (id, tone) =
                if holds { ("short-succeeded", Tone::Plain) } else { ("short-failed", Tone::Miss) };
            (row(who, format!("{percent}%"), say!(lang, id)), tone)
        }
        Event::Ready { who, ability } => {
            (row(who, narrator.usable(ability), say!(lang, "short-ready")), Tone::Plain)
        }
        Event::Reminder(_)
        | Event::Said { .. }
        | Event::Note(_)
        | Event::EffectEnded { .. }
        | Event::GoalReached { .. }
        | Event::Ended(_) => (LogLine::Sentence(narrator.event(event)?), Tone::Notice),
        _ => (LogLine::Sentence(narrator.event(event)?), Tone::Plain),
    })
}
