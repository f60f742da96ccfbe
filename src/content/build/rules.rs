//! House rules, gathered field by field from all the files, and the check table.

use serde::de::DeserializeOwned;

use super::Builder;
use crate::content::problem::Problem;
use crate::content::source::Span;
use crate::content::tree::{Node, NodeKind};
use crate::language::{CHECK, RULES};
use crate::model::{Bonus, CheckTable, Row, Rules};

const FACES: usize = 20;

impl<'a> Builder<'a> {
    pub(super) fn rules(&mut self) -> Rules {
        for rules in self.library.files.iter().filter_map(|file| file.get("rules")) {
            self.text(rules.at("text"));
        }
        Rules {
            table: self.rule("table").and_then(|table| self.table(table)).unwrap_or_default(),
            tables: self.own_tables(),
            ties: self.word_rule("ties"),
            durations: self.word_rule("durations"),
            exhausted_by: self.word_rule("exhausted_by"),
            defenders: self.word_rule("defenders"),
            announce: self.word_rule("announce"),
            defend_counters: self.flag_rule("defend_counters").unwrap_or(false),
            counter_abilities: self.flag_rule("counter_abilities").unwrap_or(false),
            healing_raises: self.flag_rule("healing_raises").unwrap_or(true),
            reroll: self.flag_rule("reroll").unwrap_or(false),
            wait_for_waves: self.flag_rule("wait_for_waves").unwrap_or(false),
        }
    }

    /// The setting of one field that holds, among the files that set it.
    pub(super) fn rule(&mut self, field: &'static str) -> Option<&'a Node> {
        let library = self.library;
        let holder = library.settings(field).reduce(|held, next| {
            if library.outranks(next.place.file(), held.place.file()) { next } else { held }
        })?;
        let rivals: Vec<Span> = library.settings(field).map(|setting| setting.place).collect();
        self.report_clashes(holder.place, &rivals, || Problem::RuleSetTwice(field));
        Some(holder)
    }

    fn word_rule<T: DeserializeOwned + Default>(&mut self, field: &'static str) -> T {
        let setting = self.rule(field).zip(RULES.field(field));
        setting.and_then(|(word, field)| self.keyword(word.place, field.ty)).unwrap_or_default()
    }

    fn flag_rule(&mut self, field: &'static str) -> Option<bool> {
        let place = self.rule(field).map(|flag| flag.place);
        self.flag(place)
    }

    fn own_tables(&mut self) -> Vec<(Bonus, CheckTable)> {
        let Some(NodeKind::Map(pairs)) = self.rule("tables").map(|it| &it.kind) else {
            return Vec::new();
        };
        let mut tables: Vec<(Bonus, CheckTable)> = Vec::new();
        for (key, table) in pairs {
            let check = self.keyword(key.place, CHECK);
            if tables.iter().any(|(earlier, _)| Some(*earlier) == check) {
                self.report(Problem::RepeatedKey(self.written(key.place).to_owned()), key.place);
            }
            tables.extend(check.zip(self.table(table)));
        }
        tables
    }

    fn table(&mut self, table: &Node) -> Option<CheckTable> {
        let NodeKind::List(written) = &table.kind else { return None };
        let rows: Vec<Option<Row>> = written.iter().map(|row| self.row(row)).collect();

        let mut covered = Covered::default();
        for (row, written) in rows.iter().zip(written) {
            if row.as_ref().is_some_and(|row| !covered.add(row)) {
                self.report(Problem::RowNeverMatches, written.place);
            }
        }
        let is_failure = |row: &Row| (row.face, row.from, row.power) == (None, None, 0);
        if rows.last().is_none_or(|last| last.as_ref().is_some_and(|last| !is_failure(last))) {
            self.report(Problem::LastRow, written.last().map_or(table.place, |last| last.place));
        }
        let rows: Vec<Row> = rows.into_iter().collect::<Option<_>>()?;
        if !rows.iter().any(|row| row.power == 100) {
            self.report(Problem::NoPlainSuccess, table.place);
        }
        Some(CheckTable { rows: rows.into() })
    }

    /// `None` if any of its numbers is faulty, so that the table is not judged by a stand-in.
    fn row(&mut self, written: &Node) -> Option<Row> {
        let name = self.name_or_blank(written.at("name")?);
        self.text(written.at("text"));
        let face = written.at("face").map_or(Some(None), |place| self.face(place).map(Some));
        let from = written.at("from").map_or(Some(None), |place| self.number(place).map(Some));
        let power = self.amount(written.at("power"));
        Some(Row { name, face: face?, from: from?, power: power? })
    }

    fn face(&mut self, place: Span) -> Option<i32> {
        let face = Some(self.number(place)?).filter(|face| (1..=FACES as i32).contains(face));
        if face.is_none() {
            self.report(Problem::NoSuchFace, place);
        }
        face
    }
}

/// For each face, the lowest total that the rows so far have matched. An announced total can
/// imply a face that the die does not have: index 0 stands for those.
struct Covered([i32; FACES + 1]);

impl Default for Covered {
    fn default() -> Self {
        Self([i32::MAX; FACES + 1])
    }
}

impl Covered {
    /// Tells whether the row matches anything that no earlier row does.
    fn add(&mut self, row: &Row) -> bool {
        let faces = row.face.map_or(0..=FACES, |face| face as usize..=face as usize);
        let from = row.from.unwrap_or(i32::MIN);
        let lowest = &mut self.0[faces];
        let is_new = lowest.iter().any(|lowest| from < *lowest);
        lowest.iter_mut().for_each(|lowest| *lowest = from.min(*lowest));
        is_new
    }
}
