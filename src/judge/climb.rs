//! One pass over a program's runs: up the rungs, and then through the test set.

use super::exam::{Exam, Outcome, RungCases, Runs, Wanted};
use super::failure::{explain, with_example};
use super::finding::{CaseResult, Finding, Rung, RungState};
use super::options::{Effort, Options};
use crate::homework::Verdict;
use crate::settings::Named;

pub struct Climb<'a> {
    exam: &'a Exam,
    options: &'a Options,
    runs: &'a Runs,
    pub rungs: Vec<Rung>,
    /// At most one for each topic.
    pub findings: Vec<Finding>,
    pub cases: Vec<CaseResult>,
    /// The cases outside the test set that gave a failing finding.
    pub small_failures: Vec<CaseResult>,
}

impl<'a> Climb<'a> {
    pub fn new(exam: &'a Exam, options: &'a Options, runs: &'a Runs) -> Self {
        let rungs = exam.ladder.rungs().iter().filter(|_| options.input.is_none());
        let rungs =
            rungs.map(|rung| Rung { topic: rung.topic, state: RungState::Unknown }).collect();
        let (findings, cases, small_failures) = Default::default();
        Climb { exam, options, runs, rungs, findings, cases, small_failures }
    }

    pub fn go(&mut self) -> Result<(), Wanted> {
        let is_by_hand = self.options.effort == Effort::ByHand;
        for (place, rung) in self.exam.ladder.rungs().iter().enumerate().take(self.rungs.len()) {
            let is_stuck = if is_by_hand { self.has_failed() } else { self.has_found("time") };
            if !is_stuck && self.try_rung(rung)? {
                self.rungs[place].state = RungState::Passed;
            }
        }
        self.try_test_set()?;
        if !is_by_hand && self.options.input.is_none() {
            for input in self.exam.ladder.others() {
                if !self.has_failed() {
                    self.try_small_case(input, None)?;
                }
            }
        }
        if let Some((input, finding)) =
            self.exam.ladder.review(self.runs).filter(|_| !self.has_failed())
        {
            self.add(with_example(finding, self.exam, input, self.runs.of(input)?));
        }
        Ok(())
    }

    fn has_failed(&self) -> bool {
        self.findings.iter().any(|finding| finding.fails)
    }

    fn has_found(&self, topic: &str) -> bool {
        self.findings.iter().any(|finding| finding.fails && finding.topic == topic)
    }

    fn try_rung(&mut self, rung: &RungCases) -> Result<bool, Wanted> {
        let skipped = if self.runs.are_costly { rung.inputs.len().saturating_sub(1) } else { 0 };
        let is_blocked = rung.needs.iter().any(|topic| self.has_found(topic));
        for input in &rung.inputs[skipped..] {
            let outcome = self.runs.of(input)?;
            if is_blocked && !outcome.passes() && !outcome.is_late() {
                return Ok(false);
            }
            let Some(topic) = self.try_small_case(input, Some(rung.topic))? else { continue };
            let mut later = self.rungs.iter().skip_while(|other| other.topic != rung.topic).skip(1);
            let has_shown_this_right = later.any(|other| other.topic == topic)
                && (rung.needs.is_empty()
                    || self.exam.ladder.is_right_on(rung.topic, self.runs, input));
            if !has_shown_this_right {
                return Ok(false);
            }
        }
        Ok(!rung.inputs.is_empty())
    }

    /// The topic of its finding, if the case fails the program.
    fn try_small_case(
        &mut self,
        input: &str,
        rung: Option<&'static str>,
    ) -> Result<Option<&'static str>, Wanted> {
        let outcome = self.runs.of(input)?;
        if outcome.passes() {
            return Ok(None);
        }
        let finding = self.investigate(input, rung)?;
        let topic = finding.fails.then_some(finding.topic);
        if self.add(finding) && topic.is_some() {
            self.small_failures.push(result(outcome));
        }
        Ok(topic)
    }

    fn try_test_set(&mut self) -> Result<(), Wanted> {
        let count = match self.options.effort {
            // An interactive game's boards are too large to paste.
            Effort::ByHand => usize::from(self.exam.tests.showpiece() == 0),
            _ => usize::MAX,
        };
        for input in self.exam.tests.inputs().iter().take(count) {
            if self.has_failed() && self.options.effort != Effort::EveryCase {
                break;
            }
            let outcome = self.runs.of(input)?;
            let mut case = result(outcome);
            if !outcome.passes() && !self.has_failed() {
                let finding = self.investigate(input, None)?;
                if !finding.fails {
                    case.verdict = Verdict::OtherReading.name();
                }
                self.add(finding);
            }
            self.cases.push(case);
        }
        Ok(())
    }

    fn investigate(&self, input: &str, rung: Option<&'static str>) -> Result<Finding, Wanted> {
        // A user's own input is explained as it is.
        let is_kept = self.options.input.is_some() || self.runs.of(input)?.is_late();
        let smallest =
            if is_kept { input.into() } else { self.exam.ladder.shrink(self.runs, input)? };
        explain(self.exam, self.runs, &smallest, rung)
    }

    /// Puts it before those of later rungs, and says whether its topic is new.
    fn add(&mut self, finding: Finding) -> bool {
        if self.has_found(finding.topic)
            || (!finding.fails && self.findings.iter().any(|other| other.topic == finding.topic))
        {
            return false;
        }
        self.findings.retain(|other| other.topic != finding.topic);
        let height = |topic| self.rungs.iter().position(|rung| rung.topic == topic);
        let follows = |other: &Finding| match (finding.fails, other.fails) {
            (true, false) => true,
            (false, true) => false,
            _ => height(finding.topic).is_some() && height(other.topic) > height(finding.topic),
        };
        let place = self.findings.iter().position(follows).unwrap_or(self.findings.len());
        self.findings.insert(place, finding);
        true
    }
}

fn result(outcome: &Outcome) -> CaseResult {
    CaseResult { verdict: outcome.verdict, detail: outcome.detail.clone() }
}
