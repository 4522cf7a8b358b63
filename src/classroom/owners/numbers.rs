//! The numbers in the name of a file or a folder that might be a student's.

use super::platforms::time_in;
use crate::base::text::{folded, without_leading_zeros};
use crate::classroom::roster::{Student, as_number, digits};
use std::collections::HashMap;

/// A number of fewer digits may stand in a name by chance.
pub fn is_long(number: &str) -> bool {
    digits(number) >= 4
}

/// Whether a slip of one finger would turn one number into the other.
pub fn is_slip(a: &str, b: &str) -> bool {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        (a, b) => a.len() <= 1 && b.len() <= 1,
    }
}

/// The class list by each student's key.
pub struct NumberFinder<'a>(HashMap<&'a str, &'a Student>);

impl<'a> NumberFinder<'a> {
    pub fn new(roster: &'a [Student]) -> Self {
        NumberFinder(roster.iter().map(|student| (student.key(), student)).collect())
    }

    pub fn student(&self, number: &str) -> Option<&'a Student> {
        self.0.get(without_leading_zeros(number)).copied()
    }

    /// A long number on the list is that student's, whatever else it looks like.
    fn is_surely_listed(&self, number: &str) -> bool {
        is_long(number) && self.student(number).is_some()
    }

    /// The numbers in `name`, each as the list has it if it is listed. Times, counts, and telephone
    /// numbers beside another long number are left out.
    pub fn find(&self, name: &str) -> Vec<String> {
        let name: String = folded(name).collect();
        let time = time_in(&name);
        let timeless = time.map_or(name.clone(), |time| name.replacen(time, " ", 1));
        let mut numbers: Vec<String> = Vec::new();
        let mut add = |number| {
            numbers.push(self.student(number).map_or(number, |listed| &listed.number).into());
        };
        for word in regex!("[A-Z0-9]+").find_iter(&timeless) {
            if as_number(word.as_str()).is_none() {
                continue;
            }
            let number = self.without_letters(word.as_str());
            let is_count = is_count(&timeless[..word.start()], number, &timeless[word.end()..]);
            if self.is_surely_listed(number) || !is_count {
                add(number);
            }
        }
        // A school's numbers may look like a time.
        let in_time = time.into_iter().flat_map(|time| time.split(|c: char| !c.is_ascii_digit()));
        in_time.filter(|number| self.is_surely_listed(number)).for_each(add);
        let is_other = |number: &String| is_long(number) && !is_phone_or_clock(number);
        if numbers.iter().any(is_other) {
            numbers.retain(|number| !is_phone_or_clock(number) || self.is_surely_listed(number));
        }
        numbers
    }

    /// The number in a word that may run into a name, as in `15010101WANGFANG`. Unless the list
    /// says otherwise, three letters before it and one after are part of it, as in `SWE1809123X`.
    fn without_letters<'w>(&self, word: &'w str) -> &'w str {
        let is_digit = |at: usize| word.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let cuts = (0..=word.len()).filter(|&at| at == 0 || !(is_digit(at - 1) && is_digit(at)));
        let pieces =
            cuts.clone().flat_map(|from| cuts.clone().flat_map(move |to| word.get(from..to)));
        let listed = pieces.filter(|piece| self.is_surely_listed(piece)).max_by_key(|p| p.len());
        let unlisted = || regex!("^[A-Z]{4,}|[A-Z]{2,}$").split(word).find(|rest| is_long(rest));
        listed.or_else(unlisted).unwrap_or(word)
    }
}

/// Whether the words around a number make it a class, a week, a copy or the like: `3班`, `作业2`, `(1)`.
fn is_count(before: &str, number: &str, after: &str) -> bool {
    let is_class_or_year = regex!("班[级級]$").is_match(before)
        || (digits(number) < 8 && regex!("^[班级級届屆年]").is_match(after));
    let is_ordinal = regex!("(第|作业|作業|实验|實驗|HW|LAB|WEEK)[ _-]*$").is_match(before)
        || regex!("^[次题題周週组組章期月日]").is_match(after);
    let is_copy = before.ends_with('(') && after.starts_with(')');
    is_class_or_year || (!is_long(number) && (is_ordinal || is_copy))
}

/// A mobile number on the mainland or in Taiwan, or a form's count of milliseconds from 1970.
fn is_phone_or_clock(number: &str) -> bool {
    regex!(r"^(1[3-9]\d{9}|09\d{8}|1[3-9]\d{11})$").is_match(number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::read_roster;

    #[test]
    fn a_number_is_found_where_it_runs_into_letters() {
        let roster = read_roster("15010101\nB10901003\n2").unwrap().value;
        for (name, listed, unlisted) in [
            ("15010101wangfang", "15010101", "15010101"),
            ("homework15010101", "15010101", "15010101"),
            ("hw15010101", "15010101", "HW15010101"),
            ("hw2b10901003chen", "B10901003", "HW2B10901003"),
            ("swe1809123x", "SWE1809123X", "SWE1809123X"),
            ("115010101", "115010101", "115010101"),
            ("3班作业1-02 (1)", "2", "02"),
        ] {
            let found = [&roster[..], &[]].map(|roster| NumberFinder::new(roster).find(name));
            assert_eq!(found, [[listed], [unlisted]], "{name}");
        }
    }

    #[test]
    fn a_slip_is_one_digit_wrong_missing_or_swapped() {
        let slips = ["12345", "12945", "1245", "123455", "13245", "12354"];
        assert!(slips.iter().all(|other| is_slip("12345", other)));
        assert!(!["14325", "123", "99345"].iter().any(|other| is_slip("12345", other)));
    }
}
