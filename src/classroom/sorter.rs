//! From a heap of files to one entry for each student.

use super::choice::{Own, answers, is_library, needs_others, programs};
use super::file::{ClassFile, Index, add_once, note};
use super::kind::{Said, ending_of, is_test_ending, language_of, said_by};
use super::owners::{Claim, claims};
use super::roster::{Student, add_students};
use super::teachers_files::{FoundInput, FoundTest, List, as_list, find_tests};
use crate::base::refusal::Refusal;
use crate::problem::BatchProblem;
use serde::{Deserialize, Serialize};

named! {
    /// How an entry stands with the class list.
    #[derive(Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// Those of the programs that need another file of the student's, which we cannot give them.
    pub split: Vec<usize>,
}

/// Every file of a class, in its place. One that is in no list here was left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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
pub struct Sorter<'a> {
    /// If it is empty, any lists among the files are used.
    pub roster: &'a [Student],
    /// It tells an answer from other text.
    pub problem: Option<&'a dyn BatchProblem>,
    /// Whether `.in` files are the tests of the teacher's own problem.
    pub has_tests: bool,
    /// What is a program, if not just C, C++ and Python.
    pub is_program: Option<&'a dyn Fn(&ClassFile) -> bool>,
}

impl Sorter<'_> {
    /// Gives each file to its student, or to the teacher.
    pub fn sort(&self, files: &[ClassFile]) -> SortedClass {
        let mut class = SortedClass::default();
        let others = self.take_lists(files, &mut class);
        let roster = if self.roster.is_empty() { class.listed.clone() } else { self.roster.into() };
        let paths: Vec<&str> = others.iter().map(|&(place, _)| &*files[place].path).collect();
        let is_work: Vec<_> =
            others.iter().map(|&(place, _)| self.is_work(&files[place])).collect();
        let claims = claims(&paths, &is_work, &roster).into_iter().zip(others).zip(is_work);
        let own = |((mut claim, (place, has_answer)), is_work): ((Claim, (usize, bool)), bool)| {
            let file: &ClassFile = &files[place];
            if let Some(owner) = &file.owner {
                (claim.number, claim.is_in_doubt) = (Some(owner.clone()), false);
            }
            let is_program = self.is_program.map_or(language_of(file).is_some(), |is| is(file));
            Own { place, file, claim, is_work, has_answer, is_program }
        };
        let students = self.take_data(files, claims.map(own).collect(), &roster, &mut class);

        let mut groups = Index::new();
        for student in &roster {
            groups.entry(sort_key(&student.number)).or_default();
        }
        for (at, own) in students.iter().enumerate() {
            groups.entry(key_of(&own.claim)).or_default().push(at);
        }
        for (key, members) in &groups {
            let members: Vec<&Own> = members.iter().map(|&at| &students[at]).collect();
            let entry = entry(key, &members, &roster);
            let is_stray = entry.standing == Standing::Nameless
                && entry.answers.is_empty()
                && entry.programs.is_empty()
                && members
                    .iter()
                    .all(|own| own.file.flaw.is_none() || said_by(&own.file.path) == Said::Notes);
            if is_stray { class.strays.extend(entry.files) } else { class.entries.push(entry) }
        }
        class
    }

    /// Puts the lists in `class`. Gives the place of every other file, and whether it has an answer.
    fn take_lists(&self, files: &[ClassFile], class: &mut SortedClass) -> Vec<(usize, bool)> {
        let mut others = Vec::new();
        for (at, file) in files.iter().enumerate().filter(|(_, file)| file.counts != Some(false)) {
            let has_answer = self.problem.is_some_and(|own| own.has_answer(&file.text));
            let is_hand_in = has_answer || file.owner.is_some() || file.counts.is_some();
            match if is_hand_in { None } else { as_list(file) } {
                Some(List::Class(Ok(students))) => {
                    class.lists.push(at);
                    add_students(&mut class.listed, students);
                }
                Some(List::Class(Err(refusal))) => class.refused_lists.push((at, refusal)),
                Some(List::Marks) => class.tables.push(at),
                None if is_library(&file.path) => {}
                None => others.push((at, has_answer)),
            }
        }
        others
    }

    /// Whether it is anything but an input or a test.
    fn is_work(&self, file: &ClassFile) -> bool {
        let is_test = self.has_tests && is_test_ending(&ending_of(&file.path));
        let is_input = said_by(&file.path) == Said::Input && language_of(file).is_none();
        file.counts.is_some() || !(is_test || is_input)
    }

    /// Puts the teacher's inputs or tests in `class`, and gives the students' files.
    fn take_data<'a>(
        &self,
        files: &[ClassFile],
        mut all: Vec<Own<'a>>,
        roster: &[Student],
        class: &mut SortedClass,
    ) -> Vec<Own<'a>> {
        let mut with_work = Index::new();
        for Own { claim, .. } in all.iter().filter(|own| own.is_work) {
            note(&mut with_work, &claim.hand_in, 0);
            claim.number.iter().for_each(|number| note(&mut with_work, number, 0));
        }
        // A folder of tests may be called P1001, and a test 20260101.in.
        let is_a_student = |number: &String| {
            !self.has_tests
                || with_work.contains_key(number)
                || roster.iter().any(|student| student.number == *number)
        };
        let is_teachers = |Own { claim, .. }: &Own| {
            !with_work.contains_key(&claim.hand_in)
                && !claim.is_in_doubt
                && !claim.number.as_ref().is_some_and(is_a_student)
        };
        let places = |is: &dyn Fn(&Own) -> bool| -> Vec<usize> {
            all.iter().filter(|own| is(own)).map(|own| own.place).collect()
        };
        let mut taken = places(&is_teachers);
        if self.has_tests {
            let mut nameless = all.iter().filter(|own| !own.is_work && own.claim.number.is_none());
            let folder = nameless.next().map(|own| &own.claim.hand_in);
            // The one folder of tests may hold the teacher's own solution too.
            if taken.is_empty() && nameless.all(|own| Some(&own.claim.hand_in) == folder) {
                taken = places(&|own| !own.is_work && Some(&own.claim.hand_in) == folder);
            }
            class.tests = find_tests(files);
            class.tests.retain(|test| taken.contains(&test.input));
        } else {
            let input = |own: &Own| FoundInput { file: own.place, is_loose: own.claim.is_loose };
            class.inputs = all.iter().filter(|own| is_teachers(own)).map(input).collect();
        }
        all.retain(|own| !taken.contains(&own.place));
        all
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

fn entry(key: &str, files: &[&Own], roster: &[Student]) -> Entry {
    let number = key[4..].split('\0').next().unwrap_or("");
    let listed = roster.iter().find(|own| own.number == number).filter(|_| !key.contains('\0'));
    let standing = match files.first().map(|own| &own.claim) {
        Some(Claim { is_in_doubt: true, .. }) => Standing::Unsure,
        Some(Claim { number: None, .. }) => Standing::Nameless,
        _ if listed.is_none() && !roster.is_empty() => Standing::Unlisted,
        _ => Standing::Known,
    };
    let is_split = |own: &&&Own| own.is_program && needs_others(own.file, files);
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
        split: files.iter().filter(is_split).map(|own| own.place).collect(),
    }
}
