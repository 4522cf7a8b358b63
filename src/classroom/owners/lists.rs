//! The class lists that a teacher may drop among the hand-ins.

use super::claims::claims;
use super::numbers::is_long;
use crate::base::refusal::Refusal;
use crate::classroom::intake::paths::{has_ending, stem_of};
use crate::classroom::intake::{ClassFile, Flaw, SHEET_BREAK};
use crate::classroom::roster::{Student, Table, as_number, digits, read_roster};
use std::collections::HashSet;

/// What a file that lists students turns out to be.
pub enum List {
    Class(Result<Vec<Student>, Refusal>),
    /// A table of marks that we wrote.
    Marks,
}

/// Nothing for a file that is no list, or that one of the students on it handed in.
pub fn as_list(file: &ClassFile) -> Option<List> {
    let stem = stem_of(&file.path);
    let is_sheet = has_ending(&file.path, &["xlsx", "xls", "et"]);
    let is_text = has_ending(&file.path, &["csv", "tsv", "txt", ""]);
    let is_called_list = regex!("(?i)名[单單册冊]|[点點]名|roster|students|list").is_match(stem);
    let is_called_by_number = as_number(stem).is_some_and(|name| 2 * digits(&name) > name.len());
    // A platform's list of those who handed nothing in is not the class.
    if regex!("未交|未提交|缺交|未繳").is_match(stem) {
        return None;
    } else if let Some(flaw) = file.flaw {
        let is_list = (is_sheet && digits(stem) < 6) || (is_called_list && flaw == Flaw::Document);
        return is_list.then(|| List::Class(Err(flaw.into())));
    } else if is_called_by_number || !(is_sheet || is_text) {
        return None;
    }
    let table = file.text.split(SHEET_BREAK).find_map(Table::find);
    match read_roster(&file.text).map(|read| read.value) {
        Err(refusal) => {
            // One word, such as “no”, makes a heading, but only a refused row shows a list.
            let is_list =
                is_called_list || (table.is_some() && (is_sheet || refusal.line.is_some()));
            is_list.then_some(List::Class(Err(refusal)))
        }
        Ok(students) if students.is_empty() => None,
        Ok(students) => {
            let number = claims(&[&file.path], &[false], &students).remove(0).number;
            let is_in_path = |student: &Student| {
                (number.as_ref() == Some(&student.number) && is_long(&student.number))
                    || (has_name(student) && file.path.contains(&student.name))
            };
            let looks_like_list = number.is_none() && look_like_students(&students);
            match table {
                _ if students.iter().any(is_in_path) => None,
                Some(table) if table.has_verdicts => Some(List::Marks),
                None if !is_called_list && !looks_like_list => None,
                _ => Some(List::Class(Ok(students))),
            }
        }
    }
}

/// The lists that lie beside other files in a folder that names one student, such as the members of
/// her group. They are attachments, and never the class's.
pub fn students_own_lists(
    files: &[ClassFile],
    lists: &[usize],
    roster: &[Student],
) -> HashSet<usize> {
    if lists.is_empty() {
        return HashSet::new();
    }
    let paths: Vec<_> = files.iter().map(|file| &*file.path).collect();
    let in_class = claims(&paths, &vec![true; paths.len()], roster);
    let is_own = |&list: &usize| {
        let beside = in_class.iter().filter(|claim| claim.hand_in == in_class[list].hand_in);
        beside.count() > 1 && claims(&[paths[list]], &[true], roster)[0].number.is_some()
    };
    lists.iter().copied().filter(is_own).collect()
}

/// Any lines of numbers can be read as a list, so without headings all need long numbers or names.
fn look_like_students(students: &[Student]) -> bool {
    let are_numbered = students.iter().all(|student| digits(&student.number) >= 6);
    students.len() > 1 && (are_numbered || students.iter().all(has_name))
}

fn has_name(student: &Student) -> bool {
    student.name.chars().count() > 1 && digits(&student.name) == 0
}
