//! The class list, and student numbers.

mod headings;
mod lines;
mod list;
mod numbers;
mod platform;
mod remarks;
mod rows;
mod student;
mod table;

pub use headings::heading_key;
pub use list::{ClassList, SkippedRow};
pub use platform::{Export, Platform, is_participant_label};
pub use remarks::without_brackets;
pub use student::{Student, add_students, as_number, digits, hand_in_name};
pub use table::Table;

use super::intake::{SHEET_BREAK, is_markup, read_markup};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Lines, MIB, Note, Read, check_size};

/// A table, by its headings; or else a student a line, with a name beside the number if the list
/// has one, or several numbers a line.
pub fn read_class_list(text: &str) -> Result<ClassList, Refusal> {
    check_size(text.len() as u64, MIB)?;
    let cells = is_markup(text).then(|| read_markup(text)).transpose()?;
    // A workbook may have a sheet for each class, or the same class on two.
    let sheets = cells.as_deref().unwrap_or(text).split(SHEET_BREAK);
    let mut list = ClassList::default();
    for sheet in sheets.clone() {
        match Table::find(sheet) {
            Some(table) => table.read_into(&mut list)?,
            None => lines::skip_students(Lines::new(sheet), &mut list),
        }
    }
    // What looked like headings may have been a title, such as `Class No 3`.
    if list.students.is_empty() && list.export.is_none() {
        list = lines::read_lines(sheets.flat_map(Lines::new))?;
    }
    if list.students.is_empty() && !list.skipped.is_empty() {
        return Err(Cause::NoStudentNumber.into());
    }
    Ok(list)
}

/// Only the students of [`read_class_list`], with a note for each row that it skipped.
pub fn read_roster(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    let ClassList { students, skipped, .. } = read_class_list(text)?;
    let notes =
        skipped.into_iter().map(|SkippedRow { line, text }| Note::SkippedRow { line, text });
    Ok(Read { value: students, notes: notes.collect() })
}
