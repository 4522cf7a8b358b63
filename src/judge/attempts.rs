//! The runs that it takes to know how a program does on one case.
//!
//! The first is of a build with checks. If a check or a limit stood in its way, a build with
//! optimisation decides, as on a real judge. A program that may depend on chance or on an unset
//! variable must pass once more, with another seed and with zeros in place of junk.

use super::run::{Diagnostic, Request};
use super::source::Traits;
use super::test_plan::Outcome;
use crate::base::verdict::Verdict;

/// So many failed cases are run again, to see whether chance or junk is why they failed.
const MOST_PROBED_CASES: usize = 3;
/// So many variables are tried one by one, to name the one that an answer depends on.
const MOST_PROBED_VARIABLES: usize = 16;
/// Faults that are a crash whatever an optimiser would make of them.
const FINAL_FAULTS: [&str; 4] = ["null-pointer", "divide-by-zero", "no-return", "exit-status"];

/// All that may differ between two runs of one case.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Conditions {
    pub is_optimised: bool,
    seed: u32,
    junk: Junk,
}

/// Which unset variables hold junk. The rest hold zeros.
#[derive(Clone, Copy, Default, PartialEq)]
enum Junk {
    #[default]
    InAll,
    InNone,
    In(usize),
}

impl Conditions {
    pub fn apply(self, request: &mut Request, program: &Traits) {
        request.is_optimised = self.is_optimised;
        request.environment.extend(program.uses_chance.then(|| ("LEITAI_SEED".into(), self.seed)));
        let junk = match self.junk {
            Junk::InAll => return,
            Junk::InNone => 1,
            Junk::In(index) => 2 + index as u32,
        };
        request.environment.push(("LEITAI_JUNK_IN".into(), junk));
    }
}

/// One program's attempts at its present case, and what its earlier cases have shown.
#[derive(Default)]
pub struct Attempts {
    made: Vec<(Conditions, Outcome)>,
    /// The build with checks has run out of time, so it is not tried again.
    is_slow: bool,
    probed_cases: usize,
    /// Why its answers differ between runs, once that is known.
    unsteadiness: Option<Diagnostic>,
}

impl Attempts {
    pub fn first_conditions(&self) -> Conditions {
        Conditions { is_optimised: self.is_slow, ..Conditions::default() }
    }

    pub fn add(&mut self, conditions: Conditions, outcome: Outcome) {
        self.made.push((conditions, outcome));
    }

    /// The case's outcome, after which the next case begins; or else the run that is needed first.
    pub fn settle(&mut self, program: &Traits) -> Result<Outcome, Conditions> {
        let outcome = self.steady_outcome(program)?;
        self.is_slow |= self.made[0].1.timed_out() && program.can_optimise;
        self.probed_cases += usize::from(!outcome.passes());
        self.made.clear();
        Ok(outcome)
    }

    fn under(&self, conditions: Conditions) -> Result<&Outcome, Conditions> {
        let made = self.made.iter().find(|(known, _)| *known == conditions);
        made.map(|(_, outcome)| outcome).ok_or(conditions)
    }

    fn steady_outcome(&mut self, program: &Traits) -> Result<Outcome, Conditions> {
        let first = self.decided(program, 0, Junk::InAll)?;
        let is_in_doubt = match first.passes() {
            true => program.uses_chance || program.unset.iter().any(|variable| variable.is_single),
            false if self.probed_cases >= MOST_PROBED_CASES => false,
            false => program.uses_chance || !program.unset.is_empty(),
        };
        if !is_in_doubt {
            return Ok(first);
        }
        let second = self.decided(program, 1, Junk::InNone)?;
        // An index out of range is the better explanation of two different wrong answers.
        let has_own_cause = first.fault.is_some() && second.fault.is_some() && !second.passes();
        if is_alike(&first, &second) || (has_own_cause && !first.passes()) {
            return Ok(first);
        }
        if self.unsteadiness.is_none() {
            self.unsteadiness = Some(self.cause_of_difference(program, &second)?);
        }
        let failed = if first.passes() { second } else { first };
        Ok(Outcome { fault: self.unsteadiness.clone(), ..failed })
    }

    /// The first variable whose junk alone changes the outcome from `with_zeros`; or else chance.
    fn cause_of_difference(
        &self,
        program: &Traits,
        with_zeros: &Outcome,
    ) -> Result<Diagnostic, Conditions> {
        let differs = |junk| Ok(!is_alike(&self.decided(program, 1, junk)?, with_zeros));
        if program.unset.is_empty() || (program.uses_chance && !differs(Junk::InAll)?) {
            return Ok(Diagnostic::new("chance", ""));
        }
        let mut culprit = &program.unset[0];
        for (index, variable) in program.unset.iter().enumerate().take(MOST_PROBED_VARIABLES) {
            if program.unset.len() == 1 || differs(Junk::In(index))? {
                culprit = variable;
                break;
            }
        }
        Ok(Diagnostic { line: Some(culprit.line), ..Diagnostic::new("depends-on", &culprit.name) })
    }

    /// The outcome that a real judge would give, with any fault that the checks found.
    fn decided(&self, program: &Traits, seed: u32, junk: Junk) -> Result<Outcome, Conditions> {
        let is_slow = self.is_slow || self.made.first().is_some_and(|(_, first)| first.timed_out());
        let optimised = || self.under(Conditions { is_optimised: true, seed, junk }).cloned();
        if is_slow && program.can_optimise && (self.is_slow || seed > 0) {
            return optimised();
        }
        let checked = self.under(Conditions { is_optimised: false, seed, junk })?;
        let fault = checked.fault.as_ref();
        let is_final = match checked.verdict {
            Verdict::Crash => fault.is_some_and(|fault| FINAL_FAULTS.contains(&&*fault.code)),
            Verdict::TimeLimit | Verdict::MemoryLimit => false,
            _ => checked.passes() || fault.is_none(),
        };
        if is_final || !program.can_optimise {
            return Ok(checked.clone());
        }
        let optimised = optimised()?;
        let fault = match (fault.map(|fault| &*fault.code), optimised.verdict) {
            (Some(_), Verdict::Crash) | (Some("index" | "overflow"), _) => fault.cloned(),
            // An optimiser can turn a recursion into a loop.
            (Some("stack"), Verdict::TimeLimit) => Some(Diagnostic {
                line: fault.and_then(|fault| fault.line),
                ..Diagnostic::new("long-recursion", "")
            }),
            _ => optimised.fault.clone(),
        };
        Ok(Outcome { fault, ..optimised })
    }
}

/// Two right runs are alike, since a game may have many right ways to play.
fn is_alike(a: &Outcome, b: &Outcome) -> bool {
    (a.passes() && b.passes())
        || (a.verdict, &a.answer, &a.shown) == (b.verdict, &b.answer, &b.shown)
}
