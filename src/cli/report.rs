//! Draws a gradebook for `check` and `judge`: as text, JSON or CSV.

use crate::class::Class;
use crate::copies::Copies;
use crate::destination::FileDestination;
use crate::failure::{Failure, printable};
use crate::language::verdict_name;
use crate::links::Links;
use crate::{args, console, csv_file, findings, table};
use clap::ArgMatches;
use leitai::classroom::gradebook::{Column, Gradebook, Row, Status};
use leitai::judge::{Finding, Judgement, Replay};
use leitai::problem::{Diagnosis, Explanation};
use leitai::refusal::Refusal;
use leitai::settings::Named;
use leitai::verdict::Verdict;
use serde_json::{Value, json};
use std::io::{self, Write};

pub struct Report<'a> {
    args: &'a ArgMatches,
    class: &'a Class,
    /// By a file's index.
    judgements: &'a [Option<Judgement>],
    pub gradebook: Gradebook,
    /// `None` unless the programs were compared.
    pub copies: Option<Copies>,
    links: Links<'a>,
}

impl<'a> Report<'a> {
    pub fn new(
        args: &'a ArgMatches,
        class: &'a Class,
        judgements: &'a [Option<Judgement>],
    ) -> Self {
        let (gradebook, links) = (class.gradebook(judgements), Links::new(args));
        Report { args, class, judgements, gradebook, copies: None, links }
    }

    /// Prints it as the flags ask, and saves it. If either fails, the other is still done.
    pub fn deliver(&self, csv: Option<FileDestination>) -> Result<(), Failure> {
        let rows = &self.gradebook.rows;
        let cells = self.cells(rows.iter().filter(|row| row.counts));
        let saved = csv.map_or(Ok(()), |csv| csv.write(&csv_file::text(&cells)));
        let printed = console::print(|out| match &rows[..] {
            _ if self.args.get_flag("json") => self.print_json(out),
            [only @ Row { verdict: Some(verdict), .. }] => self.print_in_full(out, only, *verdict),
            _ => {
                args::note_unused(self.args, &["page"], |flag| t!("unused-in-table", "flag": flag));
                table::print(out, &cells)?;
                self.print_groups(out)?;
                self.copies.iter().try_for_each(|copies| copies.print(out))
            }
        });
        saved.and(printed)
    }

    fn judgement(&self, row: &Row) -> Option<&Judgement> {
        self.judgements[row.file?].as_ref()
    }

    fn path(&self, row: &Row) -> &str {
        row.file.map_or("", |file| &self.class.files[file].path)
    }

    fn explanation(&self, row: &Row) -> String {
        let of_judgement = || self.judgement(row).map(findings::brief);
        row.remark.as_ref().map(findings::words).or_else(of_judgement).unwrap_or_default()
    }

    fn cells<'r>(&self, rows: impl Iterator<Item = &'r Row>) -> Vec<Vec<String>> {
        let columns = &self.gradebook.columns;
        let headings = columns.iter().map(|column| t!(format!("column-{}", column.name())));
        let cells = |row| columns.iter().map(|&column| self.cell(row, column)).collect();
        [headings.collect()].into_iter().chain(rows.map(cells)).collect()
    }

    fn cell(&self, row: &Row, column: Column) -> String {
        match column {
            Column::Student => printable(&row.student.number),
            Column::Name => printable(&row.student.name),
            Column::File => printable(self.path(row)),
            Column::Status if row.status == Status::Present => String::new(),
            Column::Status => t!(format!("status-{}", row.status.name())),
            Column::Verdict => row.verdict.map(verdict_name).unwrap_or_default(),
            Column::Score => row.score.map(|score| score.to_string()).unwrap_or_default(),
            Column::Explanation => self.explanation(row),
            Column::Comment => printable(&row.comment),
            Column::FailingInput => row.failing_input.as_ref().map(printable).unwrap_or_default(),
        }
    }

    fn print_groups(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.gradebook.groups.is_empty() {
            return Ok(());
        }
        let mut cells = vec![vec![t!("column-mistake"), t!("column-students")]];
        for group in &self.gradebook.groups {
            cells.push(vec![findings::reason_name(&group.reason), group.rows.len().to_string()]);
        }
        writeln!(out)?;
        table::print(out, &cells)
    }

    fn print_in_full(&self, out: &mut dyn Write, row: &Row, verdict: Verdict) -> io::Result<()> {
        let file = printable(self.path(row));
        writeln!(out, "{}", t!("in-file", "file": file, "cause": verdict_name(verdict)))?;
        if let Some(points) = row.earned {
            writeln!(out, "{}", t!("score", "points": points))?;
        }
        if let Some(remark) = &row.remark {
            writeln!(out, "{}", findings::words(remark))?;
        }
        let Some(judgement) = self.judgement(row) else { return Ok(()) };
        findings::explain(out, judgement)?;
        // A known mistake is best seen beside the right rules, and any other in the program's own run.
        let is_known = judgement.diagnosis.as_ref().is_some_and(|found| !found.mistakes.is_empty());
        let replay = programs_replay(judgement).filter(|_| !is_known);
        match replay.or(judgement.failed_case.as_ref()).and_then(|replay| self.links.to(replay)) {
            Some(link) => writeln!(out, "\n{}", t!("replay-link", "link": link)),
            None => Ok(()),
        }
    }

    fn print_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut entries = Vec::new();
        for row in &self.gradebook.rows {
            match row.file {
                Some(file) => entries.push(self.json(row, file)),
                None => console::log(&t!("missing-student", "number": row.student.number)),
            }
        }
        writeln!(out, "{:#}", Value::from(entries))
    }

    fn json(&self, row: &Row, file: usize) -> Value {
        let (judgement, flaw) = (self.judgement(row), self.class.facts.files[file].flaw);
        let program = judgement.filter(|judgement| !judgement.cases.is_empty());
        let diagnosis = judgement.and_then(|judgement| judgement.diagnosis.clone());
        let diagnosis = diagnosis.unwrap_or(Diagnosis::plain(Verdict::NotJudged));
        let ids = |all: &[Explanation]| all.iter().map(|why| why.ids.clone()).collect::<Vec<_>>();
        let finding = |finding| without_nulls(findings::json(finding, &self.links));
        let candidates: Vec<_> = row.candidates.iter().map(|student| &student.number).collect();
        let replay = judgement.and_then(|j| j.failed_case.as_ref().or(programs_replay(j)));
        let status = match row.status {
            _ if row.verdict == Some(Verdict::NotJudged) => "ignored",
            Status::OwnerUnknown => Status::Unlisted.name(),
            status => status.name(),
        };
        without_nulls(json!({
            "file": self.path(row),
            "verdict": row.verdict,
            "score": row.earned,
            "mistakes": ids(&diagnosis.mistakes),
            "readings": ids(&diagnosis.readings),
            "student": row.student.number,
            "status": status,
            "counts": row.counts,
            "modified": Some(&self.class.files[file].modified).filter(|time| !time.is_empty()),
            "flaw": flaw,
            "candidates": Some(candidates).filter(|numbers| !numbers.is_empty()),
            "similar": self.copies.as_ref().map(|copies| copies.similar_to(file)),
            "message": self.explanation(row),
            "difference": diagnosis.difference,
            "explanations": diagnosis.mistakes,
            "probes": diagnosis.probes,
            "error": diagnosis.error.or(flaw.filter(|_| !row.is_program).map(Refusal::from)),
            "link": replay.and_then(|replay| self.links.to(replay)),
            "findings": judgement.map(|j| j.findings.iter().map(finding).collect::<Vec<_>>()),
            "cases": program.map(|j| j.cases.iter().map(|case| case.verdict).collect::<Vec<_>>()),
            "rungs": program.map(|judgement| &judgement.rungs),
        }))
    }
}

/// The program's own run on the input of its first finding.
fn programs_replay(judgement: &Judgement) -> Option<&Replay> {
    let first = judgement.findings.first().filter(|first| first.topic != Finding::ANSWER_TOPIC);
    first?.replay.as_ref()
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
