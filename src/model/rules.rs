//! House rules, the check table among them. Exhaustion is an effect, and is kept with those.

use serde::{Deserialize, Serialize};

use super::Revisable;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub table: CheckTable,
    pub ties: Ties,
    pub durations: Durations,
    pub exhausted_by: ExhaustedBy,
    pub defend_counters: bool,
    pub counter_abilities: bool,
    pub announce: Announce,
    pub reroll: bool,
    pub wait_for_waves: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ties {
    #[default]
    RollOff,
    Replace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Durations {
    #[default]
    User,
    Bearer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExhaustedBy {
    #[default]
    CounterHit,
    CounterAttempt,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Announce {
    #[default]
    Dice,
    Totals,
}

/// The last row matches anything and has power 0, and some row has power 100.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckTable {
    pub rows: Revisable<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Empty in the default table, whose rows each language names for itself.
    pub name: String,
    pub face: Option<i32>,
    pub from: Option<i32>,
    pub power: u32,
}

/// A check's result, given without a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Success,
    Failure,
    Best,
}

impl Default for CheckTable {
    fn default() -> Self {
        let row = |face, from, power| Row { name: String::new(), face, from, power };
        let rows = vec![
            row(Some(20), None, 200),
            row(Some(1), None, 0),
            row(None, Some(11), 100),
            row(None, None, 0),
        ];
        Self { rows: rows.into() }
    }
}

impl CheckTable {
    /// The first row that matches, with its lasting index.
    pub fn row_for(&self, face: i32, total: i32) -> (u32, &Row) {
        self.first_row(|row| {
            row.face.is_none_or(|wanted| wanted == face) && row.from.is_none_or(|low| total >= low)
        })
    }

    /// The row that a verdict stands for, with its lasting index.
    pub fn row_of(&self, verdict: Verdict) -> (u32, &Row) {
        let power = match verdict {
            Verdict::Failure => None,
            Verdict::Success => Some(100),
            Verdict::Best => self.rows.iter().map(|row| row.power).max(),
        };
        self.first_row(|row| Some(row.power) == power)
    }

    /// The row with this lasting index, as a check in the log holds it.
    pub fn row(&self, index: u32) -> &Row {
        self.rows.by_index(index).unwrap_or(&self.rows[self.rows.len() - 1])
    }

    /// The power that each face of the d20 gives with this bonus.
    pub fn powers(&self, bonus: i32) -> impl Iterator<Item = u32> {
        (1..=20).map(move |face| self.row_for(face, bonus.saturating_add(face)).1.power)
    }

    fn first_row(&self, matches: impl Fn(&Row) -> bool) -> (u32, &Row) {
        let place = self.rows.iter().position(matches).unwrap_or(self.rows.len() - 1);
        (self.rows.indices().start + place as u32, &self.rows[place])
    }
}
