//! House rules, gathered field by field from all the files, and the check table.

use super::Builder;
use super::values::Keywords;
use crate::content::problem::Problem;
use crate::content::schema;
use crate::content::source::Span;
use crate::content::syntax::{Located, Record};
use crate::model::{Announce, CheckTable, Durations, ExhaustedBy, Row, Rules, Ties};

const TIES: &Keywords<Ties> = &[("RollOff", Ties::RollOff), ("Replace", Ties::Replace)];
const DURATIONS: &Keywords<Durations> = &[("User", Durations::User), ("Bearer", Durations::Bearer)];
const EXHAUSTED_BY: &Keywords<ExhaustedBy> =
    &[("CounterHit", ExhaustedBy::CounterHit), ("CounterAttempt", ExhaustedBy::CounterAttempt)];
const ANNOUNCE: &Keywords<Announce> = &[("Dice", Announce::Dice), ("Totals", Announce::Totals)];

const FACES: usize = 20;

impl<'a> Builder<'a> {
    pub(super) fn rules(&mut self) -> Rules {
        for rules in self.library.files.iter().filter_map(schema::File::rules) {
            self.text(rules.text);
        }
        let table = self.rule("table", |rules| rules.table.as_ref().map(|it| (it.place, it)));
        let ties = self.simple_rule("ties", |rules| rules.ties);
        let durations = self.simple_rule("durations", |rules| rules.durations);
        let exhausted_by = self.simple_rule("exhausted_by", |rules| rules.exhausted_by);
        let defend = self.simple_rule("defend_counters", |rules| rules.defend_counters);
        let counter = self.simple_rule("counter_abilities", |rules| rules.counter_abilities);
        let announce = self.simple_rule("announce", |rules| rules.announce);
        let reroll = self.simple_rule("reroll", |rules| rules.reroll);
        let wait = self.simple_rule("wait_for_waves", |rules| rules.wait_for_waves);
        Rules {
            table: table.and_then(|table| self.table(table)).unwrap_or_default(),
            ties: self.word(ties, TIES).unwrap_or_default(),
            durations: self.word(durations, DURATIONS).unwrap_or_default(),
            exhausted_by: self.word(exhausted_by, EXHAUSTED_BY).unwrap_or_default(),
            defend_counters: self.is_set(defend),
            counter_abilities: self.is_set(counter),
            announce: self.word(announce, ANNOUNCE).unwrap_or_default(),
            reroll: self.is_set(reroll),
            wait_for_waves: self.is_set(wait),
        }
    }

    /// The setting of one field that holds, among the files that set it.
    pub(super) fn rule<T>(
        &mut self,
        field: &'static str,
        setting: impl Fn(&'a schema::Rules) -> Option<(Span, T)>,
    ) -> Option<T> {
        let library = self.library;
        let settings = || library.files.iter().filter_map(|file| setting(file.rules()?));
        let (holder, value) = settings().reduce(|held, next| {
            if library.outranks(next.0.file(), held.0.file()) { next } else { held }
        })?;
        let rivals: Vec<Span> = settings().map(|(place, _)| place).collect();
        self.report_clashes(holder, &rivals, || Problem::RuleSetTwice(field));
        Some(value)
    }

    fn simple_rule(
        &mut self,
        field: &'static str,
        setting: fn(&schema::Rules) -> Option<Span>,
    ) -> Option<Span> {
        self.rule(field, |rules| setting(rules).map(|place| (place, place)))
    }

    fn table(&mut self, table: &schema::Table) -> Option<CheckTable> {
        let written = table.value.as_ref()?;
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
    fn row(&mut self, written: &Located<Record<schema::Row>>) -> Option<Row> {
        let written = written.fields()?;
        let name = self.name_or_blank(written.name);
        self.text(written.text);
        let face = written.face.map_or(Some(None), |place| self.face(place).map(Some));
        let from = written.from.map_or(Some(None), |place| self.number(place).map(Some));
        let power = self.amount(written.power);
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
