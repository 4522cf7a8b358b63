//! The file that `--csv` names: what it may replace, and what it holds.

use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::language::in_every_language;
use clap::ArgMatches;
use leitai::classroom::gradebook::Column;
use leitai::csv;
use leitai::settings::Named;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Where to write the CSV. Refuses to replace one of `inputs`, or anything but an earlier table.
pub fn destination(
    args: &ArgMatches,
    inputs: &[PathBuf],
) -> Result<Option<FileDestination>, Failure> {
    let Some(path) = args.get_one::<PathBuf>("csv") else { return Ok(None) };
    let destination = FileDestination::check(path, inputs)?;
    let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if holds_something && earlier_table(args).is_none() {
        return Err(Failure::Message(t!("would-replace-other", "path": printable(path))));
    }
    Ok(Some(destination))
}

/// The path given to `--csv`, if an earlier call wrote that file.
pub fn earlier_table(args: &ArgMatches) -> Option<&PathBuf> {
    args.get_one::<PathBuf>("csv").filter(|path| path.is_file() && starts_as_table(path))
}

fn starts_as_table(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && has_our_headings(&String::from_utf8_lossy(&start))
}

/// A table to which someone has added a column, or the page its comments, is no longer only ours.
fn has_our_headings(text: &str) -> bool {
    let heading = |column: &Column| in_every_language(&format!("column-{}", column.name()));
    let line = text.strip_prefix(csv::BYTE_ORDER_MARK).and_then(|text| text.lines().next());
    let column_of = |cell: &str| {
        Column::ALL.iter().find(|column| heading(column).iter().any(|word| word == cell))
    };
    let columns: Option<Vec<_>> = line.and_then(|line| line.split(',').map(column_of).collect());
    columns.is_some_and(|columns| {
        [Column::Student, Column::Verdict].iter().all(|column| columns.contains(&column))
            && !columns.contains(&&Column::Comment)
    })
}

pub fn text(rows: &[Vec<String>]) -> String {
    rows.iter().fold(csv::BYTE_ORDER_MARK.into(), |text, row| text + &csv::row(row))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_table_is_known_in_every_language_and_a_class_list_is_not() {
        let [students, verdicts] = ["column-student", "column-verdict"].map(in_every_language);
        for (student, verdict) in students.into_iter().zip(verdicts) {
            assert!(!has_our_headings(&text(&[vec![student.clone(), "Name".into()]])));
            let ours = vec![student, "File".into(), verdict];
            assert!(!has_our_headings(&text(&[[&ours[..], &["Week 2".into()]].concat()])));
            assert!(has_our_headings(&text(&[ours])));
        }
        assert!(!has_our_headings("Student,Verdict\r\n"));
    }
}
