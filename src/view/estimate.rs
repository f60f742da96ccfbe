//! The simulator's figures: as a report, in brief, and as JSON.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use unicode_truncate::UnicodeTruncateStr;

use crate::engine::{Fight, FighterId, Status};
use crate::model::SideId;
use crate::simulate::{Danger, Estimate, MAX_ROUNDS, Unplayable};
use crate::text::{Lang, fighter_name, say};

/// The widest name that lets every line of the report fit 80 columns.
const NAME_COLUMNS: usize = 32;
const BAR_COLUMNS: u64 = 40;
const MOST_BARS: u32 = 12;

pub fn unplayable(lang: Lang, fight: &Fight, Unplayable { who }: Unplayable) -> String {
    say!(lang, "odds-unplayable", name = fighter_name(fight, who))
}

pub fn danger_name(lang: Lang, danger: Danger) -> String {
    match danger {
        Danger::Easy => say!(lang, "odds-easy"),
        Danger::Moderate => say!(lang, "odds-moderate"),
        Danger::Hard => say!(lang, "odds-hard"),
        Danger::Even => say!(lang, "odds-even"),
        Danger::Deadly => say!(lang, "odds-deadly"),
    }
}

/// All that `secha simulate` prints, with no line break at the end.
pub fn estimate_report(lang: Lang, fight: &Fight, estimate: &Estimate) -> String {
    let figures = Figures { lang, fight, estimate };
    if estimate.fights == 0 {
        return say!(lang, "odds-none-played");
    }
    let parts = [
        [figures.title()].into_iter().chain(figures.danger()).collect(),
        figures.sides(),
        [figures.length()].into_iter().chain(figures.histogram()).collect(),
        figures.fighters(),
    ];
    parts.map(|lines: Vec<String>| lines.join("\n")).join("\n\n")
}

/// Two to four short lines.
pub fn estimate_brief(lang: Lang, fight: &Fight, estimate: &Estimate) -> Vec<String> {
    let figures = Figures { lang, fight, estimate };
    if estimate.fights == 0 {
        return vec![say!(lang, "odds-none-played")];
    }
    let lines = [figures.danger(), Some(figures.chances()), Some(figures.length()), figures.risk()];
    lines.into_iter().flatten().collect()
}

/// Chances run from 0 to 1, and a fighter's figures are averages for one fight.
pub fn estimate_json(fight: &Fight, estimate: &Estimate) -> Value {
    let sides = &fight.encounter().sides;
    let by_side = |figure: &dyn Fn(SideId) -> Value| -> Map<_, _> {
        sides.entries().map(|(id, side)| (side.name.clone(), figure(id))).collect()
    };
    let rounds = estimate.rounds.iter().enumerate().filter(|(_, fights)| **fights > 0);
    let rounds = rounds.map(|(rounds, fights)| json!({ "rounds": rounds, "fights": fights }));
    let fighters = listed(fight).map(|who| {
        let (fighter, fate) = (fight.fighter(who), estimate.fighters[who]);
        json!({
            "name": fighter_name(fight, who),
            "side": sides[fighter.side].name,
            "down": estimate.per_fight(fate.falls),
            "hp_left": estimate.per_fight(fate.hp_left),
            "max_hp": fighter.max_hp,
            "potions": estimate.per_fight(fate.potions),
        })
    });
    json!({
        "fights": estimate.fights,
        "wins": by_side(&|side| json!(estimate.wins[side])),
        "intervals": by_side(&|side| json!(estimate.interval(side))),
        "draws": estimate.draws,
        "unfinished": estimate.unfinished,
        "mean_rounds": estimate.mean_rounds(),
        "histogram": rounds.collect::<Value>(),
        "fighters": fighters.collect::<Value>(),
        "attacks": estimate.attacks,
        "seconds": estimate.seconds,
    })
}

fn listed(fight: &Fight) -> impl Iterator<Item = FighterId> {
    fight.fighters().ids().filter(|who| fight.fighter(*who).status != Status::Left)
}

#[derive(Clone, Copy)]
struct Figures<'a> {
    lang: Lang,
    fight: &'a Fight,
    estimate: &'a Estimate,
}

impl Figures<'_> {
    fn title(self) -> String {
        let Estimate { fights, seconds, .. } = *self.estimate;
        say!(
            self.lang,
            "odds-played",
            name = clipped(&self.fight.encounter().name),
            count = fights,
            fights = self.grouped(fights),
            seconds = self.decimal(seconds.max(0.1)),
        )
    }

    fn danger(self) -> Option<String> {
        let word = danger_name(self.lang, self.estimate.danger(self.fight)?);
        Some(say!(self.lang, "odds-danger", word = word))
    }

    /// Draws and unfinished fights, if there were any.
    fn other_endings(self) -> impl Iterator<Item = (String, u64)> {
        let draws = (say!(self.lang, "odds-draw"), self.estimate.draws);
        let unfinished = (say!(self.lang, "odds-unfinished"), self.estimate.unfinished);
        [draws, unfinished].into_iter().filter(|(_, fights)| *fights > 0)
    }

    fn sides(self) -> Vec<String> {
        let Self { lang, fight, estimate } = self;
        let mut rows =
            vec![[say!(lang, "odds-side"), say!(lang, "odds-wins"), say!(lang, "odds-interval")]];
        for (id, side) in fight.encounter().sides.entries() {
            // Rounded outwards, so that it never claims more than is known.
            let (low, high) = estimate.interval(id);
            let (low, high) = ((low * 1000.0).floor() / 10.0, (high * 1000.0).ceil() / 10.0);
            let interval = format!("{}–{}%", self.decimal(low), self.decimal(high));
            rows.push([clipped(&side.name), self.percent(estimate.wins[id]), interval]);
        }
        rows.extend(self.other_endings().map(|(name, n)| [name, self.percent(n), String::new()]));
        let note = say!(lang, "odds-unfinished-note", rounds = MAX_ROUNDS);
        columns(&rows).chain((estimate.unfinished > 0).then_some(note)).collect()
    }

    fn chances(self) -> String {
        let sides = self.fight.encounter().sides.entries();
        let sides = sides.map(|(id, side)| (clipped(&side.name), self.estimate.wins[id]));
        let others = self.other_endings().filter(|(_, n)| self.estimate.per_fight(*n) >= 0.005);
        let chances = sides.chain(others).map(|(name, n)| format!("{name} {}", self.roughly(n)));
        say!(self.lang, "odds-brief-wins", chances = chances.collect::<Vec<_>>().join(", "))
    }

    fn length(self) -> String {
        let mean = self.decimal(self.estimate.mean_rounds());
        let usual = span(self.estimate.rounds_within(0.1)..=self.estimate.rounds_within(0.9));
        match self.fight.round() {
            0 => say!(self.lang, "odds-length", mean = mean, usual = usual),
            _ => say!(self.lang, "odds-length-left", mean = mean, usual = usual),
        }
    }

    /// Bars of equal spans, but for the first and last, which take in the rare extremes.
    fn histogram(self) -> Vec<String> {
        let within = |share| self.estimate.rounds_within(share);
        let (low, high) = (within(0.005), within(0.995));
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
            let bar = "█".repeat(((fights * BAR_COLUMNS + tallest / 2) / tallest) as usize);
            format!("{:>9} {:>7} {bar}", span(rounds), self.percent(fights)).trim_end().to_owned()
        };
        bars.into_iter().map(line).collect()
    }

    fn fighters(self) -> Vec<String> {
        let Self { lang, fight, estimate } = self;
        let mut rows = vec![[
            say!(lang, "odds-fighter"),
            say!(lang, "odds-falls"),
            say!(lang, "odds-hp-left"),
            say!(lang, "odds-potions"),
        ]];
        let mut everyone: Vec<_> = listed(fight).collect();
        everyone.sort_by_key(|who| fight.fighter(*who).side);
        rows.extend(everyone.into_iter().map(|who| {
            let (fate, max_hp) = (estimate.fighters[who], fight.fighter(who).max_hp);
            let mean = |sum| self.decimal(estimate.per_fight(sum));
            [
                clipped(&fighter_name(fight, who)),
                self.percent(fate.falls),
                format!("{}/{max_hp}", mean(fate.hp_left)),
                if fate.potions > 0 { mean(fate.potions) } else { "–".to_owned() },
            ]
        }));
        columns(&rows).collect()
    }

    /// The players' own fighter, among those not yet down, who is the likeliest to fall.
    fn risk(self) -> Option<String> {
        let Self { lang, fight, estimate } = self;
        let heroes = listed(fight).filter(|&who| {
            let fighter = fight.fighter(who);
            fight.is_player(who) && fighter.owner().is_none() && fighter.status != Status::Down
        });
        let falls = |who: &FighterId| estimate.fighters[*who].falls;
        let who = heroes.max_by_key(falls).filter(|who| falls(who) > 0)?;
        let name = clipped(&fighter_name(fight, who));
        Some(say!(lang, "odds-brief-risk", name = name, percent = self.roughly(falls(&who))))
    }

    /// To a tenth. Only what happened always, or never, is shown as such.
    fn percent(self, fights: u64) -> String {
        let percent = self.estimate.per_fight(fights) * 100.0;
        match percent {
            0.0 | 100.0 => format!("{percent}%"),
            ..0.05 => format!("<{}%", self.decimal(0.1)),
            99.95.. => format!(">{}%", self.decimal(99.9)),
            _ => format!("{}%", self.decimal(percent)),
        }
    }

    /// In whole percents, and never as a certainty: a brief rests on few fights.
    fn roughly(self, fights: u64) -> String {
        match (self.estimate.per_fight(fights) * 100.0).round() {
            ..1.0 => "<1%".to_owned(),
            100.0.. => ">99%".to_owned(),
            percent => format!("{percent}%"),
        }
    }

    fn decimal(self, number: f64) -> String {
        let tenths = (number * 10.0).round() as u64;
        say!(self.lang, "odds-decimal", whole = tenths / 10, tenths = tenths % 10)
    }

    fn grouped(self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let (high, low) = (self.grouped(number / 1000), format!("{:03}", number % 1000));
        say!(self.lang, "odds-thousands", high = high, low = low)
    }
}

fn span(rounds: RangeInclusive<u32>) -> String {
    let (first, last) = rounds.into_inner();
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// Lines up names on the left, and figures on the right.
fn columns<const N: usize>(rows: &[[String; N]]) -> impl Iterator<Item = String> {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    rows.iter().map(move |row| {
        let cells = row.iter().zip(widths).enumerate().map(|(at, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            if at == 0 { format!("{cell}{gap}") } else { format!("   {gap}{cell}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    })
}

fn clipped(name: &str) -> String {
    match name.unicode_truncate(NAME_COLUMNS) {
        (whole, _) if whole == name => name.to_owned(),
        _ => format!("{}…", name.unicode_truncate(NAME_COLUMNS - 1).0),
    }
}
