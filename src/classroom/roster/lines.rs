//! A class list that has no headings.

use super::student::{Student, add_student, as_number, digits};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Lines, Note, Read, Word, Words, folded, snippet};

#[rustfmt::skip]
const REMARK_WORDS: &[&str] = &[
    "名单", "名單", "名册", "名冊", "学期", "學期", "学年", "學年", "合计", "合計", "总计", "總計",
    "人数", "人數", "TOTAL", "ROSTER",
];

/// Lines with no number are skipped before the first student and after the last.
pub fn read_lines(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    let (mut students, mut notes, mut numberless) = (Vec::new(), Vec::new(), None);
    for line in Lines::new(text).filter(|line| line.start().is_some()) {
        let words = plain_words(&Words::new(line).collect::<Vec<_>>())?;
        let mut numbers: Vec<String> = words.iter().filter_map(|word| as_number(word)).collect();
        // A spreadsheet may have a running number or a class beside the student's, which is longer.
        let longest = numbers.iter().map(|number| digits(number)).max().unwrap_or(0);
        numbers.retain(|number| digits(number) == longest);
        let names: Vec<_> = words.into_iter().filter(|word| as_number(word).is_none()).collect();
        if !names.is_empty() {
            numbers.truncate(1);
        }
        if numbers.is_empty() || is_remark(&names) {
            notes.push(Note::Title { line: line.number, text: snippet(line.text) });
            numberless = numberless.or((!students.is_empty()).then_some(line.number));
            continue;
        }
        numberless.map_or(Ok(()), |line| Err(Cause::NoStudentNumber.at(line)))?;
        for number in numbers {
            add_student(&mut students, number, &names.join(" "))
                .map_err(|cause| cause.at(line.number))?;
        }
    }
    if students.is_empty() && !notes.is_empty() {
        return Err(Cause::NoStudentNumber.into());
    }
    Ok(Read { value: students, notes })
}

/// A line's words, with the student's number in plain digits if a spreadsheet wrote it as
/// `15010101.0`, `"15,010,101"` or `1.5010101E+07`. It is refused if digits were rounded away.
fn plain_words(words: &[Word]) -> Result<Vec<String>, Refusal> {
    /// With fewer digits, it may be a running number or a score.
    const LONG: usize = 6;
    let mut plain: Vec<String> = words.iter().map(|word| word.text.into()).collect();
    let numbers: Vec<_> = plain.iter().filter_map(|word| as_number(word)).collect();
    if numbers.iter().any(|number| digits(number) >= LONG) {
        return Ok(plain);
    }
    for (word, text) in words.iter().zip(&mut plain).filter(|(_, text)| as_number(text).is_none()) {
        match word.whole() {
            Ok(number) if number > 0 && digits(&number.to_string()) >= LONG => {
                *text = number.to_string()
            }
            Err(rounded @ Refusal { cause: Cause::Rounded { .. }, .. }) => return Err(rounded),
            // After a short number and a name, it is as likely a telephone's.
            Err(_) if !numbers.is_empty() => break,
            _ => {}
        }
    }
    Ok(plain)
}

/// Whether a line that has a number is a title or a footer all the same, as `共 40 人` is.
fn is_remark(words: &[String]) -> bool {
    let line: String = folded(&words.concat()).collect();
    line == "共人" || REMARK_WORDS.iter().any(|word| line.contains(word))
}
