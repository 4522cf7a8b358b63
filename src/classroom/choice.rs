//! Which of one student's files are answers or programs, and which of those counts. The choice goes
//! by names, form and dates, and never by which is right.

use super::file::{ClassFile, Flaw, file_name};
use super::kind::{Said, ending_of, is_in, language_of, said_by, stem_of};
use super::owners::Claim;
use super::platforms::take_time;
use crate::game::{GAMES, Marking};
use crate::judge::source::Language;

/// One of a student's files.
pub struct Own<'a> {
    /// Its place among the class's.
    pub place: usize,
    pub file: &'a ClassFile,
    pub claim: Claim,
    /// Whether it is anything but an input or a test.
    pub is_work: bool,
    /// Whether its text has the form of an answer.
    pub has_answer: bool,
    pub is_program: bool,
}

impl Own<'_> {
    fn is_chosen(&self) -> bool {
        self.file.counts == Some(true)
    }

    /// An answer that came to grief is still the answer, but a report or a picture is none.
    fn could_be_text(&self) -> bool {
        let ending = ending_of(&self.file.path);
        let is_plain =
            is_in("txt out ans dat csv ", &ending) || !ending.contains(char::is_alphabetic);
        let is_lost = self.file.flaw.is_some_and(|flaw| {
            matches!(flaw, Flaw::Damaged | Flaw::Encrypted | Flaw::CutShort | Flaw::OtherArchive)
        });
        is_plain || (is_lost && is_in("zip rar 7z", &ending))
    }
}

/// The student's rival answers, the one that counts first.
pub fn answers(files: &[&Own]) -> Vec<usize> {
    let rank = |own: &Own| {
        let said = said_by(&own.file.path);
        let is_named = own.claim.is_named_for_owner;
        let is_meant =
            own.has_answer || (own.could_be_text() && (is_named || said == Said::Answer));
        let is_rival = is_meant && !own.is_program && !matches!(said, Said::Input | Said::Notes);
        let rank =
            4 * u8::from(own.has_answer) + 2 * u8::from(is_named) + u8::from(said == Said::Answer);
        is_rival.then_some(rank)
    };
    let has_program = files.iter().any(|own| own.is_program);
    let last_resort = |own: &Own| {
        let said = said_by(&own.file.path);
        let is_unexplained = own.could_be_text() && said == Said::Nothing && !has_program;
        let may_be = !own.is_program && said != Said::Input && (own.has_answer || is_unexplained);
        may_be.then_some(u8::from(own.has_answer))
    };
    let is_chosen = |own: &Own| own.is_chosen() && !own.is_program;
    let found = rivals(files, &rank, &is_chosen);
    if found.is_empty() { rivals(files, &last_resort, &is_chosen) } else { found }
}

/// The student's rival programs, the one that counts first.
pub fn programs(files: &[&Own]) -> Vec<usize> {
    let rank = |own: &Own| {
        let is_whole = match language_of(own.file) {
            Some(Language::C | Language::Cpp) => own.file.text.contains("main"),
            _ => !own.file.text.trim().is_empty(),
        };
        let is_main = stem_of(&own.file.path).eq_ignore_ascii_case("main");
        let is_named = own.claim.is_named_for_owner;
        let rank = 4 * u8::from(is_whole) + 2 * u8::from(is_named) + u8::from(is_main);
        (own.is_program && !is_library(&own.file.path)).then_some(rank)
    };
    rivals(files, &rank, &|own| own.is_chosen() && own.is_program)
}

/// Whether it is a copy of what a game gives every program.
pub fn is_library(path: &str) -> bool {
    GAMES.iter().any(|game| match game.marking() {
        Marking::Interactive(own) => own.libraries().iter().any(|own| own.name == file_name(path)),
        Marking::Answers(_) => false,
    })
}

/// The best of each hand-in. Files that tie within one are rivals too, unless they are the same.
fn rivals(
    files: &[&Own],
    rank: &dyn Fn(&Own) -> Option<u8>,
    is_chosen: &dyn Fn(&Own) -> bool,
) -> Vec<usize> {
    let ranks: Vec<_> = files.iter().map(|own| rank(own)).collect();
    let mut best: Vec<&Own> = Vec::new();
    for (own, rank) in files.iter().zip(&ranks) {
        let is_beside = |other: &Own| other.claim.hand_in == own.claim.hand_in;
        let is_beaten = files.iter().zip(&ranks).any(|(other, its)| its > rank && is_beside(other));
        let is_copy = best.iter().any(|other| is_beside(other) && other.file.text == own.file.text);
        if is_chosen(own) || (rank.is_some() && !is_beaten && !is_copy) {
            best.push(own);
        }
    }
    // A platform dates every file at its download, so a time in the name goes first.
    let time = |own: &Own| take_time(&own.file.path).0;
    let are_timed = best.iter().all(|own| !time(own).is_empty());
    let lateness = |own: &Own| {
        let time = if are_timed { time(own) } else { String::new() };
        // Of `a.txt` and `a (1).txt` from one moment, the longer name is the later.
        (is_chosen(own), time, own.file.modified.clone(), own.file.path.len(), own.place)
    };
    let counted = (0..best.len()).max_by_key(|&at| lateness(best[at]));
    best[..counted.map_or(0, |at| at + 1)].rotate_right(counted.map_or(0, |_| 1));
    best.iter().map(|own| own.place).collect()
}
