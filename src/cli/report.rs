//! The report by student that `check` and `judge` share: as text, JSON or CSV.

use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::{console, csv_file, prose, table};
use clap::ArgMatches;
use leitai::homework::{Diagnosis, Explanation, Report, Row, Status};
use leitai::settings::Named;
use serde_json::{Value, json};
use std::io::{self, Write};

/// What the table shows for one file beyond its diagnosis.
pub struct Mark {
    pub verdict: &'static str,
    pub link: Option<String>,
    /// For a judged program: its points out of 100, and its verdict on each case.
    pub score: Option<(u32, Vec<&'static str>)>,
}

type MarkOf<'a> = &'a dyn Fn(&Row, &Diagnosis) -> Mark;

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
        _ => table::print(out, &cells(report, mark)).and_then(|()| print_ranking(out, report)),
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
    mark: Mark,
) -> io::Result<()> {
    let verdict = t!(format!("verdict-{}", mark.verdict));
    writeln!(out, "{}", t!("in-file", "file": printable(&row.file), "cause": verdict))?;
    if let Some((points, _)) = mark.score {
        writeln!(out, "{}", t!("score", "points": points))?;
    }
    prose::explain(out, diagnosis)?;
    mark.link.map_or(Ok(()), |link| writeln!(out, "\n{}", t!("replay-link", "link": link)))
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

fn json(row: &Row, diagnosis: &Diagnosis, mark: Mark) -> Value {
    let ids = |all: &[Explanation]| all.iter().map(|why| why.ids.clone()).collect::<Vec<_>>();
    let (score, cases) = mark.score.unzip();
    let mut entry = json!({
        "file": row.file,
        "verdict": mark.verdict,
        "mistakes": ids(&diagnosis.mistakes),
        "readings": ids(&diagnosis.readings),
        "student": row.student.number,
        "status": row.status,
        "message": prose::summary(diagnosis),
        "difference": diagnosis.difference,
        "explanations": diagnosis.mistakes,
        "probes": diagnosis.probes,
        "error": diagnosis.error,
        "link": mark.link,
        "score": score,
        "cases": cases,
    });
    entry.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    entry
}

fn cells(report: &Report, mark: MarkOf) -> Vec<Vec<String>> {
    let headings = ["student", "name", "file", "status", "verdict", "score", "explanation"];
    let mut rows = vec![headings.map(|id| t!(format!("column-{id}"))).to_vec()];
    for row in &report.rows {
        let marked = row.diagnosis.as_ref().map(|diagnosis| {
            let Mark { verdict, score, .. } = mark(row, diagnosis);
            let score = score.map(|(points, _)| points.to_string()).unwrap_or_default();
            [t!(format!("verdict-{verdict}")), score, prose::summary(diagnosis)]
        });
        let status =
            (row.status != Status::Present).then(|| t!(format!("status-{}", row.status.name())));
        let who = [&row.student.number, &row.student.name, &row.file].map(printable);
        rows.push(
            who.into_iter()
                .chain([status.unwrap_or_default()])
                .chain(marked.unwrap_or_default())
                .collect(),
        );
    }
    // A column that nobody has, such as names without a class list, is left out.
    for column in (1..headings.len()).rev() {
        if rows[1..].iter().all(|row| row[column].is_empty()) {
            rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    rows
}
