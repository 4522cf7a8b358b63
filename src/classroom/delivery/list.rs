//! Several class lists as one text.

use crate::classroom::intake::SHEET_BREAK;
use crate::classroom::roster::{Table, read_roster};

/// Each list becomes a sheet. Beside a sheet with headings one without is skipped, so it gets some.
pub fn joined(lists: Vec<&str>) -> Option<String> {
    match lists[..] {
        [] => None,
        [only] => Some(only.into()),
        _ => {
            let sheets: Vec<_> = lists.into_iter().map(with_headings).collect();
            Some(sheets.join(&SHEET_BREAK.to_string()))
        }
    }
}

fn with_headings(list: &str) -> String {
    if list.split(SHEET_BREAK).any(|sheet| Table::find(sheet).is_some()) {
        return list.into();
    }
    let students = read_roster(list).map_or(Vec::new(), |read| read.value);
    let rows = students.iter().map(|student| format!("{}\t{}\n", student.number, student.name));
    "Student number\tName\n".to_owned() + &rows.collect::<String>()
}
