//! Single runs of a changed program, for the page's search for the guilty line.

use super::attempts::Conditions;
use super::run::{Request, Run};
use super::source::Traits;
use super::trial::Judge;
use crate::base::verdict::Verdict;
use serde::Serialize;

/// How one run did on one case.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Retried {
    pub passes: bool,
    /// What it answered or played, or else the start of what it printed.
    pub answer: String,
    /// From 0 for no answer to 1 for a right one. It shows when a change mends one mistake of two.
    pub nearness: f64,
}

impl Judge {
    /// The cases that are small enough to show, the most basic first, named as `Finding::case` is.
    pub fn small_cases(&self) -> Vec<String> {
        let (ladder, tests) = (&self.plan.ladder, &self.plan.tests);
        let rungs = ladder.rungs().iter().flat_map(|rung| &rung.inputs);
        let all = rungs.chain(ladder.others()).chain(tests.inputs());
        all.filter(|case| tests.solved(case).is_some()).cloned().collect()
    }

    /// The rest of the test set.
    pub fn large_cases(&self) -> Vec<String> {
        let tests = &self.plan.tests;
        tests.inputs().iter().filter(|case| tests.solved(case).is_none()).cloned().collect()
    }

    /// The first run that a trial would ask for on that case.
    pub fn request(&self, case: &str, program: &Traits) -> Request {
        let mut request = self.plan.tests.request(case);
        Conditions::default().apply(&mut request, program);
        request
    }

    pub fn retried(&self, case: &str, run: Run, program: &Traits) -> Retried {
        let outcome = self.plan.tests.outcome(case, run, program);
        let (passes, verdict) = (outcome.passes(), outcome.verdict);
        let answer = outcome.answer.filter(|answer| !answer.is_empty()).unwrap_or(outcome.shown);
        let nearness = match verdict {
            _ if passes => 1.0,
            Verdict::Wrong => {
                let expected = self.plan.tests.solved(case).unwrap_or_default().1;
                (1.0 + 3.0 * share_alike(&answer, &expected)) / 5.0
            }
            _ => 0.0,
        };
        Retried { passes, answer, nearness }
    }
}

/// How far two answers agree, word by word. A number is right or wrong; any other word may be
/// right up to a point, as a run of gestures is.
fn share_alike(answer: &str, expected: &str) -> f64 {
    let alike = |(given, right): (&str, &str)| match right.parse::<f64>() {
        Ok(_) => f64::from(given == right),
        Err(_) => {
            let same = given.bytes().zip(right.bytes()).take_while(|(a, b)| a == b).count();
            same as f64 / given.len().max(right.len()) as f64
        }
    };
    let words = [answer, expected].map(str::split_whitespace);
    let count = words.clone().map(Iterator::count).into_iter().fold(1, usize::max);
    let [given, right] = words;
    given.zip(right).map(alike).sum::<f64>() / count as f64
}

#[cfg(test)]
mod tests {
    use super::share_alike;

    #[test]
    fn a_number_is_right_or_wrong_and_a_word_may_be_partly_right() {
        assert_eq!(share_alike("X 11 10", "X 11 10"), 1.0);
        assert_eq!(share_alike("12 5", "11 5"), 0.5);
        assert_eq!(share_alike("IQ\nMING", "IQIQ\nMING"), 0.75);
        assert_eq!(share_alike("", ""), 0.0);
    }
}
