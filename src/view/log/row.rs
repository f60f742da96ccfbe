//! A group of entries as a row of words.

use std::collections::HashMap;

use super::groups::{Group, Topic};
use super::impact::{Impact, Tone, Wording};
use crate::engine::{Event, Fight, FighterId, Prompt, Purpose, Source, Timing};
use crate::text::{Narrator, capitalized, say};
use crate::view::crowd;

#[derive(Clone, Debug, PartialEq)]
pub struct LogRow {
    pub line: LogLine,
    /// The last command brought it about, or changed it.
    pub is_fresh: bool,
    pub is_ruling: bool,
    /// It came with time and is nobody's doing, as a new round, or an effect's work or end.
    pub is_aside: bool,
    /// The number of its [exchange](crate::session::Entry::exchange).
    pub exchange: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LogLine {
    Round(String),
    Sentence(String),
    /// A sentence for the GM to read, such as a reminder.
    Notice(String),
    Deed(Deed),
}

/// Who did what, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
    /// A fighter or the GM. Empty for what is nobody's doing, such as an effect's end.
    pub who: String,
    /// The weapon, ability, item or effect, or a word such as "initiative". It may be empty.
    pub what: String,
    /// It is a plain attack, whose weapon goes unsaid where room is short.
    pub is_attack: bool,
    /// Those who fared alike share one. Never empty.
    pub impacts: Vec<Impact>,
}

impl Group<'_> {
    /// `None` for a trigger or an effect that has done nothing, or a use that has done nothing yet.
    pub fn row(&self, narrator: Narrator<'_>) -> Option<LogRow> {
        let lang = narrator.lang;
        let deed = |doer: Option<FighterId>, who: String, what: String| {
            let impacts = self.impacts(narrator, doer, &what);
            let is_attack = matches!(self.topic, Topic::Deed(_, Source::Weapon(_)));
            (!impacts.is_empty()).then_some(LogLine::Deed(Deed { who, what, is_attack, impacts }))
        };
        let rolls = |id| deed(None, String::new(), capitalized(&say!(lang, id)));
        let mut line = match self.topic {
            Topic::Deed(who, Source::Counter(_)) => {
                deed(Some(who), narrator.fighter(who), say!(lang, "term-counter"))?
            }
            Topic::Deed(who, source) => {
                // A trigger that is written inside a creature has only that creature's name.
                let what = narrator.source(who, source);
                let is_own_name = what == narrator.fight.creature(who).name;
                deed(
                    Some(who),
                    narrator.fighter(who),
                    if is_own_name { String::new() } else { what },
                )?
            }
            Topic::Initiative => rolls("term-initiative")?,
            Topic::RollOff => rolls("term-tie")?,
            Topic::Ruling => deed(None, say!(lang, "short-ruling"), String::new())?,
            Topic::Time => deed(None, String::new(), String::new())?,
            Topic::Sentence(event) => sentence(event)(narrator.event(event)?),
        };
        // An answer's row comes after that of the hit, though it was given before the hit landed.
        let answer = self.heading.iter().find_map(|event| match **event {
            Event::Used { usable_ref, timing: Timing::OutOfTurn, .. } => {
                Some(narrator.fight.usable(usable_ref)).filter(|it| it.out_of_turn)
            }
            _ => None,
        });
        if let (LogLine::Deed(deed), Some(answer)) = (&mut line, answer) {
            let id = if answer.guards { "short-as-guard" } else { "short-in-answer" };
            deed.what = say!(lang, id, what = &deed.what);
        }
        let is_aside = match (&line, self.topic) {
            (LogLine::Deed(deed), Topic::Deed(_, Source::Effect(_))) => {
                deed.impacts.iter().all(|impact| impact.tone != Tone::Down)
            }
            (line, topic) => topic == Topic::Time || matches!(line, LogLine::Round(_)),
        };
        let Self { is_fresh, is_ruling, exchange, .. } = *self;
        Some(LogRow { line, is_fresh, is_ruling, is_aside, exchange })
    }

    fn impacts(&self, narrator: Narrator<'_>, doer: Option<FighterId>, what: &str) -> Vec<Impact> {
        let is_chosen =
            self.topic == Topic::Ruling || self.heading.iter().any(|event| is_choice(event));
        let power = self.heading.iter().find_map(|event| match event {
            Event::CastChecked { check, .. } => Some(check.power),
            _ => None,
        });
        let is_about_targets = self.topic == Topic::Time;
        let wording = Wording { narrator, doer, what, power, is_chosen, is_about_targets };

        let mut alike: Vec<(Vec<FighterId>, &[&Event])> = Vec::new();
        let mut places = HashMap::new();
        let mut blows = HashMap::new();
        let answering = self.answering(narrator);
        let impact_on = |targets: &[FighterId], events| {
            let mut impact = wording.impact(targets, events);
            if answering == Some(targets[0]) && !impact.is_blank() {
                impact.notes.push(say!(narrator.lang, "short-unanswered"));
            }
            impact
        };
        for (who, events) in &self.targets {
            let impact = impact_on(&[*who], events);
            if impact.is_blank() {
                continue;
            }
            // Someone who is struck twice alike has both blows told.
            let blow = *blows.entry(*who).and_modify(|count| *count += 1).or_insert(1);
            let key = (impact.result, impact.notes, impact.tone, blow);
            let at = *places.entry(key).or_insert(alike.len());
            if at == alike.len() {
                alike.push((Vec::new(), events));
            }
            alike[at].0.push(*who);
        }
        let told = |(targets, events): (Vec<FighterId>, _)| Impact {
            targets: names(narrator, doer, &targets),
            ..impact_on(&targets, events)
        };
        let mut impacts: Vec<_> = alike.into_iter().map(told).collect();
        // With several, the doer's own is named too.
        if let (Some(doer), 2..) = (doer, impacts.len()) {
            let own = impacts.iter_mut().filter(|impact| impact.targets.is_empty());
            own.for_each(|impact| impact.targets = narrator.fighter(doer));
        }

        let remarks = wording.notes(&self.heading, 1);
        let fight = narrator.fight;
        let has_happened = !impacts.is_empty()
            || !remarks.is_empty()
            || power.is_some()
            || fight.open_blow().is_some();
        // Until then the question says all that there is to say.
        if self.is_open(fight) && !has_happened {
            return Vec::new();
        }
        impacts.extend(self.undecided(narrator, doer));
        if impacts.is_empty() && (is_chosen || power == Some(0) || !remarks.is_empty()) {
            let named = self.heading.iter().find_map(|event| match event {
                Event::Used { targets, .. } => Some(names(narrator, doer, targets)),
                _ => None,
            });
            let (result, tone) = match power {
                Some(0) => (say!(narrator.lang, "short-cast-failed"), Tone::Miss),
                Some(_) => (say!(narrator.lang, "short-cast-succeeded"), Tone::Plain),
                None => (String::new(), Tone::Plain),
            };
            impacts.push(Impact {
                targets: named.unwrap_or_default(),
                result,
                tone,
                ..Impact::default()
            });
        }
        if let Some(last) = impacts.last_mut() {
            last.notes.extend(remarks);
        }
        impacts
    }

    /// Whether the open question is about this very attack or use.
    fn is_open(&self, fight: &Fight) -> bool {
        self.exchange == fight.exchange()
            && fight.origin().is_some_and(|(who, source)| self.topic == Topic::Deed(who, source))
    }

    /// Whoever may yet block or dodge its hit.
    fn answering(&self, Narrator { fight, .. }: Narrator<'_>) -> Option<FighterId> {
        match fight.prompt() {
            Prompt::React(who) | Prompt::Roll(who, Purpose::Block | Purpose::Dodge) => {
                self.is_open(fight).then_some(who)
            }
            _ => None,
        }
    }

    /// For the targets of a use that is under way to whom nothing has happened yet.
    fn undecided(&self, narrator: Narrator<'_>, doer: Option<FighterId>) -> Vec<Impact> {
        let Narrator { lang, fight } = narrator;
        if !self.is_open(fight) {
            return Vec::new();
        }
        let rest = fight.open_targets().to_vec();
        let stages = match (fight.landing_blow(), fight.open_blow()) {
            (Some(blow), _) => {
                vec![(vec![blow.target], "short-undecided"), (rest, "short-to-come")]
            }
            (_, Some(hit)) => {
                vec![(vec![hit.target], "short-hits-unanswered"), (rest, "short-to-come")]
            }
            (None, None) => vec![(rest, "short-undecided")],
        };
        let impact = |(mut targets, id): (Vec<FighterId>, &str)| {
            targets.retain(|who| self.targets.iter().all(|(told, _)| told != who));
            (!targets.is_empty()).then(|| Impact {
                targets: names(narrator, doer, &targets),
                result: say!(lang, id),
                ..Impact::default()
            })
        };
        stages.into_iter().filter_map(impact).collect()
    }
}

fn is_choice(event: &Event) -> bool {
    matches!(event, Event::Used { .. } | Event::Released { .. } | Event::CastChecked { .. })
}

/// Nothing if it is only the doer.
fn names(narrator: Narrator<'_>, doer: Option<FighterId>, targets: &[FighterId]) -> String {
    if targets == doer.as_slice() {
        return String::new();
    }
    crowd(narrator, targets)
}

fn sentence(event: &Event) -> fn(String) -> LogLine {
    match event {
        Event::RoundBegan(_) => LogLine::Round,
        Event::Reminder(_)
        | Event::Said { .. }
        | Event::Note(_)
        | Event::GoalReached { .. }
        | Event::Overrun(_)
        | Event::Ended(_) => LogLine::Notice,
        _ => LogLine::Sentence,
    }
}
