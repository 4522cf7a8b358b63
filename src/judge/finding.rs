//! What the judge tells a student.

use super::run::{Remark, Request};
use crate::game::Message;
use crate::homework::Diagnosis;
use serde::Serialize;

/// The parameters of a link to a game's page.
pub type Replay = Vec<(&'static str, String)>;

/// One thing that is wrong with a program.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Finding {
    /// Has a message `topic-<topic>`.
    pub topic: &'static str,
    /// If not, the program is accepted in spite of it, unless the judge is exact.
    pub fails: bool,
    /// What the program did.
    pub what: Message,
    /// What the rules say instead.
    pub why: Option<Message>,
    /// To be given one at a time, each telling more than the last.
    pub hints: Vec<Message>,
    /// A known mistake that gives the same on every small case. It has a message `mistake-<id>`.
    pub probably: Option<&'static str>,
    /// A slip in the source that may be the cause. It stands at `line`.
    pub suspicion: Option<Message>,
    /// In the student's source, from 1.
    pub line: Option<u32>,
    /// What the compiler or interpreter said. Often empty.
    pub said: String,
    /// The smallest input found that shows it.
    pub example: Option<FailingInput>,
    /// The first wrong step, turn or pick of that input.
    pub step: Option<usize>,
    /// The program's own run beside the right one, open at that step.
    pub replay: Option<Replay>,
    /// The input that shows it, however large, as a link to the game's page.
    pub failed_on: Option<Replay>,
    /// What to look for among its variables and output in that step: the value before, if that is
    /// known, and the wrong one.
    pub wrong_change: Option<(Option<String>, String)>,
}

/// An input on which a program goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FailingInput {
    /// One case, as a file has it.
    pub input: String,
    /// The right answer. It and `got` are empty for a game that is played and not answered.
    pub expected: String,
    /// The start of what the program gave instead.
    pub got: String,
}

named! {
    /// How a program stands on one rung. Each has a message `rung-<name>`.
    #[non_exhaustive]
    RungState {
        /// Its cases have not been run, or fail only through another rung's mistake.
        Unknown = "unknown",
        /// Its cases are right.
        Passed = "passed",
        /// They are accepted, but there is a finding with its topic.
        Noted = "noted",
        /// A finding with its topic fails the program.
        Failed = "failed",
    }
}

/// A few cases that isolate one rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rung {
    /// Has a message `topic-<topic>`.
    pub topic: &'static str,
    /// How the program did.
    pub state: RungState,
}

/// How a program did on one case that counts towards its score.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CaseResult {
    /// Has a message `verdict-<verdict>`.
    pub verdict: &'static str,
    /// Which case it was and how it went, for a game that says so.
    pub detail: Vec<Message>,
}

/// What is known of a program so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Judgement {
    /// The run to supply next. Until there is none, only `rungs` and `cases` mean anything.
    pub wanted: Option<Request>,
    /// Has a message `verdict-<verdict>`.
    pub verdict: &'static str,
    /// Out of 100, and 100 exactly when the verdict passes. Only a judge of every case gives one.
    pub score: Option<u32>,
    /// The checklist, in order.
    pub rungs: Vec<Rung>,
    /// The most basic first.
    pub findings: Vec<Finding>,
    /// A run of the program to show where no finding has one.
    pub replay: Option<Replay>,
    /// The test set's cases, then any other that failed where they all passed.
    #[serde(skip)]
    pub cases: Vec<CaseResult>,
    /// The known mistakes that give all its answers to the test set, for a judge of every case.
    #[serde(skip)]
    pub diagnosis: Option<Diagnosis>,
    /// The first of the test set's cases that failed.
    #[serde(skip)]
    pub failed_case: Option<Replay>,
}

impl Finding {
    /// A finding that fails the program, with nothing more to it yet.
    pub(crate) fn new(topic: &'static str, what: Message) -> Finding {
        Finding {
            topic,
            fails: true,
            what,
            why: None,
            hints: Vec::new(),
            probably: None,
            suspicion: None,
            line: None,
            said: String::new(),
            example: None,
            step: None,
            replay: None,
            failed_on: None,
            wrong_change: None,
        }
    }

    /// What the compiler, the interpreter or a look at the source had to say.
    pub(crate) fn about_source(topic: &'static str, remark: &Remark) -> Finding {
        let (hints, said) = (vec![say(remark, "-hint")], remark.said.clone());
        Finding { hints, line: remark.line, said, ..Finding::new(topic, say(remark, "")) }
    }

    /// Points at a slip in the source, unless the finding has a line of its own.
    pub(crate) fn suspect(&mut self, slip: &Remark) {
        if self.line.is_none() {
            (self.suspicion, self.line) = (Some(say(slip, "")), slip.line);
            self.hints.insert(0, say(slip, "-hint"));
        }
    }

    pub(crate) fn why(self, why: Message) -> Finding {
        Finding { why: Some(why), ..self }
    }

    /// Adds the messages `hint-<name>-1` to `hint-<name>-<count>`.
    pub(crate) fn hints(mut self, name: &str, count: usize) -> Finding {
        self.hints.extend((1..=count).map(|number| Message::new(format!("hint-{name}-{number}"))));
        self
    }
}

fn say(Remark { code, text, .. }: &Remark, ending: &str) -> Message {
    Message::new(format!("source-{code}{ending}")).quote("text", text).number("length", text.len())
}
