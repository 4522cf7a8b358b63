//! A whole class at once: a row for each hand-in, and the mistakes ranked.

use super::assignment::Assignment;
use super::diagnosis::{Diagnosis, Verdict};
use super::owner::owner;
use super::roster::Student;
use crate::refusal::Refusal;
use serde::Serialize;

pub struct HandIn {
    pub file: String,
    /// Its text, or why it has none.
    pub text: Result<String, Refusal>,
}

pub struct Class<'a> {
    /// The input that everyone had, unless there is a seed.
    pub input: &'a str,
    /// With a seed, each student was dealt an input of their own.
    pub seed: Option<&'a str>,
    pub roster: &'a [Student],
    pub strict: bool,
}

named! {
    /// How a row stands with the class list.
    Status { Present = "present", Missing = "missing", Duplicate = "duplicate", Unlisted = "unlisted" }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Row {
    pub student: Student,
    /// Empty, and with no diagnosis, for a student who handed nothing in.
    pub file: String,
    pub status: Status,
    pub diagnosis: Option<Diagnosis>,
}

/// How many students made one mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    pub id: &'static str,
    /// Every explanation of their output includes it.
    pub certain: u32,
    /// Only some do.
    pub possible: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

/// `progress` hears how many hand-ins are done.
pub fn mark_class(
    assignment: &dyn Assignment,
    class: &Class,
    hand_ins: Vec<HandIn>,
    progress: &mut dyn FnMut(usize),
) -> Result<Report, Refusal> {
    let mut shared =
        class.seed.is_none().then(|| assignment.checker(&[class.input])).transpose()?;
    let mut marked = Vec::new();
    for HandIn { file, text } in hand_ins {
        let diagnosis = match (text, &mut shared) {
            (Err(error), _) => Diagnosis::unreadable(error),
            (Ok(text), Some(checker)) => checker.check(&[&text], class.strict),
            (Ok(text), None) => {
                let input = assignment.deal(class.seed.unwrap_or(""), &owner(&file, class.roster));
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
        let mut rows: Vec<Row> = Vec::new();
        let place = |rows: &[Row], number: &str| {
            // By length first, so that 9 comes before 10.
            rows.partition_point(|Row { student, .. }| {
                (student.number.len(), &*student.number) <= (number.len(), number)
            })
        };
        for (file, diagnosis) in marked {
            let number = owner(&file, roster);
            let listed = roster.iter().find(|student| student.number == number);
            let at = place(&rows, &number);
            let status = match rows[..at].last_mut().filter(|row| row.student.number == number) {
                Some(twin) => {
                    twin.status = Status::Duplicate;
                    Status::Duplicate
                }
                None if listed.is_none() && !roster.is_empty() => Status::Unlisted,
                None => Status::Present,
            };
            let student = listed.cloned().unwrap_or(Student { number, name: String::new() });
            rows.insert(at, Row { student, file, status, diagnosis: Some(diagnosis) });
        }
        for student in roster {
            let at = place(&rows, &student.number);
            if rows[..at].last().is_none_or(|row| row.student.number != student.number) {
                let (student, file) = (student.clone(), String::new());
                rows.insert(at, Row { student, file, status: Status::Missing, diagnosis: None });
            }
        }
        let diagnoses = rows.iter().filter_map(|row| row.diagnosis.as_ref());
        let baffling = |d: &&Diagnosis| {
            d.verdict == Verdict::Wrong && d.mistakes.is_empty() && d.readings.is_empty()
        };
        Report {
            unexplained: diagnoses.filter(baffling).count() as u32,
            ranking: rank(&rows),
            rows,
        }
    }
}

/// A student who hands in twice counts once for each mistake.
fn rank(rows: &[Row]) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for own in rows.chunk_by(|a, b| a.student.number == b.student.number) {
        let outputs = || own.iter().filter_map(|row| Some(&row.diagnosis.as_ref()?.mistakes));
        let mut counted = Vec::new();
        for &id in outputs().flatten().flat_map(|explanation| &explanation.ids) {
            if counted.contains(&id) {
                continue;
            }
            counted.push(id);
            let certain =
                outputs().any(|all| !all.is_empty() && all.iter().all(|e| e.ids.contains(&id)));
            let at = tallies.iter().position(|tally| tally.id == id);
            let mut tally =
                at.map_or(Tally { id, certain: 0, possible: 0 }, |at| tallies.remove(at));
            *if certain { &mut tally.certain } else { &mut tally.possible } += 1;
            let weight = |tally: &Tally| (tally.certain, tally.possible);
            tallies.insert(tallies.partition_point(|other| weight(other) >= weight(&tally)), tally);
        }
    }
    tallies
}
