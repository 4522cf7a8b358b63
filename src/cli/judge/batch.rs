//! Judges a program that reads an input and writes an answer.

use super::judged::{Judged, Options};
use super::process::End;
use super::program::Program;
use super::scratch::{INPUT_NAME, ScratchFolder};
use crate::failure::{Failure, InFile};
use crate::inputs::Homework;
use crate::{console, files, links, prose};
use leitai::homework::{Diagnosis, HAND_IN_LIMIT, TestCase, Verdict, hand_in_name, passes};
use leitai::refusal::{Cause, Refusal};
use leitai::settings::Named;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

/// A case on which the program gave an answer that can be read.
struct Answered<'a> {
    /// Its place in the set, from 0.
    index: usize,
    input: &'a str,
    output: String,
}

pub fn judge(
    options: &Options,
    program: &Program,
    homework: &Homework,
    cases: &[TestCase],
) -> Result<Judged, Failure> {
    // One explanation must fit all the answers that are checked together, right ones included.
    let check = |answers: &[&Answered]| {
        let (inputs, outputs): (Vec<_>, Vec<_>) =
            answers.iter().map(|answer| (answer.input, &*answer.output)).unzip();
        let mut checker = homework.assignment.checker(&inputs).in_file(Path::new(INPUT_NAME))?;
        Ok::<_, Failure>(checker.check(&outputs, options.strict))
    };
    let (mut verdicts, mut answered, mut unreadable) = (Vec::new(), Vec::new(), None);
    for (index, TestCase { input, .. }) in cases.iter().enumerate() {
        let (end, output) = run(options, program, input)?;
        let (mut verdict, mut detail) = (end.verdict(), String::new());
        if verdict.is_none() {
            let answer = output.map(|output| Answered { index, input, output });
            let diagnosis = match &answer {
                Ok(answer) => check(&[answer])?,
                Err(error) => Diagnosis::unreadable(error.clone()),
            };
            verdict = Some(diagnosis.verdict.name());
            if diagnosis.verdict == Verdict::Unreadable {
                detail = prose::summary_of(&diagnosis);
                unreadable.get_or_insert(diagnosis);
            } else {
                answered.extend(answer);
            }
        }
        verdicts.extend(verdict);
        options.log_case(index + 1, cases.len(), verdicts[index], &detail);
    }

    // Another reading is forgiven only if the program keeps to it.
    let passed: Vec<_> = answered.iter().filter(|answer| passes(verdicts[answer.index])).collect();
    let [other_reading, wrong] = [Verdict::OtherReading, Verdict::Wrong].map(Verdict::name);
    if verdicts.contains(&other_reading) && check(&passed)?.verdict == Verdict::Wrong {
        verdicts.iter_mut().filter(|case| **case == other_reading).for_each(|case| *case = wrong);
        if options.verbose {
            console::log_note(&t!("readings-disagree"));
        }
    }

    let mut diagnosis = check(&answered.iter().collect::<Vec<_>>())?;
    match &mut diagnosis.difference {
        Some(difference) => {
            let answer = answered.get(difference.case - 1);
            difference.case = answer.map_or(difference.case, |answer| answer.index + 1);
        }
        None => diagnosis = unreadable.unwrap_or(diagnosis),
    }
    let failed = verdicts.iter().position(|verdict| !passes(verdict));
    let link = links::replay_of(options.page, homework, &diagnosis)
        .or_else(|| failed.map(|i| links::replay(options.page, homework, &cases[i].input, None)));
    let points = 100 * verdicts.iter().filter(|verdict| passes(verdict)).count() / cases.len();
    Ok(Judged { cases: verdicts, points: points as u32, diagnosis, link })
}

/// The input is both on stdin and in `in.txt`. The answer is `<student number>.txt` if the program
/// writes one, and otherwise what it prints.
fn run(
    options: &Options,
    program: &Program,
    input: &str,
) -> Result<(End, Result<String, Refusal>), Failure> {
    let mut folder = ScratchFolder::new()?;
    folder.add(INPUT_NAME, input)?;
    let Some(run) = program.start(&mut folder, options.limits)? else {
        return Ok((End::Crash, Ok(String::new())));
    };
    run.send(input.into());
    let (end, printed) = run.finish()?;
    let output = match answer_file(folder.path()) {
        Some(path) => files::try_read(&path, HAND_IN_LIMIT).unwrap_or(Err(Cause::Unopened.into())),
        None => files::decode(printed),
    };
    Ok((end, output))
}

fn answer_file(folder: &Path) -> Option<PathBuf> {
    let is_hand_in = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        name.strip_suffix(".txt").and_then(hand_in_name).is_some()
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    fs::read_dir(folder).ok()?.flatten().filter(is_hand_in).map(|entry| entry.path()).min()
}
