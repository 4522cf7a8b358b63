//! The numbers in one name of a file or a folder that might be a student's.

use super::file::{Index, add_once, found, note};
use super::platforms::take_time;
use super::roster::{Student, as_number, digits};
use crate::base::text::folded;

/// A number of fewer digits may stand in a name by chance.
const LONG: usize = 4;

pub fn is_long(number: &str) -> bool {
    digits(number) >= LONG
}

/// What numbers of one kind share: `B10901001` and `R10922002` are both `A99999999`.
pub fn shape(number: &str) -> String {
    number.chars().map(|c| if c.is_ascii_digit() { '9' } else { 'A' }).collect()
}

/// Whether a slip of one finger would turn one number into the other.
pub fn is_near(a: &str, b: &str) -> bool {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        (a, b) => a.len() <= 1 && b.len() <= 1,
    }
}

/// The places on the class list, by number. A spreadsheet drops leading zeros and a student adds them.
pub struct Numbers<'a> {
    roster: &'a [Student],
    places: Index,
}

impl<'a> Numbers<'a> {
    pub fn new(roster: &'a [Student]) -> Self {
        let mut places = Index::new();
        for (place, student) in roster.iter().enumerate() {
            note(&mut places, student.number.trim_start_matches('0'), place);
        }
        Numbers { roster, places }
    }

    pub fn place(&self, number: &str) -> Option<usize> {
        match found(&self.places, number.trim_start_matches('0')) {
            [only] => Some(*only),
            alike => alike.iter().copied().find(|&place| self.roster[place].number == number),
        }
    }

    /// Those in `name`, each as the list has it if it is listed.
    pub fn find(&self, name: &str) -> Vec<String> {
        // A school's numbers may look like a time of day.
        let timeless = take_time(name).1;
        let mut all = self.find_all(name);
        let (kept, is_listed) = (self.find_all(&timeless), |own: &str| self.place(own).is_some());
        all.retain(|number| kept.contains(number) || (is_long(number) && is_listed(number)));
        if all.iter().any(|number| is_long(number) && !is_phone_or_clock(number)) {
            all.retain(|number| !is_phone_or_clock(number) || is_listed(number));
        }
        all
    }

    fn find_all(&self, name: &str) -> Vec<String> {
        let name: String = folded(name).collect();
        let (mut numbers, mut at) = (Vec::new(), 0);
        for piece in name.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
            let (before, after) = (&name[..at], &name[at + word.len()..]);
            at += piece.len();
            let Some(number) = as_number(word).map(|word| self.within(word)) else { continue };
            let listed = self.place(&number).map(|place| &self.roster[place].number);
            if (is_long(&number) && listed.is_some()) || !counts_something(before, &number, after) {
                add_once(&mut numbers, listed.cloned().unwrap_or(number));
            }
        }
        numbers
    }

    /// The number in a word that may run into a name, as in `15010101wangfang`.
    fn within(&self, word: String) -> String {
        let is_digit = |at: usize| word.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let is_cut = |&at: &usize| at == 0 || !(is_digit(at - 1) && is_digit(at));
        let cuts: Vec<usize> = (0..=word.len()).filter(is_cut).collect();
        let mut best = "";
        for (place, &start) in cuts.iter().enumerate() {
            for piece in cuts[place..].iter().map(|&end| &word[start..end]) {
                if piece.len() > best.len() && is_long(piece) && self.place(piece).is_some() {
                    best = piece;
                }
            }
        }
        [best, without_name(&word)].into_iter().find(|own| is_long(own)).unwrap_or(&word).into()
    }
}

/// `word` less a name at either end. A few letters may be the number's own, as in `SWE1809123X`.
fn without_name(word: &str) -> &str {
    let letter = |c: char| c.is_ascii_alphabetic();
    let rest = word.trim_start_matches(letter);
    let word = if word.len() - rest.len() > 3 { rest } else { word };
    let rest = word.trim_end_matches(letter);
    if word.len() - rest.len() > 1 { rest } else { word }
}

/// Whether the words around it make it a class, a week, a copy or the like: `3班`, `作业2`, `(1)`.
fn counts_something(before: &str, number: &str, after: &str) -> bool {
    const SHORT_AFTER: [&str; 8] = ["第", "作业", "作業", "实验", "實驗", "HW", "LAB", "WEEK"];
    let lead = before.trim_end_matches([' ', '-', '_']);
    let is_copy = before.ends_with('(') && after.starts_with(')');
    after.starts_with(|c| "班级級届屆年次题題周週组組章期月日".contains(c) && !is_long(number))
        || after.starts_with(['班', '级', '級', '届', '屆', '年']) && digits(number) < 8
        || before.ends_with("班级")
        || before.ends_with("班級")
        || (!is_long(number) && (is_copy || SHORT_AFTER.iter().any(|word| lead.ends_with(word))))
}

/// As mobile numbers are on the mainland and in Taiwan, or as a form counts milliseconds from 1970.
fn is_phone_or_clock(number: &str) -> bool {
    matches!(number.as_bytes(), [b'1', b'3'..=b'9', rest @ ..] if matches!(rest.len(), 9 | 11))
        || (number.len() == 10 && number.starts_with("09"))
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
            let found = [&roster[..], &[]].map(|roster| Numbers::new(roster).find(name));
            assert_eq!(found, [[listed], [unlisted]], "{name}");
        }
    }

    #[test]
    fn a_slip_is_one_digit_wrong_missing_or_swapped() {
        let near = ["12345", "12945", "1245", "123455", "13245", "12354"];
        assert!(near.iter().all(|other| is_near("12345", other)));
        assert!(!["14325", "123", "99345"].iter().any(|other| is_near("12345", other)));
    }
}
