//! The file that Canvas's gradebook imports (`lib/gradebook_importer.rb`).

use super::points::{FULL_SCORE, points, read_points};
use super::table::{TermAssignment, term_gradebook};
use crate::base::csv;
use crate::base::text::caseless;
use crate::classroom::roster::{ClassList, Export, Platform};

/// Canvas finds a student by the second of these, or else by the next two, or else by name.
const STUDENT_HEADINGS: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

struct Column {
    heading: String,
    out_of: f64,
    /// Where Canvas's own export has this assignment, if it does.
    in_export: Option<usize>,
}

pub fn canvas_csv(list: &ClassList, assignments: &[TermAssignment]) -> String {
    let export = list.export.as_ref().filter(|export| export.platform == Platform::Canvas);
    let columns = columns(assignments, export);
    let mut headings = Vec::from(STUDENT_HEADINGS.map(String::from));
    headings.extend(columns.iter().map(|column| column.heading.clone()));
    let mut possible = Vec::from(["Points Possible", "", "", "", ""].map(String::from));
    possible.extend(columns.iter().map(|column| column.out_of.to_string()));
    let mut lines = vec![headings, possible];
    for (index, row) in term_gradebook(list, assignments).rows.iter().enumerate() {
        let (number, name) = (&row.student.number, &row.student.name);
        let exported = list.export.as_ref().and_then(|export| export.rows.get(&index));
        let cell = |column: Option<usize>| exported?.get(column?).cloned();
        let id = list.export.as_ref().zip(exported).and_then(|(export, cells)| export.id(cells));
        let school_number = if id.as_ref() == Some(number) { "" } else { number };
        let under = |heading| cell(export?.headings.iter().position(|other| other == heading));
        let mut line = vec![
            if name.is_empty() { number } else { name }.clone(),
            export.and(id).unwrap_or_default(),
            under("SIS User ID").unwrap_or(school_number.into()),
            under("SIS Login ID").unwrap_or(school_number.into()),
            under("Section").unwrap_or_default(),
        ];
        line.extend(columns.iter().enumerate().map(|(at, column)| {
            // An empty cell would erase the grade that Canvas has.
            let score = row.score(at).map(|score| points(score, column.out_of));
            score.or_else(|| cell(column.in_export)).unwrap_or_default()
        }));
        lines.push(line);
    }
    csv::for_import(&lines)
}

/// An assignment goes into the export's column of the same title, or else becomes a new one.
fn columns(assignments: &[TermAssignment], export: Option<&Export>) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for TermAssignment { title, .. } in assignments {
        // Canvas finds a column by its heading, so two of one heading would both get the first's scores.
        let is_free = |heading: &String| {
            !STUDENT_HEADINGS.contains(&&**heading) && columns.iter().all(|c| c.heading != *heading)
        };
        let existing = export.and_then(|export| {
            let is_same = |heading: &String| {
                title_before_id(heading)
                    .is_some_and(|other| caseless(other) == caseless(title.trim()))
            };
            let at = export.headings.iter().position(|other| is_same(other) && is_free(other))?;
            let out_of = export.points_possible.get(at).and_then(|cell| read_points(cell));
            let (heading, out_of) = (export.headings[at].clone(), out_of.unwrap_or(FULL_SCORE));
            Some(Column { heading, out_of, in_export: Some(at) })
        });
        let column = existing.unwrap_or_else(|| {
            let title = new_title(title);
            let numbered = (1..).map(|copy| match copy {
                1 if !title.is_empty() => title.clone(),
                _ => format!("{title} #{copy}").trim().into(),
            });
            let heading = numbered.into_iter().find(is_free).unwrap_or_default();
            Column { heading, out_of: FULL_SCORE, in_export: None }
        });
        columns.push(column);
    }
    columns
}

/// `Week 3`, from `Week 3 (991)`.
fn title_before_id(heading: &str) -> Option<&str> {
    Some(regex!(r"^(.*)\s\(\d+\)$").captures(heading)?.get(1)?.as_str().trim())
}

/// Canvas would take the 2 of `Duel (2)` for an id, and drop a column that has `Final Score` in it.
fn new_title(title: &str) -> String {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    let title = regex!(r" \((\d+)\)$").replace(&title, " [$1]");
    regex!("(Current|Final|Override) (Score|Points|Grade)").replace_all(&title, "$1-$2").into()
}
