//! What the judge tells a student.

use super::run::Remark;
use crate::base::message::Message;
use crate::base::refusal::Refusal;
use crate::problem::{Explanation, Probe};
use serde::Serialize;

/// The parameters of a link to a game's page.
pub type Replay = Vec<(&'static str, String)>;

/// One thing that is wrong with a program or an answer file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// Why an answer file cannot be read.
    pub error: Option<Refusal>,
    /// An answer file's first wrong case, which may be far larger than `example`.
    pub wrong_case: Option<FailingInput>,
    /// The known mistakes that would each give exactly that answer file.
    pub mistakes: Vec<Explanation>,
    /// Likewise the other readings of the problem.
    pub readings: Vec<Explanation>,
    /// Inputs that tell those mistakes apart.
    pub probes: Vec<Probe>,
}

/// An input on which a program goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FailingInput {
    /// One case, as a file has it.
    pub input: String,
    /// The right answer. It and `got` are empty for a game that is played and not answered.
    pub expected: String,
    /// The start of what the program gave instead.
    pub got: String,
}

impl Finding {
    /// The topic of an answer file's finding. With no program to try, no rule can be singled out.
    pub const ANSWER_TOPIC: &str = "answer";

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
            error: None,
            wrong_case: None,
            mistakes: Vec::new(),
            readings: Vec::new(),
            probes: Vec::new(),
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
