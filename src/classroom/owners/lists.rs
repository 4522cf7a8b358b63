//! The class lists that a teacher may drop among the hand-ins.

use super::claims::claims;
use super::numbers::is_long;
use crate::base::refusal::Refusal;
use crate::classroom::intake::paths::{has_ending, stem_of};
use crate::classroom::intake::{ClassFile, Flaw, SHEET_BREAK};
use crate::classroom::roster::{Student, Table, as_number, digits, read_roster};
use std::collections::HashSet;

/// A list of more students than this is a class's, whoever it is named after.
const LARGEST_GROUP: usize = 8;

/// What a file that lists students turns out to be.
pub enum List {
    Class(Result<Vec<Student>, Refusal>),
    /// A table of marks that we wrote.
    Marks,
}

/// Nothing for a file that is no list. Whether a list is the class's or one student's depends on
/// the other files: see [`students_own_lists`].
pub fn as_list(file: &ClassFile) -> Option<List> {
    let stem = stem_of(&file.path);
    let is_sheet = has_ending(&file.path, &["xlsx", "xls", "et"]);
    let is_text = has_ending(&file.path, &["csv", "tsv", "txt", ""]);
    let is_called_list = regex!("(?i)名[单單册冊]|[点點]名|roster|students|list").is_match(stem);
    // The number may be a student's, or the class's.
    let is_called_by_number = as_number(stem).is_some_and(|name| 2 * digits(&name) > name.len());
    // A platform's list of those who handed nothing in is not the class.
    if regex!("未交|未提交|缺交|未繳").is_match(stem) {
        return None;
    } else if let Some(flaw) = file.flaw {
        let is_list = (is_sheet && digits(stem) < 6) || (is_called_list && flaw == Flaw::Document);
        return is_list.then(|| List::Class(Err(flaw.into())));
    } else if !(is_sheet || is_text) {
        return None;
    }
    let table = file.text.split(SHEET_BREAK).find_map(Table::find);
    match read_roster(&file.text).map(|read| read.value) {
        Err(refusal) => {
            // One word, such as “no”, makes a heading, but only a refused row shows a list.
            let may_be_answer = is_called_by_number && has_ending(&file.path, &["txt", ""]);
            let has_refused_row = refusal.line.is_some() && !may_be_answer;
            let is_list = is_called_list || (table.is_some() && (is_sheet || has_refused_row));
            is_list.then_some(List::Class(Err(refusal)))
        }
        Ok(students) if students.is_empty() => None,
        Ok(_) if table.as_ref().is_some_and(|table| table.is_marks) => Some(List::Marks),
        Ok(students) => {
            let is_numbered = claims(&[&file.path], &[false], &students)[0].number.is_some();
            let is_list = if table.is_some() || is_called_list {
                students.len() > 1 || !(is_called_by_number || names_any(&file.path, &students))
            } else if is_numbered || is_called_by_number || names_any(&file.path, &students) {
                // A student's answer may be lines of numbers, or of a word and a number.
                let is_full = |student: &Student| has_name(student) && digits(&student.number) >= 6;
                look_like_students(&students) && (is_sheet || students.iter().all(is_full))
            } else {
                look_like_students(&students)
            };
            is_list.then_some(List::Class(Ok(students)))
        }
    }
}

/// The lists that a student handed in, such as the members of her group. They are attachments, and
/// never the class's.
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
    let is_in_students_folder = |list: usize| {
        let beside = in_class.iter().filter(|claim| claim.hand_in == in_class[list].hand_in);
        beside.count() > 1 && claims(&[paths[list]], &[true], roster)[0].number.is_some()
    };
    // A monitor may put her name on the class's list, but that has most of those who handed in.
    let is_groups = |list: usize| {
        let members = read_roster(&files[list].text).map_or(Vec::new(), |read| read.value);
        let others = in_class.iter().enumerate().filter(|(file, _)| !lists.contains(file));
        let owners: HashSet<_> =
            others.map(|(_, claim)| claim.number.as_ref().unwrap_or(&claim.label)).collect();
        let on_it = members.iter().filter(|member| owners.contains(&member.number)).count();
        members.len() <= LARGEST_GROUP
            && names_any(paths[list], &members)
            && 3 * on_it < 2 * owners.len()
    };
    lists.iter().copied().filter(|&list| is_in_students_folder(list) || is_groups(list)).collect()
}

/// Whether the path has the name or the school number of one of these students.
fn names_any(path: &str, students: &[Student]) -> bool {
    let number = claims(&[path], &[false], students).remove(0).number;
    students.iter().any(|student| {
        (number.as_ref() == Some(&student.number) && is_long(&student.number))
            || (has_name(student) && path.contains(&student.name))
    })
}

/// Any lines of numbers can be read as a list, so without headings all need long numbers or names.
fn look_like_students(students: &[Student]) -> bool {
    let are_numbered = students.iter().all(|student| digits(&student.number) >= 6);
    students.len() > 1 && (are_numbered || students.iter().all(has_name))
}

fn has_name(student: &Student) -> bool {
    student.name.chars().count() > 1 && digits(&student.name) == 0
}
