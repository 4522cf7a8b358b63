//! Whose file is whose.

use super::roster::{Student, as_number, digits};
use crate::text::fold;
use std::cmp::Reverse;

/// A number of fewer digits may stand in a name by chance.
const LONG: usize = 4;

/// Whether `number` is in `word`, and not merely as part of a longer run of digits.
fn holds(word: &str, number: &str) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let joins = |left: &str, right: &str| left.ends_with(digit) && right.starts_with(digit);
    word.split_once(number)
        .is_some_and(|(before, after)| !joins(before, number) && !joins(number, after))
}

/// `word` less a name at either end. A few letters may be the number's own, as in `SWE1809123X`.
fn without_name(word: &str) -> &str {
    let letter = |c: char| c.is_ascii_alphabetic();
    let rest = word.trim_start_matches(letter);
    let word = if word.len() - rest.len() > 3 { rest } else { word };
    let rest = word.trim_end_matches(letter);
    if word.len() - rest.len() > 1 { rest } else { word }
}

/// The number in a word that may run into a name, as in `15010101wangfang`.
fn number_within(word: String, roster: &[Student]) -> String {
    let numbers = || roster.iter().map(|student| &*student.number);
    if numbers().any(|number| number == word) {
        return word;
    }
    let inside = numbers().filter(|number| number.len() < word.len() && holds(&word, number));
    let mut guesses =
        inside.max_by_key(|number| number.len()).into_iter().chain([without_name(&word)]);
    guesses.find(|number| digits(number) >= LONG).unwrap_or(&word).into()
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
    // Of equally long numbers the first counts, where `max_by_key` would give the last.
    let longest = own.iter().filter(|n| is_long(n)).min_by_key(|n| Reverse(digits(n)));
    let listed = || own.iter().filter(|n| is_listed(n)).min_by_key(|n| Reverse(digits(n)));
    let in_folder = || outer.iter().find(|n| is_listed(n));
    // A folder called 2026 must not claim a class of files that are named 1.txt, 2.txt, ….
    let unlisted_folder = || outer.iter().find(|n| digits(n) >= 6 && as_number(stem).is_none());
    let found = listed().or_else(in_folder).or(longest).or_else(unlisted_folder);
    found.cloned().unwrap_or_else(|| stem.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::homework::read_roster;

    #[test]
    fn a_number_is_found_where_it_runs_into_letters() {
        let roster = read_roster("15010101\nB10901003\n2").unwrap().value;
        for (file, listed, unlisted) in [
            ("15010101wangfang.txt", "15010101", "15010101"),
            ("homework15010101.txt", "15010101", "15010101"),
            ("hw15010101.txt", "15010101", "HW15010101"),
            ("hw2b10901003chen.txt", "B10901003", "HW2B10901003"),
            ("swe1809123x.txt", "SWE1809123X", "SWE1809123X"),
            ("115010101.txt", "115010101", "115010101"),
            ("homework2.txt", "homework2", "homework2"),
        ] {
            assert_eq!([owner(file, &roster), owner(file, &[])], [listed, unlisted]);
        }
    }

    #[test]
    fn the_longest_number_counts_and_then_the_first() {
        assert_eq!(owner("2026_15010101_15010102.txt", &[]), "15010101");
    }
}
