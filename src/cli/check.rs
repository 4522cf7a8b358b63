//! `leitai check`.

use crate::failure::{InFile, Outcome, printable};
use crate::language::{refusal, say};
use crate::report::{self, Marked};
use crate::{args, console, csv_file, files, hand_ins, inputs, links};
use clap::ArgMatches;
use leitai::homework::{self, Checker, Class, HandIn, Mark, StepCheck, Verdict};
use leitai::refusal::{Cause, Refusal};
use leitai::settings::Named;
use leitai::text::INPUT_LIMIT;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

pub fn run(args: &ArgMatches) -> Outcome {
    note_unused_flags(args);
    let homework = inputs::homework(args)?;
    let outputs: Vec<&PathBuf> = args.get_many("outputs").into_iter().flatten().collect();
    let found = hand_ins::find(args, &outputs)?;
    let csv = csv_file::destination(args, &[&inputs::named(args)[..], &found].concat())?;
    let roster = inputs::roster(args)?;

    let path: &PathBuf = args::value(args, "input");
    let seed = args.get_flag("dealt").then(|| path.to_string_lossy());
    let input = if seed.is_some() { String::new() } else { files::read(path, INPUT_LIMIT)? };
    let checker =
        seed.is_none().then(|| homework.assignment.checker(&[&input])).transpose().in_file(path)?;
    checker.iter().for_each(|checker| console::log_notes(checker.notes()));

    let hand_ins = hand_ins::read(&found, outputs[0])?;
    if hand_ins.is_empty() {
        return Err(hand_ins::none_in(outputs[0]));
    } else if let Some(checker) = checker.filter(|_| args.get_flag("steps")) {
        return check_steps(args, &*checker, hand_ins);
    }

    let class = Class {
        input: &input,
        seed: seed.as_deref(),
        roster: &roster,
        strict: args.get_flag("strict"),
    };
    let report =
        homework::mark_class(&*homework.assignment, &class, hand_ins, &mut |_| {}).in_file(path)?;
    let links = links::Links::new(args, &homework.rules);
    report::deliver(args, csv, &report, &|_, diagnosis| {
        Marked::new(Mark::new(diagnosis.verdict.name(), None), links.to_difference(diagnosis))
    })?;
    let mut diagnoses = report.rows.iter().filter_map(|row| row.diagnosis.as_ref());
    Ok(diagnoses.all(|diagnosis| diagnosis.verdict.passes()))
}

fn note_unused_flags(args: &ArgMatches) {
    let (flags, why): (&[_], _) = match args.get_flag("steps") {
        true => (&["strict", "page"], "unused-with"),
        false => (&["case"], "unused-without"),
    };
    args::note_unused(args, flags, |flag| t!(why, "flag": flag, "other": "--steps"));
}

fn check_steps(args: &ArgMatches, checker: &dyn Checker, logs: Vec<HandIn>) -> Outcome {
    let case = *args::value(args, "case");
    // A case that the input lacks is the caller's mistake, and no student's.
    if let no_such_case @ Err(Refusal { cause: Cause::OutOfRange { .. }, .. }) =
        checker.check_steps(case, "")
    {
        no_such_case.in_file(Path::new("--case"))?;
    }
    let (mut entries, mut lines, mut all_right) = (Vec::new(), Vec::new(), true);
    for HandIn { file, text } in logs {
        let checked = text.and_then(|log| checker.check_steps(case, &log));
        let (verdict, message) = match &checked {
            Ok(check @ StepCheck::Right { .. }) => (Verdict::Accepted, say("steps", check)),
            Ok(check) => (Verdict::Wrong, say("steps", check)),
            Err(error) => (Verdict::Unreadable, refusal(error)),
        };
        all_right &= verdict.passes();
        lines.push(t!("in-file", "file": printable(&file), "cause": message));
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
