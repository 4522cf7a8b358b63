//! A class list that has been read.

use super::platform::Export;
use super::student::Student;
use crate::base::refusal::{Cause, count};
use crate::base::text::shortened;
use crate::classroom::intake::{FILES_LIMIT, MOST_COLUMNS};
use serde::Serialize;

/// The most characters in a name, or in the quote of a skipped row.
const LONGEST_TEXT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClassList {
    /// In the list's order.
    pub students: Vec<Student>,
    /// The headings of the list's other columns, which hold neither the number nor the name.
    pub headings: Vec<String>,
    /// For each student, a cell under each of those headings.
    pub cells: Vec<Vec<String>>,
    /// The rows that might be a student, and were not taken.
    pub skipped: Vec<SkippedRow>,
    #[serde(skip)]
    pub(crate) export: Option<Export>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SkippedRow {
    /// From 1. In a workbook, the row of its own sheet.
    pub line: u32,
    pub text: String,
}

impl ClassList {
    /// Adds a student whose number is new, and gives their index.
    pub(super) fn add(&mut self, student: Student) -> Result<usize, Cause> {
        if self.index_of(&student).is_some() {
            return Err(Cause::StudentTwice { text: student.number });
        } else if self.students.len() == FILES_LIMIT {
            return Err(Cause::TooManyFiles { limit: count(FILES_LIMIT) });
        }
        self.students.push(Student { name: shortened(&student.name, LONGEST_TEXT), ..student });
        self.cells.push(vec![String::new(); self.headings.len()]);
        Ok(self.students.len() - 1)
    }

    /// The index of whoever has this student's number already.
    pub(super) fn index_of(&self, student: &Student) -> Option<usize> {
        self.students.iter().position(|listed| listed.key() == student.key())
    }

    /// The first column under `heading` that is not `taken`, which is added if there is none.
    pub(super) fn column(&mut self, heading: &str, taken: &[usize]) -> Option<usize> {
        let is_free =
            |&column: &usize| self.headings[column] == heading && !taken.contains(&column);
        (0..self.headings.len()).find(is_free).or_else(|| {
            (self.headings.len() < MOST_COLUMNS).then(|| {
                self.headings.push(heading.into());
                self.cells.iter_mut().for_each(|cells| cells.push(String::new()));
                self.headings.len() - 1
            })
        })
    }

    pub(super) fn skip(&mut self, line: u32, text: &str) {
        self.skipped.push(SkippedRow { line, text: shortened(text, LONGEST_TEXT) });
    }
}
