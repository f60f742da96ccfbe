//! House rules, the check table among them. Exhaustion is an effect, and is kept with those.

use serde::{Deserialize, Serialize};

use super::{Bonus, LastingIndex, Revisable, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// For the checks that take these bonuses, in place of `table`. One that `reload` has taken
    /// away stays for the log, with no rows.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Vec<(Bonus, CheckTable)>,
    pub healing_raises: bool,
    pub defenders: Defenders,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            table: CheckTable::default(),
            ties: Ties::default(),
            durations: Durations::default(),
            exhausted_by: ExhaustedBy::default(),
            defend_counters: false,
            counter_abilities: false,
            announce: Announce::default(),
            reroll: false,
            wait_for_waves: false,
            tables: Vec::new(),
            healing_raises: true,
            defenders: Defenders::default(),
        }
    }
}

impl Rules {
    /// The table of their own that the checks with this bonus have, if they have one.
    pub fn own_table(&self, check: Bonus) -> Option<&CheckTable> {
        self.kept_table(check).filter(|table| !table.rows.is_empty())
    }

    /// The table that the checks with this bonus are read from.
    pub fn table_for(&self, check: Bonus) -> &CheckTable {
        self.own_table(check).unwrap_or(&self.table)
    }

    /// The row with this lasting index, as a check in the log holds it.
    pub fn row(&self, own_table: Option<Bonus>, index: RowId) -> &Row {
        let table = own_table.and_then(|check| self.kept_table(check)).unwrap_or(&self.table);
        table.rows.by_index(index).unwrap_or(&self.table.rows[self.table.rows.len() - 1])
    }

    fn kept_table(&self, check: Bonus) -> Option<&CheckTable> {
        self.tables.iter().find(|(own, _)| *own == check).map(|(_, table)| table)
    }

    /// `new`, with the rows that the log may still name kept in its tables.
    pub fn revised(&self, new: &Self) -> Self {
        let revised = |old: Option<&CheckTable>, new: Option<&CheckTable>| {
            let mut rows = old.map(|table| table.rows.clone()).unwrap_or_default();
            rows.revise(new.map_or(Vec::new(), |table| table.rows.to_vec()), PartialEq::eq);
            CheckTable { rows }
        };
        let added = new.tables.iter().filter(|(check, _)| self.kept_table(*check).is_none());
        let tables = (self.tables.iter().chain(added))
            .map(|&(check, _)| (check, revised(self.kept_table(check), new.own_table(check))))
            .collect();
        Self { table: revised(Some(&self.table), Some(&new.table)), tables, ..new.clone() }
    }
}

/// Who may block, dodge and counterattack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defenders {
    #[default]
    Everyone,
    Players,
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

pub type RowId = LastingIndex<Row>;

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
    pub fn row_for(&self, face: i32, total: i32) -> (RowId, &Row) {
        self.first_row(|row| {
            row.face.is_none_or(|wanted| wanted == face) && row.from.is_none_or(|low| total >= low)
        })
    }

    /// The row that a verdict stands for, with its lasting index.
    pub fn row_of(&self, verdict: Verdict) -> (RowId, &Row) {
        let power = match verdict {
            Verdict::Failure => None,
            Verdict::Success => Some(100),
            Verdict::Best => self.rows.iter().map(|row| row.power).max(),
        };
        self.first_row(|row| Some(row.power) == power)
    }

    /// The first row that asks for this face and matches.
    pub fn row_of_face(&self, face: i32, total: i32) -> Option<(RowId, &Row)> {
        let matches = |row: &Row| row.face == Some(face) && row.from.is_none_or(|low| total >= low);
        self.rows.iter().any(matches).then(|| self.first_row(matches))
    }

    /// The lowest total that gives at least this power whatever the face.
    pub fn lowest_total(&self, power: u32) -> i32 {
        let rows = self.rows.iter().filter(|row| row.face.is_none() && row.power >= power);
        rows.filter_map(|row| row.from).min().unwrap_or(20)
    }

    fn first_row(&self, matches: impl Fn(&Row) -> bool) -> (RowId, &Row) {
        let place = self.rows.iter().position(matches).unwrap_or(self.rows.len() - 1);
        (self.rows.index_of(place), &self.rows[place])
    }
}
