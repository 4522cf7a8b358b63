//! The tests of a batch problem: each run's output is compared with the right answer.

use super::finding::Replay;
use super::judgement::CaseResult;
use super::options::Options;
use super::output::{candidates, flaw, start_of};
use super::run::{Request, Run};
use super::test_plan::{Outcome, Runs, Tests};
use crate::base::refusal::{Cause, Refusal};
use crate::base::verdict::Verdict;
use crate::problem::{BatchProblem, BatchRules, Diagnosis, Output, batch_problem, read_output};
use std::slice;

pub struct BatchTests<R: BatchRules> {
    rules: R,
    /// Every reading that is not held against a program, the teacher's own first.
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
            _ => return Outcome { flaw: Some("several"), ..Outcome::new(Verdict::Wrong, shown) },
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
        let flaw = flaw(text, &answer).filter(|_| R::is_decided(given));
        Outcome { answer: Some(answer), flaw, ..Outcome::new(verdict, shown) }
    }

    fn check(&self, runs: &Runs, places: &[usize]) -> Diagnosis {
        let (mut inputs, mut answers) = (Vec::new(), Vec::new());
        for input in places.iter().map(|&place| &*self.inputs[place]) {
            inputs.push(input);
            answers.extend(runs.of(input).ok().and_then(|outcome| outcome.answer.as_deref()));
        }
        let key = self.problem.answer_key(&inputs);
        let mut diagnosis = key
            .map_or_else(Diagnosis::unreadable, |mut key| key.check(&answers, self.options.strict));
        if let Some(difference) = &mut diagnosis.difference {
            difference.case = places[difference.case - 1] + 1;
        }
        diagnosis
    }
}

impl<R: BatchRules> Tests for BatchTests<R> {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        Request { input: input.into(), is_live: false }
    }

    fn outcome(&self, input: &str, run: Run) -> Outcome {
        let case = self.case(input);
        // The tidiest text is marked, never the rightest, or a program could give two answers.
        let untidiness = |outcome: &Outcome| match (&outcome.answer, outcome.flaw) {
            (Some(_), flaw) => u8::from(flaw.is_some()),
            (None, flaw) => 2 + u8::from(flaw.is_none()),
        };
        let best = |texts: &Vec<&str>| {
            texts.iter().map(|text| self.read(&case, text)).min_by_key(untidiness)
        };
        let mut outcome =
            candidates(&run).iter().find_map(best).unwrap_or_else(|| self.read(&case, ""));
        let has_answered = run.only_waited_for_a_key() && outcome.answer.is_some();
        if let Some(verdict) = run.end.verdict().filter(|_| !has_answered) {
            (outcome.verdict, outcome.answer) = (verdict, None);
        }
        Outcome { fault: run.fault, ..outcome }
    }

    fn solved(&self, input: &str) -> Option<(String, String)> {
        Some((input.into(), self.rules.solve(&self.case(input))?.to_string()))
    }

    fn replay(&self, input: &str, _: &Outcome) -> Replay {
        vec![("in", input.into())]
    }

    fn known_mistake(&self, runs: &Runs) -> Option<&'static str> {
        // A few runs fit too many mistakes, and a fraction is rounded by our reading of it.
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
        let outcome_at = |place: usize| runs.of(&self.inputs[place]).ok();
        let places = |wanted: &dyn Fn(usize, &Outcome) -> bool| -> Vec<usize> {
            let is_wanted =
                |&place: &usize| outcome_at(place).is_some_and(|outcome| wanted(place, outcome));
            (0..self.inputs.len()).filter(is_wanted).collect()
        };
        // Another reading is forgiven only if the program keeps to it.
        let passed = places(&|place, outcome| outcome.passes() && cases[place].verdict.passes());
        if self.options.any_reading && self.check(runs, &passed).verdict == Verdict::Wrong {
            for case in cases.iter_mut().filter(|case| case.verdict == Verdict::OtherReading) {
                case.verdict = Verdict::Wrong;
            }
        }
        let diagnosis = self.check(runs, &places(&|_, outcome| outcome.answer.is_some()));
        let unread = places(&|_, outcome| outcome.verdict == Verdict::Unreadable);
        let error = unread.first().and_then(|&place| {
            let case = [self.case(&self.inputs[place])];
            read_output(&self.rules, &case, &outcome_at(place)?.shown).error
        });
        let error = error.filter(|_| diagnosis.difference.is_none());
        Some(error.map_or(diagnosis, Diagnosis::unreadable))
    }
}
