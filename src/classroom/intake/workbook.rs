//! A workbook's cells as if they had been copied out of it: a line a row, and a tab between cells.

use super::file::Flaw;
use super::limits::DATA_LIMIT;
use super::zip::ZipEntry;
use crate::base::text::MIB;
use calamine::{Data, Reader, Xls, XlsError, Xlsx};
use std::io::Cursor;

/// Stands between the text of two sheets.
pub const SHEET_BREAK: char = '\x0c';
/// A class list is no wider, and a stray cell far to the right would cost a tab for each column.
const MOST_COLUMNS: usize = 256;

pub fn is_xlsx(entries: &[ZipEntry]) -> bool {
    entries.iter().any(|entry| entry.name == "xl/workbook.xml")
}

pub fn read_xlsx(bytes: &[u8], entries: &[ZipEntry]) -> Result<String, Flaw> {
    if entries.iter().any(|entry| entry.size() > DATA_LIMIT as u64) {
        return Err(Flaw::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Flaw::Damaged)?;
    let mut sheets = Sheets::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        // A whole range would take memory for every empty cell up to the furthest stray one.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(|_| Flaw::Damaged)?;
        sheets.start_sheet();
        while let Some(cell) = cells.next_cell().map_err(|_| Flaw::Damaged)? {
            let (row, column) = cell.get_position();
            sheets.add_cell(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    }
    Ok(sheets.text)
}

pub fn read_xls(bytes: &[u8]) -> Result<String, Flaw> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| match error {
        XlsError::Password => Flaw::Encrypted,
        _ => Flaw::OldSheet,
    })?;
    let mut sheets = Sheets::default();
    for (_, range) in workbook.worksheets() {
        let (top, left) = range.start().unwrap_or_default();
        sheets.start_sheet();
        for (row, column, value) in range.used_cells() {
            sheets.add_cell(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(sheets.text)
}

/// The text so far, and the cell in which it ends.
#[derive(Default)]
struct Sheets {
    text: String,
    row: usize,
    column: usize,
}

impl Sheets {
    fn start_sheet(&mut self) {
        if !self.text.is_empty() {
            self.text.extend(['\n', SHEET_BREAK]);
        }
        (self.row, self.column) = (0, 0);
    }

    fn add_cell(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Flaw> {
        if *value == Data::Empty || column >= MOST_COLUMNS {
            return Ok(());
        } else if row > self.row {
            self.text += &"\n".repeat((row - self.row).min(MIB));
            (self.row, self.column) = (row, 0);
        }
        self.text += &"\t".repeat(column.saturating_sub(self.column));
        self.text += &value.to_string().replace(['\t', '\r', '\n', '"'], " ");
        self.column = column;
        if self.text.len() > MIB { Err(Flaw::TooLarge) } else { Ok(()) }
    }
}
