//! Seats are given out again when a student joins or leaves, and old work must not go with the seat.

use crate::classroom::owners::{is_long, name_key};
use crate::classroom::roster::Student;

/// Where a student who was once listed is on the `list` now.
#[derive(Debug, PartialEq)]
pub(super) enum Seat {
    /// Their number is still theirs, or is nobody's.
    Kept,
    Moved(usize),
    /// It is somebody else's, and they cannot be found by name.
    Lost,
}

/// As when a teacher corrects one character of a name.
fn is_respelling(a: &str, b: &str) -> bool {
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    a.contains(b) || b.contains(a) || (a.chars().count() == b.chars().count() && differences == 1)
}

pub(super) fn seat_of(student: &Student, list: &[Student]) -> Seat {
    if student.name.is_empty() || is_long(&student.number) {
        return Seat::Kept;
    }
    let (name, holder) =
        (name_key(&student.name), list.iter().find(|on| on.key() == student.key()));
    if holder.is_some_and(|holder| name_key(&holder.name) == name) {
        return Seat::Kept;
    }
    let namesakes: Vec<_> =
        (0..list.len()).filter(|&at| name_key(&list[at].name) == name).collect();
    match namesakes[..] {
        [only] => Seat::Moved(only),
        [] if holder.is_none_or(|holder| is_respelling(&holder.name, &student.name)) => Seat::Kept,
        _ => Seat::Lost,
    }
}

/// Whether work that was handed in under the `old` list would go to other students under the `new`.
pub fn are_reseated(old: &[Student], new: &[Student]) -> bool {
    old.iter().any(|student| seat_of(student, new) != Seat::Kept)
}
