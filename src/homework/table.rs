//! The table by student, as codes: a caller only puts each cell into words.

use super::class::{Report, Row, Status};
use super::diagnosis::{Diagnosis, DiagnosisSummary, passes};
use crate::settings::Named;
use serde::Serialize;

named! {
    /// Each has a heading `column-<name>`.
    #[non_exhaustive]
    TableColumn {
        /// The student number. This column is always there.
        Student = "student",
        /// From the class list.
        Name = "name",
        /// The path of the hand-in.
        File = "file",
        /// Empty for a listed student who handed in once.
        Status = "status",
        /// The diagnosis's, or the judge's own.
        Verdict = "verdict",
        /// Only a judged program has one.
        Score = "score",
        /// Why the verdict is what it is.
        Explanation = "explanation",
    }
}

/// What one row has in one column.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TableCell {
    /// Nothing to say.
    Empty,
    /// As a student or a class list wrote it, so it may hold control characters.
    Text(String),
    /// Has a message `status-<name>`.
    Status(Status),
    /// Has a message `verdict-<code>`.
    Verdict {
        /// A [`Verdict`](super::Verdict)'s name, or one of the judge's own.
        code: &'static str,
        /// Whether it counts as right.
        passes: bool,
    },
    /// Points out of 100.
    Score(u32),
    /// A diagnosis in brief.
    Summary(DiagnosisSummary),
}

/// What a hand-in was given.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// A [`Verdict`](super::Verdict)'s name, or one of the judge's own, such as `crash`.
    pub verdict: &'static str,
    /// Points out of 100, for a judged program.
    pub score: Option<u32>,
}

impl Mark {
    /// A verdict with its points, if it has any.
    pub fn new(verdict: &'static str, score: Option<u32>) -> Mark {
        Mark { verdict, score }
    }
}

/// A [`Report`] laid out. A column in which every cell is empty is left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ClassTable {
    /// From left to right.
    pub columns: Vec<TableColumn>,
    /// One for each of the report's rows, in its order, with a cell for each column.
    pub rows: Vec<Vec<TableCell>>,
}

impl Report {
    /// The table for answers handed in: each has its diagnosis's verdict, and no score.
    pub fn table(&self) -> ClassTable {
        self.table_with(|_, diagnosis| Mark::new(diagnosis.verdict.name(), None))
    }

    /// The table with a judge's own marks. `mark` is asked once about each row that has a file.
    pub fn table_with(&self, mark: impl Fn(&Row, &Diagnosis) -> Mark) -> ClassTable {
        let mark_of = |row: &Row| Some(mark(row, row.diagnosis.as_ref()?));
        let marked: Vec<_> = self.rows.iter().map(|row| (row, mark_of(row))).collect();
        let is_used = |&column: &TableColumn| {
            column == TableColumn::Student
                || marked.iter().any(|&(row, mark)| cell(column, row, mark).is_some())
        };
        let columns: Vec<_> = TableColumn::ALL.iter().copied().filter(is_used).collect();
        let cells = |&(row, mark)| {
            let cell = |&column| cell(column, row, mark).unwrap_or(TableCell::Empty);
            columns.iter().map(cell).collect()
        };
        ClassTable { rows: marked.iter().map(cells).collect(), columns }
    }
}

fn cell(column: TableColumn, row: &Row, mark: Option<Mark>) -> Option<TableCell> {
    let text = |text: &str| (!text.is_empty()).then(|| TableCell::Text(text.into()));
    match column {
        TableColumn::Student => text(&row.student.number),
        TableColumn::Name => text(&row.student.name),
        TableColumn::File => text(&row.file),
        TableColumn::Status => {
            (row.status != Status::Present).then_some(TableCell::Status(row.status))
        }
        TableColumn::Verdict => {
            let code = mark?.verdict;
            Some(TableCell::Verdict { code, passes: passes(code) })
        }
        TableColumn::Score => mark?.score.map(TableCell::Score),
        TableColumn::Explanation => row.diagnosis.as_ref()?.summary().map(TableCell::Summary),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::homework::{Verdict, read_roster};

    fn report(roster: &str) -> Report {
        let marked = vec![("1.txt".into(), Diagnosis::plain(Verdict::Accepted))];
        Report::new(marked, &read_roster(roster).unwrap().value)
    }

    fn text(text: &str) -> TableCell {
        TableCell::Text(text.into())
    }

    #[test]
    fn a_column_that_nobody_has_is_left_out() {
        let table = report("").table();
        assert_eq!(table.columns, [TableColumn::Student, TableColumn::File, TableColumn::Verdict]);
        assert_eq!(
            table.rows,
            [[text("1"), text("1.txt"), TableCell::Verdict { code: "accepted", passes: true }]]
        );
    }

    #[test]
    fn a_judges_mark_is_shown_and_a_missing_student_has_none() {
        use TableCell::{Empty, Score};
        let table = report("1 Wang\n2 Li").table_with(|_, _| Mark::new("crash", Some(40)));
        let crash = TableCell::Verdict { code: "crash", passes: false };
        let missing = TableCell::Status(Status::Missing);
        assert_eq!(
            table.rows[0],
            [text("1"), text("Wang"), text("1.txt"), Empty, crash, Score(40)]
        );
        assert_eq!(table.rows[1], [text("2"), text("Li"), Empty, missing, Empty, Empty]);
    }
}
