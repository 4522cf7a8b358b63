//! What the judge tells a student.

use super::run::Diagnostic;
use crate::base::message::Message;
use crate::base::refusal::Refusal;
use crate::problem::{Explanation, Probe};
use serde::Serialize;

/// The parameters of a link to a game's page.
pub type Replay = Vec<(&'static str, String)>;

/// One thing that is wrong with a program or an answer file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// Has a message `topic-<topic>`.
    pub topic: &'static str,
    /// Whether the finding fails the program. If not, only an exact judge rejects the program for
    /// it.
    pub fails: bool,
    /// What the program did.
    pub what: Message,
    /// What the rules say instead.
    pub why: Option<Message>,
    /// To be given one at a time, each telling more than the last.
    pub hints: Vec<Message>,
    /// A known mistake that gives the same answers on every small case, with a message
    /// `mistake-<id>`.
    pub probably: Option<&'static str>,
    /// A suspicious construct at `line` that may be the cause.
    pub suspicion: Option<Message>,
    pub line: Option<u32>,
    /// What the compiler or interpreter printed, which is often nothing.
    pub tool_output: String,
    /// The judge's own name for the case that shows it, by which that can be tried again.
    pub case: Option<String>,
    pub example: Option<FailingInput>,
    pub step: Option<usize>,
    /// The program's own run beside the right one, open at that step.
    pub replay: Option<Replay>,
    /// The input that shows the problem, however large, as a link to the game's page.
    pub failed_on: Option<Replay>,
    /// For a program that is too slow for that input, a game that it finishes and that can be stepped.
    pub smaller_game: Option<Replay>,
    /// The value to look for among the program's variables and output in that step: its old value,
    /// if known, and the wrong new one.
    pub wrong_change: Option<(Option<String>, String)>,
    pub error: Option<Refusal>,
    /// An answer file's first wrong case, which may be far larger than `example`.
    pub wrong_case: Option<FailingInput>,
    /// The known mistakes that would each give exactly that answer file.
    pub mistakes: Vec<Explanation>,
    /// The other readings of the problem that would each give exactly that answer file.
    pub readings: Vec<Explanation>,
    /// Inputs that tell those mistakes apart.
    pub probes: Vec<Probe>,
}

/// An input on which a program goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FailingInput {
    pub input: String,
    /// The right answer. This and `got` are empty for an interactive game.
    pub expected: String,
    /// The start of what the program gave instead.
    pub got: String,
}

impl Finding {
    /// The topic of an answer file's finding. With no program to try, no rule can be singled out.
    pub const ANSWER_TOPIC: &str = "answer";

    /// The topic of the one finding on a program that was not judged, which says why.
    pub const OUR_LIMIT_TOPIC: &str = "unjudged";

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
            tool_output: String::new(),
            case: None,
            example: None,
            step: None,
            replay: None,
            failed_on: None,
            smaller_game: None,
            wrong_change: None,
            error: None,
            wrong_case: None,
            mistakes: Vec::new(),
            readings: Vec::new(),
            probes: Vec::new(),
        }
    }

    /// A finding made from a diagnostic of the compiler, the interpreter or our source checks.
    pub(crate) fn about_source(topic: &'static str, diagnostic: &Diagnostic) -> Finding {
        let (hints, tool_output) =
            (vec![source_message(diagnostic, "-hint")], diagnostic.tool_output.clone());
        Finding {
            hints,
            line: diagnostic.line,
            tool_output,
            ..Finding::new(topic, source_message(diagnostic, ""))
        }
    }

    /// Points at a suspicious line in the source, unless the finding already has a line.
    pub(crate) fn suspect(&mut self, suspect: &Diagnostic) {
        if self.line.is_none() {
            (self.suspicion, self.line) = (Some(source_message(suspect, "")), suspect.line);
            self.hints.insert(0, source_message(suspect, "-hint"));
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

fn source_message(Diagnostic { code, text, .. }: &Diagnostic, ending: &str) -> Message {
    Message::new(format!("source-{code}{ending}")).quote("text", text).number("length", text.len())
}
