//! How course platforms name what they deliver. Their ids count only where the class list has them.

/// A name as a platform wrote it.
pub struct Delivered<'a> {
    /// Stands for one student's account, and is the same for all their files.
    pub account: &'a str,
    /// Canvas's user id, or Moodle's participant id.
    pub id: &'a str,
    /// The student's name on the platform.
    pub person: &'a str,
    /// What the student called the file. Empty for a folder.
    pub file: &'a str,
}

/// `Ann Lee_70311_assignsubmission_file`, as a folder or before `_out.txt`.
pub fn moodle(name: &str) -> Option<Delivered<'_>> {
    let found = regex!(r"^((.*)_(\d+))_assignsubmission_[^_]*_?(.*)").captures(name)?;
    let (_, [account, person, id, file]) = found.extract();
    Some(Delivered { account, id, person, file })
}

/// `leeann_4101_9001001_out.txt`, with `LATE` after the name if it was, or `leeann_4101_text.html`.
pub fn canvas(name: &str) -> Option<Delivered<'_>> {
    let pattern = regex!(r"^(([^_A-Z -]+)_(?:LATE_)?(\d+))_(?:(\d{4,})_|(?:text|link)\.html$)");
    let found = pattern.captures(name)?;
    let (account, person, file_id) = (found.get(1)?, found.get(2)?.as_str(), found.get(4));
    // A student who writes `name_NUMBER_DATE_…` has a date where Canvas has the file's id.
    let date = regex!(&format!(r"^20\d\d{MONTH}{DAY}(?:{HOUR}[0-5]\d(?:[0-5]\d)?)?$"));
    let is_dated = file_id.is_some_and(|id| date.is_match(id.as_str()));
    let file = &name[file_id.unwrap_or(account).end() + 1..];
    let delivered =
        Delivered { account: account.as_str(), id: found.get(3)?.as_str(), person, file };
    (person.contains(char::is_alphabetic) && !is_dated).then_some(delivered)
}

/// Whether Canvas says in a path that its file was late.
pub fn is_marked_late(path: &str) -> bool {
    path.split(['/', '\\']).filter_map(canvas).any(|file| file.account.contains("_LATE_"))
}

const MONTH: &str = "(?:0[1-9]|1[0-2])";
const DAY: &str = r"(?:0[1-9]|[12]\d|3[01])";
const HOUR: &str = r"(?:[01]\d|2[0-3])";

/// The time that a platform or a student put in a name: `2026-12-25-09-30-12`, `2026.12.25` or
/// `20261225093012`. A bare `20261225` is as likely a student's number, and is not taken.
pub fn time_in(name: &str) -> Option<&str> {
    const GAP: &str = "[-._ T]";
    let pattern = regex!(&format!(
        r"(?:^|\D)({}|{})(?:\D|$)",
        format_args!(r"20\d\d{GAP}{MONTH}{GAP}?{DAY}(?:{GAP}?{HOUR}(?:{GAP}?[0-5]\d){{1,2}})?"),
        format_args!(r"20\d\d{MONTH}{DAY}{GAP}?{HOUR}[0-5]\d[0-5]\d"),
    ));
    Some(pattern.captures(name)?.get(1)?.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_found_in_a_name_and_a_students_number_is_not_one() {
        for (name, time) in [
            ("2026010101_甲_20261225093012", Some("20261225093012")),
            ("a_attempt_2026-12-25-09-30-12_b", Some("2026-12-25-09-30-12")),
            ("2026.12.25 20260101", Some("2026.12.25")),
            ("20260101_093012x", Some("20260101_093012")),
            ("202601010101", None),
        ] {
            assert_eq!(time_in(name), time, "{name}");
        }
    }
}
