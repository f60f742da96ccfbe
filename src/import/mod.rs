//! Creatures from a spreadsheet. Whatever is not taken as it stands is named in a [`Remark`].

mod cells;
mod columns;
mod creature;
mod delimited;
mod merge;
mod remark;
mod rows;
mod sheet;
#[cfg(test)]
mod tests;
mod workbook;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::content::{self, MAX_MIB};
pub use creature::Creature;
pub use merge::Destination;
pub use remark::{ImportError, Remark};
use sheet::Sheet;

/// Rows that hold anything, on all sheets together.
const MAX_ROWS: usize = 10_000;
/// Filled cells in a row.
const MAX_COLUMNS: usize = 200;

#[derive(Debug, Default)]
pub struct Import {
    pub creatures: Vec<Creature>,
    pub remarks: Vec<Remark>,
}

/// Reads CSV, TSV, xlsx, xls or ods, going by what the file holds and not by its name.
pub fn read_file(path: &Path) -> Result<Import, ImportError> {
    // Asked before opening, since opening a pipe waits for a writer.
    if !path.metadata()?.is_file() {
        return Err(ImportError::NotATable);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take((MAX_MIB as u64) << 20 | 1).read_to_end(&mut bytes)?;
    read_bytes(&bytes)
}

/// Also reads the rows that a spreadsheet puts on the clipboard.
pub fn read_bytes(bytes: &[u8]) -> Result<Import, ImportError> {
    if bytes.len() > MAX_MIB << 20 {
        return Err(ImportError::TooLarge);
    }
    let mut import = Import::default();
    let sheets = if workbook::is_workbook(bytes) {
        workbook::sheets(bytes)?
    } else {
        let decoded = content::decode(bytes).map_err(|_| ImportError::NotATable)?;
        import.remarks.extend(decoded.guessed.map(Remark::GuessedEncoding));
        vec![delimited::sheet(&decoded.text)?]
    };
    if !sheets.iter().any(Sheet::has_header) {
        return Err(ImportError::NoHeader);
    }
    rows::read(&sheets, &mut import);
    if import.creatures.is_empty() && import.is_whole() {
        return Err(ImportError::NoRows);
    }
    Ok(import)
}

impl Import {
    /// Whether every row has come in.
    pub fn is_whole(&self) -> bool {
        !self.remarks.iter().any(Remark::is_skipped_row)
    }
}
