//! Whether two lists or hand-ins are of one student, by number and by name.

use crate::classroom::owners::{is_long, words_of};
use crate::classroom::roster::Student;

/// A student as a list or a file's name gives them. The number or the name may be unknown.
pub struct Identity {
    /// Without leading zeros.
    pub number: String,
    pub is_seat: bool,
    /// The name's Latin words, and its Chinese characters. Their order varies.
    name: [Vec<String>; 2],
}

impl Identity {
    pub fn new(number: &str, name: &str) -> Identity {
        // A register may add a remark, as in `王芳(重修)`.
        let words = words_of(name.split(['(', '（']).next().unwrap_or(""));
        let (latin, chinese): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| is_latin(word));
        Identity {
            number: number.trim_start_matches('0').into(),
            is_seat: !number.is_empty() && !is_long(number),
            name: [latin, chinese.concat().chars().map(String::from).collect()],
        }
    }

    pub fn each(students: &[Student]) -> Vec<Identity> {
        students.iter().map(|student| Identity::new(&student.number, &student.name)).collect()
    }

    /// Nothing unless both have a name in one script. One name may be part of the other, as Canvas's
    /// `leeann` is of `Ann Marie Lee`.
    pub fn has_same_name(&self, other: &Identity) -> Option<bool> {
        let is_within = |part: &[String], whole: &[String]| {
            let covered =
                whole.iter().filter(|word| part.iter().any(|piece| piece.contains(*word)));
            covered.map(String::len).sum::<usize>() >= part.iter().map(String::len).sum()
        };
        let scripts =
            self.name.iter().zip(&other.name).filter(|(a, b)| !a.is_empty() && !b.is_empty());
        scripts.map(|(a, b)| is_within(a, b) || is_within(b, a)).max()
    }

    pub fn has_same_number(&self, other: &Identity) -> bool {
        !self.number.is_empty() && self.number == other.number
    }

    /// Nothing if the two have nothing to compare. Seats change, so a name outweighs one.
    pub fn is(&self, other: &Identity) -> Option<bool> {
        let are_numbered = !self.number.is_empty() && !other.number.is_empty();
        let numbers =
            (are_numbered && self.is_seat == other.is_seat).then(|| self.has_same_number(other));
        match numbers {
            Some(false) if !self.is_seat => numbers,
            _ => self.has_same_name(other).or(numbers),
        }
    }

    /// Nothing if this student can be compared with nobody in the `class`.
    pub fn is_among(&self, class: &[Identity]) -> Option<bool> {
        class.iter().filter_map(|other| self.is(other)).max()
    }
}

pub fn is_latin(word: &str) -> bool {
    word.chars().all(|c| c < '\u{2000}')
}

/// How many of `students` are in `class`, and how many plainly are not.
pub fn members_and_strangers<'a>(
    students: impl IntoIterator<Item = &'a Identity>,
    class: &[Identity],
) -> (usize, usize) {
    let known: Vec<_> =
        students.into_iter().filter_map(|student| student.is_among(class)).collect();
    let members = known.iter().filter(|&&is_member| is_member).count();
    (members, known.len() - members)
}

/// Whether most of these `students` are on the `list`.
pub fn is_same_class(list: &[Student], students: &[Student]) -> bool {
    let (members, strangers) =
        members_and_strangers(&Identity::each(students), &Identity::each(list));
    members > strangers
}

/// Whether most of these `students` are on the `list`, by evidence that tells one class from another.
/// Every class has the same seats, so those alone say nothing.
pub fn is_plainly_class(list: &[Student], students: &[Student]) -> bool {
    let is_telling = |student: &&Student| !student.name.is_empty() || is_long(&student.number);
    let telling = |all: &[Student]| all.iter().filter(is_telling).cloned().collect::<Vec<_>>();
    is_same_class(&telling(list), &telling(students))
}
