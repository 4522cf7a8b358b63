//! The tests of a game that is marked by its answers.

use super::exam::{Outcome, Runs, Tests};
use super::finding::{CaseResult, Replay};
use super::options::Options;
use super::output::{candidates, flaw, start_of};
use super::run::{End, Request, Run};
use crate::homework::{Assignment, Diagnosis, Markable, Verdict, new_assignment, passes};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;

pub struct AnswerTests<R: Markable> {
    rules: R,
    /// Every reading that is not held against a program, the teacher's own first.
    readings: Vec<R>,
    assignment: Box<dyn Assignment>,
    inputs: Vec<String>,
    options: Options,
}

impl<R: Markable> AnswerTests<R> {
    pub fn new(rules: R, readings: Vec<R>, options: &Options) -> Result<Self, Refusal> {
        let assignment = new_assignment(rules.clone());
        let inputs = match &options.input {
            Some(input) => match &rules.read(input)?.value[..] {
                [case] => rules.solve(case).map(|_| vec![input.clone()]).ok_or(Cause::Overflow)?,
                _ => return Err(Cause::CasesLimit { limit: 1 }.into()),
            },
            None => {
                let set = |fair| assignment.test_set(options.seed, options.count, fair).cases;
                let cases = set(!options.any_reading);
                // A teacher's rules may allow no fair case.
                if cases.is_empty() { set(false) } else { cases }
                    .into_iter()
                    .map(|case| case.input)
                    .collect()
            }
        };
        Ok(AnswerTests { rules, readings, assignment, inputs, options: options.clone() })
    }

    fn case(&self, input: &str) -> R::Case {
        self.rules.read(input).expect("the judge asks only about valid inputs").value.remove(0)
    }

    /// Marks one text that may hold the answer.
    fn read(&self, case: &R::Case, text: &str) -> Outcome {
        let shown = start_of(text);
        let mut found =
            R::read_answers(text).map_or_else(|_| R::find_answers(text), |read| read.value);
        let (count, Some(given)) = (found.len(), found.pop()) else {
            return Outcome { verdict: Verdict::Unreadable.name(), shown, ..Outcome::default() };
        };
        if count > 1 {
            let verdict = Verdict::Wrong.name();
            return Outcome { verdict, shown, flaw: Some("several"), ..Outcome::default() };
        }
        let given = self.rules.completed(case, given);
        let verdict = if self.rules.solve(case).as_ref() == Some(&given) {
            Verdict::Accepted
        } else if self.readings.len() > 1
            && self.readings.iter().any(|r| r.allows_answer(case, &given))
        {
            Verdict::OtherReading
        } else {
            Verdict::Wrong
        };
        let answer = given.to_string();
        // The problem gives no format for a game that nobody wins.
        let flaw = flaw(text, &answer).filter(|_| R::is_decided(&given));
        Outcome { verdict: verdict.name(), answer: Some(answer), shown, flaw, ..Outcome::default() }
    }

    fn check(&self, runs: &Runs, places: &[usize]) -> Diagnosis {
        let (mut inputs, mut answers) = (Vec::new(), Vec::new());
        for input in places.iter().map(|&place| &*self.inputs[place]) {
            inputs.push(input);
            answers.extend(runs.of(input).ok().and_then(|outcome| outcome.answer.as_deref()));
        }
        let checker = self.assignment.checker(&inputs);
        let mut diagnosis = checker
            .map_or_else(Diagnosis::unreadable, |mut key| key.check(&answers, self.options.strict));
        if let Some(difference) = &mut diagnosis.difference {
            difference.case = places[difference.case - 1] + 1;
        }
        diagnosis
    }
}

impl<R: Markable> Tests for AnswerTests<R> {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        Request { input: input.into(), is_live: false }
    }

    fn outcome(&self, input: &str, run: Run) -> Outcome {
        let case = self.case(input);
        // The choice goes by form and never by rightness, or a program could answer twice.
        let untidiness = |outcome: &Outcome| match (&outcome.answer, outcome.flaw) {
            (Some(_), flaw) => u8::from(flaw.is_some()),
            (None, flaw) => 2 + u8::from(flaw.is_none()),
        };
        let best = |texts: &Vec<&str>| {
            texts.iter().map(|text| self.read(&case, text)).min_by_key(untidiness)
        };
        let mut outcome =
            candidates(&run).iter().find_map(best).unwrap_or_else(|| self.read(&case, ""));
        // A closing `input()` only holds the window open.
        let waits = run.fault.as_ref().is_some_and(|fault| fault.code == "end-of-input");
        let has_answered = run.end == End::Crash && waits && outcome.answer.is_some();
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
        if runs.are_costly || runs.made.iter().any(|(_, own)| own.has_fraction()) {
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

    fn diagnose(&self, runs: &Runs, cases: &mut [CaseResult]) -> Diagnosis {
        let outcome = |place: usize| runs.of(&self.inputs[place]).ok();
        let places = |wanted: &dyn Fn(usize, &Outcome) -> bool| -> Vec<usize> {
            let is_wanted = |&place: &usize| outcome(place).is_some_and(|own| wanted(place, own));
            (0..self.inputs.len()).filter(is_wanted).collect()
        };
        // Another reading is forgiven only if the program keeps to it.
        let passed = places(&|place, own| own.passes() && passes(cases[place].verdict));
        if self.options.any_reading && self.check(runs, &passed).verdict == Verdict::Wrong {
            for case in cases.iter_mut().filter(|case| case.verdict == Verdict::OtherReading.name())
            {
                case.verdict = Verdict::Wrong.name();
            }
        }
        let diagnosis = self.check(runs, &places(&|_, own| own.answer.is_some()));
        let unread = places(&|_, own| own.verdict == Verdict::Unreadable.name());
        let error = unread.first().and_then(|&place| {
            let shown = &outcome(place)?.shown;
            if shown.is_empty() { Some(Cause::Empty.into()) } else { R::read_answers(shown).err() }
        });
        error.filter(|_| diagnosis.difference.is_none()).map_or(diagnosis, Diagnosis::unreadable)
    }

    fn score(&self, passed: &[bool]) -> u32 {
        (100 * passed.iter().filter(|&&passed| passed).count() / passed.len()) as u32
    }
}
