//! The class list, and student numbers.

mod headings;
mod lines;
mod student;
mod table;

pub use student::{Student, add_students, as_number, digits, hand_in_name};
pub use table::Table;

use super::intake::SHEET_BREAK;
use crate::base::refusal::Refusal;
use crate::base::text::{MIB, Read, check_size};

/// A table, by its headings; or else a student a line, with a name beside the number if the list
/// has one, or several numbers a line.
pub fn read_roster(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    check_size(text.len() as u64, MIB)?;
    let mut students = Vec::new();
    // A workbook may have a sheet for each class, or the same class on two.
    for table in text.split(SHEET_BREAK).filter_map(Table::find) {
        add_students(&mut students, table.students()?);
    }
    if students.is_empty() {
        lines::read_lines(text)
    } else {
        Ok(Read { value: students, notes: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::refusal::Cause;

    #[test]
    fn a_number_under_its_heading_is_read_however_a_spreadsheet_dressed_it() {
        for cell in [
            "2.026.010.101",
            "2 026 010 101",
            "\"2,026,010,101\"",
            "'2026010101",
            "=\"2026010101\"",
            "2026-010101",
        ] {
            let students = read_roster(&format!("序号,学号,姓名\n1,{cell},甲")).unwrap().value;
            assert_eq!(
                students,
                [Student { number: "2026010101".into(), name: "甲".into() }],
                "{cell}"
            );
        }
    }

    #[test]
    fn a_student_without_a_number_is_refused_and_a_signature_is_not() {
        let read =
            |rows: &str| read_roster(&format!("学号,姓名\n{rows}")).map(|read| read.value.len());
        assert_eq!(read("1,甲\n,乙\n3,丙"), Err(Cause::NoStudentNumber.at(3)));
        assert_eq!(read("1,甲\n3,丙\n,教师签名"), Ok(2));
    }
}
