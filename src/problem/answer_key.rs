//! From an output to its verdict, and to the mistakes that give exactly that output.

use super::batch_rules::BatchRules;
use super::diagnosis::{Diagnosis, Difference, DifferenceKind, Explanation};
use super::explainer::Explainer;
use super::output::{OUTPUT_LIMIT, read_output};
use super::rule_change::ChangedRules;
use super::step_log::StepCheck;
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{self, Note};
use crate::base::verdict::Verdict;
use std::ops::Range;

/// Marks outputs for some inputs. The key caches its work, so one serves a whole class.
pub trait AnswerKey {
    fn notes(&self) -> &[Note];

    /// With `strict`, an output that needs another reading is wrong.
    fn check(&mut self, outputs: &[&str], strict: bool) -> Diagnosis;

    fn check_steps(&self, case: usize, log: &str) -> Result<StepCheck, Refusal>;

    /// Whether an output is a line-per-step log. Each case's answer may read as one step, but no more.
    fn is_log(&self, output: &str) -> bool;
}

/// A candidate's answers to the first cases, computed only as far as they have been needed.
type Known<A> = Vec<Option<A>>;

/// Some inputs with their right answers.
pub struct SolvedCases<'a, R: BatchRules> {
    explainer: &'a Explainer<R>,
    cases: Vec<R::Case>,
    /// Which of the cases each input holds.
    inputs: Vec<Range<usize>>,
    right: Vec<R::Answer>,
    known: Vec<Known<R::Answer>>,
    notes: Vec<Note>,
}

impl<'a, R: BatchRules> SolvedCases<'a, R> {
    pub fn new(explainer: &'a Explainer<R>, inputs: &[&str]) -> Result<Self, Refusal> {
        let (mut cases, mut ranges, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for input in inputs {
            let read = explainer.rules.read(input)?;
            ranges.push(cases.len()..cases.len() + read.value.len());
            cases.extend(read.value);
            notes.extend(read.notes);
        }
        let right = cases.iter().map(|case| explainer.rules.solve(case).ok_or(Cause::Overflow));
        let right = right.collect::<Result<_, _>>()?;
        let known = vec![Known::default(); explainer.candidates.len()];
        Ok(SolvedCases { explainer, cases, inputs: ranges, right, known, notes })
    }

    /// The candidates in `range` that give exactly `got`, one for each set of ids.
    fn fitting(&mut self, range: Range<usize>, got: &[R::Answer], first: usize) -> Vec<usize> {
        let mut found: Vec<usize> = Vec::new();
        for index in range {
            let ChangedRules { ids, rules } = &self.explainer.candidates[index];
            let fewer =
                found.first().is_some_and(|&i| self.explainer.candidates[i].ids.len() < ids.len());
            if fewer || found.iter().any(|&i| self.explainer.candidates[i].ids == *ids) {
                continue;
            }
            let known = &mut self.known[index];
            // The first wrong case rules out nearly every candidate, so try it before the others.
            if first >= known.len() + 2
                && rules.solve(&self.cases[first]).as_ref() != got.get(first)
            {
                continue;
            }
            let fits = self.cases.iter().zip(got).enumerate().all(|(i, (case, got))| {
                if known.len() == i {
                    known.push(rules.solve(case));
                }
                known[i].as_ref() == Some(got)
            });
            found.extend(fits.then_some(index));
        }
        found
    }

    fn explain(&self, candidates: &[usize], case: usize) -> Vec<Explanation> {
        let explain = |&index: &usize| {
            let ChangedRules { ids, rules } = &self.explainer.candidates[index];
            let step = self.explainer.rules.parts_at(rules, &self.cases[case]).unwrap_or(0);
            Explanation {
                ids: ids.clone(),
                rules: rules.to_link(),
                step,
                example: self.explainer.example(index),
            }
        };
        candidates.iter().map(explain).collect()
    }
}

impl<R: BatchRules> AnswerKey for SolvedCases<'_, R> {
    fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn check(&mut self, outputs: &[&str], strict: bool) -> Diagnosis {
        let (mut got, mut notes, mut complete) = (Vec::new(), Vec::new(), true);
        for (text, range) in outputs.iter().zip(&self.inputs) {
            let output = read_output(&self.explainer.rules, &self.cases[range.clone()], text);
            if let Some(error) = output.error {
                return Diagnosis::unreadable(error);
            }
            complete &= output.answers.len() == range.len();
            got.extend(output.answers);
            notes.extend(output.notes);
        }
        let length = got.len().max(self.right.len());
        let Some(case) = (0..length).find(|&i| got.get(i) != self.right.get(i)) else {
            return Diagnosis { notes, ..Diagnosis::plain(Verdict::Accepted) };
        };
        let shown =
            |answers: &[R::Answer]| answers.get(case).map(ToString::to_string).unwrap_or_default();
        let input = self.cases.get(case).map(R::write).unwrap_or_default();
        let kind = match (case < got.len(), case < self.right.len()) {
            (false, _) => DifferenceKind::StopsShort,
            (_, false) => DifferenceKind::GoesOn,
            _ => DifferenceKind::Differs,
        };
        let difference = Difference {
            kind,
            case: case + 1,
            input,
            expected: shown(&self.right),
            got: shown(&got),
        };
        let mut diagnosis =
            Diagnosis { difference: Some(difference), notes, ..Diagnosis::plain(Verdict::Wrong) };
        if !complete || got.len() != self.right.len() {
            return diagnosis;
        }
        let readings = self.fitting(self.explainer.readings.clone(), &got, case);
        diagnosis.readings = self.explain(&readings, case);
        if !readings.is_empty() && !strict {
            return Diagnosis { verdict: Verdict::OtherReading, ..diagnosis };
        }
        let mistakes = self.fitting(self.explainer.mistakes.clone(), &got, case);
        Diagnosis {
            mistakes: self.explain(&mistakes, case),
            probes: self.explainer.probes(&mistakes),
            ..diagnosis
        }
    }

    fn check_steps(&self, case: usize, log: &str) -> Result<StepCheck, Refusal> {
        text::check_size(log.len() as u64, OUTPUT_LIMIT)?;
        let case = text::number_in("case", &case.to_string(), 1, self.cases.len() as u32)?;
        self.explainer.rules.check_steps(&self.cases[case as usize - 1], log)
    }

    fn is_log(&self, output: &str) -> bool {
        let steps = self.cases.first().map(|case| self.explainer.rules.logged_steps(case, output));
        steps.is_some_and(|steps| steps > self.cases.len())
    }
}
