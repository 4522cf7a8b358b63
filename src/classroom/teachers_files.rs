//! What a teacher may drop among the hand-ins: a class list, the input, a problem's tests.

use super::clues::is_long;
use super::file::{ClassFile, Flaw, Index, file_name, found, note, split_ending};
use super::headings::Table;
use super::kind::{ending_of, is_in, stem_of};
use super::owners::claims;
use super::roster::{Student, as_number, digits, read_roster};
use super::xlsx::SHEET_BREAK;
use crate::base::refusal::Refusal;
use serde::Serialize;

/// A file that is called an input, and is no student's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FoundInput {
    /// Its place among the files.
    pub file: usize,
    /// If not, it is alone in a folder, which may yet be a student's.
    pub is_loose: bool,
}

/// One test of a teacher's own problem.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FoundTest {
    /// The place of `NAME.in` among the files.
    pub input: usize,
    /// That of `NAME.out` or `NAME.ans`, unless it has neither.
    pub output: Option<usize>,
}

/// Every `.in` file with its answer, `2.in` before `10.in`. An `.ans` is the answer where there is
/// also an `.out`, which some program wrote.
pub fn find_tests(files: &[ClassFile]) -> Vec<FoundTest> {
    let (mut by_name, mut in_order) = (Index::new(), Index::new());
    for (at, file) in files.iter().enumerate().filter(|(_, file)| file.counts != Some(false)) {
        let (stem, ending) = (split_ending(&file.path).0, ending_of(&file.path));
        note(&mut by_name, &format!("{stem}.{ending}"), at);
        if ending == "in" {
            note(&mut in_order, &format!("{:09}{stem}", stem.len()), at);
        }
    }
    let test = |&input: &usize| {
        let stem = split_ending(&files[input].path).0;
        let beside = |ending| found(&by_name, &format!("{stem}.{ending}")).first().copied();
        FoundTest { input, output: beside("ans").or_else(|| beside("out")) }
    };
    in_order.values().flatten().map(test).collect()
}

/// What a file that lists students turns out to be.
pub enum List {
    Class(Result<Vec<Student>, Refusal>),
    /// One that we wrote.
    Marks,
}

/// Nothing for a file that is no list, or that one of the students on it handed in.
pub fn as_list(file: &ClassFile) -> Option<List> {
    const WORDS: &str = "名单 名單 名册 名冊 点名 點名 ROSTER STUDENTS LIST";
    let (stem, ending) = (stem_of(&file.path), ending_of(&file.path));
    let is_sheet = is_in("xlsx xls et", &ending);
    let is_called_so = WORDS.split(' ').any(|word| stem.to_ascii_uppercase().contains(word));
    // A platform's list of those who handed nothing in is not the class.
    if ["未交", "未提交", "缺交", "未繳"].iter().any(|word| stem.contains(word)) {
        return None;
    } else if let Some(flaw) = file.flaw {
        let is_list = (is_sheet && digits(stem) < 6) || (is_called_so && flaw == Flaw::Document);
        return is_list.then(|| List::Class(Err(flaw.into())));
    } else if !is_sheet && !is_in("csv tsv txt ", &ending) && file_name(&file.path) != stem {
        return None;
    }
    let table = file.text.split(SHEET_BREAK).find_map(Table::find);
    let is_numbered = as_number(stem).is_some_and(|number| 2 * digits(&number) > number.len());
    let students = match read_roster(&file.text) {
        _ if is_numbered => return None,
        Ok(read) => read.value,
        // One word, such as “no”, makes a heading but not yet a list.
        Err(Refusal { line: None, .. }) if !is_sheet && !is_called_so => return None,
        Err(refusal) if table.is_some() || is_called_so => return Some(List::Class(Err(refusal))),
        Err(_) => return None,
    };
    let has_name = |own: &Student| own.name.chars().count() > 1 && digits(&own.name) == 0;
    let has_numbers = students.iter().all(|own| digits(&own.number) >= 6);
    let looks_so = students.len() > 1 && (has_numbers || students.iter().all(has_name));
    let claim = claims(&[&file.path], &[false], &students).remove(0);
    let is_listed = |number: &String| students.iter().any(|own| own.number == *number);
    let is_students = claim.number.as_ref().is_some_and(|own| is_long(own) && is_listed(own))
        || students.iter().any(|own| has_name(own) && file.path.contains(&own.name));
    match table {
        _ if is_students || students.is_empty() => None,
        Some(table) if table.has_verdicts => Some(List::Marks),
        None if !is_called_so && (!looks_so || claim.number.is_some()) => None,
        _ => Some(List::Class(Ok(students))),
    }
}
