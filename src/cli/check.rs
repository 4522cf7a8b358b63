//! `leitai check`.

use crate::files::{self, Homework, InFile};
use crate::language::{refusal, say};
use crate::table::{self, Mark};
use crate::{Failure, Outcome, args, hand_ins, prose};
use clap::ArgMatches;
use leitai::homework::{self, Checker, Class, HandIn, StepCheck, Verdict};
use leitai::settings::Named;
use leitai::text::INPUT_LIMIT;
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;

pub fn run(args: &ArgMatches, out: &mut dyn Write) -> Outcome {
    let homework: Homework =
        files::homework(args)?.expect("clap admits only the duel and the IQ game");
    let path: &PathBuf = args::value(args, "input");
    let seed = args.get_flag("dealt").then(|| path.to_string_lossy());
    let input = if seed.is_some() { String::new() } else { files::read(path, INPUT_LIMIT)? };
    let checker =
        seed.is_none().then(|| homework.assignment.checker(&[&input])).transpose().in_file(path)?;
    checker.iter().for_each(|checker| files::print_notes(checker.notes()));

    let outputs: Vec<&PathBuf> = args.get_many("outputs").into_iter().flatten().collect();
    let others: Vec<&PathBuf> =
        ["input", "roster", "rules", "csv"].iter().filter_map(|id| args.get_one(id)).collect();
    let hand_ins = hand_ins::gather(&outputs, &others)?;
    if hand_ins.is_empty() {
        return Err(Failure::Said(t!("no-files", "folder": files::shown(outputs[0]))));
    } else if let Some(checker) = checker.filter(|_| args.get_flag("steps")) {
        return check_steps(args, out, &*checker, hand_ins);
    }

    let roster = files::roster(args)?;
    let class = Class {
        input: &input,
        seed: seed.as_deref(),
        roster: &roster,
        strict: args.get_flag("strict"),
    };
    let report =
        homework::mark_class(&*homework.assignment, &class, hand_ins, &mut |_| {}).in_file(path)?;
    let page: &String = args::value(args, "page");
    table::report(args, out, &report, &|_, diagnosis| Mark {
        verdict: diagnosis.verdict.name(),
        link: prose::replay_of(page, &homework, diagnosis),
        score: None,
    })?;
    let mut diagnoses = report.rows.iter().filter_map(|row| row.diagnosis.as_ref());
    Ok(diagnoses.all(|d| matches!(d.verdict, Verdict::Accepted | Verdict::OtherReading)))
}

fn check_steps(
    args: &ArgMatches,
    out: &mut dyn Write,
    checker: &dyn Checker,
    logs: Vec<HandIn>,
) -> Outcome {
    let (mut entries, mut fine) = (Vec::new(), true);
    for HandIn { file, text } in logs {
        let checked = text.and_then(|log| checker.check_steps(*args::value(args, "case"), &log));
        let (verdict, message) = match &checked {
            Ok(check @ StepCheck::Right { .. }) => (Verdict::Accepted, say("steps", check)),
            Ok(check) => (Verdict::Wrong, say("steps", check)),
            Err(error) => (Verdict::Unreadable, refusal(error)),
        };
        fine &= verdict == Verdict::Accepted;
        if args.get_flag("json") {
            entries.push(json!({ "file": file, "verdict": verdict, "mistakes": [], "message": message, "steps": checked.ok() }));
        } else {
            writeln!(out, "{}", t!("in-file", "file": files::shown(file), "cause": message))?;
        }
    }
    if args.get_flag("json") {
        writeln!(out, "{:#}", Value::from(entries))?;
    }
    Ok(fine)
}
