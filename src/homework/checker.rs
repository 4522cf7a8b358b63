//! From an output to its verdict, and to the mistakes that give exactly that output.

use super::diagnosis::{Departure, Diagnosis, Difference, Explanation, Verdict};
use super::explainer::Explainer;
use super::limits::HAND_IN_LIMIT;
use super::markable::Markable;
use super::rule_change::ChangedRules;
use super::steps::StepCheck;
use crate::refusal::{Cause, Refusal};
use crate::text::{self, Note, Read, folded, has_fraction};
use std::ops::Range;

/// Marks outputs for some inputs. It keeps what it works out, so one serves a whole class.
pub trait Checker {
    /// What was skipped or assumed in reading the inputs.
    fn notes(&self) -> &[Note];

    /// With `strict`, an output that needs another reading is wrong.
    fn check(&mut self, outputs: &[&str], strict: bool) -> Diagnosis;

    /// Checks a line-per-step log of case number `case`.
    fn check_steps(&self, case: usize, log: &str) -> Result<StepCheck, Refusal>;
}

/// The answers among whatever else `text` has, if each has as many lines as the sample's. A note
/// that merely mentions a move has fewer.
pub fn whole_answers<R: Markable>(rules: &R, text: &str) -> Vec<R::Answer> {
    let lines = |answer: &R::Answer| answer.to_string().lines().count();
    let sample = rules.read(R::SAMPLE).ok().and_then(|read| rules.solve(&read.value[0]));
    let mut found = Some(R::find_answers(text)).filter(|found| !found.is_empty());
    found = found.or_else(|| Some(R::read_answers(text).ok()?.value));
    let is_whole =
        |answer: &R::Answer| sample.as_ref().is_none_or(|own| lines(own) == lines(answer));
    found.filter(|found| found.iter().all(is_whole)).unwrap_or_default()
}

/// What a candidate prints for the first cases, as far as anyone has needed to know.
type Known<A> = Vec<Option<A>>;

/// Some inputs with their right answers.
pub struct AnswerKey<'a, R: Markable> {
    explainer: &'a Explainer<R>,
    cases: Vec<R::Case>,
    /// Where each input's cases end.
    ends: Vec<usize>,
    right: Vec<R::Answer>,
    known: Vec<Known<R::Answer>>,
    notes: Vec<Note>,
}

impl<'a, R: Markable> AnswerKey<'a, R> {
    pub fn new(explainer: &'a Explainer<R>, inputs: &[&str]) -> Result<Self, Refusal> {
        let (mut cases, mut ends, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for input in inputs {
            let read = explainer.rules.read(input)?;
            cases.extend(read.value);
            notes.extend(read.notes);
            ends.push(cases.len());
        }
        let right = cases.iter().map(|case| explainer.rules.solve(case).ok_or(Cause::Overflow));
        let right = right.collect::<Result<_, _>>()?;
        let known = vec![Known::default(); explainer.candidates.len()];
        Ok(AnswerKey { explainer, cases, ends, right, known, notes })
    }

    /// A console also shows what was typed, which in a game of moves looks like more of the answer.
    fn without_echo(&self, output: &str, case: usize) -> String {
        let typed = self.cases.get(case).map(R::write).unwrap_or_default();
        let is_echo = |line: &&str| {
            let prompt = line.trim_end().strip_suffix(typed.trim_end());
            prompt.is_some_and(|own| !own.ends_with(|c: char| c.is_ascii_alphanumeric()))
        };
        let rest = output.lines().find(is_echo).map(|echo| output.replacen(echo, "", 1));
        let has_answer = |rest: &String| {
            !R::find_answers(rest).is_empty()
                && !whole_answers(&self.explainer.rules, rest).is_empty()
        };
        rest.filter(|_| !typed.is_empty()).filter(has_answer).unwrap_or_else(|| output.into())
    }

    /// A console that was copied whole has the `wanted` answers among prompts and a farewell.
    fn or_among_prompts(
        &self,
        read: Result<Read<Vec<R::Answer>>, Refusal>,
        output: &str,
        wanted: usize,
    ) -> Result<Read<Vec<R::Answer>>, Refusal> {
        if read.as_ref().is_ok_and(|read| read.notes.is_empty()) || output.len() > HAND_IN_LIMIT {
            return read;
        }
        let found = whole_answers(&self.explainer.rules, output);
        // Finding an answer rounds a fraction, which must not make it the right one.
        let is_exact = || {
            let whole: Vec<_> = output.lines().filter(|line| !has_fraction(line)).collect();
            R::find_answers(&whole.join("\n")) == found
        };
        match read {
            Ok(read) if read.value == found => Ok(read),
            _ if found.len() == wanted && is_exact() => {
                Ok(Read { value: found, notes: Vec::new() })
            }
            _ => read,
        }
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

impl<R: Markable> Checker for AnswerKey<'_, R> {
    fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn check(&mut self, outputs: &[&str], strict: bool) -> Diagnosis {
        let (mut got, mut notes, mut complete) = (Vec::new(), Vec::new(), true);
        for (output, &end) in outputs.iter().zip(&self.ends) {
            let output = &*self.without_echo(output, got.len());
            let read = text::check_size(output.len() as u64, HAND_IN_LIMIT).and_then(|()| {
                let blank = folded(output).all(char::is_whitespace);
                if blank { Err(Cause::Empty.into()) } else { R::read_answers(output) }
            });
            match self.or_among_prompts(read, output, end.saturating_sub(got.len())) {
                Ok(read) => {
                    got.extend(read.value);
                    notes.extend(read.notes);
                    complete &= got.len() == end;
                }
                Err(error) => return Diagnosis::unreadable(error),
            }
        }
        for (answer, case) in got.iter_mut().zip(&self.cases) {
            *answer = self.explainer.rules.completed(case, answer.clone());
        }
        let length = got.len().max(self.right.len());
        let Some(case) = (0..length).find(|&i| got.get(i) != self.right.get(i)) else {
            return Diagnosis { notes, ..Diagnosis::plain(Verdict::Accepted) };
        };
        let shown =
            |answers: &[R::Answer]| answers.get(case).map(ToString::to_string).unwrap_or_default();
        let input = self.cases.get(case).map(R::write).unwrap_or_default();
        let kind = match (case < got.len(), case < self.right.len()) {
            (false, _) => Departure::StopsShort,
            (_, false) => Departure::GoesOn,
            _ => Departure::Differs,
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
        text::check_size(log.len() as u64, HAND_IN_LIMIT)?;
        let case = text::number_in("case", &case.to_string(), 1, self.cases.len() as u32)?;
        self.explainer.rules.check_steps(&self.cases[case as usize - 1], log)
    }
}
