//! Joins each assignment's results to the class list.

use super::seats::{Seat, seat_of};
use crate::classroom::owners::name_key;
use crate::classroom::roster::{ClassList, Platform, Student};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// One assignment's results for one class.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TermAssignment {
    pub title: String,
    pub results: Vec<TermResult>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TermResult {
    pub student: Student,
    /// Out of 100.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub score: Option<f64>,
    pub is_late: bool,
    pub is_missing: bool,
    pub comment: String,
}

/// A result in its student's row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TermMark {
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub score: Option<f64>,
    pub is_late: bool,
    pub is_missing: bool,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TermRow {
    pub student: Student,
    pub is_listed: bool,
    /// One under each of the term's headings.
    pub cells: Vec<String>,
    /// One for each assignment. Nothing if it has no result for this student.
    pub marks: Vec<Option<TermMark>>,
    pub total: f64,
    /// Missing work counts as 0. Work that has no score yet is left out.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub average: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Term {
    /// The headings of the class list's other columns.
    pub headings: Vec<String>,
    /// In the list's order, and then the students who are not on it.
    pub rows: Vec<TermRow>,
    /// The average of each assignment's scores.
    pub averages: Vec<Option<f64>>,
    /// Whose export the list is.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub platform: Option<Platform>,
}

impl TermRow {
    pub(super) fn score(&self, assignment: usize) -> Option<f64> {
        self.marks[assignment].as_ref()?.score
    }
}

pub fn term_gradebook(list: &ClassList, assignments: &[TermAssignment]) -> Term {
    let new_row = |student: &Student, cells: Option<&Vec<String>>| TermRow {
        student: student.clone(),
        is_listed: cells.is_some(),
        cells: cells.cloned().unwrap_or_else(|| vec![String::new(); list.headings.len()]),
        marks: vec![None; assignments.len()],
        total: 0.0,
        average: None,
    };
    let listed = list.students.iter().zip(&list.cells);
    let mut rows: Vec<_> = listed.map(|(student, cells)| new_row(student, Some(cells))).collect();
    let mut by_number: HashMap<_, _> = list.students.iter().map(Student::key).zip(0..).collect();
    let (by_name, mut former) = (rows_by_name(list), HashMap::new());
    for (column, assignment) in assignments.iter().enumerate() {
        let mut numbered: Vec<_> = assignment.results.iter().collect();
        // Whoever has a listed number takes their row before anyone can take it by name.
        numbered.sort_by_key(|result| !by_number.contains_key(result.student.key()));
        for result in numbered {
            let student = &result.student;
            let named = || {
                let row = (*by_name.get(&name_key(&student.name))?)?;
                rows[row].marks[column].is_none().then_some(row)
            };
            let row = match seat_of(student, &list.students) {
                Seat::Moved(row) if rows[row].marks[column].is_none() => row,
                Seat::Moved(_) | Seat::Lost => {
                    *former.entry((student.key(), &student.name)).or_insert(rows.len())
                }
                Seat::Kept => {
                    by_number.get(student.key()).copied().or_else(named).unwrap_or_else(|| {
                        by_number.insert(student.key(), rows.len());
                        rows.len()
                    })
                }
            };
            if row == rows.len() {
                rows.push(new_row(student, None));
            }
            add_result(&mut rows[row], column, result);
        }
    }
    for row in &mut rows {
        let counted = |mark: &TermMark| mark.score.or(mark.is_missing.then_some(0.0));
        let scores: Vec<_> = row.marks.iter().flatten().filter_map(counted).collect();
        // `sum()` would give -0 for a student with no scores.
        (row.total, row.average) = (scores.iter().fold(0.0, |a, b| a + b), average(&scores));
    }
    let scores_in = |column| rows.iter().filter_map(|row| row.score(column)).collect::<Vec<_>>();
    let averages = (0..assignments.len()).map(|column| average(&scores_in(column))).collect();
    let platform = list.export.as_ref().map(|export| export.platform);
    Term { headings: list.headings.clone(), rows, averages, platform }
}

/// The rows of the students who go by a platform's id; or nothing, for a name that two share. Their
/// earlier results may bear another number, since Moodle gives new ids for each assignment.
fn rows_by_name(list: &ClassList) -> HashMap<Vec<String>, Option<usize>> {
    let mut rows = HashMap::new();
    let Some(export) = &list.export else { return rows };
    for (&row, cells) in &export.rows {
        let Student { number, name } = &list.students[row];
        let goes_by_id = !name.is_empty() && export.id(cells).as_ref() == Some(number);
        let only = goes_by_id.then_some(row);
        rows.entry(name_key(name)).and_modify(|shared| *shared = None).or_insert(only);
    }
    rows
}

/// Of two results for one student, as under `01` and `1`, the first with a score counts.
fn add_result(row: &mut TermRow, column: usize, result: &TermResult) {
    let TermResult { student, score, is_late, is_missing, comment } = result.clone();
    let mark = TermMark { score: score.filter(|s| s.is_finite()), is_late, is_missing, comment };
    let rank = |mark: &TermMark| (mark.score.is_some(), !mark.is_missing);
    let held = row.marks[column].take().filter(|held| rank(held) >= rank(&mark));
    row.marks[column] = held.or(Some(mark));
    if row.student.name.is_empty() {
        row.student.name = student.name;
    }
}

pub(super) fn average(scores: &[f64]) -> Option<f64> {
    (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
}
