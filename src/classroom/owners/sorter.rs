//! From a heap of files to one entry for each student.

use super::choice::{ClaimedFile, answers, has_main, is_library, needs_others, programs};
use super::claims::{Claim, claims};
use super::contest::{Contest, Problem, ProgramNames, for_marked_problem};
use super::lists::{List, as_list, students_own_lists};
use super::teachers_files::{FoundInput, take_inputs, take_tests};
use super::words::{FileRole, is_named_input, role_from_name};
use crate::base::refusal::Refusal;
use crate::classroom::intake::paths::stem_of;
use crate::classroom::intake::test_names::{is_pack_settings, test_role};
use crate::classroom::intake::{ClassFile, language_of};
use crate::classroom::packs::{Pack, find_packs, is_statement, packaged};
use crate::classroom::roster::{Student, add_students};
use crate::games::game::is_bot;
use crate::problem::BatchProblem;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

named! {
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

/// One student, or one hand-in whose student is not known. Files are given by their indices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Entry {
    /// Where no number is known, what the hand-in is called stands for one.
    pub student: Student,
    /// Whether the teacher should be asked whose it is.
    pub standing: Standing,
    /// The students whose it may be, if the teacher is asked.
    pub candidates: Vec<Student>,
    pub files: Vec<usize>,
    /// Rival answers, the one that counts first.
    pub answers: Vec<usize>,
    /// Whether any of its files reads as an answer, and is not only named like one.
    pub has_answer: bool,
    /// Rival programs, the one that counts first. A file that is in neither list is an attachment.
    pub programs: Vec<usize>,
    /// Those of the programs that need another file of the student's, which we cannot give them.
    pub split: Vec<usize>,
    #[serde(skip)]
    pub(in crate::classroom) origin: Origin,
}

/// Where a student's first hand-in lay.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// The class's folder or zip. Empty if there was none.
    pub folder: String,
    /// What the hand-in is called.
    pub label: String,
}

/// Every file of a class, by its index. One that is in no list here was left out, or is for another
/// problem. The page gets only the strays and the inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SortedClass {
    /// By student number.
    #[serde(skip)]
    pub entries: Vec<Entry>,
    #[serde(skip)]
    pub lists: Vec<usize>,
    /// The students on those lists.
    #[serde(skip)]
    pub listed: Vec<Student>,
    /// Each list that could not be read, and why. The file's flaw says more, if it has one.
    #[serde(skip)]
    pub refused_lists: Vec<(usize, Refusal)>,
    /// Tables of marks that we wrote.
    #[serde(skip)]
    pub tables: Vec<usize>,
    /// Notes and the like that name nobody, and are no hand-in.
    pub strays: Vec<usize>,
    /// What may be the class's input. No student's file is among them.
    pub inputs: Vec<FoundInput>,
    /// Likewise the files of the teacher's tests, if they were looked for.
    #[serde(skip)]
    pub test_files: Vec<usize>,
    /// The problems whose tests those are.
    #[serde(skip)]
    pub packs: Vec<Pack>,
    /// Which of them is marked: the only one, or the one that was named.
    #[serde(skip)]
    pub pack: Option<usize>,
    /// The problems of a contest, as the students' programs are named.
    #[serde(skip)]
    pub problems: Vec<String>,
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
    /// Whether the programs are for the arena.
    pub wants_bots: bool,
    /// Which problem to mark, of a contest's.
    pub problem_name: Option<&'a str>,
    /// If the tests lie elsewhere, what the problem is called. A program of that name is preferred.
    pub own_names: &'a [String],
    /// The other problems there. A file that is named after one of them is left out.
    pub other_problems: &'a [String],
    /// What is a program, if not just C, C++ and Python.
    pub is_program: Option<&'a dyn Fn(&ClassFile) -> bool>,
}

impl Sorter<'_> {
    pub fn sort(&self, files: &[ClassFile]) -> SortedClass {
        let mut class = SortedClass::default();
        let others = self.take_lists(files, &mut class);
        let roster = if self.roster.is_empty() { class.listed.clone() } else { self.roster.into() };
        let mut claimed = self.claim(files, &others, &roster);
        if self.has_tests {
            class.test_files.extend(take_tests(&mut claimed, &roster));
            class.packs = find_packs(files, &class.test_files);
            class.pack = Pack::choose(&class.packs, self.problem_name);
        } else {
            class.inputs = take_inputs(&mut claimed);
        }
        let programs = ProgramNames::new(&claimed);
        class.problems = programs.problems().into_iter().collect();
        let mut contest = self.contest(files, &class);
        contest.add_problems(&programs);
        name_problems(&mut claimed, &contest, &roster);
        let mut groups: BTreeMap<Owner, Vec<&ClaimedFile>> =
            roster.iter().map(|student| (Owner::numbered(&student.number), Vec::new())).collect();
        for file in &claimed {
            groups.entry(Owner::of(&file.claim)).or_default().push(file);
        }
        for (owner, files) in &groups {
            let entry = entry(owner, files, &roster);
            // A nameless file that cannot be read may be somebody's work, so the teacher is asked.
            let is_harmless = |ClaimedFile { file, .. }: &&ClaimedFile| {
                file.flaw.is_none() || role_from_name(&file.path) == FileRole::Notes
            };
            let has_work = !entry.answers.is_empty() || files.iter().any(|file| file.is_program);
            if entry.standing == Standing::Nameless && !has_work && files.iter().all(is_harmless) {
                class.strays.extend(entry.files);
            } else if !entry.files.is_empty()
                || entry.standing == Standing::Known
                || roster.is_empty()
            {
                class.entries.push(entry);
            }
        }
        class
    }

    fn contest(&self, files: &[ClassFile], class: &SortedClass) -> Contest {
        let (mut own_names, mut other_names) = class.pack.map_or(Default::default(), |chosen| {
            (class.packs[chosen].names(files), Pack::other_names(&class.packs, chosen))
        });
        own_names.extend(self.own_names.iter().cloned().chain(self.problem_name.map(String::from)));
        other_names.extend_from_slice(self.other_problems);
        Contest { own_names, other_names }
    }

    /// Puts the lists and any problem packages in `class`. Gives the index of every other file, and whether it has an answer.
    fn take_lists(&self, files: &[ClassFile], class: &mut SortedClass) -> Vec<(usize, bool)> {
        let read = |(index, file): (usize, &ClassFile)| {
            let has_answer = self.problem.is_some_and(|problem| problem.has_answer(&file.text));
            let is_test = self.has_tests && test_role(&file.path).is_some();
            let is_hand_in = has_answer || is_test || file.owner.is_some() || file.counts.is_some();
            (index, has_answer, if is_hand_in { None } else { as_list(file) })
        };
        let used = files.iter().enumerate().filter(|(_, file)| file.counts != Some(false));
        let paths = used.clone().filter(|_| self.has_tests).map(|(_, file)| &*file.path);
        let in_packages = packaged(&paths.collect::<Vec<_>>());
        let (packaged, used): (Vec<_>, Vec<_>) =
            used.partition(|(_, file)| file.counts.is_none() && in_packages.contains(&*file.path));
        class.test_files.extend(packaged.iter().map(|&(index, _)| index));
        let read: Vec<_> = used.into_iter().map(read).collect();
        let (mut lists, mut everyone) = (Vec::new(), self.roster.to_vec());
        for (index, _, list) in &read {
            if let Some(List::Class(students)) = list {
                lists.push(*index);
                add_students(&mut everyone, students.clone().unwrap_or_default());
            }
        }
        let attachments = students_own_lists(files, &lists, &everyone);
        let mut others = Vec::new();
        for (index, has_answer, list) in read {
            match list.filter(|_| !attachments.contains(&index)) {
                Some(List::Class(Ok(students))) => {
                    class.lists.push(index);
                    add_students(&mut class.listed, students);
                }
                Some(List::Class(Err(refusal))) => class.refused_lists.push((index, refusal)),
                Some(List::Marks) => class.tables.push(index),
                None if is_library(&files[index].path) => {}
                None => others.push((index, has_answer)),
            }
        }
        others
    }

    /// The teacher's word on whose a file is overrules its path.
    fn claim<'f>(
        &self,
        files: &'f [ClassFile],
        others: &[(usize, bool)],
        roster: &[Student],
    ) -> Vec<ClaimedFile<'f>> {
        let others_files = others.iter().map(|&(index, _)| &files[index]);
        let (paths, is_work): (Vec<_>, Vec<_>) =
            others_files.map(|file| (&*file.path, self.is_work(file))).unzip();
        let mut claimed = Vec::new();
        let claims = claims(&paths, &is_work, roster).into_iter().zip(is_work);
        for (&(index, has_answer), (mut claim, is_work)) in others.iter().zip(claims) {
            let file = &files[index];
            if file.owner.is_some() {
                (claim.number, claim.is_in_doubt) = (file.owner.clone(), false);
            }
            let is_program = self.is_program.map_or(language_of(file).is_some(), |is| is(file));
            claimed.push(ClaimedFile {
                index,
                file,
                claim,
                is_work,
                has_answer,
                is_program,
                has_entry: if self.wants_bots { is_bot(&file.text) } else { has_main(file) },
                is_named_for_problem: false,
                problem: None,
            });
        }
        claimed
    }

    fn is_work(&self, file: &ClassFile) -> bool {
        let path = &*file.path;
        let is_test = self.has_tests
            && (test_role(path).is_some() || is_pack_settings(path) || is_statement(path));
        let is_input = is_named_input(&file.path) && language_of(file).is_none();
        file.counts.is_some() || !(is_test || is_input)
    }
}

/// Says which problem each file is for. In a contest its owner is sought again, since a folder that
/// holds three problems' folders looks like a class's.
fn name_problems(claimed: &mut [ClaimedFile], contest: &Contest, roster: &[Student]) {
    for file in claimed.iter_mut().filter(|file| file.file.counts.is_none()) {
        let named = contest.problem_called(stem_of(&file.file.path));
        file.is_named_for_problem = named == Some(Problem::Marked);
    }
    if contest.other_names.is_empty() {
        return;
    }
    let (paths, is_work): (Vec<_>, Vec<_>) = claimed
        .iter()
        .map(|file| (contest.without_problems(&file.file.path), file.is_work))
        .unzip();
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    for (file, claim) in claimed.iter_mut().zip(claims(&paths, &is_work, roster)) {
        if !claim.is_loose && file.file.owner.is_none() {
            file.claim = claim;
        }
        let chosen = file.file.counts.map(|_| Problem::Marked);
        file.problem = chosen.or_else(|| contest.problem_of(file));
    }
}

/// What the files of one entry share. Entries are in this order, so 9 comes before 10.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Owner<'a> {
    length: usize,
    /// A student's number, or else what the hand-in is called.
    label: &'a str,
    is_numberless: bool,
    /// Two hand-ins that are in doubt stay apart, even if they are called alike.
    doubted_hand_in: Option<&'a str>,
}

impl<'a> Owner<'a> {
    fn numbered(number: &'a str) -> Self {
        Owner { length: number.len(), label: number, is_numberless: false, doubted_hand_in: None }
    }

    fn of(claim: &'a Claim) -> Self {
        let label = claim.number.as_ref().unwrap_or(&claim.label);
        let doubted_hand_in = claim.is_in_doubt.then_some(&*claim.hand_in);
        Owner { length: label.len(), label, is_numberless: claim.number.is_none(), doubted_hand_in }
    }
}

fn entry(owner: &Owner, all_files: &[&ClaimedFile], roster: &[Student]) -> Entry {
    let files = &for_marked_problem(all_files);
    let listed =
        roster.iter().find(|student| student.number == owner.label && !owner.is_numberless);
    let standing = match owner {
        Owner { doubted_hand_in: Some(_), .. } => Standing::Unsure,
        Owner { is_numberless: true, .. } => Standing::Nameless,
        _ if listed.is_none() && !roster.is_empty() => Standing::Unlisted,
        _ => Standing::Known,
    };
    let mut candidates = Vec::new();
    for student in files.iter().flat_map(|file| &file.claim.candidates) {
        if standing != Standing::Known && !candidates.contains(student) {
            candidates.push(student.clone());
        }
    }
    let split =
        files.iter().filter(|claimed| claimed.is_program && needs_others(claimed.file, files));
    Entry {
        student: listed.cloned().unwrap_or(Student { number: owner.label.into(), name: "".into() }),
        standing,
        candidates,
        files: files.iter().map(|file| file.index).collect(),
        answers: answers(files),
        has_answer: files.iter().any(|file| file.has_answer && !file.is_program),
        programs: programs(all_files),
        split: split.map(|file| file.index).collect(),
        origin: files.first().map_or(Origin::default(), |ClaimedFile { claim, .. }| Origin {
            folder: claim.hand_in.rsplit_once('/').map_or("", |(folder, _)| folder).into(),
            label: claim.label.clone(),
        }),
    }
}
