//! A teacher's own problem: inputs with their answers, compared as judges compare them.

use super::exam::{Ladder, Outcome, RungCases, Runs, Tests, Wanted};
use super::finding::{CaseResult, Finding, Replay};
use super::output::{lines, start_of};
use super::run::{End, Request, Run};
use crate::game::Message;
use crate::homework::{Diagnosis, Verdict};
use crate::settings::Named;
use crate::text::Lines;
use serde::Deserialize;

/// What stands for a game's name where the problem is the teacher's own.
pub const CUSTOM: &str = "custom";
/// A longer input is named, and not shown.
const LONGEST_SHOWN: usize = 2000;

/// One `.in` file with its `.out`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OwnTest {
    /// The input file's, for a finding to name.
    pub name: String,
    /// With any line ends.
    pub input: String,
    /// What a right program prints.
    pub output: String,
}

pub struct OwnTests {
    tests: Vec<OwnTest>,
    inputs: Vec<String>,
}

/// As a judge on Linux would hold it, whichever system saved it.
fn with_plain_ends(text: &str) -> String {
    Lines::new(text.trim_start_matches('\u{feff}')).flat_map(|line| [line.text, "\n"]).collect()
}

impl OwnTests {
    pub fn new(mut tests: Vec<OwnTest>) -> OwnTests {
        tests.iter_mut().for_each(|test| test.output = with_plain_ends(&test.output));
        let inputs = tests.iter().map(|test| with_plain_ends(&test.input)).collect();
        OwnTests { tests, inputs }
    }

    fn test(&self, input: &str) -> &OwnTest {
        let place = self.inputs.iter().position(|own| own == input);
        &self.tests[place.expect("the judge asks only about the tests")]
    }
}

/// The first line at which `printed` departs from the answer, if it does.
fn difference(test: &OwnTest, printed: &str) -> Option<Message> {
    let (got, expected) = (lines(printed), lines(&test.output));
    let at = (0..got.len().max(expected.len())).find(|&at| got.get(at) != expected.get(at))?;
    let id = match (got.get(at), expected.get(at)) {
        (None, _) => "found-line-missing",
        (_, None) => "found-line-extra",
        _ => "found-line-differs",
    };
    let [got, expected] = [got, expected].map(|all| all.get(at).copied().unwrap_or(""));
    let same = got.chars().zip(expected.chars()).take_while(|(a, b)| a == b).count();
    let message = Message::new(id).quote("test", &test.name).number("line", at + 1);
    Some(message.quote("got", &around(got, same)).quote("expected", &around(expected, same)))
}

/// The part of a long line that lies about its character number `at`.
fn around(line: &str, at: usize) -> String {
    const LENGTH: usize = 60;
    let skipped = if at < LENGTH * 3 / 4 { 0 } else { at - LENGTH / 3 };
    let mut rest = line.chars().skip(skipped).map(|c| if c.is_control() { ' ' } else { c });
    let mut shown = String::from(if skipped > 0 { "…" } else { "" });
    shown.extend(rest.by_ref().take(LENGTH));
    shown.extend(rest.next().map(|_| '…'));
    shown
}

impl Tests for OwnTests {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        Request { input: input.into(), is_live: false }
    }

    fn outcome(&self, input: &str, run: Run) -> Outcome {
        let test = self.test(input);
        // A program that prints nothing may have written its answer to a file.
        let printed = with_plain_ends(match &run.files[..] {
            [only] if run.printed.trim().is_empty() => &only.text,
            _ => &run.printed,
        });
        let difference = difference(test, &printed);
        let waits = run.fault.as_ref().is_some_and(|fault| fault.code == "end-of-input");
        let has_answered = run.end == End::Crash && waits && difference.is_none();
        let stopped = run.end.verdict().filter(|_| !has_answered);
        let compared = if difference.is_none() { Verdict::Accepted } else { Verdict::Wrong };
        let named = Message::new("test-named").quote("test", &test.name);
        Outcome {
            verdict: stopped.unwrap_or(compared.name()),
            answer: stopped.is_none().then(String::new),
            shown: start_of(&printed),
            flaw: None,
            fault: run.fault,
            detail: vec![difference.filter(|_| stopped.is_none()).unwrap_or(named)],
        }
    }

    fn solved(&self, input: &str) -> Option<(String, String)> {
        (input.len() <= LONGEST_SHOWN).then(|| (input.into(), start_of(&self.test(input).output)))
    }

    /// There is no page to play it on, so this only names the test.
    fn replay(&self, input: &str, _: &Outcome) -> Replay {
        vec![("test", self.test(input).name.clone())]
    }

    fn known_mistake(&self, _: &Runs) -> Option<&'static str> {
        None
    }

    fn diagnose(&self, _: &Runs, _: &mut [CaseResult]) -> Diagnosis {
        Diagnosis::plain(Verdict::Accepted)
    }

    fn score(&self, passed: &[bool]) -> u32 {
        (100 * passed.iter().filter(|&&passed| passed).count() / passed.len()) as u32
    }
}

/// All that can be said of a wrong answer is where it differs.
pub struct NoRungs;

impl Ladder for NoRungs {
    fn rungs(&self) -> &[RungCases] {
        &[]
    }

    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, Wanted> {
        Ok(Finding::new("output", runs.of(input)?.detail[0].clone()).hints("line", 1))
    }
}
