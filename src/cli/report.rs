//! The report by student that `check` and `judge` share: as text, JSON or CSV.

use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::{args, console, csv_file, prose, table};
use clap::ArgMatches;
use leitai::homework::{Diagnosis, Explanation, Mark, Report, Row, TableCell};
use leitai::settings::Named;
use serde_json::{Value, json};
use std::io::{self, Write};

/// What the report shows for one file beyond its diagnosis.
pub struct Marked {
    pub mark: Mark,
    /// For a judged program, its verdict on each case.
    pub cases: Option<Vec<&'static str>>,
    pub link: Option<String>,
}

type MarkOf<'a> = &'a dyn Fn(&Row, &Diagnosis) -> Marked;

/// Prints the report as the flags ask, and saves it. If either fails, the other is still done.
pub fn deliver(
    args: &ArgMatches,
    csv: Option<FileDestination>,
    report: &Report,
    mark: MarkOf,
) -> Result<(), Failure> {
    let saved = csv.map_or(Ok(()), |csv| csv.write(&csv_file::text(&cells(report, mark))));
    let printed = console::print(|out| match &report.rows[..] {
        _ if args.get_flag("json") => print_json(out, report, mark),
        [row @ Row { diagnosis: Some(diagnosis), .. }] => {
            print_in_full(out, row, diagnosis, mark(row, diagnosis))
        }
        _ => {
            args::note_unused(args, &["page"], |flag| t!("unused-in-table", "flag": flag));
            table::print(out, &cells(report, mark)).and_then(|()| print_ranking(out, report))
        }
    });
    saved.and(printed)
}

fn print_json(out: &mut dyn Write, report: &Report, mark: MarkOf) -> io::Result<()> {
    let mut entries = Vec::new();
    for row in &report.rows {
        match &row.diagnosis {
            Some(diagnosis) => entries.push(json(row, diagnosis, mark(row, diagnosis))),
            None => console::log(&t!("missing-student", "number": row.student.number)),
        }
    }
    writeln!(out, "{:#}", Value::from(entries))
}

fn print_in_full(
    out: &mut dyn Write,
    row: &Row,
    diagnosis: &Diagnosis,
    Marked { mark, link, .. }: Marked,
) -> io::Result<()> {
    let verdict = t!(format!("verdict-{}", mark.verdict));
    writeln!(out, "{}", t!("in-file", "file": printable(&row.file), "cause": verdict))?;
    if let Some(points) = mark.score {
        writeln!(out, "{}", t!("score", "points": points))?;
    }
    prose::explain(out, diagnosis)?;
    link.map_or(Ok(()), |link| writeln!(out, "\n{}", t!("replay-link", "link": link)))
}

fn print_ranking(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    if report.ranking.is_empty() && report.unexplained == 0 {
        return Ok(());
    }
    let mut rows =
        vec![["column-mistake", "column-certain", "column-possible"].map(|id| t!(id)).to_vec()];
    for tally in &report.ranking {
        rows.push(vec![
            t!(format!("mistake-{}", tally.id)),
            tally.certain.to_string(),
            tally.possible.to_string(),
        ]);
    }
    if report.unexplained > 0 {
        rows.push(vec![t!("unexplained"), report.unexplained.to_string()]);
    }
    writeln!(out)?;
    table::print(out, &rows)
}

fn json(row: &Row, diagnosis: &Diagnosis, Marked { mark, cases, link }: Marked) -> Value {
    let ids = |all: &[Explanation]| all.iter().map(|why| why.ids.clone()).collect::<Vec<_>>();
    let mut entry = json!({
        "file": row.file,
        "verdict": mark.verdict,
        "mistakes": ids(&diagnosis.mistakes),
        "readings": ids(&diagnosis.readings),
        "student": row.student.number,
        "status": row.status,
        "message": prose::summary_of(diagnosis),
        "difference": diagnosis.difference,
        "explanations": diagnosis.mistakes,
        "probes": diagnosis.probes,
        "error": diagnosis.error,
        "link": link,
        "score": mark.score,
        "cases": cases,
    });
    entry.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    entry
}

/// The table in words, under its headings.
fn cells(report: &Report, mark: MarkOf) -> Vec<Vec<String>> {
    let table = report.table_with(|row, diagnosis| mark(row, diagnosis).mark);
    let headings = table.columns.iter().map(|column| t!(format!("column-{}", column.name())));
    let rows = table.rows.iter().map(|row| row.iter().map(cell).collect());
    [headings.collect()].into_iter().chain(rows).collect()
}

fn cell(cell: &TableCell) -> String {
    match cell {
        TableCell::Text(text) => printable(text),
        TableCell::Status(status) => t!(format!("status-{}", status.name())),
        TableCell::Verdict { code, .. } => t!(format!("verdict-{code}")),
        TableCell::Score(points) => points.to_string(),
        TableCell::Summary(summary) => prose::summary(summary),
        _ => String::new(),
    }
}
