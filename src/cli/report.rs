//! The report by student that `check` and `judge` share: as text, JSON or CSV.

use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::links::Links;
use crate::{args, console, csv_file, findings, prose, table};
use clap::ArgMatches;
use leitai::homework::{
    Diagnosis, DiagnosisSummary, Explanation, Mark, Report, Row, TableCell, TableColumn,
};
use leitai::judge::Judgement;
use leitai::settings::Named;
use serde_json::{Value, json};
use std::io::{self, Write};

/// What the report shows for one file beyond its diagnosis.
pub struct Marked<'a> {
    pub mark: Mark,
    pub link: Option<String>,
    /// For a program, what the judge found, and where its replays are.
    pub judged: Option<(&'a Judgement, &'a Links<'a>)>,
}

impl Marked<'_> {
    pub fn new(mark: Mark, link: Option<String>) -> Self {
        Marked { mark, link, judged: None }
    }

    fn first_replay(&self) -> Option<String> {
        let (judgement, links) = self.judged?;
        Some(links.to(judgement.findings.first()?.replay.as_ref()?))
    }
}

type MarkOf<'a> = &'a dyn Fn(&Row, &Diagnosis) -> Marked<'a>;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// A program's first finding is its explanation, and its failing input has a column.
    Findings,
    /// The CSV of a call that 0.1.0 took, which a spreadsheet may rely on. A finding stands only
    /// where that release could not say why a program is wrong or did not build.
    Released,
}

/// Prints the report as the flags ask, and saves it. If either fails, the other is still done.
pub fn deliver(
    args: &ArgMatches,
    csv: Option<FileDestination>,
    report: &Report,
    mark: MarkOf,
) -> Result<(), Failure> {
    let has_commands =
        ["build", "program"].iter().any(|id| args.try_contains_id(id).unwrap_or(false));
    let layout = if has_commands { Layout::Released } else { Layout::Findings };
    let saved = csv.map_or(Ok(()), |csv| csv.write(&csv_file::text(&cells(report, mark, layout))));
    let printed = console::print(|out| match &report.rows[..] {
        _ if args.get_flag("json") => print_json(out, report, mark),
        [row @ Row { diagnosis: Some(diagnosis), .. }] => {
            print_in_full(out, row, diagnosis, mark(row, diagnosis))
        }
        _ => {
            args::note_unused(args, &["page"], |flag| t!("unused-in-table", "flag": flag));
            table::print(out, &cells(report, mark, Layout::Findings))
                .and_then(|()| print_ranking(out, report))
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
    marked: Marked,
) -> io::Result<()> {
    // A known mistake has a replay of its own.
    let link = marked.first_replay().filter(|_| diagnosis.mistakes.is_empty()).or(marked.link);
    let mark = marked.mark;
    let verdict = t!(format!("verdict-{}", mark.verdict));
    writeln!(out, "{}", t!("in-file", "file": printable(&row.file), "cause": verdict))?;
    if let Some(points) = mark.score {
        writeln!(out, "{}", t!("score", "points": points))?;
    }
    match marked.judged {
        Some((judgement, _)) => findings::explain(out, judgement)?,
        None => prose::explain(out, diagnosis)?,
    }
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

fn json(row: &Row, diagnosis: &Diagnosis, marked: Marked) -> Value {
    let (mark, judgement) = (marked.mark, marked.judged.map(|(judgement, _)| judgement));
    let cases = judgement.map(|own| own.cases.iter().map(|case| case.verdict).collect::<Vec<_>>());
    let found = marked.judged.map(|(judgement, links)| {
        let json = |finding| without_nulls(findings::json(finding, links));
        judgement.findings.iter().map(json).collect::<Vec<_>>()
    });
    let is_marked = mark.verdict != findings::NOT_JUDGED;
    let ids = |all: &[Explanation]| all.iter().map(|why| why.ids.clone()).collect::<Vec<_>>();
    without_nulls(json!({
        "file": row.file,
        "verdict": mark.verdict,
        "mistakes": ids(&diagnosis.mistakes),
        "readings": ids(&diagnosis.readings),
        "student": row.student.number,
        "status": if is_marked { row.status.name() } else { "ignored" },
        "message": explanation(diagnosis, judgement, Layout::Released),
        "difference": diagnosis.difference,
        "explanations": diagnosis.mistakes,
        "probes": diagnosis.probes,
        "error": diagnosis.error,
        "link": marked.link.clone().or(marked.first_replay()),
        "score": mark.score,
        "cases": cases,
        "findings": found,
        "rungs": judgement.map(|judgement| &judgement.rungs),
    }))
}

fn without_nulls(mut object: Value) -> Value {
    object
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}

fn explanation(diagnosis: &Diagnosis, judgement: Option<&Judgement>, layout: Layout) -> String {
    let is_unexplained = diagnosis.summary() == Some(DiagnosisSummary::Unexplained);
    match judgement {
        Some(own)
            if layout == Layout::Findings || is_unexplained || own.verdict == "build-failed" =>
        {
            findings::brief(own)
        }
        _ => prose::summary_of(diagnosis),
    }
}

/// The table in words, under its headings.
fn cells(report: &Report, mark: MarkOf, layout: Layout) -> Vec<Vec<String>> {
    let table = report.table_with(|row, diagnosis| mark(row, diagnosis).mark);
    let places = (0..).zip(&table.columns).filter(|(_, own)| **own != TableColumn::Explanation);
    let mut columns: Vec<(&str, Vec<String>)> = places
        .map(|(at, own)| (own.name(), table.rows.iter().map(|row| cell(&row[at])).collect()))
        .collect();
    let why = |row: &Row| {
        let diagnosis = row.diagnosis.as_ref()?;
        let judgement = mark(row, diagnosis).judged.map(|(judgement, _)| judgement);
        let input = judgement.filter(|_| layout == Layout::Findings).map(findings::failing_input);
        Some((explanation(diagnosis, judgement, layout), input.unwrap_or_default()))
    };
    let (explanations, inputs): (Vec<_>, Vec<_>) =
        report.rows.iter().map(|row| why(row).unwrap_or_default()).unzip();
    let last = [(TableColumn::Explanation.name(), explanations), ("failing-input", inputs)];
    columns.extend(last.into_iter().filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())));
    let headings = columns.iter().map(|(name, _)| t!(format!("column-{name}"))).collect();
    let row = |at: usize| columns.iter().map(|(_, cells)| cells[at].clone()).collect();
    [headings].into_iter().chain((0..report.rows.len()).map(row)).collect()
}

fn cell(cell: &TableCell) -> String {
    match cell {
        TableCell::Text(text) => printable(text),
        TableCell::Status(status) => t!(format!("status-{}", status.name())),
        TableCell::Verdict { code, .. } => t!(format!("verdict-{code}")),
        TableCell::Score(points) => points.to_string(),
        _ => String::new(),
    }
}
