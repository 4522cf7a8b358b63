//! `leitai check`.

use crate::class::{Class, flaw_of, note_table};
use crate::failure::{InFile, Outcome, printable};
use crate::language::{refusal, say};
use crate::report::Report;
use crate::{args, console, csv_file, files, hand_ins, inputs};
use clap::ArgMatches;
use leitai::classroom::gradebook::{AnswerMarking, Doubt, HandInKind, Inputs, cases_dealt};
use leitai::classroom::{ClassFile, Sorter, is_clutter, is_named_input};
use leitai::problem::{AnswerKey, StepCheck};
use leitai::refusal::{Cause, Refusal};
use leitai::text::INPUT_LIMIT;
use leitai::verdict::Verdict;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

pub fn run(args: &ArgMatches) -> Outcome {
    note_unused_flags(args);
    let (problem, rules) = inputs::batch_problem(args)?;
    let outputs: Vec<&PathBuf> = args.get_many("outputs").into_iter().flatten().collect();
    let found = hand_ins::find(args, &outputs)?;
    let csv = csv_file::destination(args, &[&inputs::named(args)[..], &found].concat())?;

    let path: &PathBuf = args::value(args, "input");
    let seed = args.get_flag("dealt").then(|| path.to_string_lossy());
    let input = if seed.is_some() { String::new() } else { files::read(path, INPUT_LIMIT)? };
    let key = seed.is_none().then(|| problem.answer_key(&[&input])).transpose().in_file(path)?;
    key.iter().for_each(|key| console::log_notes(key.notes()));

    let mut files = files::unpack(&found, outputs[0], |_| true)?;
    if let Some(key) = key.filter(|_| args.get_flag("steps")) {
        let logs = logs_among(files, &outputs);
        if logs.is_empty() {
            return Err(hand_ins::none_in(outputs[0]));
        }
        return check_steps(args, &*key, logs);
    }
    // One file that is named is the answer, whatever it is called.
    if let [only] = &mut files[..]
        && is_named(only, &outputs)
    {
        only.counts = Some(true);
    }
    let sorter = Sorter { problem: Some(&*problem), ..Sorter::default() };
    let class = Class::sort(args, files, sorter, HandInKind::Answers)?;

    let inputs = seed.as_deref().map_or(Inputs::Shared(&input), |seed| {
        let given = args.get_one::<u8>("cases").map(|&cases| cases.into());
        let cases = given
            .unwrap_or_else(|| cases_dealt(&*problem, seed, &class.files, &class.sorted.entries));
        Inputs::Dealt { seed, cases: Some(cases) }
    });
    let strict = args.get_flag("strict");
    let marking = AnswerMarking { problem: &*problem, rules: &rules, inputs, strict };
    let answers = marking.mark(&class.files, &class.sorted.entries, &mut |_| {}).in_file(path)?;
    let report = Report::new(args, &class, &answers.judgements);
    let rows = &report.gradebook.rows;
    class.note_choices(rows);
    if rows.iter().all(|row| row.files.is_empty()) {
        return Err(hand_ins::none_in(outputs[0]));
    }
    report.deliver(csv)?;
    if let Some(doubt) = &answers.doubt {
        note_doubt(doubt, inputs, path, &class.files);
    }
    // A missing hand-in has no verdict, and is not wrong.
    Ok(rows.iter().filter(|row| row.counts).filter_map(|row| row.verdict).all(Verdict::passes))
}

fn is_named(file: &ClassFile, outputs: &[&PathBuf]) -> bool {
    outputs.iter().any(|path| **path == Path::new(&file.path))
}

/// A file that is named is a log, whatever it looks like.
fn logs_among(files: Vec<ClassFile>, outputs: &[&PathBuf]) -> Vec<ClassFile> {
    let tables = Sorter::default().sort(&files).tables;
    let mut logs = Vec::new();
    for (index, file) in files.into_iter().enumerate() {
        let is_named = is_named(&file, outputs);
        if !is_named && tables.contains(&index) {
            note_table(&file);
        } else if is_named || !(is_clutter(&file.path) || is_named_input(&file.path)) {
            logs.push(file);
        }
    }
    logs
}

fn note_doubt(doubt: &Doubt, inputs: Inputs, path: &Path, files: &[ClassFile]) {
    let count = t!("doubt", "wrong": doubt.wrong, "marked": doubt.marked);
    let advice = match (inputs, doubt.better_input, doubt.better_cases) {
        (_, Some(index), _) => t!("doubt-better-input", "file": printable(&files[index].path)),
        (.., Some(cases)) => {
            t!("doubt-better-cases", "cases": cases) + &format!(" (--cases {cases})")
        }
        (Inputs::Dealt { .. }, ..) => t!("doubt-seed", "seed": printable(path)),
        (Inputs::Shared(_), ..) => t!("doubt-input", "source": printable(path)),
    };
    console::log_note(&format!("{count} {advice}"));
}

fn note_unused_flags(args: &ArgMatches) {
    let (flags, why): (&[_], _) = match args.get_flag("steps") {
        true => (&["strict", "page"], "unused-with"),
        false => (&["case"], "unused-without"),
    };
    args::note_unused(args, flags, |flag| t!(why, "flag": flag, "other": "--steps"));
}

fn check_steps(args: &ArgMatches, key: &dyn AnswerKey, logs: Vec<ClassFile>) -> Outcome {
    let case = *args::value(args, "case");
    // A case that the input lacks is the caller's mistake, and no student's.
    if let no_such_case @ Err(Refusal { cause: Cause::OutOfRange { .. }, .. }) =
        key.check_steps(case, "")
    {
        no_such_case.in_file(Path::new("--case"))?;
    }
    let (mut entries, mut lines, mut all_right) = (Vec::new(), Vec::new(), true);
    for log in logs {
        let file = &log.path;
        let checked =
            log.flaw.map_or_else(|| key.check_steps(case, &log.text), |flaw| Err(flaw.into()));
        let (verdict, message) = match &checked {
            Ok(check @ StepCheck::Right { .. }) => (Verdict::Accepted, say("steps", check)),
            Ok(check) => (Verdict::Wrong, say("steps", check)),
            Err(error) => (Verdict::Unreadable, flaw_of(&log).unwrap_or_else(|| refusal(error))),
        };
        all_right &= verdict.passes();
        lines.push(t!("in-file", "file": printable(file), "cause": message));
        entries.push(json!({
            "file": file,
            "verdict": verdict,
            "mistakes": [],
            "message": message,
            "steps": checked.ok(),
        }));
    }
    let text = if args.get_flag("json") {
        format!("{:#}", Value::from(entries))
    } else {
        lines.join("\n")
    };
    console::print(|out| writeln!(out, "{text}"))?;
    Ok(all_right)
}
