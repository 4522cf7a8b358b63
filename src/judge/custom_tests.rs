//! The tests of a teacher's own problem: outputs are compared line by line, as judges compare them.

use super::finding::{Finding, Replay};
use super::options::Options;
use super::output::{lines, start_of};
use super::run::{Request, Run};
use super::test_plan::{Judgeable, Ladder, MissingRun, Outcome, RungCases, Runs, TestPlan, Tests};
use crate::base::message::Message;
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::Lines;
use crate::base::verdict::Verdict;
use crate::problem::{CustomProblem, CustomTest};

/// A longer input is named, and not shown.
const LONGEST_SHOWN: usize = 2000;

impl Judgeable for CustomProblem {
    fn test_plan(&self, _: &Options) -> Result<TestPlan, Refusal> {
        if self.tests.is_empty() {
            return Err(Cause::Empty.into());
        }
        let tests = Box::new(CustomTests::new(self.tests.clone()));
        Ok(TestPlan { tests, ladder: Box::new(NoRungs) })
    }
}

struct CustomTests {
    tests: Vec<CustomTest>,
    inputs: Vec<String>,
}

/// Normalises line ends and drops a byte-order mark, as a judge on Linux would have the file.
fn with_plain_ends(text: &str) -> String {
    Lines::new(text.trim_start_matches('\u{feff}')).flat_map(|line| [line.text, "\n"]).collect()
}

impl CustomTests {
    fn new(mut tests: Vec<CustomTest>) -> CustomTests {
        tests.iter_mut().for_each(|test| test.output = with_plain_ends(&test.output));
        let inputs = tests.iter().map(|test| with_plain_ends(&test.input)).collect();
        CustomTests { tests, inputs }
    }

    fn test(&self, input: &str) -> &CustomTest {
        let index = self.inputs.iter().position(|known| known == input);
        &self.tests[index.expect("the judge asks only about the tests")]
    }
}

/// The first line at which `printed` departs from the answer, if it does.
fn difference(test: &CustomTest, printed: &str) -> Option<Message> {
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

impl Tests for CustomTests {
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
        let has_answered = run.only_waited_for_a_key() && difference.is_none();
        let stopped = run.end.verdict().filter(|_| !has_answered);
        let compared = if difference.is_none() { Verdict::Accepted } else { Verdict::Wrong };
        let named = Message::new("test-named").quote("test", &test.name);
        Outcome {
            verdict: stopped.unwrap_or(compared),
            answer: stopped.is_none().then(String::new),
            shown: start_of(&printed),
            format_error: None,
            fault: run.fault,
            detail: vec![difference.filter(|_| stopped.is_none()).unwrap_or(named)],
        }
    }

    fn solved(&self, input: &str) -> Option<(String, String)> {
        (input.len() <= LONGEST_SHOWN).then(|| (input.into(), start_of(&self.test(input).output)))
    }

    /// A custom problem has no page to replay on, so this only names the test.
    fn replay(&self, input: &str, _: &Outcome) -> Replay {
        vec![("test", self.test(input).name.clone())]
    }
}

/// The ladder of a custom problem, which can only say where an output differs.
struct NoRungs;

impl Ladder for NoRungs {
    fn rungs(&self) -> &[RungCases] {
        &[]
    }

    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun> {
        Ok(Finding::new("output", runs.of(input)?.detail[0].clone()).hints("line", 1))
    }
}
