//! What a problem gives the judge.
//!
//! The judge starts again from the top after each run. It finds the earlier runs in [`Runs`], and
//! stops at the first [`MissingRun`]. So an experiment reads as plain code, although the page can
//! only supply a run later.

use super::finding::{Finding, Replay};
use super::judgement::{CaseResult, SubtaskScore};
use super::options::Options;
use super::run::{Diagnostic, INPUT_NAME, Request, Run};
use super::source::Traits;
use crate::base::message::Message;
use crate::base::refusal::Refusal;
use crate::base::text::has_fraction;
use crate::base::verdict::Verdict;
use crate::problem::{Diagnosis, Problem};
use std::collections::HashMap;

/// A problem whose programs a [`Judge`](super::Judge) can try.
pub trait Judgeable: Problem {
    /// Its tests and rungs under these options.
    #[doc(hidden)]
    fn test_plan(&self, options: &Options) -> Result<TestPlan, Refusal>;
}

/// The input of a run that has not been made yet.
pub struct MissingRun(pub String);

/// The result of marking one run.
#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    /// What the program answered or played, in the game's own form, or `None` if it gave no answer.
    pub answer: Option<String>,
    /// The start of the text in which the answer was looked for.
    pub shown: String,
    /// How that text breaks the output format. Each code has a message `format-<code>`.
    pub format_error: Option<&'static str>,
    pub fault: Option<Diagnostic>,
    pub detail: Vec<Message>,
}

impl Outcome {
    pub fn new(verdict: Verdict, shown: String) -> Outcome {
        Outcome {
            verdict,
            answer: None,
            shown,
            format_error: None,
            fault: None,
            detail: Vec::new(),
        }
    }

    pub fn passes(&self) -> bool {
        self.verdict.passes()
    }

    /// Whether it printed a number such as 46.4.
    pub fn has_fraction(&self) -> bool {
        has_fraction(&self.shown)
    }

    /// Whether the program was stopped for time, so that every further run may be as slow.
    pub fn timed_out(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }
}

/// The runs of one program so far, by their inputs.
#[derive(Default)]
pub struct Runs {
    /// In the order in which they were made.
    pub made: Vec<(String, Outcome)>,
    indices: HashMap<String, usize>,
    /// Someone makes each run by hand, so the judge asks for as few as it can.
    pub is_manual: bool,
}

impl Runs {
    pub fn new(is_manual: bool) -> Runs {
        Runs { is_manual, ..Runs::default() }
    }

    pub fn add(&mut self, input: String, outcome: Outcome) {
        self.indices.insert(input.clone(), self.made.len());
        self.made.push((input, outcome));
    }

    pub fn of(&self, input: &str) -> Result<&Outcome, MissingRun> {
        let index = self.indices.get(input).ok_or_else(|| MissingRun(input.into()))?;
        Ok(&self.made[*index].1)
    }
}

/// A problem's test set, and how any run of it is marked.
pub trait Tests {
    /// The cases that count towards the score. There is at least one. A case that is too large to
    /// be its own name has a short one, which [`Tests::request`] knows.
    fn inputs(&self) -> &[String];

    /// The run that tries `input`.
    fn request(&self, input: &str) -> Request;

    fn outcome(&self, input: &str, run: Run, program: &Traits) -> Outcome;

    /// The size of the right answer, where that may pass the usual limit on output.
    fn answer_bytes(&self, _input: &str) -> usize {
        0
    }

    /// Whether a program finds the input in a file of this name.
    fn is_input_file(&self, name: &str) -> bool {
        name == INPUT_NAME
    }

    /// What to say of a program that opens another file to read.
    fn wrong_file(&self, opened: &Diagnostic) -> Finding {
        Finding::about_source("input", opened)
    }

    /// A few more cases, which differ with the seed.
    fn fresh_inputs(&self, _seed: u32) -> Vec<String> {
        Vec::new()
    }

    /// The input as a file has it, with any right answer. Returns `None` if it is too large to
    /// show.
    fn solved(&self, input: &str) -> Option<(String, String)>;

    /// Plays `input` on the game's page.
    fn replay(&self, input: &str, outcome: &Outcome) -> Replay;

    /// The indices of the known mistakes that would fail on `input`.
    fn mistakes_caught(&self, _input: &str) -> Vec<usize> {
        Vec::new()
    }

    /// Whether even a clumsy program needs next to no time for `input`.
    fn is_trivial(&self, _input: &str) -> bool {
        false
    }

    /// Whether someone can run the test set's inputs by hand.
    fn is_small(&self) -> bool {
        true
    }

    /// The one known mistake that accounts for every run.
    fn known_mistake(&self, _runs: &Runs) -> Option<&'static str> {
        None
    }

    /// Looks at the answers to the whole set together, and may fail cases that passed alone.
    fn diagnose(&self, _runs: &Runs, _cases: &mut [CaseResult]) -> Option<Diagnosis> {
        None
    }

    /// Out of 100. `passed` has an entry for each input, and then for any small case that failed.
    fn score(&self, passed: &[bool]) -> u32 {
        share_passed(passed)
    }

    /// What that score is made of, for a problem that has subtasks.
    fn subtask_scores(&self, _passed: &[bool]) -> Vec<SubtaskScore> {
        Vec::new()
    }
}

/// Out of 100.
pub fn share_passed(passed: &[bool]) -> u32 {
    (100 * passed.iter().filter(|&&passed| passed).count() / passed.len()) as u32
}

/// A few cases that isolate one rule.
pub struct RungCases {
    /// Has a message `topic-<topic>`.
    pub topic: &'static str,
    /// The simplest first. The last tells most.
    pub inputs: Vec<String>,
    /// The earlier topics whose mistakes would also fail these cases. While one of them is failed,
    /// a failure here leaves this rung unknown.
    pub needs: &'static [&'static str],
}

/// What a game knows about the ways in which its programs go wrong.
pub trait Ladder {
    /// The most basic first.
    fn rungs(&self) -> &[RungCases];

    /// Cases that belong to no one rung, and that the test set may lack.
    fn others(&self) -> &[String] {
        &[]
    }

    /// Those of the others that are worth running by hand.
    fn edges(&self) -> &[String] {
        &[]
    }

    /// One of its inputs that is better to watch after a pass than the first test.
    fn input_to_replay(&self) -> Option<&str> {
        None
    }

    /// The smallest input that it can find on which the program fails as it does on `input`.
    fn shrink(&self, _runs: &Runs, input: &str) -> Result<String, MissingRun> {
        Ok(input.into())
    }

    /// Why the program's answer to `input` is wrong. The finding does not fail the program if the
    /// answer turns on a point that the problem leaves open.
    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun>;

    /// Why the program ran out of time on `input`, if there is more to say than for any program.
    fn explain_time_limit(&self, _runs: &Runs, _input: &str) -> Option<Finding> {
        None
    }

    /// Whether the wrong answer to `input` is right in all that `rung` is about.
    fn is_right_on(&self, _rung: &str, _runs: &Runs, _input: &str) -> bool {
        false
    }

    /// Finds an input whose answer passes alone but contradicts the program's other answers.
    fn review(&self, _runs: &Runs) -> Option<(&str, Finding)> {
        None
    }
}

/// All that the judge needs of a problem.
pub struct TestPlan {
    /// What is scored.
    pub tests: Box<dyn Tests>,
    /// What is tried first, and how a failure is explained.
    pub ladder: Box<dyn Ladder>,
}

impl TestPlan {
    /// The inputs to ask of someone who runs each by hand: the last of each rung, the first test and
    /// the edges, and as few more as it takes to catch every known mistake.
    pub fn manual_inputs(&self) -> Vec<&str> {
        let tests = if self.tests.is_small() { self.tests.inputs() } else { &[] };
        let rungs = self.ladder.rungs().iter().map(|rung| &rung.inputs);
        let always = rungs.clone().filter_map(|inputs| inputs.last()).chain(tests.first());
        let mut chosen: Vec<&str> =
            always.chain(self.ladder.edges()).map(|input| &**input).collect();
        let caught: Vec<_> =
            chosen.iter().flat_map(|input| self.tests.mistakes_caught(input)).collect();
        let mut spare: Vec<_> = (rungs.flatten().chain(self.ladder.others()).chain(tests))
            .map(|input| (input, self.tests.mistakes_caught(input)))
            .collect();
        let mut newly_caught = caught;
        loop {
            spare.iter_mut().for_each(|(_, left)| left.retain(|id| !newly_caught.contains(id)));
            match spare.iter().rev().max_by_key(|(_, left)| left.len()) {
                Some((input, left)) if !left.is_empty() => {
                    chosen.push(input);
                    newly_caught = left.clone();
                }
                _ => return chosen,
            }
        }
    }
}

/// For a game with no rungs of its own: its sample, and no more to say than that an answer differs.
pub struct SampleOnly([RungCases; 1]);

impl SampleOnly {
    pub fn new(sample: &str) -> SampleOnly {
        SampleOnly([RungCases { topic: "output", inputs: vec![sample.into()], needs: &[] }])
    }
}

impl Ladder for SampleOnly {
    fn rungs(&self) -> &[RungCases] {
        &self.0
    }

    fn explain(&self, _: &Runs, _: &str) -> Result<Finding, MissingRun> {
        Ok(Finding::new("output", Message::new("found-other-answer")))
    }
}
