//! A whole class's rows, their groups and their columns.

use super::class::Class;
use super::row::{HandIn, Row, Status, TeachersMark};
use crate::base::settings::Named;
use crate::classroom::owners::{Entry, Standing, seconds_between};
use crate::judge::{Mark, Reason};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A program that is saved this soon after its answer was only tidied, or uploaded second.
const SAME_SITTING_SECONDS: i64 = 10 * 60;

named! {
    #[derive(Deserialize)]
    HandInKind {
        Answers = "answers",
        Programs = "programs",
        /// A student's answer file, or their program if that is a correction or no file holds an answer.
        AnswersFirst = "answers-first",
        /// A student's program, or their answer file if they have none.
        ProgramsFirst = "programs-first",
    }
}

/// What the teacher has decided about the marks.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Policy {
    /// A file that the teacher chose overrides a preference.
    pub kind: HandInKind,
    /// Whether a hand-in that does not count gets a row too.
    pub lists_rivals: bool,
    /// By [`Row::key`].
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, TeachersMark>"))]
    pub teachers_marks: HashMap<String, TeachersMark>,
    /// Local time, as `2026-12-25 09:30:00`. A hand-in that is dated after it is late.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub due: Option<String>,
}

named! {
    /// Each has a heading `column-<name>`.
    Column {
        Student = "student",
        Name = "name",
        File = "file",
        /// Empty for a listed student who handed in once.
        Status = "status",
        /// Empty for a missing student.
        Verdict = "verdict",
        Score = "score",
        /// The row's remark, or else the first finding.
        Explanation = "explanation",
        Comment = "comment",
        /// Only a program has one.
        FailingInput = "failing-input",
    }
}

/// The students who lost marks for one reason.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Group {
    /// It names the group.
    pub reason: Reason,
    pub is_teachable: bool,
    /// Their indices among the gradebook's rows. Only a hand-in that counts is in a group.
    pub rows: Vec<usize>,
}

/// A class, marked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Gradebook {
    /// By student number.
    pub rows: Vec<Row>,
    /// The largest first.
    pub groups: Vec<Group>,
    pub columns: Vec<Column>,
}

/// Marks a class. `marks` has, by a file's index, what the judge has made of it so far. Judge the
/// program of each row that [is waiting](Row::is_waiting), and ask again.
pub fn gradebook(class: &Class, policy: &Policy, marks: &[Option<Mark>]) -> Gradebook {
    let mut rows = Vec::new();
    for entry in &class.entries {
        let is_program = marks_program(class, entry, policy.kind);
        let rivals = if is_program { &entry.programs } else { &entry.answers };
        let mut listed: Vec<_> = rivals.iter().copied().map(Some).collect();
        listed.resize(if policy.lists_rivals { rivals.len().max(1) } else { 1 }, None);
        listed.sort();
        for marked in listed {
            let hand_in = HandIn { class, entry, rivals, marked, is_program };
            let mark = marked.and_then(|file| marks.get(file)?.as_ref());
            rows.push(hand_in.row(mark, policy));
        }
    }
    let is_used = |column: &Column| is_used(*column, &rows);
    let columns = Column::ALL.iter().copied().filter(is_used).collect();
    Gradebook { groups: groups(&rows), columns, rows }
}

/// For each student, the key under which the first release kept the teacher's mark, and the
/// [key](Row::key) of the hand-in that counts. The first was their number, or else a path.
pub fn released_keys(class: &Class, policy: &Policy) -> Vec<(String, String)> {
    let rows = gradebook(class, policy, &[]).rows.into_iter().filter(|row| row.counts);
    let keys = |(entry, row): (&Entry, Row)| match (entry.standing, entry.files.first()) {
        (Standing::Nameless | Standing::Unsure, Some(&first)) => {
            (class.files[first].path.clone(), row.key)
        }
        _ => (row.student.number, row.key),
    };
    class.entries.iter().zip(rows).map(keys).collect()
}

fn marks_program(class: &Class, entry: &Entry, kind: HandInKind) -> bool {
    let Entry { answers, programs, has_answer, .. } = entry;
    let is_chosen = |files: &[usize]| files.first().is_some_and(|&at| class.files[at].is_chosen);
    match kind {
        HandInKind::Answers => false,
        HandInKind::Programs => true,
        _ if programs.is_empty() => answers.is_empty() && kind == HandInKind::ProgramsFirst,
        _ if answers.is_empty() || is_chosen(programs) => true,
        _ if is_chosen(answers) => false,
        HandInKind::AnswersFirst => !has_answer || is_program_corrected(class, entry),
        HandInKind::ProgramsFirst => true,
    }
}

/// Whether the program has changed since the answer beside it was made.
fn is_program_corrected(class: &Class, Entry { answers, programs, .. }: &Entry) -> bool {
    let [answer, program] = [answers[0], programs[0]].map(|file| &*class.files[file].modified);
    let least = if programs.len() > 1 { 0 } else { SAME_SITTING_SECONDS };
    seconds_between(answer, program).is_some_and(|seconds| seconds > least)
}

fn groups(rows: &[Row]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let lost_marks = |(_, row): &(usize, &Row)| row.counts && row.earned != Some(100);
    for (index, row) in rows.iter().enumerate().filter(lost_marks) {
        let Some(reason) = row.reason.clone() else { continue };
        match groups.iter_mut().find(|group| group.reason == reason) {
            Some(group) => group.rows.push(index),
            None => groups.push(Group {
                is_teachable: reason.is_teachable(),
                reason,
                rows: vec![index],
            }),
        }
    }
    groups.sort_by_key(|group| Reverse(group.rows.len()));
    groups
}

/// Four of the columns are left out where no row has anything in them.
fn is_used(column: Column, rows: &[Row]) -> bool {
    match column {
        Column::Name => rows.iter().any(|row| !row.student.name.is_empty()),
        Column::Status => rows.iter().any(|row| row.status != Status::Present),
        Column::Comment => rows.iter().any(|row| !row.comment.is_empty()),
        Column::FailingInput => rows.iter().any(|row| row.failing_input.is_some()),
        _ => true,
    }
}
