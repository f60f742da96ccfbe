//! CSV and TSV.

use super::ImportError;
use super::sheet::{Cell, Sheet};

/// The last is for a table copied from a chat.
const SEPARATORS: [u8; 4] = *b"\t;,|";
/// How far down the header is looked for.
const TITLE_ROWS: usize = 100;

/// The separator is the one that makes a header of some row.
pub fn sheet(text: &str) -> Result<Sheet, ImportError> {
    let top: String = text.split_inclusive('\n').take(TITLE_ROWS).collect();
    let fits = |&separator: &u8| read(&top, separator).is_ok_and(|top| top.has_header());
    read(text, SEPARATORS.into_iter().find(fits).ok_or(ImportError::NoHeader)?)
}

fn read(text: &str, separator: u8) -> Result<Sheet, ImportError> {
    let text = without_padding(text, separator.into());
    let mut options = csv::ReaderBuilder::new();
    options.delimiter(separator).has_headers(false).flexible(true);
    let mut sheet = Sheet { separator: Some(separator.into()), ..Sheet::default() };
    let mut row = 0;
    for record in options.from_reader(text.as_bytes()).into_records() {
        let record = record.map_err(|_| ImportError::NotATable)?;
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += 1 + text.bytes().skip(start).take_while(|byte| *byte == b'\n').count();
        for (column, cell) in record.iter().enumerate() {
            sheet.put((row, column), Cell::of(cell), 0)?;
        }
    }
    Ok(sheet)
}

/// People type `a, "b"`, and the reader heeds a quote only right after the separator.
fn without_padding(text: &str, separator: char) -> String {
    let mut is_quoted = false;
    let mut tight = String::with_capacity(text.len());
    for c in text.chars() {
        if c == '"' {
            let unpadded = tight.trim_end_matches(' ');
            if !is_quoted && unpadded.ends_with(separator) {
                tight.truncate(unpadded.len());
            }
            is_quoted = !is_quoted;
        }
        tight.push(c);
    }
    tight
}
