//! A student, and what counts as a student's number.

use crate::base::refusal::{Cause, count};
use crate::base::text::{folded, snippet};
use crate::classroom::intake::FILES_LIMIT;
use serde::{Deserialize, Serialize};

/// One entry of a class list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Student {
    /// Letters and digits, in upper-case ASCII.
    pub number: String,
    /// Empty if the list gives none.
    pub name: String,
}

/// Letters and digits with at least one digit, as in `15010101` or Taiwan's `B10901001`.
pub fn as_number(word: &str) -> Option<String> {
    let number: String = folded(word).collect();
    let plain = number.len() <= 32 && number.chars().all(|c| c.is_ascii_alphanumeric());
    (plain && digits(&number) > 0).then_some(number)
}

/// The file that a student hands in, if `number` is a student number.
pub fn hand_in_name(number: &str) -> Option<String> {
    as_number(number.trim()).map(|number| number + ".txt")
}

pub fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// Adds those whose number is new.
pub fn add_students(students: &mut Vec<Student>, mut more: Vec<Student>) {
    more.retain(|new| students.iter().all(|student| student.number != new.number));
    students.append(&mut more);
}

/// Adds the next student of a list that is being read.
pub fn add_student(students: &mut Vec<Student>, number: String, name: &str) -> Result<(), Cause> {
    if students.iter().any(|student| student.number == number) {
        return Err(Cause::StudentTwice { text: number });
    } else if students.len() == FILES_LIMIT {
        return Err(Cause::TooManyFiles { limit: count(FILES_LIMIT) });
    }
    students.push(Student { number, name: snippet(name) });
    Ok(())
}
