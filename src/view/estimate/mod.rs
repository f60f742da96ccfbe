//! The simulator's figures: as a report, in brief, and as JSON.

mod json;
mod numbers;
mod report;
mod verdict;

use std::collections::HashSet;

pub use json::estimate_json;
pub use verdict::danger_name;

use crate::engine::{Fight, FighterId, Status};
use crate::model::Weapon;
use crate::names;
use crate::simulate::{Danger, Definition, Estimate, Unplayable, Variation};
use crate::text::{Lang, Narrator, say};

/// The widest name that lets every row of a table fit 80 columns.
const NAME_COLUMNS: usize = 32;

/// What a piece of a report is, which decides its colour on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportRole {
    Plain,
    Heading,
    /// What can be passed over at a glance.
    Faint,
    Bar,
    Hero,
    Foe,
    Danger(Danger),
}

/// One line of a report, in pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReportLine(pub Vec<(ReportRole, String)>);

impl ReportLine {
    fn of(role: ReportRole, text: impl Into<String>) -> Self {
        Self(vec![(role, text.into())])
    }

    fn and(mut self, role: ReportRole, text: impl Into<String>) -> Self {
        self.0.push((role, text.into()));
        self
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }
}

/// An estimate of `fight`, to be put into words.
#[derive(Clone, Copy)]
pub struct Figures<'a> {
    pub lang: Lang,
    pub fight: &'a Fight,
    pub estimate: &'a Estimate,
}

impl Figures<'_> {
    /// All that `secha simulate` prints of a run that was to have `planned` fights.
    pub fn report(self, planned: u64, variations: &[Variation]) -> Vec<ReportLine> {
        if self.estimate.fights == 0 {
            return vec![ReportLine::of(ReportRole::Plain, say!(self.lang, "odds-none-played"))];
        }
        joined([
            self.verdict(),
            self.variations(variations),
            self.unjudged(),
            self.sides(),
            self.lengths(),
            self.fighters(),
            self.played(planned),
        ])
    }

    /// What is shown while fights are still being played, the most important first.
    pub fn so_far(self, status: String) -> Vec<ReportLine> {
        let status = vec![ReportLine::of(ReportRole::Faint, status)];
        if self.estimate.fights == 0 {
            return status;
        }
        joined([self.verdict(), status, self.sides(), self.lengths()])
    }

    pub fn progress(self, planned: u64) -> String {
        let done = self.grouped(self.estimate.fights);
        say!(self.lang, "odds-playing", done = done, planned = self.grouped(planned))
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.lang, self.fight)
    }
}

/// Two to four short lines.
pub fn estimate_brief(lang: Lang, fight: &Fight, estimate: &Estimate) -> Vec<String> {
    let figures = Figures { lang, fight, estimate };
    if estimate.fights == 0 {
        return vec![say!(lang, "odds-none-played")];
    }
    let headline = figures.headline().as_ref().map(ReportLine::text);
    let lines = [headline, Some(figures.chances()), Some(figures.length()), figures.risk()];
    lines.into_iter().flatten().collect()
}

/// A line for each run of fighters who lack the same things.
pub fn unplayable(lang: Lang, fight: &Fight, Unplayable { fighters }: Unplayable) -> String {
    let narrator = Narrator::new(lang, fight);
    let lines = fighters.chunk_by(|(_, one), (_, other)| one == other).map(|alike| {
        let names: Vec<_> = alike.iter().map(|(who, _)| *who).collect();
        let things = definition_names(narrator, &alike[0].1);
        let things = if things.is_empty() {
            say!(lang, "odds-unplayable-improvised")
        } else {
            things.join(", ")
        };
        format!("  {}: {things}", narrator.fighters(&names))
    });
    // The `"?"` of a plain strike is in no file, so the GM is not sent to look for it.
    let is_unarmed = |things: &[Definition]| match *things {
        [Definition::Weapon(who, id)] => *fight.weapon(who, id) == Weapon::plain_strike(),
        _ => false,
    };
    let are_unarmed = fighters.iter().all(|(_, things)| is_unarmed(things));
    let advice =
        say!(lang, if are_unarmed { "odds-unplayable-unarmed" } else { "odds-unplayable-advice" });
    let lines = [say!(lang, "odds-unplayable")].into_iter().chain(lines).chain([advice]);
    lines.collect::<Vec<_>>().join("\n")
}

/// Each name once: a trigger bears that of its holder.
fn definition_names(narrator: Narrator<'_>, definitions: &[Definition]) -> Vec<String> {
    let names = definitions.iter().map(|definition| match *definition {
        Definition::Weapon(who, weapon) => narrator.weapon(who, weapon),
        Definition::Usable(usable) => narrator.usable(usable),
        Definition::Effect(effect) => narrator.effect(effect),
        Definition::Creature(id) => narrator.fight.encounter().creatures[id].name.clone(),
    });
    let mut seen = HashSet::new();
    names.filter(|name| seen.insert(name.clone())).collect()
}

/// With an empty line between the parts that there are.
fn joined<const N: usize>(parts: [Vec<ReportLine>; N]) -> Vec<ReportLine> {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(&ReportLine::default())
}

fn listed(fight: &Fight) -> impl Iterator<Item = FighterId> {
    fight.fighters().ids().filter(|who| fight.fighter(*who).status != Status::Left)
}

fn clipped(name: &str) -> String {
    names::cut(name, NAME_COLUMNS)
}
