//! `leitai check`.

use crate::class::{Class, Line, flaw_of, note_table};
use crate::failure::{InFile, Outcome, printable};
use crate::language::{refusal, say};
use crate::links::Links;
use crate::report::{self, Marked};
use crate::{args, console, csv_file, files, hand_ins, inputs};
use clap::ArgMatches;
use leitai::classroom::{self, ClassFile, Doubt, Inputs, MarkedAnswers, Sorter};
use leitai::homework::{self, Checker, Diagnosis, Mark, StepCheck, Verdict};
use leitai::refusal::{Cause, Refusal};
use leitai::text::INPUT_LIMIT;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

pub fn run(args: &ArgMatches) -> Outcome {
    note_unused_flags(args);
    let homework = inputs::homework(args)?;
    let outputs: Vec<&PathBuf> = args.get_many("outputs").into_iter().flatten().collect();
    let found = hand_ins::find(args, &outputs)?;
    let csv = csv_file::destination(args, &[&inputs::named(args)[..], &found].concat())?;

    let path: &PathBuf = args::value(args, "input");
    let seed = args.get_flag("dealt").then(|| path.to_string_lossy());
    let input = if seed.is_some() { String::new() } else { files::read(path, INPUT_LIMIT)? };
    let checker =
        seed.is_none().then(|| homework.assignment.checker(&[&input])).transpose().in_file(path)?;
    checker.iter().for_each(|checker| console::log_notes(checker.notes()));

    let mut files = files::unpack(&found, outputs[0], |_| true)?;
    if let Some(checker) = checker.filter(|_| args.get_flag("steps")) {
        let logs = logs_among(files, &outputs);
        if logs.is_empty() {
            return Err(hand_ins::none_in(outputs[0]));
        }
        return check_steps(args, &*checker, logs);
    }
    // One file that is named is the answer, whatever it is called.
    if let [only] = &mut files[..]
        && is_named(only, &outputs)
    {
        only.counts = Some(true);
    }
    let mut sorter = Sorter::default();
    sorter.assignment = Some(&*homework.assignment);
    let class = Class::sort(args, files, sorter)?;
    let lines = class.lines(|entry| &entry.answers);
    if lines.iter().all(|line| line.entry.files.is_empty()) {
        return Err(hand_ins::none_in(outputs[0]));
    }

    let cases = args.get_one::<u8>("cases").map(|&cases| cases.into());
    let inputs =
        seed.as_deref().map_or(Inputs::Shared(&input), |seed| Inputs::Dealt { seed, cases });
    let (assignment, strict) = (&*homework.assignment, args.get_flag("strict"));
    let answers = classroom::mark_answers(
        assignment,
        inputs,
        strict,
        &class.files,
        &class.sorted,
        &mut |_| {},
    )
    .in_file(path)?;
    let links = Links::new(args, &homework.rules);
    let rows: Vec<_> = lines.iter().map(|line| marked(&class, line, &answers, &links)).collect();
    report::deliver(args, csv, &rows)?;
    if let Some(doubt) = &answers.doubt {
        note_doubt(doubt, inputs, path, &class.files);
    }
    Ok(rows.iter().all(Marked::is_fine))
}

fn is_named(file: &ClassFile, outputs: &[&PathBuf]) -> bool {
    outputs.iter().any(|path| **path == Path::new(&file.path))
}

/// A file that is named is a log, whatever it looks like.
fn logs_among(files: Vec<ClassFile>, outputs: &[&PathBuf]) -> Vec<ClassFile> {
    let tables = Sorter::default().sort(&files).tables;
    let mut logs = Vec::new();
    for (place, file) in files.into_iter().enumerate() {
        let is_named = is_named(&file, outputs);
        if !is_named && tables.contains(&place) {
            note_table(&file);
        } else if is_named || !homework::is_clutter(&file.path) {
            logs.push(file);
        }
    }
    logs
}

fn marked<'a>(
    class: &'a Class,
    line: &'a Line,
    answers: &MarkedAnswers,
    links: &Links,
) -> Marked<'a> {
    let file = class.file_of(line);
    let flaw = file.and_then(flaw_of);
    let Some(place) = line.place else {
        let error = file.and_then(|file| file.flaw).map(Refusal::from);
        let diagnosis = Diagnosis { error, ..Diagnosis::plain(Verdict::Unreadable) };
        let why = if line.entry.programs.is_empty() { "no-answer-file" } else { "only-program" };
        let remark = flaw.filter(|_| line.entry.programs.is_empty()).or(Some(t!(why)));
        return Marked { remark, ..Marked::in_class(class, line, diagnosis) };
    };
    match answers.diagnoses[place].clone() {
        Some(diagnosis) => {
            let link = links.to_difference(&diagnosis);
            Marked { link, remark: flaw, ..Marked::in_class(class, line, diagnosis) }
        }
        None => Marked {
            mark: Mark::new(report::NOT_JUDGED, None),
            remark: Some(t!("no-dealt-input")),
            ..Marked::in_class(class, line, Diagnosis::plain(Verdict::Unreadable))
        },
    }
}

fn note_doubt(doubt: &Doubt, inputs: Inputs, path: &Path, files: &[ClassFile]) {
    let count = t!("doubt", "wrong": doubt.wrong, "marked": doubt.marked);
    let advice = match (inputs, doubt.better_input, doubt.better_cases) {
        (_, Some(place), _) => t!("doubt-better-input", "file": printable(&files[place].path)),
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

fn check_steps(args: &ArgMatches, checker: &dyn Checker, logs: Vec<ClassFile>) -> Outcome {
    let case = *args::value(args, "case");
    // A case that the input lacks is the caller's mistake, and no student's.
    if let no_such_case @ Err(Refusal { cause: Cause::OutOfRange { .. }, .. }) =
        checker.check_steps(case, "")
    {
        no_such_case.in_file(Path::new("--case"))?;
    }
    let (mut entries, mut lines, mut all_right) = (Vec::new(), Vec::new(), true);
    for log in logs {
        let file = &log.path;
        let checked =
            log.flaw.map_or_else(|| checker.check_steps(case, &log.text), |flaw| Err(flaw.into()));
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
