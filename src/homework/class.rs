//! A whole class at once: a row for each hand-in, and the mistakes ranked.

use super::assignment::Assignment;
use super::diagnosis::{Diagnosis, Verdict};
use crate::classroom::{Student, numbers_of};
use crate::refusal::{Refusal, count};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashSet;

/// One file from one student.
pub struct HandIn {
    /// Its path, which says whose it is.
    pub file: String,
    /// Its text, or why it has none.
    pub text: Result<String, Refusal>,
}

/// What a class was set, and how it is to be marked.
pub struct Class<'a> {
    /// The input that everyone had, unless there is a seed.
    pub input: &'a str,
    /// With a seed, each student was dealt an input of their own.
    pub seed: Option<&'a str>,
    /// The class list, which may be empty.
    pub roster: &'a [Student],
    /// Another reading counts as wrong.
    pub strict: bool,
}

named! {
    /// How a row stands with the class list.
    Status {
        /// Handed in once.
        Present = "present",
        /// Listed, but handed nothing in.
        Missing = "missing",
        /// Handed in more than once.
        Duplicate = "duplicate",
        /// Handed in, but is not on the list.
        Unlisted = "unlisted",
    }
}

/// A hand-in, or a listed student without one.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// The owner. Where no number is found, the file's name stands for one.
    pub student: Student,
    /// Empty, and with no diagnosis, for a student who handed nothing in.
    pub file: String,
    /// Every row of a student who handed in twice is a duplicate.
    pub status: Status,
    /// Nothing only if the status is missing.
    pub diagnosis: Option<Diagnosis>,
}

/// How many students made one mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tally {
    /// Has a message `mistake-<id>`.
    pub id: &'static str,
    /// Every explanation of their output includes it.
    pub certain: u32,
    /// Only some do.
    pub possible: u32,
}

/// A class, marked.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// By student number.
    pub rows: Vec<Row>,
    /// The commonest first.
    pub ranking: Vec<Tally>,
    /// Wrong outputs that no known mistake or reading gives.
    pub unexplained: u32,
}

/// Files that systems leave in folders and archives, and the input itself.
pub fn is_clutter(path: &str) -> bool {
    let mut parts = path.rsplit(['/', '\\']);
    let file = parts.next().unwrap_or("");
    let known = ["", "in.txt", "thumbs.db", "desktop.ini"];
    file.starts_with('.')
        || known.iter().any(|name| name.eq_ignore_ascii_case(file))
        || parts.any(|folder| folder == "__MACOSX" || folder == ".git")
}

/// Marks every file as an answer. [`classroom`](crate::classroom) tells answers from attachments
/// first. `progress` hears how many hand-ins are done.
pub fn mark_class(
    assignment: &dyn Assignment,
    class: &Class,
    hand_ins: Vec<HandIn>,
    progress: &mut dyn FnMut(usize),
) -> Result<Report, Refusal> {
    let mut shared =
        class.seed.is_none().then(|| assignment.checker(&[class.input])).transpose()?;
    let mut marked = Vec::new();
    let paths: Vec<&str> = hand_ins.iter().map(|hand_in| &*hand_in.file).collect();
    let numbers = numbers_of(&paths, class.roster);
    for (HandIn { file, text }, number) in hand_ins.into_iter().zip(numbers) {
        let diagnosis = match (text, &mut shared) {
            (Err(error), _) => Diagnosis::unreadable(error),
            (Ok(text), Some(checker)) => checker.check(&[&text], class.strict),
            (Ok(text), None) => {
                let input = assignment.deal(class.seed.unwrap_or(""), &number);
                assignment.checker(&[&input])?.check(&[&text], class.strict)
            }
        };
        marked.push((file, diagnosis));
        progress(marked.len());
    }
    Ok(Report::new(marked, class.roster))
}

impl Report {
    /// Sets each file's diagnosis against the class list, which may be empty.
    pub fn new(marked: Vec<(String, Diagnosis)>, roster: &[Student]) -> Report {
        let mut rows = Vec::new();
        let paths: Vec<&str> = marked.iter().map(|(file, _)| &**file).collect();
        for (number, (file, diagnosis)) in numbers_of(&paths, roster).into_iter().zip(marked) {
            let listed = roster.iter().find(|student| student.number == number);
            let is_unlisted = listed.is_none() && !roster.is_empty();
            let status = if is_unlisted { Status::Unlisted } else { Status::Present };
            let student = listed.cloned().unwrap_or(Student { number, name: String::new() });
            rows.push(Row { student, file, status, diagnosis: Some(diagnosis) });
        }
        let mut has_row: HashSet<_> = rows.iter().map(|row| row.student.number.clone()).collect();
        for student in roster {
            if has_row.insert(student.number.clone()) {
                let (student, file) = (student.clone(), String::new());
                rows.push(Row { student, file, status: Status::Missing, diagnosis: None });
            }
        }
        // By length first, so that 9 comes before 10.
        rows.sort_by_cached_key(|row| (row.student.number.len(), row.student.number.clone()));
        for own in rows.chunk_by_mut(same_student).filter(|own| own.len() > 1) {
            own.iter_mut().for_each(|row| row.status = Status::Duplicate);
        }
        Report::of_rows(rows)
    }

    /// Ranks the mistakes in rows that are in order already, with each student's together.
    pub fn of_rows(rows: Vec<Row>) -> Report {
        let diagnoses = rows.iter().filter_map(|row| row.diagnosis.as_ref());
        let is_unexplained = |d: &&Diagnosis| {
            d.verdict == Verdict::Wrong && d.mistakes.is_empty() && d.readings.is_empty()
        };
        Report {
            unexplained: count(diagnoses.filter(is_unexplained).count()),
            ranking: rank(&rows),
            rows,
        }
    }
}

fn same_student(a: &Row, b: &Row) -> bool {
    a.student.number == b.student.number
}

/// A student who hands in twice counts once for each mistake.
fn rank(rows: &[Row]) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for own in rows.chunk_by(same_student) {
        let outputs = || own.iter().filter_map(|row| Some(&row.diagnosis.as_ref()?.mistakes));
        let mut counted = HashSet::new();
        let ids = outputs().flatten().flat_map(|explanation| &explanation.ids);
        for &id in ids.filter(|&&id| counted.insert(id)) {
            // Moved to the end, so that of equal tallies the one that got there first leads.
            let mut tally = match tallies.iter().position(|tally| tally.id == id) {
                Some(at) => tallies.remove(at),
                None => Tally { id, certain: 0, possible: 0 },
            };
            if outputs().any(|all| !all.is_empty() && all.iter().all(|e| e.ids.contains(&id))) {
                tally.certain += 1;
            } else {
                tally.possible += 1;
            }
            tallies.push(tally);
        }
    }
    tallies.sort_by_key(|tally| Reverse((tally.certain, tally.possible)));
    tallies
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::homework::Explanation;

    /// Each student's explanations, of one mistake each.
    fn ranking(students: &[&[&'static str]]) -> Vec<(&'static str, u32, u32)> {
        let why = |&id: &&'static str| Explanation {
            ids: vec![id],
            rules: String::new(),
            step: 1,
            example: None,
        };
        let hand_in = |(number, ids): (u32, &&[&'static str])| {
            let mistakes = ids.iter().map(why).collect();
            (format!("{number}.txt"), Diagnosis { mistakes, ..Diagnosis::plain(Verdict::Wrong) })
        };
        let report = Report::new((1..).zip(students).map(hand_in).collect(), &[]);
        report.ranking.iter().map(|tally| (tally.id, tally.certain, tally.possible)).collect()
    }

    #[test]
    fn certain_mistakes_rank_above_possible_ones() {
        assert_eq!(
            ranking(&[&["a", "b"], &["a", "b"], &["c"]]),
            [("c", 1, 0), ("a", 0, 2), ("b", 0, 2)]
        );
    }

    #[test]
    fn of_equal_tallies_the_first_to_get_there_leads() {
        assert_eq!(ranking(&[&["a"], &["b"], &["b"], &["a"]]), [("b", 2, 0), ("a", 2, 0)]);
    }

    #[test]
    fn student_9_comes_before_student_10() {
        let marked =
            ["10.txt", "9.txt"].map(|file| (file.into(), Diagnosis::plain(Verdict::Accepted)));
        assert_eq!(Report::new(marked.into(), &[]).rows[0].file, "9.txt");
    }
}
