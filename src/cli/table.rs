//! The table by student that `check` and `judge --each` share: as text, JSON or CSV.

use crate::{Failure, files, prose};
use clap::ArgMatches;
use leitai::csv;
use leitai::homework::{Diagnosis, Explanation, Report, Row, Status};
use leitai::settings::Named;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::PathBuf;
use unicode_width::UnicodeWidthStr;

/// What the table shows for one file beyond its diagnosis.
pub struct Mark {
    pub verdict: &'static str,
    pub link: Option<String>,
    /// For a judged program: its points out of 100, and its verdict on each case.
    pub score: Option<(u32, Vec<&'static str>)>,
}

pub fn print(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    rows.iter().try_for_each(|row| {
        let pad =
            |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
        writeln!(out, "{}", row.iter().zip(&widths).map(pad).collect::<String>().trim_end())
    })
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

fn cells(report: &Report, mark: &dyn Fn(&Row, &Diagnosis) -> Mark) -> Vec<Vec<String>> {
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
        let who = [&row.student.number, &row.student.name, &row.file].map(files::shown);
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

/// Prints the report as the flags ask. A lone file is explained in full.
pub fn report(
    args: &ArgMatches,
    out: &mut dyn Write,
    report: &Report,
    mark: &dyn Fn(&Row, &Diagnosis) -> Mark,
) -> Result<(), Failure> {
    if let Some(path) = args.get_one::<PathBuf>("csv") {
        let rows: String = cells(report, mark).iter().map(|row| csv::row(row)).collect();
        files::write(path, csv::BYTE_ORDER_MARK.to_owned() + &rows)?;
    }
    if args.get_flag("json") {
        let mut entries = Vec::new();
        for row in &report.rows {
            match &row.diagnosis {
                Some(diagnosis) => entries.push(json(row, diagnosis, mark(row, diagnosis))),
                None => eprintln!("{}", t!("missing-student", "number": row.student.number)),
            }
        }
        writeln!(out, "{:#}", Value::from(entries))?;
    } else if let [row @ Row { diagnosis: Some(diagnosis), .. }] = &report.rows[..] {
        let Mark { verdict, link, score } = mark(row, diagnosis);
        writeln!(
            out,
            "{}",
            t!("in-file", "file": files::shown(&row.file), "cause": t!(format!("verdict-{verdict}")))
        )?;
        score.map_or(Ok(()), |(points, _)| writeln!(out, "{}", t!("score", "points": points)))?;
        prose::explain(out, diagnosis)?;
        link.map_or(Ok(()), |link| writeln!(out, "\n{}", t!("replay-link", "link": link)))?;
    } else {
        print(out, &cells(report, mark))?;
        prose::ranking(out, report)?;
    }
    Ok(())
}
