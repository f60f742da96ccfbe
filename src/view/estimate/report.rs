//! The part of the report that is in figures: the sides, the length and the fighters.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::ReportRole::{self, Bar, Faint, Foe, Heading, Hero, Plain};
use super::numbers::roughly;
use super::verdict::wrapped;
use super::{Figures, ReportLine, clipped, listed};
use crate::simulate::{Estimate, MAX_ROUNDS};
use crate::text::{fighter_name, say};

const BAR_COLUMNS: u64 = 40;
const MOST_BARS: u32 = 12;

/// A row of a table, with the role of its first cell.
type TableRow<const N: usize> = (ReportRole, [String; N]);

impl Figures<'_> {
    pub(super) fn played(self, planned: u64) -> Vec<ReportLine> {
        let Estimate { fights, seconds, .. } = *self.estimate;
        let played = say!(
            self.lang,
            "odds-played",
            name = clipped(&self.fight.encounter().name),
            count = fights,
            fights = self.grouped(fights),
            seconds = self.decimal(seconds.max(0.1)),
        );
        let mut lines = wrapped(Faint, &played, "");
        if fights < planned {
            let stopped = say!(self.lang, "odds-stopped", planned = self.grouped(planned));
            lines.extend(wrapped(Plain, &stopped, ""));
        }
        lines
    }

    /// Draws and unfinished fights, if there were any.
    fn other_endings(self) -> impl Iterator<Item = (String, u64)> {
        let draws = (say!(self.lang, "odds-draw"), self.estimate.draws);
        let unfinished = (say!(self.lang, "odds-unfinished"), self.estimate.unfinished);
        [draws, unfinished].into_iter().filter(|(_, fights)| *fights > 0)
    }

    pub(super) fn sides(self) -> Vec<ReportLine> {
        let Self { lang, fight, estimate } = self;
        let mut rows =
            vec![(Heading, ["odds-side", "odds-wins", "odds-interval"].map(|id| say!(lang, id)))];
        for (id, side) in fight.encounter().sides.entries() {
            // Rounded outwards, so that it never claims more than is known.
            let (low, high) = estimate.interval(id);
            let low = self.decimal((low * 1000.0).floor() / 10.0);
            let high = self.decimal((high * 1000.0).ceil() / 10.0);
            let wins = self.percent(estimate.wins[id]);
            let role = if side.players { Hero } else { Foe };
            rows.push((role, [clipped(&side.name), wins, format!("{low}–{high}%")]));
        }
        let others = self.other_endings();
        rows.extend(
            others.map(|(name, count)| (Plain, [name, self.percent(count), String::new()])),
        );
        let mut lines = table(&rows);
        if estimate.unfinished > 0 {
            let note = say!(lang, "odds-unfinished-note", rounds = MAX_ROUNDS);
            lines.extend(wrapped(Faint, &note, ""));
        }
        lines
    }

    pub(super) fn chances(self) -> String {
        let estimate = self.estimate;
        let sides = self.fight.encounter().sides.entries();
        let sides = sides.map(|(id, side)| (clipped(&side.name), estimate.wins[id]));
        let others = self.other_endings().filter(|(_, count)| estimate.per_fight(*count) >= 0.005);
        let chance = |(name, count)| format!("{name} {}", roughly(estimate.per_fight(count)));
        let chances: Vec<_> = sides.chain(others).map(chance).collect();
        say!(self.lang, "odds-brief-wins", chances = chances.join(", "))
    }

    pub(super) fn length(self) -> String {
        let mean = self.decimal(self.estimate.mean_rounds());
        let usual = span(self.estimate.rounds_within(0.1)..=self.estimate.rounds_within(0.9));
        match self.fight.round() {
            0 => say!(self.lang, "odds-length", mean = mean, usual = usual),
            _ => say!(self.lang, "odds-length-left", mean = mean, usual = usual),
        }
    }

    /// Bars of equal spans, but for the first and last, which take in the rare extremes.
    pub(super) fn lengths(self) -> Vec<ReportLine> {
        let within = |share| self.estimate.rounds_within(share);
        let low = within(0.005);
        let high = within(0.995);
        let step = (high - low + 1).div_ceil(MOST_BARS);
        let bars: Vec<(RangeInclusive<u32>, u64)> = (low..=high)
            .step_by(step as usize)
            .map(|from| {
                let first = if from == low { within(0.0) } else { from };
                let last = if from + step > high { within(1.0) } else { from + step - 1 };
                (first..=last, self.estimate.rounds[first as usize..=last as usize].iter().sum())
            })
            .collect();
        let tallest = bars.iter().map(|(_, fights)| *fights).fold(1, u64::max);
        let line = |(rounds, fights)| {
            let line =
                ReportLine::of(Plain, format!("{:>9} {:>7}", span(rounds), self.percent(fights)));
            match (fights * BAR_COLUMNS + tallest / 2) / tallest {
                0 => line,
                columns => line.and(Bar, format!(" {}", "█".repeat(columns as usize))),
            }
        };
        [ReportLine::of(Heading, self.length())]
            .into_iter()
            .chain(bars.into_iter().map(line))
            .collect()
    }

    pub(super) fn fighters(self) -> Vec<ReportLine> {
        let Self { lang, fight, estimate } = self;
        let headings = ["odds-fighter", "odds-falls", "odds-hp-left", "odds-potions"];
        let mut rows = vec![(Heading, headings.map(|id| say!(lang, id)))];
        let mut everyone: Vec<_> = listed(fight).filter(|who| !fight.is_hazard(*who)).collect();
        everyone.sort_by_key(|who| fight.fighter(*who).side);
        rows.extend(everyone.into_iter().map(|who| {
            let fate = estimate.fighters[who];
            let mean = |sum| self.decimal(estimate.per_fight(sum));
            let cells = [
                clipped(&fighter_name(fight, who)),
                self.percent(fate.falls),
                format!("{}/{}", mean(fate.hp_left), fight.fighter(who).max_hp),
                if fate.potions > 0 { mean(fate.potions) } else { "–".to_owned() },
            ];
            (if fight.is_player(who) { Hero } else { Foe }, cells)
        }));
        table(&rows)
    }
}

fn span(rounds: RangeInclusive<u32>) -> String {
    let (first, last) = rounds.into_inner();
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// Lines up names on the left, and figures on the right.
fn table<const N: usize>(rows: &[TableRow<N>]) -> Vec<ReportLine> {
    let widest = |at: usize| rows.iter().map(|(_, cells)| cells[at].width()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(widest);
    let line = |(role, cells): &TableRow<N>| {
        let gap = |at: usize| " ".repeat(widths[at] - cells[at].width());
        let figures = (1..N).map(|at| format!("   {}{}", gap(at), cells[at]));
        let rest: String = [gap(0)].into_iter().chain(figures).collect();
        let rest_role = if *role == Heading { Heading } else { Plain };
        ReportLine::of(*role, &cells[0]).and(rest_role, rest.trim_end())
    };
    rows.iter().map(line).collect()
}
