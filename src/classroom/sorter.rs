//! From a heap of files to one entry for each student.

use super::choice::{Own, answers, is_library, programs};
use super::file::{ClassFile, Index, add_once, found, note};
use super::kind::{Said, ending_of, is_test_ending, language_of, said_by};
use super::owners::{Claim, claims};
use super::roster::{Student, add_students};
use super::teachers_files::{FoundInput, FoundTest, List, as_list, find_tests};
use crate::homework::Assignment;
use crate::refusal::Refusal;
use serde::Serialize;

named! {
    /// How an entry stands with the class list.
    #[non_exhaustive]
    Standing {
        /// Its student is on the list, or there is no list.
        Known = "known",
        /// It has a number that the list does not.
        Unlisted = "unlisted",
        /// Its files name nobody.
        Nameless = "nameless",
        /// They point to more than one student.
        Unsure = "unsure",
    }
}

/// One student, or one hand-in whose student is not known. Files are given by their places.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Entry {
    /// Where no number is known, what the hand-in is called stands for one.
    pub student: Student,
    /// Whether the teacher should be asked whose it is.
    pub standing: Standing,
    /// Who it may be, if so.
    pub candidates: Vec<Student>,
    /// All of them. Empty for a listed student who handed nothing in.
    pub files: Vec<usize>,
    /// Rival answers, the one that counts first.
    pub answers: Vec<usize>,
    /// Rival programs, likewise. A file that is in neither list is an attachment.
    pub programs: Vec<usize>,
}

/// Every file of a class, in its place. One that is in no list here was left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SortedClass {
    /// By student number.
    pub entries: Vec<Entry>,
    /// The class lists among the files.
    pub lists: Vec<usize>,
    /// The students on those.
    pub listed: Vec<Student>,
    /// Each list that could not be read, and why. Its own flaw says more, if it has one.
    pub refused_lists: Vec<(usize, Refusal)>,
    /// Tables of marks that we wrote.
    pub tables: Vec<usize>,
    /// Notes and the like that name nobody, and are no hand-in.
    pub strays: Vec<usize>,
    /// What may be the class's input. No student's file is among them.
    pub inputs: Vec<FoundInput>,
    /// Likewise the tests, if they were looked for.
    pub tests: Vec<FoundTest>,
}

/// What is known of a class before its files are seen.
#[derive(Default)]
#[non_exhaustive]
pub struct Sorter<'a> {
    /// If it is empty, any lists among the files are used.
    pub roster: &'a [Student],
    /// It tells an answer from other text.
    pub assignment: Option<&'a dyn Assignment>,
    /// Whether `.in` files are the tests of the teacher's own problem.
    pub has_tests: bool,
    /// What is a program, if not just C, C++ and Python.
    pub is_program: Option<&'a dyn Fn(&ClassFile) -> bool>,
}

impl Sorter<'_> {
    /// Gives each file to its student, or to the teacher.
    pub fn sort(&self, files: &[ClassFile]) -> SortedClass {
        let mut class = SortedClass::default();
        let has_answer =
            |file: &ClassFile| self.assignment.is_some_and(|own| own.has_answer(&file.text));
        let has_answer: Vec<bool> = files.iter().map(has_answer).collect();
        let mut places = Vec::new();
        for (at, file) in files.iter().enumerate().filter(|(_, file)| file.counts != Some(false)) {
            let is_decided = file.owner.is_some() || file.counts.is_some();
            match (!is_decided && !has_answer[at]).then(|| as_list(file)).flatten() {
                Some(List::Class(Ok(students))) => {
                    class.lists.push(at);
                    add_students(&mut class.listed, students);
                }
                Some(List::Class(Err(refusal))) => class.refused_lists.push((at, refusal)),
                Some(List::Marks) => class.tables.push(at),
                None if is_library(&file.path) => {}
                None => places.push(at),
            }
        }
        let roster = if self.roster.is_empty() { class.listed.clone() } else { self.roster.into() };

        let is_work = |at: usize| {
            let path = &files[at].path;
            let is_test = self.has_tests && is_test_ending(&ending_of(path));
            let is_input = said_by(path) == Said::Input && language_of(&files[at]).is_none();
            files[at].counts.is_some() || !(is_test || is_input)
        };
        let paths: Vec<&str> = places.iter().map(|&at| &*files[at].path).collect();
        let are_work: Vec<bool> = places.iter().map(|&at| is_work(at)).collect();
        let mut claims = claims(&paths, &are_work, &roster);
        let mut with_work = Index::new();
        for ((claim, &at), _) in
            claims.iter_mut().zip(&places).zip(&are_work).filter(|(_, is)| **is)
        {
            note(&mut with_work, &claim.hand_in, at);
        }

        let (mut groups, mut teachers) = (Index::new(), Vec::new());
        for (index, (claim, &at)) in claims.iter_mut().zip(&places).enumerate() {
            if let Some(owner) = &files[at].owner {
                (claim.number, claim.is_in_doubt) = (Some(owner.clone()), false);
            }
            let is_listed = |number: &String| roster.iter().any(|own| own.number == *number);
            // A folder of tests may be called 1001, and a test 20260101.in.
            let is_students = !found(&with_work, &claim.hand_in).is_empty()
                || claim.number.as_ref().is_some_and(|own| !self.has_tests || is_listed(own))
                || claim.is_in_doubt;
            if is_students {
                groups.entry(key_of(claim)).or_default().push(index);
            } else {
                teachers.push(at);
                let is_input = said_by(&files[at].path) == Said::Input && !self.has_tests;
                class
                    .inputs
                    .extend(is_input.then_some(FoundInput { file: at, is_loose: claim.is_loose }));
            }
        }
        if self.has_tests {
            class.tests = find_tests(files);
            class.tests.retain(|test| teachers.contains(&test.input));
        }

        for student in &roster {
            groups.entry(sort_key(&student.number)).or_default();
        }
        for (key, members) in &groups {
            let own = |&index: &usize| {
                let (place, claim) = (places[index], &claims[index]);
                let file = &files[place];
                let is_program = self.is_program.map_or(language_of(file).is_some(), |is| is(file));
                Own { place, file, claim, has_answer: has_answer[place], is_program }
            };
            let entry = entry(key, &members.iter().map(own).collect::<Vec<_>>(), &roster);
            let is_stray = entry.standing == Standing::Nameless
                && entry.answers.is_empty()
                && entry.programs.is_empty()
                && entry.files.iter().all(|&at| files[at].flaw.is_none());
            if is_stray { class.strays.extend(entry.files) } else { class.entries.push(entry) }
        }
        class
    }
}

/// By length first, so that 9 comes before 10.
fn sort_key(number: &str) -> String {
    format!("{:04}{number}", number.len())
}

/// Files with one key are one student's. A name that is not a number never takes a student's key.
fn key_of(claim: &Claim) -> String {
    match &claim.number {
        Some(number) => sort_key(number),
        None if claim.is_in_doubt => format!("{}\0{}", sort_key(&claim.label), claim.hand_in),
        None => sort_key(&claim.label) + "\0",
    }
}

fn entry(key: &str, files: &[Own], roster: &[Student]) -> Entry {
    let number = key[4..].split('\0').next().unwrap_or("");
    let listed = roster.iter().find(|own| own.number == number).filter(|_| !key.contains('\0'));
    let standing = match files.first().map(|own| own.claim) {
        Some(Claim { is_in_doubt: true, .. }) => Standing::Unsure,
        Some(Claim { number: None, .. }) => Standing::Nameless,
        _ if listed.is_none() && !roster.is_empty() => Standing::Unlisted,
        _ => Standing::Known,
    };
    let mut places = Vec::new();
    for own in files.iter().filter(|_| standing != Standing::Known) {
        own.claim.candidates.iter().for_each(|&place| add_once(&mut places, place));
    }
    Entry {
        student: listed.cloned().unwrap_or(Student { number: number.into(), name: String::new() }),
        standing,
        candidates: places.iter().map(|&place| roster[place].clone()).collect(),
        files: files.iter().map(|own| own.place).collect(),
        answers: answers(files),
        programs: programs(files),
    }
}
