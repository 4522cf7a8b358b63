//! What the judge asks of the page or the command, and what it is given back.

use super::source::Traits;
use crate::base::verdict::Verdict;
use crate::problem::Limits;
use serde::{Deserialize, Serialize};

/// The file that holds the input of a game that is marked by its answers.
pub const INPUT_NAME: &str = "in.txt";

/// One run that the judge wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    /// The text of `input_file`, unless the run is live.
    pub input: String,
    /// Whether the program plays against the referee that `Interactive::referee` makes of `input`.
    /// The referee answers each line that it prints, and may end the run at a foul.
    pub is_live: bool,
    pub input_file: String,
    /// Whether the input is on standard input too.
    pub has_stdin: bool,
    pub limits: Limits,
    /// Whether to run the build with optimisation, or the one with checks.
    pub is_optimised: bool,
    /// The program has run out of time already, and this case needs next to none. The page, where an
    /// endless loop takes longer than on a judge, then allows less work.
    pub is_hurried: bool,
    /// Variables for `leitai.h` and `leitai.py`, each with a number as its value:
    ///
    /// - `LEITAI_SEED` shifts the clocks and seeds the random numbers.
    /// - `LEITAI_JUNK_IN` is 0 for junk in every unset variable, 1 for zeros in them all, and
    ///   otherwise 2 more than the index of the only one to have junk.
    /// - `LEITAI_ANY_INPUT` is 1 if any `NAME.in` that is opened means `input_file`.
    /// - `LEITAI_EXACT_PATHS` is there if no path means anything but itself.
    /// - `LEITAI_IS_WATCHED` is there if the output is to be shown as it is printed.
    pub environment: Vec<(String, u32)>,
}

impl Request {
    /// A run on `input` under the usual limits.
    pub fn new(input: &str, is_live: bool) -> Request {
        Request {
            input: input.into(),
            is_live,
            input_file: INPUT_NAME.into(),
            has_stdin: true,
            limits: Limits::default(),
            is_optimised: false,
            is_hurried: false,
            environment: Vec::new(),
        }
    }

    /// A run for a person to look at. It has the seed and the junk of a judge's first.
    pub fn watched(input: &str, is_live: bool, takes_any_input_file: bool) -> Request {
        let any_input = u32::from(takes_any_input_file);
        let variables =
            [("LEITAI_IS_WATCHED", 1), ("LEITAI_SEED", 0), ("LEITAI_ANY_INPUT", any_input)];
        let environment = variables.map(|(name, value)| (name.into(), value)).into();
        Request { environment, ..Request::new(input, is_live) }
    }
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
    /// A limit of ours, which the run's fault names, kept it from being made.
    NotJudged,
}

impl End {
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            End::Exited => None,
            End::Crash => Some(Verdict::Crash),
            End::TimeLimit => Some(Verdict::TimeLimit),
            End::OutputLimit => Some(Verdict::OutputLimit),
            End::MemoryLimit => Some(Verdict::MemoryLimit),
            End::NotJudged => Some(Verdict::NotJudged),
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

impl Diagnostic {
    pub fn new(code: &str, text: &str) -> Diagnostic {
        Diagnostic { code: code.into(), text: text.into(), ..Diagnostic::default() }
    }

    /// Whether it is about a limit of ours, and so says nothing of the program.
    pub(crate) fn is_our_limit(&self) -> bool {
        matches!(
            &*self.code,
            "gcc-only"
                | "no-memory"
                | "compiler-failed"
                | "no-package"
                | "unsupported"
                | "too-deep"
                | "narrow-python"
        )
    }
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
    /// What we tolerate in the source although a real judge would reject it.
    pub habits: Vec<Diagnostic>,
    /// Suspicious lines that may be why the program fails, the likeliest first.
    pub suspects: Vec<Diagnostic>,
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub traits: Traits,
}
