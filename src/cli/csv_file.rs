//! The file that `--csv` names: what it may replace, and what it holds.

use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::language::in_every_language;
use clap::ArgMatches;
use leitai::csv;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Where to write the CSV. Refuses to replace one of `inputs`, or a file that is plainly no table,
/// such as a source file.
pub fn destination(
    args: &ArgMatches,
    inputs: &[PathBuf],
) -> Result<Option<FileDestination>, Failure> {
    let Some(path) = args.get_one::<PathBuf>("csv") else { return Ok(None) };
    let destination = FileDestination::check(path, inputs)?;
    let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if holds_something && !is_named_csv(path) && earlier_table(args).is_none() {
        return Err(Failure::Message(t!("would-replace-other", "path": printable(path))));
    }
    Ok(Some(destination))
}

/// Follows symbolic links, since the target is what would be replaced.
fn is_named_csv(path: &Path) -> bool {
    let target = path.canonicalize().unwrap_or_default();
    target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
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

fn has_our_headings(text: &str) -> bool {
    static HEADINGS: LazyLock<[[String; 3]; 2]> =
        LazyLock::new(|| ["column-student", "column-verdict"].map(in_every_language));
    let line = text.strip_prefix(csv::BYTE_ORDER_MARK).and_then(|text| text.lines().next());
    line.is_some_and(|line| HEADINGS.iter().all(|heading| has_cell(line, heading)))
}

fn has_cell(line: &str, words: &[String]) -> bool {
    line.split(',').any(|cell| words.iter().any(|word| word == cell))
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
            assert!(has_our_headings(&text(&[vec![student, "File".into(), verdict]])));
        }
        assert!(!has_our_headings("Student,Verdict\r\n"));
    }
}
