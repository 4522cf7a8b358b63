//! Reads `.xlsx` and `.xls`. A hidden sheet is left out: it may be last year's class.

use super::file::Flaw;
use super::limits::DATA_LIMIT;
use super::sheets::Sheets;
use super::zip::ZipEntry;
use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, Xlsx};
use std::io::Cursor;

pub fn is_xlsx(entries: &[ZipEntry]) -> bool {
    entries.iter().any(|entry| entry.name == "xl/workbook.xml")
}

pub fn read_xlsx(bytes: &[u8], entries: &[ZipEntry]) -> Result<String, Flaw> {
    if entries.iter().any(|entry| entry.size() > DATA_LIMIT as u64) {
        return Err(Flaw::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Flaw::Damaged)?;
    let mut sheets = Sheets::default();
    for name in shown(workbook.sheets_metadata()) {
        // A whole range would take memory for every empty cell up to the furthest stray one.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(|_| Flaw::Damaged)?;
        sheets.start_sheet();
        while let Some(cell) = cells.next_cell().map_err(|_| Flaw::Damaged)? {
            let (row, column) = cell.get_position();
            sheets.add_cell(
                row as usize,
                column as usize,
                &text_of(&cell.get_value().clone().into()),
            )?;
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
    for name in shown(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(|_| Flaw::OldSheet)?;
        let (top, left) = range.start().unwrap_or_default();
        sheets.start_sheet();
        for (row, column, value) in range.used_cells() {
            sheets.add_cell(top as usize + row, left as usize + column, &text_of(value))?;
        }
    }
    Ok(sheets.text)
}

/// The names of the sheets of cells that the teacher can see.
fn shown(sheets: &[Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// A date is written as one, and not as the count of days that the workbook holds.
fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_datetime() && time.as_f64() >= 1.0 => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        _ => value.to_string(),
    }
}
