//! Which of one student's files are answers or programs, and which of those counts. The choice goes
//! by names, form and dates, and never by which is right.

use super::claims::Claim;
use super::contest::Problem;
use super::platforms::time_in;
use super::words::{FileRole, role_from_name};
use crate::classroom::intake::paths::{ending_of, file_name, stem_of, without_copy_mark};
use crate::classroom::intake::{ClassFile, Flaw, language_of};
use crate::games::game::libraries;

/// A file with what is known of it.
pub struct ClaimedFile<'a> {
    pub index: usize,
    pub file: &'a ClassFile,
    pub claim: Claim,
    /// Whether it is anything but an input or a test.
    pub is_work: bool,
    pub has_answer: bool,
    pub is_program: bool,
    /// Whether it has the function that is called: `main`, or a bot's `choose`.
    pub has_entry: bool,
    /// As `sum.cpp` is, in a contest of several problems.
    pub is_named_for_problem: bool,
    /// Nothing outside a contest, or if its path names none of the problems.
    pub problem: Option<Problem>,
}

/// How well a file fits as the one to mark. An earlier field outweighs all that follow it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Rank {
    /// It reads as an answer, or is a program with its entry.
    is_complete: bool,
    is_named_for_problem: bool,
    is_named_for_owner: bool,
    /// Such as `out.txt` or `main.cpp`.
    has_usual_name: bool,
}

/// The student's rival answers, the one that counts first.
pub fn answers(files: &[&ClaimedFile]) -> Vec<usize> {
    let has_program = files.iter().any(|file| file.is_program);
    let files: Vec<_> = files.iter().copied().filter(|file| !file.is_program).collect();
    let found = rivals(&files, answer_rank);
    if found.is_empty() { rivals(&files, |file| last_resort(file, has_program)) } else { found }
}

/// A file is an answer if it reads as one or is named like one, unless it is named as something else.
fn answer_rank(claimed: &ClaimedFile) -> Option<Rank> {
    let role = role_from_name(&claimed.file.path);
    let rank = Rank {
        is_complete: claimed.has_answer,
        is_named_for_owner: claimed.claim.is_named_for_owner,
        has_usual_name: role == FileRole::Answer,
        ..Rank::default()
    };
    let is_named = rank.is_named_for_owner || rank.has_usual_name;
    let is_answer = rank.is_complete || (is_named && could_be_text(claimed.file));
    (is_answer && !matches!(role, FileRole::Input | FileRole::Notes)).then_some(rank)
}

/// With no better file, notes that hold an answer are marked, or any text that no program explains.
fn last_resort(claimed: &ClaimedFile, has_program: bool) -> Option<Rank> {
    let is_answer = match role_from_name(&claimed.file.path) {
        FileRole::Input => false,
        FileRole::Unknown => claimed.has_answer || (could_be_text(claimed.file) && !has_program),
        FileRole::Notes | FileRole::Answer => claimed.has_answer,
    };
    is_answer.then_some(Rank { is_complete: claimed.has_answer, ..Rank::default() })
}

/// An archive that would not open may hold the answer, but a report or a picture is none.
fn could_be_text(file: &ClassFile) -> bool {
    match &*ending_of(&file.path) {
        "txt" | "out" | "ans" | "dat" | "csv" => true,
        "zip" | "rar" | "7z" => matches!(
            file.flaw,
            Some(Flaw::Damaged | Flaw::Encrypted | Flaw::CutShort | Flaw::OtherArchive)
        ),
        ending => !ending.contains(char::is_alphabetic),
    }
}

/// The student's rival programs, the one that counts first. If they name programs after a contest's
/// problems, one that is named after none may be for any, and is an attachment.
pub fn programs(files: &[&ClaimedFile]) -> Vec<usize> {
    let mut files: Vec<_> = files.iter().copied().filter(|file| file.is_program).collect();
    if files.iter().any(|file| file.problem.is_some()) {
        files.retain(|file| file.problem == Some(Problem::Marked));
    }
    rivals(&files, program_rank)
}

/// Whether a source is a whole program, and not only a part of one.
pub fn has_main(file: &ClassFile) -> bool {
    match language_of(file).map(|language| language.descriptor()) {
        Some(language) => language.program_markers.iter().any(|marker| file.text.contains(marker)),
        None => !file.text.trim().is_empty(),
    }
}

fn program_rank(claimed: &ClaimedFile) -> Option<Rank> {
    let &ClaimedFile { file, ref claim, is_named_for_problem, has_entry, .. } = claimed;
    let has_usual_name = without_copy_mark(stem_of(&file.path)).eq_ignore_ascii_case("main");
    let rank = Rank {
        is_complete: has_entry,
        is_named_for_problem,
        is_named_for_owner: claim.is_named_for_owner,
        has_usual_name,
    };
    (!is_library(&file.path)).then_some(rank)
}

/// Whether it is a copy of what a game gives every program.
pub fn is_library(path: &str) -> bool {
    libraries().any(|library| library.name == file_name(path))
}

/// The best-ranked files of each hand-in, less copies, and any that the teacher chose. A newer
/// complete file with a lower-ranked name is listed too, but does not count.
fn rivals(files: &[&ClaimedFile], rank: impl Fn(&ClaimedFile) -> Option<Rank>) -> Vec<usize> {
    let ranked: Vec<_> = files.iter().map(|&file| (file, rank(file))).collect();
    let mut listed: Vec<(&ClaimedFile, bool)> = Vec::new();
    for &(file, rank) in &ranked {
        let is_beside = |other: &ClaimedFile| other.claim.hand_in == file.claim.hand_in;
        let is_copy = |other: &ClaimedFile| is_beside(other) && other.file.text == file.file.text;
        let mut better = ranked.iter().filter(|(other, its)| *its > rank && is_beside(other));
        let is_best = better.clone().next().is_none();
        let is_newer = better.all(|(other, _)| minute(file) > minute(other) && !is_copy(other));
        let is_rival = rank.is_some_and(|rank| is_best || (rank.is_complete && is_newer));
        if is_chosen(file) || (is_rival && !listed.iter().any(|(other, _)| is_copy(other))) {
            listed.push((file, is_best));
        }
    }
    // A platform dates every file at its download, so a time in the name goes first if all have one.
    let are_timed = listed.iter().all(|(claimed, _)| time_in(&claimed.file.path).is_some());
    let counted = listed.iter().max_by_key(|&&(claimed, is_best)| {
        let ClassFile { path, modified, .. } = claimed.file;
        let time = time_in(path).filter(|_| are_timed).unwrap_or("");
        let time: String = time.matches(|c: char| c.is_ascii_digit()).collect();
        // Of `a.txt` and `a (1).txt` from one moment, the longer name is the later.
        (is_chosen(claimed), is_best, time, modified, path.len())
    });
    let mut indices: Vec<_> = listed.iter().map(|(file, _)| file.index).collect();
    indices.sort_by_key(|&index| counted.is_some_and(|(counted, _)| counted.index != index));
    indices
}

fn is_chosen(claimed: &ClaimedFile) -> bool {
    claimed.file.counts == Some(true)
}

/// Files that were packed together may be seconds apart.
fn minute<'a>(claimed: &ClaimedFile<'a>) -> Option<&'a str> {
    claimed.file.modified.get(.."2026-12-25 09:30".len())
}

/// Whether a program includes or imports another of the student's files, so cannot be built alone.
pub fn needs_others(program: &ClassFile, files: &[&ClaimedFile]) -> bool {
    files.iter().map(|other| &other.file.path).filter(|&path| *path != program.path).any(|path| {
        let (name, stem) = (file_name(path), stem_of(path));
        program.text.lines().any(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["import" | "from", module, ..] => name.ends_with(".py") && module == stem,
            _ => line.starts_with("#include") && line.contains(&format!("\"{name}\"")),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::Sorter;
    use super::*;

    /// The rivals among one student's sources, each with its day of the month.
    fn rivals(sources: &[(&'static str, &str, u8)]) -> Vec<&'static str> {
        let file = |&(path, text, day): &(&str, &str, u8)| {
            ClassFile::new(path, &format!("2026-12-{day:02} 09:30:00"), Ok(text.into()))
        };
        let class = Sorter::default().sort(&sources.iter().map(file).collect::<Vec<_>>());
        class.entries[0].programs.iter().map(|&index| sources[index].0).collect()
    }

    #[test]
    fn a_main_outranks_the_students_number_which_outranks_a_usual_name() {
        let [main, other] =
            [("15010101/main.c", "int main() {}", 1), ("15010101/a.c", "main(){}", 1)];
        assert_eq!(rivals(&[main, other]), [main.0]);
        let named = "15010101/15010101.c";
        assert_eq!(rivals(&[main, (named, "int main() { }", 1)]), [named]);
        assert_eq!(rivals(&[main, (named, "int n;", 1)]), [main.0]);
    }

    #[test]
    fn among_bots_it_is_choose_that_counts_and_our_header_is_no_part_of_the_work() {
        let bot = "#include \"arena.h\"\nint choose(int a, int b, int c, int d)\n{ return IQ; }";
        let driver = "int choose(int, int, int, int); int main() { choose(1, 0, 0, 0); }";
        let files = [("main.c", driver), ("bot.c", bot), ("arena.h", "enum {};"), ("arena.py", "")]
            .map(|(name, text)| ClassFile::new(&format!("15010101/{name}"), "", Ok(text.into())));
        let class = Sorter { wants_bots: true, ..Sorter::default() }.sort(&files);
        assert_eq!((&*class.entries[0].programs, &*class.entries[0].split), (&[1][..], &[][..]));
    }

    #[test]
    fn a_time_in_every_name_outranks_the_files_dates() {
        let [first, second] = ["15010101_2026.12.24.c", "15010101_2026.12.25.c"];
        assert_eq!(rivals(&[(first, "", 9), (second, "", 1)]), [second, first]);
        assert_eq!(rivals(&[(second, "", 1), ("15010101.c", "", 9)]), ["15010101.c", second]);
    }
}
