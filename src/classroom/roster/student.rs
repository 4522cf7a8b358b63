//! A student, and what counts as a student's number.

use crate::base::text::{caseless, folded, without_leading_zeros};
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

impl Student {
    /// What tells one student from another: `01` and `1` are the same.
    pub fn key(&self) -> &str {
        without_leading_zeros(&self.number)
    }

    /// Whether the two names agree, or one is not given. A register pads `王芳` as `王　芳`.
    pub fn may_be_named_as(&self, other: &Student) -> bool {
        let [a, b] = [self, other].map(|student| caseless(&student.name).replace(' ', ""));
        a == b || a.is_empty() || b.is_empty()
    }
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
    more.retain(|new| students.iter().all(|student| student.key() != new.key()));
    students.append(&mut more);
}
