//! The file that `--csv` names: what it may replace, and what it holds.

use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::files;
use crate::language::{family_in_every_language, in_every_language};
use clap::ArgMatches;
use leitai::csv;
use leitai::homework::{Diagnosis, HAND_IN_LIMIT, Report, Verdict};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// It replaces none of `inputs`, and nothing else that is plainly no table, such as a source file.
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

/// Goes by where a link leads.
fn is_named_csv(path: &Path) -> bool {
    let target = path.canonicalize().unwrap_or_default();
    target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
}

/// The file, if an earlier run wrote it.
pub fn earlier_table(args: &ArgMatches) -> Option<&PathBuf> {
    args.get_one::<PathBuf>("csv").filter(|path| path.is_file() && starts_as_table(path))
}

/// The text of a file that begins as our tables do. Of any other, only the start is read.
pub fn read_if_table(path: &Path) -> Option<String> {
    starts_as_table(path).then(|| files::read(path, HAND_IN_LIMIT))?.ok()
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

/// Whether `file` is a table of marks and nobody's hand-in. Headings are not enough, since an answer
/// may have a title: every row must hold a verdict, or say that the student is missing.
pub fn is_class_table(file: &str, text: &str) -> bool {
    static MARKS: LazyLock<Vec<String>> =
        LazyLock::new(|| ["verdict-", "status-missing"].map(family_in_every_language).concat());
    let rows = || text.lines().skip(1);
    has_our_headings(text)
        && rows().next().is_some()
        && rows().all(|row| has_cell(row, &MARKS))
        && !is_students(file, rows())
}

/// A student may hand in a table by mistake. It is then named by their number alone, or by a number
/// that it lists, which the date in `marks-20260301.csv` is not.
fn is_students<'a>(file: &str, rows: impl Iterator<Item = &'a str>) -> bool {
    let as_marked = Report::new(vec![(file.into(), Diagnosis::plain(Verdict::Unreadable))], &[]);
    let number = &as_marked.rows[0].student.number;
    let stem = Path::new(file).file_stem().unwrap_or_default();
    let mut listed = rows.filter_map(|row| row.split(',').next());
    // `marks2` is a name, and `B10901001` a number.
    let is_mostly_digits = 2 * number.matches(char::is_numeric).count() > number.len();
    is_mostly_digits
        && (stem.eq_ignore_ascii_case(number)
            || listed.any(|cell| cell.trim_matches(['"', '\t']) == number))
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
