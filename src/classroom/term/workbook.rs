//! The term's gradebook as an `.xlsx`. Scores are numbers, all else is text, and nothing is a formula.

use super::table::{Term, TermAssignment, TermMark, average, term_gradebook};
use crate::base::refusal::{Cause, Refusal};
use crate::classroom::roster::ClassList;
use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Note, Workbook, Worksheet, XlsxError};
use serde::Deserialize;

/// A little under the most that Excel holds in a cell or a note.
const LONGEST_TEXT: usize = 16_000;
const WIDEST_COLUMN_PIXELS: u32 = 240;
const LATE_COLOUR: u32 = 0xff_f2cc;

/// The workbook's own words, in the teacher's language.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WorkbookWords {
    pub sheet: String,
    pub student: String,
    pub name: String,
    pub total: String,
    pub average: String,
    pub late: String,
    pub missing: String,
}

/// It is refused only if the table is larger than a sheet can be.
pub fn gradebook_workbook(
    list: &ClassList,
    assignments: &[TermAssignment],
    words: &WorkbookWords,
) -> Result<Vec<u8>, Refusal> {
    let titles: Vec<_> = assignments.iter().map(|assignment| &*assignment.title).collect();
    let mut workbook = Workbook::new();
    let mut sheet = Sheet { cells: workbook.add_worksheet(), row: 0, column: 0 };
    let written = sheet.write_term(&term_gradebook(list, assignments), &titles, words);
    written.and_then(|()| workbook.save_to_buffer()).map_err(|_| Cause::TooLarge { mib: 1 }.into())
}

/// A sheet, and the cell that is written next.
struct Sheet<'a> {
    cells: &'a mut Worksheet,
    row: u32,
    column: u16,
}

impl Sheet<'_> {
    fn write_term(
        &mut self,
        term: &Term,
        titles: &[&str],
        words: &WorkbookWords,
    ) -> Result<(), XlsxError> {
        // With the format `@`, a cell stays text when the teacher edits it.
        let text = Format::new().set_num_format("@");
        let heading = text.clone().set_bold().set_border_bottom(FormatBorder::Thin);
        let (total, mean) = (Format::new().set_bold(), Format::new().set_num_format("0.0"));
        let has_late =
            term.rows.iter().flat_map(|row| row.marks.iter().flatten()).any(|m| m.is_late);

        let about_student =
            [&words.student, &words.name].into_iter().chain(&term.headings).map(String::as_str);
        let sums =
            [&*words.total, &words.average].into_iter().chain(has_late.then_some(&*words.late));
        for title in about_student.chain(titles.iter().copied()).chain(sums) {
            self.text(title, &heading)?;
        }
        for row in &term.rows {
            (self.row, self.column) = (self.row + 1, 0);
            for cell in [&row.student.number, &row.student.name].into_iter().chain(&row.cells) {
                self.text(cell, &text)?;
            }
            for mark in &row.marks {
                match mark {
                    Some(mark) => self.mark(mark, words)?,
                    None => self.column += 1,
                }
            }
            self.number(Some(row.total), &total)?;
            self.number(row.average, &mean)?;
            // Unlike a cell's format, this can be filtered, and survives being saved as CSV.
            let late =
                row.marks.iter().zip(titles).filter(|(m, _)| m.as_ref().is_some_and(|m| m.is_late));
            self.text(&late.map(|(_, &title)| title).collect::<Vec<_>>().join(", "), &text)?;
        }

        // The blank row keeps the averages out of a sort.
        (self.row, self.column) = (self.row + 2, 0);
        self.text(&words.average, &total)?;
        self.column += 1 + term.headings.len() as u16;
        let totals: Vec<_> =
            term.rows.iter().filter(|row| row.average.is_some()).map(|row| row.total).collect();
        for &value in term.averages.iter().chain([&average(&totals)]) {
            self.number(value, &mean)?;
        }

        if let Some(name) = sheet_name(&words.sheet) {
            self.cells.set_name(name)?;
        }
        self.cells.set_freeze_panes(1, 2)?.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
        Ok(())
    }

    /// A late score is still a number, whose format shows the word after it.
    fn mark(&mut self, mark: &TermMark, words: &WorkbookWords) -> Result<(), XlsxError> {
        if !mark.comment.trim().is_empty() {
            let note = Note::new(fitted(&mark.comment)).add_author_prefix(false);
            self.cells.insert_note(self.row, self.column, &note)?;
        }
        let mut format = Format::new().set_align(FormatAlign::Right);
        if mark.is_late {
            let with_word = format!("General\" {}\"", words.late.replace('"', ""));
            format =
                format.set_num_format(with_word).set_background_color(LATE_COLOUR).set_shrink();
        }
        match mark.score {
            None if mark.is_missing => self.text(&words.missing, &format),
            None if mark.is_late => self.text(&words.late, &format),
            score => self.number(score, &format),
        }
    }

    fn text(&mut self, text: &str, format: &Format) -> Result<(), XlsxError> {
        if !text.is_empty() {
            self.cells.write_string_with_format(self.row, self.column, fitted(text), format)?;
        }
        self.column += 1;
        Ok(())
    }

    fn number(&mut self, number: Option<f64>, format: &Format) -> Result<(), XlsxError> {
        if let Some(number) = number {
            self.cells.write_number_with_format(self.row, self.column, number, format)?;
        }
        self.column += 1;
        Ok(())
    }
}

fn fitted(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}

/// Excel takes 31 characters, and not all punctuation. Nothing if no name is left.
fn sheet_name(name: &str) -> Option<String> {
    let allowed =
        name.chars().map(|c| if c.is_control() || "[]:*?/\\".contains(c) { ' ' } else { c });
    let name: String = allowed.take(31).collect();
    Some(name.trim_matches([' ', '\'']).to_owned()).filter(|name| !name.is_empty())
}
