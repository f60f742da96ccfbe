//! The files of Excel and LibreOffice.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, open_workbook_auto_from_rs};

use super::ImportError;
use super::sheet::{Cell, Sheet};
use crate::names::plain_line;

/// How a zip archive begins, and a file of the older Office.
const SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub fn is_workbook(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| bytes.starts_with(signature))
}

/// Those that are in view and hold anything.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ImportError> {
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let mut sheets: Vec<Sheet> = Vec::new();
    for calamine::Sheet { name, .. } in listed {
        let rows_before = sheets.iter().map(|sheet| sheet.rows.len()).sum();
        let mut sheet = Sheet { name: plain_line(&name), ..Sheet::default() };
        let mut put =
            |row, column, data: &Data| sheet.put((row + 1, column), cell(data), rows_before);
        if let Sheets::Xlsx(workbook) = &mut workbook {
            // Cell by cell: one stray cell far away would make a whole range take gigabytes.
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                put(row as usize, column as usize, &cell.get_value().clone().into())?;
            }
        } else {
            let range = workbook.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                put(top as usize + row, left as usize + column, data)?;
            }
        }
        sheets.extend(Some(sheet).filter(|sheet| !sheet.rows.is_empty()));
    }
    if let [only] = sheets.as_mut_slice() {
        only.name.clear();
    }
    Ok(sheets)
}

fn unreadable<E>(_: E) -> ImportError {
    ImportError::NotATable
}

fn cell(data: &Data) -> Cell {
    match data {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Cell::Date,
        data => Cell::of(&data.to_string()),
    }
}
