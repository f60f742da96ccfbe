//! From the rows under a header to creatures.

use std::collections::{BTreeSet, HashSet};

use super::columns::{Columns, Role};
use super::creature::{Creature, Weapon};
use super::remark::{Cause, Fault, Place};
use super::sheet::{Cell, Row, Sheet};
use super::{Import, Remark, cells};
use crate::dice::is_minus;
use crate::model::MAX_NAME_CHARS;
use crate::names::{key, plain_line, plain_text};

const TOTALS: &str = "total, totals, sum, итого, всего, сумма";

pub fn read(sheets: &[Sheet], import: &mut Import) {
    let mut names = HashSet::new();
    for sheet in sheets {
        let rows: Vec<_> = sheet.rows.iter().collect();
        // A sheet may hold several tables, one under another. What is above the first is its title.
        let tables = rows.chunk_by(|_, (_, next)| !Columns::is_header(next));
        let mut tables = tables.filter(|table| Columns::is_header(table[0].1)).peekable();
        if tables.peek().is_none() {
            import.remarks.push(Remark::UnusedSheet(sheet.name.clone()));
        }
        for table in tables {
            let body: Vec<_> = table[1..].iter().map(|(_, row)| *row).collect();
            let columns = Columns::new(table[0].1, &body);
            for &(&number, row) in table[1..].iter().filter(|(_, row)| !is_blank(row)) {
                let place = Place { sheet: sheet.name.clone(), row: number };
                let reader = RowReader { columns: &columns, row, separator: sheet.separator };
                reader.add_to(import, place, &mut names);
            }
            import.remarks.extend(unused(&columns, &body, sheet));
        }
    }
}

/// Rules and dashes count as empty.
fn is_blank(row: &Row) -> bool {
    !row.values().any(|cell| cell.text().is_none_or(|text| text.contains(char::is_alphanumeric)))
}

fn unused(columns: &Columns, body: &[&Row], sheet: &Sheet) -> Vec<Remark> {
    let filled: BTreeSet<_> = body.iter().flat_map(|row| row.keys()).collect();
    let headers = filled.into_iter().filter_map(|place| match columns.0.get(place) {
        Some(column) => column.role.is_none().then(|| column.header.clone()),
        // In a text file, the row with such a cell has been refused.
        None if sheet.separator.is_some() && columns.0.range(place..).next().is_none() => None,
        None => Some(column_letters(*place)),
    });
    let headers: Vec<_> = headers.collect();
    let classes = columns.with_role(Role::ArmorClass);
    let classes = classes.map(|(_, header)| Remark::ArmorClass(header.to_owned()));
    classes.chain((!headers.is_empty()).then_some(Remark::UnusedColumns(headers))).collect()
}

/// As a spreadsheet names the column: `A`, `B`, … `AA`.
fn column_letters(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    (place / 26).checked_sub(1).map(column_letters).unwrap_or_default() + &last.to_string()
}

struct RowReader<'a> {
    columns: &'a Columns,
    row: &'a Row,
    separator: Option<char>,
}

impl RowReader<'_> {
    fn add_to(&self, import: &mut Import, place: Place, names: &mut HashSet<String>) {
        let name = self.first(Role::Name, |text| Ok(line(text))).unwrap_or_default();
        if cells::is_among(&name, TOTALS) {
            return import.remarks.push(Remark::Totals(place, name));
        }
        match self.creature() {
            Ok(_) if !names.insert(key(&name)) => {
                import.remarks.push(Remark::Skipped(place, name, Cause::Repeated.into()));
            }
            Ok((creature, is_corrected)) => {
                import.remarks.extend(is_corrected.then_some(Remark::Corrected(place, name)));
                import.creatures.push(creature);
            }
            Err(fault) => import.remarks.push(Remark::Skipped(place, name, fault)),
        }
    }

    /// Also tells whether a printed number was taken in place of its dice.
    fn creature(&self) -> Result<(Creature, bool), Fault> {
        self.check_alignment()?;
        let name = self.all(Role::Name, name)?.pop().flatten().ok_or(Cause::NoName)?;
        let hp =
            self.all(Role::Hp, cells::hit_points)?.pop().flatten().ok_or(Cause::NoHitPoints)?;
        let attacks = self.all(Role::Attack, cells::bonus)?;
        // One attack bonus is the creature's. Of several, each goes with its weapon.
        let (attack, weapons) = match attacks[..] {
            [only] => (only.unwrap_or(0), self.weapons(&[])?),
            _ => (0, self.weapons(&attacks)?),
        };
        let is_corrected = hp.is_corrected || weapons.iter().any(|it| it.damage.is_corrected);
        let notes = self.all(Role::Notes, |text| Ok(plain_text(text)))?;
        let creature = Creature {
            name,
            hp: hp.dice,
            weapons,
            attack,
            initiative: self.first(Role::Initiative, cells::bonus)?,
            armor: self.first(Role::Armor, cells::count)?.cast_signed(),
            shield: self.first(Role::Shield, cells::flag)?,
            race: self.first(Role::Race, self::name)?,
            class: self.first(Role::Class, self::name)?,
            domain: self.first(Role::Domain, self::name)?,
            level: self.first(Role::Level, cells::count)?,
            notes: notes.into_iter().flatten().collect::<Vec<_>>().join("\n"),
        };
        Ok((creature, is_corrected))
    }

    fn check_alignment(&self) -> Result<(), Cause> {
        let Some(separator) = self.separator else { return Ok(()) };
        let is_a_row = |line: &str| line.matches(separator).count() + 1 >= self.columns.0.len();
        let mut texts = self.row.values().filter_map(Cell::text);
        if texts.any(|text| text.lines().skip(1).any(is_a_row)) {
            Err(Cause::UnclosedQuote)
        } else if self.row.keys().last() > self.columns.0.keys().last() {
            Err(Cause::TooManyCells)
        } else {
            Ok(())
        }
    }

    /// The first column of names goes with the first of damage, and so on.
    fn weapons(&self, attacks: &[Option<i32>]) -> Result<Vec<Weapon>, Fault> {
        let damages = self.all(Role::Damage, cells::weapons)?;
        let kinds = self.all(Role::DamageKind, name)?;
        let titles = self.all(Role::Weapon, |text| Ok(text.to_owned()))?;
        let mut all = Vec::new();
        for nth in 0..damages.len().max(titles.len()) {
            let title = titles.get(nth).cloned().flatten().unwrap_or_default();
            let damage = damages.get(nth).cloned().flatten();
            let (mut weapons, title) = match damage {
                Some(weapons) => (weapons, line(&title)),
                None if title.is_empty() => continue,
                None => (self.whole_weapons(nth, &title)?, String::new()),
            };
            // `Bite, Claws` beside `1d6, 1d4`.
            let each: Vec<_> = title.split([',', ';', '/']).map(str::trim).collect();
            let has_name_each = each.len() == weapons.len();
            for (place, weapon) in weapons.iter_mut().enumerate() {
                if weapon.name.is_empty() {
                    weapon.name = if has_name_each { each[place] } else { &title }.to_owned();
                }
                if weapon.deals.is_empty() {
                    weapon.deals = kinds.get(nth).cloned().flatten().unwrap_or_default();
                }
                weapon.attack = attacks.get(nth).copied().flatten().unwrap_or(0);
                name(&weapon.name).and(name(&weapon.deals))?;
            }
            all.extend(weapons);
        }
        Ok(all)
    }

    /// A weapon's own cell has its damage. If that has no number either, the table says each time.
    fn whole_weapons(&self, nth: usize, text: &str) -> Result<Vec<Weapon>, Fault> {
        let whole = if text.contains(char::is_numeric) { text } else { &format!("{text} ?") };
        let header = self.columns.with_role(Role::Weapon).nth(nth).unwrap_or_default().1;
        cells::weapons(whole).map_err(|cause| Fault::in_cell(cause, header, text))
    }

    /// A value for each column with this role.
    fn all<T>(
        &self,
        role: Role,
        read: impl Fn(&str) -> Result<T, Cause>,
    ) -> Result<Vec<Option<T>>, Fault> {
        let value = |(place, header)| match self.row.get(&place).map(Cell::text) {
            None => Ok(None),
            Some(None) => Err(Fault::in_cell(Cause::Date, header, "")),
            // A hero may well be called Nan.
            Some(Some(text)) if role != Role::Name && cells::is_nothing(text) => Ok(None),
            Some(Some(text)) => read(text).map(Some).map_err(|it| Fault::in_cell(it, header, text)),
        };
        self.columns.with_role(role).map(value).collect()
    }

    fn first<T: Default>(
        &self,
        role: Role,
        read: impl Fn(&str) -> Result<T, Cause>,
    ) -> Result<T, Fault> {
        Ok(self.all(role, read)?.pop().flatten().unwrap_or_default())
    }
}

fn line(text: &str) -> String {
    plain_line(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn name(text: &str) -> Result<String, Cause> {
    let name = line(text);
    if name.contains(char::REPLACEMENT_CHARACTER) {
        Err(Cause::Garbled)
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(Cause::TooLong)
    } else if !text.is_empty() && key(&name).chars().all(is_minus) {
        Err(Cause::NoName)
    } else {
        Ok(name)
    }
}
