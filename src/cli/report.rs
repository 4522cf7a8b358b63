//! The report by student that `check` and `judge` share: as text, JSON or CSV.

use crate::class::{Class, Line};
use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::links::Links;
use crate::{args, console, csv_file, findings, prose, table};
use clap::ArgMatches;
use leitai::homework::{
    Diagnosis, DiagnosisSummary, Explanation, Mark, Report, Row, TableCell, TableColumn, passes,
};
use leitai::judge::Judgement;
use leitai::settings::Named;
use serde_json::{Value, json};
use std::io::{self, Write};

/// In place of a verdict: nothing here can build the source, or nobody knows the answer's input.
pub const NOT_JUDGED: &str = "not-judged";

/// A row with all that the report shows of it.
pub struct Marked<'a> {
    pub row: Row,
    pub mark: Mark,
    pub link: Option<String>,
    /// For a program, what the judge found, and where its replays are.
    pub judged: Option<(&'a Judgement, &'a Links<'a>)>,
    /// An explanation that says more than the diagnosis can.
    pub remark: Option<String>,
    /// Where it stands in its class, unless it is a program of the user's.
    pub line: Option<(&'a Class, &'a Line<'a>)>,
}

impl<'a> Marked<'a> {
    /// With its diagnosis's verdict.
    pub fn new(row: Row) -> Self {
        let verdict = row.diagnosis.as_ref().map_or("", |diagnosis| diagnosis.verdict.name());
        let mark = Mark::new(verdict, None);
        Marked { row, mark, link: None, judged: None, remark: None, line: None }
    }

    pub fn in_class(class: &'a Class, line: &'a Line, diagnosis: Diagnosis) -> Self {
        Marked { line: Some((class, line)), ..Marked::new(class.row(line, diagnosis)) }
    }

    /// A missing hand-in is not wrong.
    pub fn is_fine(&self) -> bool {
        self.row.diagnosis.is_none() || passes(self.mark.verdict)
    }

    fn counts(&self) -> bool {
        self.line.is_none_or(|(_, line)| line.counts)
    }

    fn judgement(&self) -> Option<&Judgement> {
        self.judged.map(|(judgement, _)| judgement)
    }

    fn first_replay(&self) -> Option<String> {
        let (judgement, links) = self.judged?;
        links.to(judgement.findings.first()?.replay.as_ref()?)
    }

    fn explanation(&self, layout: Layout) -> String {
        let Some(diagnosis) = &self.row.diagnosis else {
            return self.line.and_then(|(class, line)| class.perhaps(line)).unwrap_or_default();
        };
        let is_unexplained = diagnosis.summary() == Some(DiagnosisSummary::Unexplained);
        // The teacher's own problem has no rungs, and no diagnosis.
        let is_said = |own: &Judgement| own.verdict == "build-failed" || own.rungs.is_empty();
        match (&self.remark, self.judgement()) {
            (Some(remark), _) => remark.clone(),
            (_, Some(own)) if layout == Layout::Findings || is_unexplained || is_said(own) => {
                findings::brief(own)
            }
            _ => prose::summary_of(diagnosis),
        }
    }
}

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
    all: &[Marked],
) -> Result<(), Failure> {
    let has_commands =
        ["build", "program"].iter().any(|id| args.try_contains_id(id).unwrap_or(false));
    let layout = if has_commands { Layout::Released } else { Layout::Findings };
    let rows: Vec<&Marked> = all.iter().collect();
    let saved = csv.map_or(Ok(()), |csv| csv.write(&csv_file::text(&cells(&rows, layout))));
    let printed = console::print(|out| match all {
        _ if args.get_flag("json") => print_json(out, all),
        [only @ Marked { row: Row { diagnosis: Some(diagnosis), .. }, .. }] => {
            print_in_full(out, only, diagnosis)
        }
        _ => {
            args::note_unused(args, &["page"], |flag| t!("unused-in-table", "flag": flag));
            let counted: Vec<&Marked> = all.iter().filter(|marked| marked.counts()).collect();
            table::print(out, &cells(&counted, Layout::Findings))
                .and_then(|()| print_ranking(out, &counted))
        }
    });
    saved.and(printed)
}

fn report_of(all: &[&Marked]) -> Report {
    Report::of_rows(all.iter().map(|marked| marked.row.clone()).collect())
}

fn print_json(out: &mut dyn Write, all: &[Marked]) -> io::Result<()> {
    let mut entries = Vec::new();
    for marked in all {
        match &marked.row.diagnosis {
            Some(diagnosis) => entries.push(json(marked, diagnosis)),
            None => console::log(&t!("missing-student", "number": marked.row.student.number)),
        }
    }
    writeln!(out, "{:#}", Value::from(entries))
}

fn print_in_full(out: &mut dyn Write, marked: &Marked, diagnosis: &Diagnosis) -> io::Result<()> {
    // A known mistake has a replay of its own.
    let link = marked.first_replay().filter(|_| diagnosis.mistakes.is_empty());
    let verdict = t!(format!("verdict-{}", marked.mark.verdict));
    writeln!(out, "{}", t!("in-file", "file": printable(&marked.row.file), "cause": verdict))?;
    if let Some(points) = marked.mark.score {
        writeln!(out, "{}", t!("score", "points": points))?;
    }
    match (&marked.remark, marked.judgement()) {
        (Some(remark), _) => writeln!(out, "{remark}")?,
        (_, Some(judgement)) => findings::explain(out, judgement)?,
        _ => prose::explain(out, diagnosis)?,
    }
    let link = link.or(marked.link.clone());
    link.map_or(Ok(()), |link| writeln!(out, "\n{}", t!("replay-link", "link": link)))
}

fn print_ranking(out: &mut dyn Write, all: &[&Marked]) -> io::Result<()> {
    let report = report_of(all);
    // A program that makes no known mistake still has its finding.
    let is_judged = all.iter().any(|marked| marked.judged.is_some());
    let unexplained = if is_judged { 0 } else { report.unexplained };
    if report.ranking.is_empty() && unexplained == 0 {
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
    if unexplained > 0 {
        rows.push(vec![t!("unexplained"), unexplained.to_string()]);
    }
    writeln!(out)?;
    table::print(out, &rows)
}

fn json(marked: &Marked, diagnosis: &Diagnosis) -> Value {
    let (Marked { row, mark, .. }, judgement) = (marked, marked.judgement());
    let cases = judgement.map(|own| own.cases.iter().map(|case| case.verdict).collect::<Vec<_>>());
    let found = marked.judged.map(|(judgement, links)| {
        let json = |finding| without_nulls(findings::json(finding, links));
        judgement.findings.iter().map(json).collect::<Vec<_>>()
    });
    let file = marked.line.and_then(|(class, line)| class.file_of(line));
    let likely = marked.line.map(|(_, line)| line.entry.candidates.iter().map(|own| &own.number));
    let ids = |all: &[Explanation]| all.iter().map(|why| why.ids.clone()).collect::<Vec<_>>();
    without_nulls(json!({
        "file": row.file,
        "verdict": mark.verdict,
        "mistakes": ids(&diagnosis.mistakes),
        "readings": ids(&diagnosis.readings),
        "student": row.student.number,
        "status": if mark.verdict == NOT_JUDGED { "ignored" } else { row.status.name() },
        "counts": marked.counts(),
        "modified": file.map(|file| &file.modified).filter(|time| !time.is_empty()),
        "flaw": file.and_then(|file| file.flaw),
        "candidates": likely.map(Iterator::collect::<Vec<_>>).filter(|all| !all.is_empty()),
        "message": marked.explanation(Layout::Released),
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

/// The table in words, under its headings.
fn cells(all: &[&Marked], layout: Layout) -> Vec<Vec<String>> {
    let mark = |row: &Row| all.iter().find(|own| own.row.file == row.file).map(|own| own.mark);
    let table = report_of(all).table_with(|row, _| mark(row).expect("the rows are these"));
    let places = (0..).zip(&table.columns).filter(|(_, own)| **own != TableColumn::Explanation);
    let mut columns: Vec<(&str, Vec<String>)> = places
        .map(|(at, own)| (own.name(), table.rows.iter().map(|row| cell(&row[at])).collect()))
        .collect();
    let why = |marked: &&Marked| {
        let judgement = marked.judgement().filter(|_| layout == Layout::Findings);
        (marked.explanation(layout), judgement.map(findings::failing_input).unwrap_or_default())
    };
    let (explanations, inputs): (Vec<_>, Vec<_>) = all.iter().map(why).unzip();
    let last = [(TableColumn::Explanation.name(), explanations), ("failing-input", inputs)];
    columns.extend(last.into_iter().filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())));
    let headings = columns.iter().map(|(name, _)| t!(format!("column-{name}"))).collect();
    let row = |at: usize| columns.iter().map(|(_, cells)| cells[at].clone()).collect();
    [headings].into_iter().chain((0..all.len()).map(row)).collect()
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
