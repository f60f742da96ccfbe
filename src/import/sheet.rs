//! A table's filled cells, whatever kind of file they came from.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::columns::Columns;
use super::{ImportError, MAX_COLUMNS, MAX_ROWS};

#[derive(Default)]
pub struct Sheet {
    /// Empty unless the file has several.
    pub name: String,
    /// By their numbers, from 1.
    pub rows: BTreeMap<usize, Row>,
    /// Of a text file, in which a stray separator or quote moves the cells after it.
    pub separator: Option<char>,
}

/// By column, from 0.
pub type Row = BTreeMap<usize, Cell>;

pub enum Cell {
    Text(String),
    /// What a spreadsheet makes of `2-7`.
    Date,
}

impl Sheet {
    /// `rows_before` counts those on earlier sheets.
    pub fn put(
        &mut self,
        (row, column): (usize, usize),
        cell: Cell,
        rows_before: usize,
    ) -> Result<(), ImportError> {
        if cell.text().is_some_and(|text| text.trim().is_empty()) {
            return Ok(());
        }
        let row = self.rows.entry(row).or_default();
        row.insert(column, cell);
        if row.len() > MAX_COLUMNS || rows_before + self.rows.len() > MAX_ROWS {
            return Err(ImportError::TooLarge);
        }
        Ok(())
    }

    pub fn has_header(&self) -> bool {
        self.rows.values().any(Columns::is_header)
    }
}

impl Cell {
    /// A Mac may keep `й` as two characters.
    pub fn of(text: &str) -> Self {
        Self::Text(text.nfc().collect())
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text.trim()),
            Self::Date => None,
        }
    }
}
