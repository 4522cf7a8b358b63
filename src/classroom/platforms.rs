//! How course platforms name what they deliver. Their own ids are no student's number.

use super::kind::words_of;

/// A name as a platform wrote it.
pub struct Delivered<'a> {
    /// Stands for one student's account, and is the same for all their files.
    pub account: &'a str,
    /// The student's name on the platform.
    pub person: &'a str,
    /// What the student called the file. Empty for a folder.
    pub own_name: &'a str,
}

fn is_id(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_PLUGIN`, as a folder or before `_FILE`.
pub fn moodle(name: &str) -> Option<Delivered<'_>> {
    let (account, rest) = name.split_once("_assignsubmission_")?;
    let (person, _) = account.rsplit_once('_').filter(|(_, id)| is_id(id))?;
    Some(Delivered { account, person, own_name: rest.split_once('_').map_or("", |(_, own)| own) })
}

/// `name_USER_FILE_OWN` with `LATE` after the name if it was, or `name_USER_text.html`.
pub fn canvas(name: &str) -> Option<Delivered<'_>> {
    let (person, rest) = name.split_once('_')?;
    let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
    let is_lower_case = !person.contains(|c: char| c.is_ascii_uppercase() || " -".contains(c));
    let is_name = is_lower_case && !words_of(person).is_empty();
    // A student who writes `name_NUMBER_DATE_…` has a date where Canvas has the file's id.
    let is_file_id = |id: &str| is_id(id) && id.len() >= 4 && !is_date(id);
    let own_name = match rest.split_once('_') {
        Some((id, own_name)) if is_file_id(id) => own_name,
        _ if rest == "text.html" || rest == "link.html" => rest,
        _ => return None,
    };
    let account = &name[..name.len() - rest.len()];
    (is_name && is_id(user)).then_some(Delivered { account, person, own_name })
}

/// Whether the digits are a day of this century, with the time to the minute or the second, or without.
pub fn is_date(digits: &str) -> bool {
    let within = |at: usize, least: u32, most: u32| {
        let field = digits.get(at..at + 2).map(str::parse::<u32>);
        field.is_none_or(|field| field.is_ok_and(|value| (least..=most).contains(&value)))
    };
    matches!(digits.len(), 8 | 12 | 14)
        && [(0, 20, 20), (4, 1, 12), (6, 1, 31), (8, 0, 23), (10, 0, 59), (12, 0, 59)]
            .iter()
            .all(|&(at, least, most)| within(at, least, most))
}

/// The time that a platform or a student put in a name, as digits, and the name without it.
/// Blackboard writes `2026-12-25-09-30-12`, and others `20261225093012` or `2026.12.25`.
pub fn take_time(name: &str) -> (String, String) {
    for (start, _) in name.match_indices("20") {
        let (mut digits, mut best) = (String::new(), None);
        let (before, rest) = name.split_at(start);
        for (at, c) in rest.char_indices().take(20) {
            let is_last = !rest[at + c.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
            match c {
                '0'..='9' => digits.push(c),
                '-' | '.' | '_' | ' ' | 'T' if matches!(digits.len(), 4 | 6 | 8 | 10 | 12) => {
                    continue;
                }
                _ => break,
            }
            // A bare run of 8 or 12 digits is as likely a student's number.
            let is_parted = rest.as_bytes().get(4).is_some_and(|byte| !byte.is_ascii_digit());
            if is_last && is_date(&digits) && (is_parted || (digits.len() == 14 && at < 15)) {
                best = Some((digits.clone(), format!("{before} {}", &rest[at + 1..])));
            }
        }
        if let Some(found) = best.filter(|_| !before.ends_with(|c: char| c.is_ascii_digit())) {
            return found;
        }
    }
    (String::new(), name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_taken_out_of_a_name_and_a_students_number_is_not() {
        for (name, time, rest) in [
            ("2026010101_甲_20261225093012", "20261225093012", "2026010101_甲_ "),
            ("a_attempt_2026-12-25-09-30-12_b", "20261225093012", "a_attempt_ _b"),
            ("2026.12.25 20260101", "20261225", "  20260101"),
            ("20260101_093012x", "20260101093012", " x"),
            ("202601010101", "", "202601010101"),
        ] {
            assert_eq!(take_time(name), (time.into(), rest.into()), "{name}");
        }
    }
}
