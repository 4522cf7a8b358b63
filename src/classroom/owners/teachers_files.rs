//! What a teacher may drop among the hand-ins: a class list, the input, a problem's tests.

use super::choice::ClaimedFile;
use super::claims::claims;
use super::numbers::is_long;
use crate::base::refusal::Refusal;
use crate::classroom::intake::paths::{file_name, has_ending, stem_of};
use crate::classroom::intake::test_names::test_role;
use crate::classroom::intake::{ClassFile, Flaw, SHEET_BREAK};
use crate::classroom::roster::{Student, Table, as_number, digits, read_roster};
use serde::Serialize;
use std::collections::HashSet;

/// A file that is called an input, and is no student's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FoundInput {
    /// Its index among the files.
    pub file: usize,
    /// If not, it is alone in a folder, which may yet be a student's.
    pub is_loose: bool,
}

/// The hand-ins that hold an answer or a program.
fn hand_ins_with_work(claimed: &[ClaimedFile]) -> HashSet<String> {
    claimed.iter().filter(|file| file.is_work).map(|file| file.claim.hand_in.clone()).collect()
}

/// Takes out the inputs that name nobody and lie beside nobody's work.
pub fn take_inputs(claimed: &mut Vec<ClaimedFile>) -> Vec<FoundInput> {
    let with_work = hand_ins_with_work(claimed);
    let inputs = claimed.extract_if(.., |ClaimedFile { claim, .. }| {
        claim.number.is_none() && !claim.is_in_doubt && !with_work.contains(&claim.hand_in)
    });
    inputs.map(|input| FoundInput { file: input.index, is_loose: input.claim.is_loose }).collect()
}

/// Takes out the tests that are no student's, with what lies among them: settings, a checker, the
/// teacher's solution. A folder of tests may be called `P1001`, so a number makes them a student's
/// only if it is listed, or has work under it.
pub fn take_tests(claimed: &mut Vec<ClaimedFile>, roster: &[Student]) -> Vec<usize> {
    let with_work = hand_ins_with_work(claimed);
    let workers = claimed.iter().filter(|file| file.is_work).flat_map(|file| &file.claim.number);
    let students: HashSet<_> = workers.chain(roster.iter().map(|s| &s.number)).collect();
    let is_teachers = |ClaimedFile { claim, .. }: &&ClaimedFile| {
        let is_students = claim.number.as_ref().is_some_and(|number| students.contains(number));
        !is_students && !claim.is_in_doubt && !with_work.contains(&claim.hand_in)
    };
    let mut taken: HashSet<_> = claimed.iter().filter(is_teachers).map(|file| file.index).collect();
    // The only nameless folder of tests is the teacher's, even if it holds their solution too.
    let data = claimed.iter().filter(|file| !file.is_work);
    let nameless = data.clone().filter(|file| file.claim.number.is_none());
    let folders: HashSet<_> = nameless.map(|file| &file.claim.hand_in).collect();
    if taken.is_empty() && folders.len() == 1 {
        taken.extend(
            data.filter(|file| folders.contains(&file.claim.hand_in)).map(|file| file.index),
        );
    }
    let folder = |file: &ClaimedFile| {
        file.file.path[..file.file.path.len() - file_name(&file.file.path).len()].to_owned()
    };
    let tests = claimed
        .iter()
        .filter(|file| taken.contains(&file.index) && test_role(&file.file.path).is_some());
    let (test_hand_ins, test_folders): (HashSet<_>, HashSet<_>) =
        tests.map(|file| (file.claim.hand_in.clone(), folder(file))).unzip();
    let lies_among_tests = |file: &ClaimedFile| {
        let is_teachers_name = regex!(r"(?i)^(std|sol(ution)?|标程|標程|checker|chk|spj|interact\w*|gen(erator)?|validator|testlib)$").is_match(stem_of(&file.file.path));
        let is_chosen = file.file.owner.is_some() || file.file.counts.is_some();
        let is_beside = test_folders.contains(&folder(file));
        let is_nobodys = file.claim.number.as_ref().is_none_or(|number| {
            is_teachers_name && is_beside && !roster.iter().any(|s| s.number == *number)
        });
        !is_chosen
            && is_nobodys
            && match file.is_program {
                true => {
                    is_teachers_name && (is_beside || test_hand_ins.contains(&file.claim.hand_in))
                }
                false => is_beside && test_hand_ins.contains(&file.claim.hand_in),
            }
    };
    let is_taken = |file: &mut ClaimedFile| taken.contains(&file.index) || lies_among_tests(file);
    claimed.extract_if(.., is_taken).map(|file| file.index).collect()
}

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
