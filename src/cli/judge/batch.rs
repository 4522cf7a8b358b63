//! Judges a program that reads an input and writes an answer: the duel or the IQ game.

use super::process::End;
use super::program::{Program, scratch};
use super::{Court, Judged, passes};
use crate::files::{self, Homework, InFile};
use crate::{Failure, prose};
use leitai::homework::{Diagnosis, HAND_IN_LIMIT, TestCase, Verdict, hand_in_name};
use leitai::refusal::Refusal;
use leitai::settings::Named;
use std::fs::{self, DirEntry};
use std::path::Path;

const INPUT_NAME: &str = "in.txt";

pub fn judge(
    court: &Court,
    program: &Program,
    homework: &Homework,
    cases: &[TestCase],
) -> Result<Judged, Failure> {
    let check = |inputs: &[&str], outputs: &[&str]| {
        let mut checker = homework.assignment.checker(inputs).in_file(Path::new(INPUT_NAME))?;
        Ok::<_, Failure>(checker.check(outputs, court.strict))
    };
    let (mut verdicts, mut answered, mut unreadable) = (Vec::new(), Vec::new(), None);
    for (number, TestCase { input, .. }) in (1..).zip(cases) {
        let (end, output) = run(court, program, input)?;
        let (verdict, detail) = match end.verdict() {
            Some(verdict) => (verdict, String::new()),
            None => {
                let diagnosis = match &output {
                    Ok(output) => check(&[input], &[output])?,
                    Err(error) => Diagnosis::unreadable(error.clone()),
                };
                let detail = diagnosis.error.as_ref().map(|_| prose::summary(&diagnosis));
                let verdict = diagnosis.verdict;
                match output {
                    Ok(output) if verdict != Verdict::Unreadable => {
                        answered.push((number, &**input, output))
                    }
                    _ => drop(unreadable.get_or_insert(diagnosis)),
                }
                (verdict.name(), detail.unwrap_or_default())
            }
        };
        verdicts.push(verdict);
        court.announce(number, cases.len(), verdict, &detail);
    }

    // One explanation must fit everything that the program printed, right answers included.
    let (inputs, outputs): (Vec<_>, Vec<_>) =
        answered.iter().map(|(_, input, output)| (*input, &**output)).unzip();
    let mut diagnosis = check(&inputs, &outputs)?;
    match &mut diagnosis.difference {
        Some(difference) => {
            difference.case = answered.get(difference.case - 1).map_or(difference.case, |a| a.0)
        }
        None => diagnosis = unreadable.unwrap_or(diagnosis),
    }
    let failed = verdicts.iter().position(|verdict| !passes(verdict));
    let link = prose::replay_of(court.page, homework, &diagnosis)
        .or_else(|| failed.map(|i| prose::replay(court.page, homework, &cases[i].input, None)));
    let points = 100 * verdicts.iter().filter(|verdict| passes(verdict)).count() / cases.len();
    Ok(Judged { cases: verdicts, points: points as u32, diagnosis, link })
}

/// The input is both on stdin and in `in.txt`. The answer is `<student number>.txt` if the program
/// writes one, and otherwise what it prints.
fn run(
    court: &Court,
    program: &Program,
    input: &str,
) -> Result<(End, Result<String, Refusal>), Failure> {
    let folder = scratch()?;
    files::write(&folder.path().join(INPUT_NAME), input)?;
    let Some(run) = program.start(folder.path(), court.limits)? else {
        return Ok((End::Crash, Ok(String::new())));
    };
    run.send(input.into());
    let written = || {
        fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name() != INPUT_NAME)
    };
    let size =
        || written().filter_map(|entry| entry.metadata().ok()).map(|file| file.len()).sum::<u64>();
    let (end, printed) = run.finish(|| size() > court.limits.output)?;
    let is_hand_in = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        name.strip_suffix(".txt").and_then(hand_in_name).is_some()
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    let output = match written().filter(is_hand_in).map(|entry| entry.path()).min() {
        Some(path) => files::try_read(&path, HAND_IN_LIMIT).in_file(&path)?,
        None => files::decode(printed),
    };
    Ok((end, output))
}
