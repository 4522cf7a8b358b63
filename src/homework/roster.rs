//! The class list, and student numbers.

use super::limits::FILES_LIMIT;
use crate::refusal::{Cause, Refusal, count};
use crate::text::{self, Lines, MIB, Note, Read, Word, Words, folded, snippet};
use serde::Serialize;

/// One entry of a class list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Student {
    /// Letters and digits, in upper-case ASCII.
    pub number: String,
    /// Empty if the list gives none.
    pub name: String,
}

/// Letters and digits with at least one digit, as in `15010101` or Taiwan's `B10901001`.
pub(super) fn as_number(word: &str) -> Option<String> {
    let number: String = folded(word).collect();
    let plain = number.len() <= 32 && number.chars().all(|c| c.is_ascii_alphanumeric());
    (plain && digits(&number) > 0).then_some(number)
}

/// The file that a student hands in, if `number` is a student number.
pub fn hand_in_name(number: &str) -> Option<String> {
    as_number(number.trim()).map(|number| number + ".txt")
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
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

/// A student a line, with a name beside the number if the list has one; or several numbers a line.
pub fn read_roster(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    text::check_size(text.len() as u64, MIB)?;
    let (mut students, mut notes): (Vec<Student>, _) = (Vec::new(), Vec::new());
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
        if numbers.is_empty() && students.is_empty() {
            notes.push(Note::Title { line: line.number, text: snippet(line.text) });
        } else if numbers.is_empty() {
            return Err(Cause::NoStudentNumber.at(line.number));
        }
        for number in numbers {
            if students.iter().any(|student| student.number == number) {
                return Err(Cause::StudentTwice { text: number }.at(line.number));
            } else if students.len() == FILES_LIMIT {
                return Err(Cause::TooManyFiles { limit: count(students.len()) }.at(line.number));
            }
            students.push(Student { number, name: snippet(&names.join(" ")) });
        }
    }
    if students.is_empty() && !notes.is_empty() {
        return Err(Cause::NoStudentNumber.into());
    }
    Ok(Read { value: students, notes })
}
