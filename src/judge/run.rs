//! What the judge asks of the page or the command, and what it is given back.

use crate::base::verdict::Verdict;
use serde::{Deserialize, Serialize};

/// The file that holds the input of a game that is marked by its answers.
pub const INPUT_NAME: &str = "in.txt";

/// One run that the judge wants.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    /// The text for standard input and [`INPUT_NAME`], unless the run is live.
    pub input: String,
    /// Whether the program plays against the referee that `Interactive::referee` makes of `input`.
    /// The referee answers each line that it prints, and may end the run at a foul.
    pub is_live: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Exited,
    Crash,
    TimeLimit,
    OutputLimit,
    MemoryLimit,
}

impl End {
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            End::Exited => None,
            End::Crash => Some(Verdict::Crash),
            End::TimeLimit => Some(Verdict::TimeLimit),
            End::OutputLimit => Some(Verdict::OutputLimit),
            End::MemoryLimit => Some(Verdict::MemoryLimit),
        }
    }
}

/// An error, a warning or a runtime fault at a line of the source.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    /// Has a message `source-<code>`, and a `source-<code>-hint`. Both may take `$text` and its `$length`.
    pub code: String,
    /// From 1, in the student's own file.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub line: Option<u32>,
    /// The name, index or character that it is about.
    pub text: String,
    /// What the compiler or interpreter printed about it, if anything.
    pub tool_output: String,
}

/// A file that a run wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrittenFile {
    /// Its path inside the run's folder.
    pub name: String,
    pub text: String,
}

/// All that one run did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Run {
    pub end: End,
    pub printed: String,
    pub files: Vec<WrittenFile>,
    /// Why the program crashed, or else the first fault that it survived, such as an index out of
    /// range. The code `end-of-input` is a read past the input's end, as by a closing `input()`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub fault: Option<Diagnostic>,
}

impl Run {
    /// Whether it crashed only by reading past the input, as a closing `input()` does. Students
    /// write that to hold the window open, so an answer that was printed before it counts.
    pub(crate) fn only_waited_for_a_key(&self) -> bool {
        self.end == End::Crash && self.fault.as_ref().is_some_and(|f| f.code == "end-of-input")
    }
}

/// What came of building a program. The default is for one that the user built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Build {
    /// The build errors, the first cause first. The list is empty if the build succeeded.
    pub errors: Vec<Diagnostic>,
    /// What we tolerate in the source although a real judge would reject it. The code
    /// `reads-other-file` is for a program that reads the file named in `text`, and never
    /// [`INPUT_NAME`].
    pub habits: Vec<Diagnostic>,
    /// Suspicious lines that may be why the program fails, the likeliest first.
    pub suspects: Vec<Diagnostic>,
}
