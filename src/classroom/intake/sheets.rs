//! A workbook's cells as if they had been copied out of it: a line a row, and a tab between cells.

use super::file::Flaw;
use crate::base::text::MIB;

/// Stands between the text of two sheets.
pub const SHEET_BREAK: char = '\x0c';
/// A class list is no wider, and a stray cell far to the right would cost a tab for each column.
pub const MOST_COLUMNS: usize = 256;

/// The text so far, and the cell in which it ends.
#[derive(Default)]
pub struct Sheets {
    pub text: String,
    row: usize,
    column: usize,
}

impl Sheets {
    pub fn start_sheet(&mut self) {
        if !self.text.is_empty() {
            self.text.extend(['\n', SHEET_BREAK]);
        }
        (self.row, self.column) = (0, 0);
    }

    /// Takes back the sheet that was started last.
    pub fn drop_sheet(&mut self) {
        self.text.truncate(self.text.rfind(SHEET_BREAK).unwrap_or(0));
    }

    /// Cells come in reading order.
    pub fn add_cell(&mut self, row: usize, column: usize, text: &str) -> Result<(), Flaw> {
        if text.is_empty() || column >= MOST_COLUMNS {
            return Ok(());
        } else if row > self.row {
            self.text += &"\n".repeat((row - self.row).min(MIB));
            (self.row, self.column) = (row, 0);
        }
        self.text += &"\t".repeat(column.saturating_sub(self.column));
        self.text += &text.replace(['\t', '\r', '\n', '"', SHEET_BREAK], " ");
        self.column = column;
        if self.text.len() > MIB { Err(Flaw::TooLarge) } else { Ok(()) }
    }
}
