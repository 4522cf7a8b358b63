//! Which of one student's files are answers or programs, and which of those counts. The choice goes
//! by names, form and dates, and never by which is right.

use super::file::{ClassFile, Flaw, file_name};
use super::kind::{Said, ending_of, is_in, language_of, said_by, stem_of, without_copy_mark};
use super::owners::Claim;
use super::platforms::take_time;
use crate::games::game::libraries;

/// What it adds to a file's rank that it is a whole answer or program. Its name adds less.
const WHOLE: u8 = 4;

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
        let rank = WHOLE * u8::from(own.has_answer)
            + 2 * u8::from(is_named)
            + u8::from(said == Said::Answer);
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
        let has = |words: &[&str]| words.iter().any(|word| own.file.text.contains(word));
        let is_whole = match language_of(own.file) {
            Some(language) => has(language.descriptor().program_markers),
            None => !own.file.text.trim().is_empty(),
        };
        let is_main = without_copy_mark(stem_of(&own.file.path)).eq_ignore_ascii_case("main");
        let is_named = own.claim.is_named_for_owner;
        let rank = WHOLE * u8::from(is_whole) + 2 * u8::from(is_named) + u8::from(is_main);
        (own.is_program && !is_library(&own.file.path)).then_some(rank)
    };
    rivals(files, &rank, &|own| own.is_chosen() && own.is_program)
}

/// Whether it is a copy of what a game gives every program.
pub fn is_library(path: &str) -> bool {
    libraries().any(|library| library.name == file_name(path))
}

/// The best of each hand-in. Files that tie within one are rivals too, unless they are the same. A
/// whole one that loses by its name but is later does not count, but is shown.
fn rivals(
    files: &[&Own],
    rank: &dyn Fn(&Own) -> Option<u8>,
    is_chosen: &dyn Fn(&Own) -> bool,
) -> Vec<usize> {
    let ranks: Vec<_> = files.iter().map(|own| rank(own)).collect();
    let mut kept: Vec<(&Own, bool)> = Vec::new();
    for (&own, &rank) in files.iter().zip(&ranks) {
        let is_beside = |other: &Own| other.claim.hand_in == own.claim.hand_in;
        let betters =
            || files.iter().zip(&ranks).filter(|&(other, &its)| its > rank && is_beside(other));
        let is_same = |other: &Own| is_beside(other) && other.file.text == own.file.text;
        let is_later = |other: &Own| minute(own) > minute(other) && !is_same(other);
        let is_best = betters().next().is_none();
        let is_shown =
            is_best || (rank >= Some(WHOLE) && betters().all(|(other, _)| is_later(other)));
        if is_chosen(own)
            || (rank.is_some() && is_shown && !kept.iter().any(|(other, _)| is_same(other)))
        {
            kept.push((own, is_best));
        }
    }
    // A platform dates every file at its download, so a time in the name goes first.
    let time = |own: &Own| take_time(&own.file.path).0;
    let are_timed = kept.iter().all(|(own, _)| !time(own).is_empty());
    let lateness = |&(own, is_best): &(&Own, bool)| {
        let when = if are_timed { time(own) } else { String::new() } + &own.file.modified;
        // Of `a.txt` and `a (1).txt` from one moment, the longer name is the later.
        (is_chosen(own), is_best, when, own.file.path.len(), own.place)
    };
    if let Some(counted) = (0..kept.len()).max_by_key(|&at| lateness(&kept[at])) {
        kept[..=counted].rotate_right(1);
    }
    kept.iter().map(|(own, _)| own.place).collect()
}

/// Files that were packed together may be seconds apart.
fn minute<'a>(own: &Own<'a>) -> Option<&'a str> {
    own.file.modified.get(..16)
}

/// Whether a program includes or imports another of the student's files, so that it cannot be built alone.
pub fn needs_others(program: &ClassFile, files: &[&Own]) -> bool {
    let is_needed = |own: &&Own| {
        let (name, stem) = (file_name(&own.file.path), stem_of(&own.file.path));
        let names_it = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["import" | "from", module, ..] => name.ends_with(".py") && module == stem,
            _ => line.starts_with("#include") && line.contains(&format!("\"{name}\"")),
        };
        own.file.path != program.path && program.text.lines().any(names_it)
    };
    files.iter().any(is_needed)
}
