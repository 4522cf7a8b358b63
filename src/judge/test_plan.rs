//! What a problem gives the judge.
//!
//! The judge starts again from the top after each run. It finds the earlier runs in [`Runs`], and
//! stops at the first [`MissingRun`]. So an experiment reads as plain code, although the page can
//! only supply a run later.

use super::finding::{Finding, Replay};
use super::judgement::CaseResult;
use super::options::Options;
use super::run::{Diagnostic, Request, Run};
use crate::base::message::Message;
use crate::base::refusal::Refusal;
use crate::base::text::has_fraction;
use crate::base::verdict::Verdict;
use crate::problem::{Diagnosis, Problem};

/// A problem whose programs a [`Judge`](super::Judge) can try.
pub trait Judgeable: Problem {
    /// Its tests and rungs under these options.
    #[doc(hidden)]
    fn test_plan(&self, options: &Options) -> Result<TestPlan, Refusal>;
}

/// The input of a run that has not been made yet.
pub struct MissingRun(pub String);

/// The result of marking one run.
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
    /// Someone makes each run by hand, so the judge asks for as few as it can.
    pub is_manual: bool,
}

impl Runs {
    pub fn of(&self, input: &str) -> Result<&Outcome, MissingRun> {
        let made = self.made.iter().find(|(known, _)| known == input);
        made.map(|(_, outcome)| outcome).ok_or_else(|| MissingRun(input.into()))
    }
}

/// A problem's test set, and how any run of it is marked.
pub trait Tests {
    /// The cases that count towards the score. There is at least one.
    fn inputs(&self) -> &[String];

    /// The run that tries `input`.
    fn request(&self, input: &str) -> Request;

    fn outcome(&self, input: &str, run: Run) -> Outcome;

    /// The input as a file has it, with any right answer. Returns `None` if it is too large to
    /// show.
    fn solved(&self, input: &str) -> Option<(String, String)>;

    /// Plays `input` on the game's page.
    fn replay(&self, input: &str, outcome: &Outcome) -> Replay;

    /// How many of the inputs to ask for, when someone must run each by hand.
    fn manual_cases(&self) -> usize {
        1
    }

    /// Which of the inputs is best to watch.
    fn case_to_replay(&self) -> usize {
        0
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
        (100 * passed.iter().filter(|&&passed| passed).count() / passed.len()) as u32
    }
}

/// A few cases that isolate one rule.
pub struct RungCases {
    /// Has a message `topic-<topic>`.
    pub topic: &'static str,
    /// The simplest first. The last tells most, and is the only one that is run by hand.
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

    /// The smallest input that it can find on which the program fails as it does on `input`.
    fn shrink(&self, _runs: &Runs, input: &str) -> Result<String, MissingRun> {
        Ok(input.into())
    }

    /// Why the program's answer to `input` is wrong. The finding does not fail the program if the
    /// answer turns on a point that the problem leaves open.
    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun>;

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
