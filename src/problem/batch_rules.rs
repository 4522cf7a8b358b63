//! What the rules of a batch problem supply.

use super::rule_change::RuleChange;
use super::step_log::StepCheck;
use crate::base::random::Random;
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::Settings;
use crate::base::text::Read;
use std::fmt::Display;

/// Implemented by the rules of a game whose answer is a text to hand in.
pub trait BatchRules: Settings + 'static {
    type Case: Clone + PartialEq;
    /// Displayed as a program prints it.
    type Answer: Clone + PartialEq + Display;

    const SAMPLE: &str;
    const MISTAKES: &[RuleChange<Self>];
    /// The assumed points, with every reading of each. An id is the key of the setting it changes.
    const READINGS: &[RuleChange<Self>] = &[];
    /// How many cases a link deals unless it says. It is 1 if an input holds no more.
    const DEALT_CASES: usize = 1;

    /// Every case of an input; there is at least one.
    fn read(&self, text: &str) -> Result<Read<Vec<Self::Case>>, Refusal>;
    fn write(case: &Self::Case) -> String;
    /// A program's output, an answer for each case.
    fn read_answers(text: &str) -> Result<Read<Vec<Self::Answer>>, Refusal>;
    /// The answers among prompts and labels, in an output that cannot be read as it is.
    fn find_answers(_text: &str) -> Vec<Self::Answer> {
        Vec::new()
    }

    /// Adds to a program's answer what we print but the problem does not ask for, such as
    /// `UNDECIDED`.
    fn completed(&self, _case: &Self::Case, answer: Self::Answer) -> Self::Answer {
        answer
    }

    /// Whether a program that follows these rules may give that answer.
    fn allows_answer(&self, case: &Self::Case, answer: &Self::Answer) -> bool {
        self.solve(case).as_ref() == Some(answer)
    }

    fn solve(&self, case: &Self::Case) -> Option<Self::Answer>;
    /// The first step at which the case goes differently under `other`.
    fn parts_at(&self, other: &Self, case: &Self::Case) -> Option<usize>;

    /// Finds the first wrong line of a log that has a line per step. A game that has no form for
    /// such a line refuses every log.
    fn check_steps(&self, _case: &Self::Case, _log: &str) -> Result<StepCheck, Refusal> {
        Err(Cause::StepLine.into())
    }

    /// How many steps a text holds, if it is read as such a log.
    fn logged_steps(&self, _case: &Self::Case, _text: &str) -> usize {
        0
    }

    /// Whether the problem itself says what to print in such a case.
    fn is_decided(_answer: &Self::Answer) -> bool {
        true
    }

    /// Cases that between them expose every mistake, the simplest first.
    fn small_cases(&self) -> Vec<Self::Case>;
    /// A case within the problem's bounds, on which `readings` agree with these rules if it can.
    fn random_case(&self, readings: &[&Self], long: bool, random: &mut Random) -> Self::Case;
}
