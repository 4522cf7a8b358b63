//! Where in a run the answer may be, and how its text departs from the problem's format.

use super::run::{Run, WrittenFile};

/// With fewer digits, a name such as `log1.txt` is no student's number.
const STUDENT_DIGITS: usize = 6;

/// The texts that may hold the answer, in two ranks: files named after a student, and then what
/// was printed and every other file. Blank ones are left out.
pub fn candidates(run: &Run) -> [Vec<&str>; 2] {
    let mut ranks = [Vec::new(), vec![&*run.printed]];
    for WrittenFile { name, text } in &run.files {
        let is_students = name.bytes().filter(u8::is_ascii_digit).count() >= STUDENT_DIGITS;
        ranks[usize::from(!is_students)].push(text);
    }
    ranks.iter_mut().for_each(|texts| texts.retain(|text| !text.trim().is_empty()));
    ranks
}

/// The lines of `text` without trailing space, as judges compare them.
pub fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// How `text`, which holds `answer`, breaks the output format. Each code has a message
/// `format-<code>`.
pub fn format_error(text: &str, answer: &str) -> Option<&'static str> {
    let (given, wanted) = (lines(text), lines(answer));
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let has_line = |line: &&str| given.iter().any(|printed| printed.ends_with(line));
    Some(if given == wanted {
        return None;
    } else if squeezed(text) == squeezed(answer) {
        "spacing"
    } else if squeezed(text).eq_ignore_ascii_case(&squeezed(answer)) {
        "case"
    } else if given.len() == wanted.len() && wanted.iter().all(|line| given.contains(line)) {
        "order"
    } else if wanted.iter().all(has_line) {
        "extra"
    } else if text.contains(".0") {
        "decimal"
    } else {
        "other"
    })
}

/// A control character as its picture, such as ␀, which shows and which a terminal does not obey.
pub fn visible(c: char) -> char {
    match c {
        '\n' | '\t' => c,
        '\0'..='\u{1f}' => char::from_u32(0x2400 + c as u32).unwrap_or(c),
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// The start of `text`, to be shown.
pub fn start_of(text: &str) -> String {
    const LENGTH: usize = 1000;
    let mut chars = text.chars().filter(|&c| c != '\r').map(visible);
    let mut start: String = chars.by_ref().take(LENGTH).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

/// The start of a text, on one line, for a table's cell.
pub fn one_line(text: &str) -> String {
    const LENGTH: usize = 100;
    let line = text.lines().collect::<Vec<_>>().join(" / ");
    let mut chars = line.chars();
    let start: String = chars.by_ref().take(LENGTH).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_error_is_named_and_trailing_space_is_none() {
        for (text, expected) in [
            ("A 1 \r\nB 2\r\n\r\n", None),
            ("A 1 B 2", Some("spacing")),
            ("a 1\nb 2", Some("case")),
            ("B 2\nA 1", Some("order")),
            ("请输入：A 1\nB 2\n按任意键", Some("extra")),
            ("A 1.0\nB 2.0", Some("decimal")),
            ("A: 1\nB: 2", Some("other")),
        ] {
            assert_eq!(format_error(text, "A 1\nB 2\n"), expected, "{text}");
        }
    }

    #[test]
    fn a_students_own_file_ranks_above_the_screen_and_a_log() {
        let file = |name: &str| WrittenFile { name: name.into(), text: name.into() };
        let files = ["log1.txt", "15010101_wang.txt"].map(file).into();
        let run = Run { printed: "screen".into(), files, ..Run::default() };
        assert_eq!(candidates(&run), [vec!["15010101_wang.txt"], vec!["screen", "log1.txt"]]);
    }
}
