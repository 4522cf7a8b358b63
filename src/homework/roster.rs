//! The class list, and whose file is whose.

use crate::refusal::{Cause, Refusal, count};
use crate::text::{self, Lines, MIB, Note, Read, Words, fold, folded, snippet};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Student {
    pub number: String,
    pub name: String,
}

/// Letters and digits with at least one digit, as in `15010101` or Taiwan's `B10901001`.
fn as_number(word: &str) -> Option<String> {
    let number: String = folded(word).collect();
    let plain = number.len() <= 32 && number.chars().all(|c| c.is_ascii_alphanumeric());
    (plain && digits(&number) > 0).then_some(number)
}

/// The file that a student hands in, if `number` is a student number.
pub fn hand_in_name(number: &str) -> Option<String> {
    as_number(number.trim()).map(|number| number + ".txt")
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// A student a line, with a name beside the number if the list has one; or several numbers a line.
pub fn read_roster(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    text::check_size(text.len() as u64, MIB)?;
    let (mut students, mut notes): (Vec<Student>, _) = (Vec::new(), Vec::new());
    for line in Lines::new(text).filter(|line| line.start().is_some()) {
        let words: Vec<&str> = Words::new(line).map(|word| word.text).collect();
        let mut numbers: Vec<String> = words.iter().filter_map(|word| as_number(word)).collect();
        // A spreadsheet may have a running number or a class beside the student's, which is longer.
        let longest = numbers.iter().map(|number| digits(number)).max().unwrap_or(0);
        numbers.retain(|number| digits(number) == longest);
        let names: Vec<&str> = words.into_iter().filter(|word| as_number(word).is_none()).collect();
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
            } else if students.len() == super::FILES_LIMIT {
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

/// A number of fewer digits may stand in a name by chance.
const LONG: usize = 4;

/// Whether `number` is in `word`, and not merely as part of a longer run of digits.
fn holds(word: &str, number: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let joins = |left: &str, right: &str| left.ends_with(digit) && right.starts_with(digit);
    word.split_once(number)
        .is_some_and(|(before, after)| !joins(before, number) && !joins(number, after))
}

/// The number in a word that may run into a name, as in `15010101wangfang`.
fn number_within(word: String, roster: &[Student]) -> String {
    /// A number may have this many letters of its own at an end, as `PB15010101` has.
    const OWN_LETTERS: usize = 2;
    let letter = |c: char| c.is_ascii_alphabetic();
    let cut = |rest: &str| Some(word.len() - rest.len()).filter(|&n| n > OWN_LETTERS).unwrap_or(0);
    let bare = &word
        [cut(word.trim_start_matches(letter))..word.len() - cut(word.trim_end_matches(letter))];
    let numbers = roster.iter().map(|student| &*student.number);
    let listed = numbers
        .filter(|number| word == *number || (number.len() < word.len() && holds(&word, number)));
    let found = listed
        .max_by_key(|number| number.len())
        .into_iter()
        .chain([bare])
        .find(|n| digits(n) >= LONG);
    found.unwrap_or(&word).into()
}

/// Whose hand-in `path` is. The file's name counts before its folders', and a listed number before
/// any other; without either, the name itself stands for the student.
pub fn owner(path: &str, roster: &[Student]) -> String {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let folders = path[..path.len() - file.len()].rsplit(['/', '\\']);
    let numbers = |part: &str| -> Vec<String> {
        let words = part.split(|c| !fold(c).is_ascii_alphanumeric()).filter_map(as_number);
        words.map(|word| number_within(word, roster)).collect()
    };
    let is_listed = |number: &String| roster.iter().any(|student| student.number == *number);
    let is_long = |number: &String| digits(number) >= LONG;
    let (own, outer) = (numbers(stem), folders.flat_map(numbers).collect::<Vec<_>>());
    let longest = own.iter().filter(|n| is_long(n)).min_by_key(|n| usize::MAX - digits(n));
    let listed = || own.iter().filter(|n| is_listed(n)).min_by_key(|n| usize::MAX - digits(n));
    let in_folder = || outer.iter().find(|n| is_listed(n));
    // A folder called 2026 must not claim a class of files that are named 1.txt, 2.txt, ….
    let unlisted_folder = || outer.iter().find(|n| digits(n) >= 6 && as_number(stem).is_none());
    let found = listed().or_else(in_folder).or(longest).or_else(unlisted_folder);
    found.cloned().unwrap_or_else(|| stem.into())
}
