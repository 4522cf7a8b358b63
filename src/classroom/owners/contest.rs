//! A contest's hand-ins, in which a student has a program for each of several problems:
//! `STUDENT/PROBLEM/PROBLEM.cpp` or `STUDENT/PROBLEM.cpp`.

use super::choice::{ClaimedFile, has_main};
use super::words::has_only_common_words;
use crate::classroom::intake::paths::{stem_of, without_copy_mark};
use std::collections::{BTreeMap, BTreeSet};

/// Which problem a file's path names.
#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Marked,
    Other,
}

/// The names of the problem that is marked, and of the others.
pub struct Contest {
    pub own_names: Vec<String>,
    pub other_names: Vec<String>,
}

impl Contest {
    /// Adds the problems that only the students' programs show.
    pub fn add_problems(&mut self, programs: &ProgramNames) {
        let marked: BTreeSet<_> = self.own_names.iter().map(|name| name.to_lowercase()).collect();
        let mut found = programs.problems();
        if found.is_disjoint(&marked) {
            found.clear();
        }
        found.extend(programs.in_folders_beside(&marked));
        self.other_names.extend(found.difference(&marked).cloned());
    }

    pub fn problem_called(&self, name: &str) -> Option<Problem> {
        let name = without_copy_mark(name.trim_end_matches(".zip"));
        let is_called = |known: &String| !known.is_empty() && known.eq_ignore_ascii_case(name);
        let other = self.other_names.iter().any(is_called).then_some(Problem::Other);
        other.or(self.own_names.iter().any(is_called).then_some(Problem::Marked))
    }

    /// By a folder within the student's, or else by the file's name, or else by a folder around it.
    pub fn problem_of(&self, ClaimedFile { file, claim, .. }: &ClaimedFile) -> Option<Problem> {
        let names: Vec<_> = file.path.split(['/', '\\']).collect();
        let folders = &names[..names.len() - 1];
        let depth = claim.hand_in.matches('/').count();
        let stem = stem_of(&file.path);
        let words = stem.split(|c: char| !c.is_ascii_alphanumeric());
        let words = words.map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()));
        // The page's Hand in names a file `NUMBER-PROBLEM`.
        let after_number = stem.split_once('-').map(|(_, name)| name);
        // Further out lie the teacher's own folders, whose names mean nothing here.
        let outer = folders.iter().take(depth).skip(depth.saturating_sub(2)).rev().copied();
        let inner = folders.iter().skip(depth).rev().copied();
        let mut names = inner.chain([stem]).chain(after_number).chain(words).chain(outer);
        names.find_map(|name| self.problem_called(name))
    }

    /// `path` with a common word for each problem's name, which might pass for a name or a seat.
    pub fn without_problems(&self, path: &str) -> String {
        let is_problem =
            |name| [name, stem_of(name)].iter().any(|n| self.problem_called(n).is_some());
        let names = path.split(['/', '\\']).map(|name| if is_problem(name) { "src" } else { name });
        names.collect::<Vec<_>>().join("/")
    }
}

/// What each student calls their programs, in lower case.
pub struct ProgramNames(Vec<Vec<ProgramName>>);

struct ProgramName {
    name: String,
    /// As `sum/sum.cpp` has, unless an IDE named them both.
    has_own_folder: bool,
}

impl ProgramNames {
    pub fn new(claimed: &[ClaimedFile]) -> ProgramNames {
        let mut students = BTreeMap::<_, Vec<_>>::new();
        for ClaimedFile { file, claim, .. } in claimed.iter().filter(|file| file.is_program) {
            let names =
                students.entry(claim.number.as_ref().unwrap_or(&claim.hand_in)).or_default();
            let name = without_copy_mark(stem_of(&file.path)).to_lowercase();
            let is_usual =
                regex!(r"^(main|test|code|(project|consoleapplication|untitled|未命名)\d*)$");
            let is_students = claim.is_loose || claim.label.eq_ignore_ascii_case(&name);
            let folder = file.path.rsplit(['/', '\\']).nth(1);
            let has_own_folder = folder.is_some_and(|folder| folder.to_lowercase() == name);
            if (has_own_folder || has_main(file)) && !is_students && !is_usual.is_match(&name) {
                names.push(ProgramName { name, has_own_folder });
            }
        }
        ProgramNames(students.into_values().collect())
    }

    /// The contest's problems. There are none unless a third of the students have programs of two
    /// names that a classmate uses too, since one student's `a.cpp` and `b.cpp` may be two tries.
    pub fn problems(&self) -> BTreeSet<String> {
        let is_alone = self.0.len() == 1;
        let mut users = BTreeMap::<&str, BTreeSet<usize>>::new();
        for (student, programs) in self.0.iter().enumerate() {
            for program in programs.iter().filter(|program| program.has_own_folder || !is_alone) {
                users.entry(&program.name).or_default().insert(student);
            }
        }
        users.retain(|_, students| students.len() > 1 || is_alone);
        let has_two = |student: &usize| users.values().filter(|u| u.contains(student)).count() > 1;
        if 3 * (0..self.0.len()).filter(has_two).count() < self.0.len() {
            return BTreeSet::new();
        }
        let shared: BTreeSet<_> = users.into_keys().map(String::from).collect();
        &shared | &self.in_folders_beside(&shared)
    }

    /// Beside `sum/sum.cpp`, `max/max.cpp` is another problem's, but `sum2/sum2.cpp` is another try.
    fn in_folders_beside(&self, problems: &BTreeSet<String>) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for programs in &self.0 {
            let names = programs.iter().filter(|p| p.has_own_folder).map(|program| &program.name);
            let known: Vec<_> = names.clone().filter(|name| problems.contains(*name)).collect();
            let is_new = |name: &&String| {
                let is_try =
                    has_only_common_words(name) || known.iter().any(|k| name.starts_with(*k));
                !known.is_empty() && !is_try
            };
            found.extend(names.filter(is_new).cloned());
        }
        found
    }
}

/// One student's files, less those for other problems. None are left if they did only those.
pub fn for_marked_problem<'c, 'f>(files: &[&'c ClaimedFile<'f>]) -> Vec<&'c ClaimedFile<'f>> {
    let (others, mut kept): (Vec<&ClaimedFile>, Vec<_>) =
        files.iter().partition(|file| file.problem == Some(Problem::Other));
    let may_be_work = |file: &&ClaimedFile| {
        file.is_program || file.has_answer || file.problem.is_some() || file.file.flaw.is_some()
    };
    if !others.is_empty() && !kept.iter().any(may_be_work) {
        kept.clear();
    }
    kept
}
