//! The names of a class list in the name of a file or a folder.

use super::words::{is_common_word, words_of};
use crate::base::text::without_accents;
use crate::classroom::roster::{Student, without_brackets};
use std::collections::{BTreeSet, HashMap, HashSet};

/// In words for a Latin name, and in characters for a Chinese one.
const LONGEST_NAME: usize = 8;

/// Whom the name of a file or a folder mentions.
#[derive(Default)]
pub struct Mentions<'a> {
    /// Both of two students who share a name.
    pub named: BTreeSet<&'a Student>,
    /// Their name is only part of a word, which may be someone else's: 王芳 in 王芳芳.
    pub perhaps: BTreeSet<&'a Student>,
    /// Whether some other word looks like a Chinese name, on a list that has names.
    pub has_stranger: bool,
}

pub struct NameFinder<'a> {
    /// By each way to write a name, with its words run together.
    students: HashMap<String, BTreeSet<&'a Student>>,
    /// Words that much of the class uses, such as the homework's title, are no stranger's name.
    class_words: HashSet<String>,
}

impl<'a> NameFinder<'a> {
    pub fn new(roster: &'a [Student], class_words: HashSet<String>) -> Self {
        let mut students = HashMap::<_, BTreeSet<_>>::new();
        for student in roster {
            let mut add = |name: String| {
                // A student may type `Jose` for José.
                for spelling in [without_accents(&name), name] {
                    students.entry(spelling).or_default().insert(student);
                }
            };
            // A register may add a remark, as in `王芳(重修)`.
            let mut words = words_of(&without_brackets(&student.name));
            // The family name may come first or last, and a list may give a name in two scripts.
            for _ in 0..words.len() {
                add(words.concat());
                words.rotate_left(1);
            }
            let (latin, chinese): (Vec<_>, Vec<_>) = words.into_iter().partition(|w| w.is_ascii());
            for name in [latin.concat(), chinese.concat()].into_iter().filter(|n| n.len() > 3) {
                add(name);
            }
        }
        NameFinder { students, class_words }
    }

    pub fn find(&self, name: &str) -> Mentions<'a> {
        let (words, mut mentions) = (words_of(name), Mentions::default());
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            let mut lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
            let found = lengths.find_map(|length| Some((length, self.called(&rest[..length])?)));
            match found {
                Some((_, students)) => mentions.named.extend(students),
                None if word.is_ascii() => {}
                None => self.find_within(word, &mut mentions),
            }
            rest = &rest[found.map_or(1, |(length, _)| length)..];
        }
        mentions
    }

    /// Moodle may write 王芳 as `芳 王`.
    fn called(&self, words: &[String]) -> Option<&BTreeSet<&'a Student>> {
        let swapped = || self.students.get(&(words[1..].concat() + &words[0]));
        self.students.get(&words.concat()).or_else(swapped)
    }

    /// Chinese has no spaces, so a name may run into the words around it.
    fn find_within(&self, word: &str, mentions: &mut Mentions<'a>) {
        let characters: Vec<char> = word.chars().collect();
        let runs = (2..=LONGEST_NAME).rev().flat_map(|length| characters.windows(length));
        let Some((name, students)) =
            runs.map(String::from_iter).find_map(|run| self.students.get_key_value(&run))
        else {
            let is_known = is_common_word(word) || self.class_words.contains(word);
            let is_like_a_name = (2..=4).contains(&characters.len()) && !is_known;
            mentions.has_stranger |= is_like_a_name && !self.students.is_empty();
            return;
        };
        let (before, after) = word.split_once(name).unwrap_or_default();
        // One more character may make another name, but two or more make a word.
        let is_apart = |side: &str| side.chars().count() != 1 || is_common_word(side);
        if is_apart(before) && is_apart(after) && !is_common_word(name) {
            mentions.named.extend(students);
        } else {
            mentions.perhaps.extend(students);
        }
        self.find_within(after, mentions);
    }
}

/// The words of a name in a fixed order, so that `Doe, Pat` and `Pat Doe` are the same.
pub fn name_key(name: &str) -> Vec<String> {
    let mut words = words_of(&without_brackets(name));
    words.sort();
    words
}
