//! One student's files, with the number and the name that their paths bear.

use super::identity::{Identity, is_latin};
use crate::classroom::intake::ClassFile;
use crate::classroom::owners::{Entry, SortedClass, Sorter, Standing, is_common_word, words_of};
use crate::classroom::roster::{Student, digits};
use std::collections::{HashMap, HashSet};

pub struct Work<'a> {
    /// As the gradebook has them.
    pub student: Student,
    pub standing: Standing,
    /// As the paths have them, where a list would say nothing of a stranger.
    pub signature: Student,
    pub identity: Identity,
    /// The class's folder or zip in which it came, if any.
    pub folder: String,
    /// Its answers and programs, or all its files if it has none.
    pub files: Vec<&'a ClassFile>,
    /// The answer that counts.
    pub answer: Option<&'a ClassFile>,
}

impl<'a> Work<'a> {
    /// One for each entry that has files.
    pub fn each(files: &'a [ClassFile], sorted: &SortedClass) -> Vec<Work<'a>> {
        let entries: Vec<_> =
            sorted.entries.iter().filter(|entry| !entry.files.is_empty()).collect();
        let titles = title_words(&entries);
        let work = |entry: &&Entry| {
            let marked = [&entry.programs[..], &entry.answers].concat();
            let indices = if marked.is_empty() { &entry.files } else { &marked };
            let number = number_of(entry);
            let name = name_in(&entry.origin.label, &number, &titles);
            Work {
                student: entry.student.clone(),
                standing: entry.standing,
                identity: Identity::new(&number, &name),
                signature: Student { number, name },
                folder: entry.origin.folder.clone(),
                files: indices.iter().map(|&index| &files[index]).collect(),
                answer: entry.answers.first().filter(|_| entry.has_answer).map(|&at| &files[at]),
            }
        };
        entries.iter().map(work).collect()
    }

    /// Whether it is by the same student as `other`.
    pub fn is_by(&self, other: &Work) -> bool {
        let is_same_row = self.student.number == other.student.number;
        self.identity.is(&other.identity).unwrap_or(is_same_row)
    }
}

/// The students whose work these files are. One who is not on the `roster`, or on a list among the
/// files, has whichever of a number and a name their files bear.
pub fn owners_of(roster: &[Student], files: &[ClassFile]) -> Vec<Student> {
    let sorted = Sorter { roster, has_tests: true, ..Sorter::default() }.sort(files);
    let owner = |Work { student, signature, identity, .. }: Work| {
        let listed = Identity::new(&student.number, &student.name);
        let is_listed = !student.name.is_empty() && identity.is(&listed) != Some(false);
        if is_listed { student } else { signature }
    };
    let owners = Work::each(files, &sorted).into_iter().map(owner);
    owners.filter(|owner| !owner.number.is_empty() || !owner.name.is_empty()).collect()
}

/// The sorter is sure of no seat that stands beside an unknown name, as in `01钱进`.
fn number_of(entry: &Entry) -> String {
    match entry.standing {
        Standing::Known | Standing::Unlisted => entry.student.number.clone(),
        Standing::Nameless | Standing::Unsure => {
            let found = regex!(r"^(\d+)(?:[^\d班]|$)").captures(&entry.origin.label);
            found.map_or(String::new(), |found| found[1].into())
        }
    }
}

/// A name's Latin words, and each two Chinese characters that stand together.
fn pieces(word: &str) -> Vec<String> {
    let characters: Vec<_> = word.chars().collect();
    if is_latin(word) {
        vec![word.into()]
    } else {
        characters.windows(2).map(String::from_iter).collect()
    }
}

/// The pieces that most of the hand-ins have in their names, such as the homework's title.
fn title_words(entries: &[&Entry]) -> HashSet<String> {
    let mut users = HashMap::<_, usize>::new();
    for entry in entries {
        let words = words_of(&entry.origin.label);
        let distinct: HashSet<_> = words.iter().flat_map(|word| pieces(word)).collect();
        distinct.into_iter().for_each(|piece| *users.entry(piece).or_default() += 1);
    }
    users.retain(|_, count| *count > 1.max(entries.len() / 2));
    users.into_keys().collect()
}

/// What is left of a hand-in's name without the words that anyone might use.
fn name_in(label: &str, number: &str, titles: &HashSet<String>) -> String {
    let corrections =
        regex!("^([订訂更修改]正|修改|[补補重迟遲][交繳]|FIX(ED)?|CORRECT(ED|ION)|AGAIN)$");
    let is_usual = |piece: &str| {
        is_common_word(piece) || titles.contains(piece) || corrections.is_match(piece)
    };
    let mut names = Vec::new();
    for word in words_of(label) {
        let usual: Vec<_> = pieces(&word).iter().map(|piece| is_usual(piece)).collect();
        if !is_latin(&word) {
            let is_free =
                |at: usize| !usual[at.saturating_sub(1)..usual.len().min(at + 1)].contains(&true);
            let rest: Vec<_> = word.chars().enumerate().filter(|&(at, _)| is_free(at)).collect();
            if (2..=4).contains(&rest.len()) {
                names.push(rest.into_iter().map(|(_, character)| character).collect());
            }
        // A school's number needs no name, and a Latin word beside it is as likely any other word.
        } else if !usual[0] && word.len() > 1 && digits(number) < 6 {
            names.push(word);
        }
    }
    names.join(" ")
}
