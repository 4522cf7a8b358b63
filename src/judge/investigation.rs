//! One pass over a program's runs: the rungs, then the test set, then the other small cases.

use super::failure::{explain, with_example};
use super::finding::Finding;
use super::judgement::{CaseResult, Rung, RungState};
use super::options::{Effort, Options};
use super::test_plan::{MissingRun, Outcome, RungCases, Runs, TestPlan};
use crate::base::verdict::Verdict;

pub struct Investigation<'a> {
    plan: &'a TestPlan,
    options: &'a Options,
    runs: &'a Runs,
    /// Beyond the rungs and the test set: by hand, the only inputs to ask for; otherwise the program's
    /// own fresh cases.
    special_inputs: &'a [String],
    pub rungs: Vec<Rung>,
    /// At most one for each topic.
    pub findings: Vec<Finding>,
    pub cases: Vec<CaseResult>,
    /// The cases outside the test set that gave a failing finding.
    pub small_failures: Vec<CaseResult>,
}

impl<'a> Investigation<'a> {
    pub fn new(
        plan: &'a TestPlan,
        options: &'a Options,
        runs: &'a Runs,
        special_inputs: &'a [String],
    ) -> Self {
        let rungs = plan.ladder.rungs().iter().filter(|_| options.input.is_none());
        let rungs =
            rungs.map(|rung| Rung { topic: rung.topic, state: RungState::Unknown }).collect();
        let (findings, cases, small_failures) = Default::default();
        Investigation {
            plan,
            options,
            runs,
            special_inputs,
            rungs,
            findings,
            cases,
            small_failures,
        }
    }

    pub fn run(&mut self) -> Result<(), MissingRun> {
        let is_by_hand = self.options.effort == Effort::ByHand;
        for (index, rung) in self.plan.ladder.rungs().iter().enumerate().take(self.rungs.len()) {
            let is_pointless = if is_by_hand { self.has_failed() } else { self.has_found("time") };
            if !is_pointless && self.try_rung(rung)? {
                self.rungs[index].state =
                    if is_by_hand { RungState::Sampled } else { RungState::Passed };
            }
        }
        self.try_test_set()?;
        if self.options.input.is_none() {
            for input in self.plan.ladder.others() {
                if !self.has_failed() && self.is_asked(input) {
                    self.try_small_case(input, None)?;
                }
            }
            if !is_by_hand && !self.has_failed() {
                self.try_fresh_cases()?;
            }
        }
        if let Some((input, finding)) =
            self.plan.ladder.review(self.runs).filter(|_| !self.has_failed())
        {
            self.add(with_example(finding, self.plan, input, self.runs.of(input)?));
        }
        Ok(())
    }

    fn is_asked(&self, input: &String) -> bool {
        !self.runs.is_manual || self.special_inputs.contains(input)
    }

    /// Each that fails counts, so that a table of the fixed cases' answers loses more than one case.
    fn try_fresh_cases(&mut self) -> Result<(), MissingRun> {
        for input in self.special_inputs {
            if !self.has_failed() {
                self.try_small_case(input, None)?;
            } else if self.options.effort == Effort::EveryCase {
                let outcome = self.runs.of(input)?;
                self.small_failures.extend((!outcome.passes()).then(|| result(outcome)));
            }
        }
        Ok(())
    }

    fn has_failed(&self) -> bool {
        self.findings.iter().any(|finding| finding.fails)
    }

    fn has_found(&self, topic: &str) -> bool {
        self.findings.iter().any(|finding| finding.fails && finding.topic == topic)
    }

    fn try_rung(&mut self, rung: &RungCases) -> Result<bool, MissingRun> {
        let is_blocked = rung.needs.iter().any(|topic| self.has_found(topic));
        for input in &rung.inputs {
            if !self.is_asked(input) {
                continue;
            }
            let outcome = self.runs.of(input)?;
            if is_blocked && !outcome.passes() && !outcome.timed_out() {
                return Ok(false);
            }
            let Some(topic) = self.try_small_case(input, Some(rung.topic))? else { continue };
            let mut later = self.rungs.iter().skip_while(|other| other.topic != rung.topic).skip(1);
            // A case may fail on a later rung's rule after it has got this rung's rule right.
            let has_shown_this_right = later.any(|other| other.topic == topic)
                && self.answers_by_input(outcome)
                && (rung.needs.is_empty()
                    || self.plan.ladder.is_right_on(rung.topic, self.runs, input));
            if !has_shown_this_right {
                return Ok(false);
            }
        }
        Ok(!rung.inputs.is_empty())
    }

    /// Whether the run gave an answer, and one that the program does not give to every input.
    fn answers_by_input(&self, Outcome { answer, .. }: &Outcome) -> bool {
        let differs = |other: &Outcome| other.answer.is_some() && other.answer != *answer;
        answer.is_some() && self.runs.made.iter().any(|(_, other)| differs(other))
    }

    /// Judges one small case. Returns its finding's topic if it fails the program.
    fn try_small_case(
        &mut self,
        input: &str,
        rung: Option<&'static str>,
    ) -> Result<Option<&'static str>, MissingRun> {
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

    fn try_test_set(&mut self) -> Result<(), MissingRun> {
        for input in self.plan.tests.inputs() {
            if !self.is_asked(input) {
                continue;
            }
            if self.has_failed() && self.options.effort != Effort::EveryCase {
                break;
            }
            let outcome = self.runs.of(input)?;
            let mut case = result(outcome);
            if !outcome.passes() && !self.has_failed() {
                let finding = self.investigate(input, None)?;
                if !finding.fails {
                    case.verdict = Verdict::OtherReading;
                }
                self.add(finding);
            }
            self.cases.push(case);
        }
        Ok(())
    }

    fn investigate(&self, input: &str, rung: Option<&'static str>) -> Result<Finding, MissingRun> {
        // A user's own input is explained as it is. Shrinking a time-out would take too long, and an
        // unsteady answer has been explained already.
        let outcome = self.runs.of(input)?;
        let is_unsteady = outcome
            .fault
            .as_ref()
            .is_some_and(|fault| matches!(&*fault.code, "depends-on" | "chance"));
        let skips_shrinking = self.options.input.is_some() || outcome.timed_out() || is_unsteady;
        let smallest = if skips_shrinking {
            input.into()
        } else {
            self.plan.ladder.shrink(self.runs, input)?
        };
        explain(self.plan, self.runs, &smallest, rung)
    }

    /// Adds a finding, before those of later rungs. Gives false, and adds nothing, if its topic has one.
    fn add(&mut self, finding: Finding) -> bool {
        if self.has_found(finding.topic)
            || (!finding.fails && self.findings.iter().any(|other| other.topic == finding.topic))
        {
            return false;
        }
        self.findings.retain(|other| other.topic != finding.topic);
        let rung_index = |topic| self.rungs.iter().position(|rung| rung.topic == topic);
        let follows = |other: &Finding| match (finding.fails, other.fails) {
            (true, false) => true,
            (false, true) => false,
            _ => {
                rung_index(finding.topic).is_some()
                    && rung_index(other.topic) > rung_index(finding.topic)
            }
        };
        let index = self.findings.iter().position(follows).unwrap_or(self.findings.len());
        self.findings.insert(index, finding);
        true
    }
}

pub fn result(outcome: &Outcome) -> CaseResult {
    CaseResult { verdict: outcome.verdict, detail: outcome.detail.clone() }
}
