//! The tests of a batch problem: each run's output is compared with the right answer.

use super::finding::Replay;
use super::judgement::CaseResult;
use super::options::Options;
use super::output::{candidates, format_error, start_of};
use super::run::{Request, Run};
use super::source::Traits;
use super::test_plan::{Outcome, Runs, Tests};
use crate::base::refusal::{Cause, Refusal};
use crate::base::verdict::Verdict;
use crate::problem::{BatchProblem, BatchRules, Diagnosis, Output, batch_problem, read_output};
use std::slice;

const FRESH_CASES: usize = 8;

pub struct BatchTests<R: BatchRules> {
    rules: R,
    /// Every accepted reading, the teacher's own first.
    readings: Vec<R>,
    problem: Box<dyn BatchProblem>,
    inputs: Vec<String>,
    options: Options,
}

impl<R: BatchRules> BatchTests<R> {
    pub fn new(rules: R, readings: Vec<R>, options: &Options) -> Result<Self, Refusal> {
        let problem = batch_problem(rules.clone());
        let inputs = match &options.input {
            Some(input) => match &rules.read(input)?.value[..] {
                [case] => rules.solve(case).map(|_| vec![input.clone()]).ok_or(Cause::Overflow)?,
                _ => return Err(Cause::CasesLimit { limit: 1 }.into()),
            },
            None => {
                let set = |fair| problem.test_set(options.seed, options.count, fair).cases;
                let cases = set(!options.any_reading);
                // A teacher's rules may allow no fair case.
                if cases.is_empty() { set(false) } else { cases }
                    .into_iter()
                    .map(|case| case.input)
                    .collect()
            }
        };
        Ok(BatchTests { rules, readings, problem, inputs, options: options.clone() })
    }

    fn case(&self, input: &str) -> R::Case {
        self.rules.read(input).expect("the judge asks only about valid inputs").value.remove(0)
    }

    /// Marks one text that may hold the answer.
    fn read(&self, case: &R::Case, text: &str) -> Outcome {
        let shown = start_of(text);
        let Output { answers, .. } = read_output(&self.rules, slice::from_ref(case), text);
        let given = match &answers[..] {
            [] => return Outcome::new(Verdict::Unreadable, shown),
            [given] => given,
            _ => {
                return Outcome {
                    format_error: Some("several"),
                    ..Outcome::new(Verdict::Wrong, shown)
                };
            }
        };
        let is_allowed = |reading: &R| reading.allows_answer(case, given);
        let verdict = if self.rules.solve(case).as_ref() == Some(given) {
            Verdict::Accepted
        } else if self.readings.len() > 1 && self.readings.iter().any(is_allowed) {
            Verdict::OtherReading
        } else {
            Verdict::Wrong
        };
        let answer = given.to_string();
        // The problem gives no format for a game that nobody wins.
        let format_error = format_error(text, &answer).filter(|_| R::is_decided(given));
        Outcome { answer: Some(answer), format_error, ..Outcome::new(verdict, shown) }
    }

    fn check(&self, runs: &Runs, indices: &[usize]) -> Diagnosis {
        let (mut inputs, mut answers) = (Vec::new(), Vec::new());
        for input in indices.iter().map(|&index| &*self.inputs[index]) {
            inputs.push(input);
            answers.extend(runs.of(input).ok().and_then(|outcome| outcome.answer.as_deref()));
        }
        let key = self.problem.answer_key(&inputs);
        let mut diagnosis = key
            .map_or_else(Diagnosis::unreadable, |mut key| key.check(&answers, self.options.strict));
        if let Some(difference) = &mut diagnosis.difference {
            difference.case = indices[difference.case - 1] + 1;
        }
        diagnosis
    }
}

impl<R: BatchRules> Tests for BatchTests<R> {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        Request::new(input, false)
    }

    fn is_trivial(&self, _: &str) -> bool {
        true
    }

    fn outcome(&self, input: &str, run: Run, _: &Traits) -> Outcome {
        let case = self.case(input);
        // The best-formatted text is marked, right or not. Otherwise a program could pass by giving
        // two answers.
        let format_rank = |outcome: &Outcome| match (&outcome.answer, outcome.format_error) {
            (Some(_), format_error) => u8::from(format_error.is_some()),
            (None, format_error) => 2 + u8::from(format_error.is_none()),
        };
        let best = |texts: &Vec<&str>| {
            texts.iter().map(|text| self.read(&case, text)).min_by_key(format_rank)
        };
        let mut outcome =
            candidates(&run).iter().find_map(best).unwrap_or_else(|| self.read(&case, ""));
        let has_answered = run.only_waited_for_a_key() && outcome.answer.is_some();
        if let Some(verdict) = run.end.verdict().filter(|_| !has_answered) {
            (outcome.verdict, outcome.answer) = (verdict, None);
        }
        Outcome { fault: run.fault, ..outcome }
    }

    fn fresh_inputs(&self, seed: u32) -> Vec<String> {
        self.problem.fair_inputs(seed, FRESH_CASES)
    }

    fn mistakes_caught(&self, input: &str) -> Vec<usize> {
        let case = self.case(input);
        let is_caught = |wrong: R| {
            let is_allowed =
                |given| self.readings.iter().any(|reading| reading.allows_answer(&case, &given));
            wrong.solve(&case).is_some_and(|given| !is_allowed(given))
        };
        let forms = R::MISTAKES.iter().flat_map(|mistake| mistake.applied_to(&self.rules));
        forms.enumerate().filter_map(|(index, wrong)| is_caught(wrong).then_some(index)).collect()
    }

    fn solved(&self, input: &str) -> Option<(String, String)> {
        Some((input.into(), self.rules.solve(&self.case(input))?.to_string()))
    }

    fn replay(&self, input: &str, _: &Outcome) -> Replay {
        vec![("in", input.into())]
    }

    fn known_mistake(&self, runs: &Runs) -> Option<&'static str> {
        // A few manual runs fit too many mistakes, and our rounding of a printed fraction could
        // fake one.
        if runs.is_manual || runs.made.iter().any(|(_, outcome)| outcome.has_fraction()) {
            return None;
        }
        let fits = |rules: R| {
            runs.made.iter().all(|(input, outcome)| {
                let given = || rules.solve(&self.case(input)).map(|answer| answer.to_string());
                outcome.answer.is_none()
                    || given().is_none_or(|given| Some(given) == outcome.answer)
            })
        };
        let mut fitting =
            R::MISTAKES.iter().filter(|mistake| mistake.applied_to(&self.rules).any(fits));
        fitting.next().filter(|_| fitting.next().is_none()).map(|mistake| mistake.id)
    }

    fn diagnose(&self, runs: &Runs, cases: &mut [CaseResult]) -> Option<Diagnosis> {
        let outcome_at = |index: usize| runs.of(&self.inputs[index]).ok();
        let indices = |wanted: &dyn Fn(usize, &Outcome) -> bool| -> Vec<usize> {
            let is_wanted =
                |&index: &usize| outcome_at(index).is_some_and(|outcome| wanted(index, outcome));
            (0..self.inputs.len()).filter(is_wanted).collect()
        };
        // Another reading is forgiven only if the program keeps to it.
        let passed = indices(&|index, outcome| outcome.passes() && cases[index].verdict.passes());
        if self.options.any_reading && self.check(runs, &passed).verdict == Verdict::Wrong {
            for case in cases.iter_mut().filter(|case| case.verdict == Verdict::OtherReading) {
                case.verdict = Verdict::Wrong;
            }
        }
        let diagnosis = self.check(runs, &indices(&|_, outcome| outcome.answer.is_some()));
        let unread = indices(&|_, outcome| outcome.verdict == Verdict::Unreadable);
        let error = unread.first().and_then(|&index| {
            let case = [self.case(&self.inputs[index])];
            read_output(&self.rules, &case, &outcome_at(index)?.shown).error
        });
        let error = error.filter(|_| diagnosis.difference.is_none());
        Some(error.map_or(diagnosis, Diagnosis::unreadable))
    }
}
