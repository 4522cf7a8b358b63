//! What an answer key makes of an output: its verdict, and the known mistakes that would give it.

use crate::base::refusal::Refusal;
use crate::base::text::Note;
use crate::base::verdict::Verdict;
use serde::Serialize;

/// All that is known about one output.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// The verdict, which the other fields explain.
    pub verdict: Verdict,
    /// The known mistakes that give exactly this output: single ones, or else pairs.
    pub mistakes: Vec<Explanation>,
    /// The fewest points that, read another way, give exactly this output.
    pub readings: Vec<Explanation>,
    /// The first wrong case, or `None` if the output is right or unreadable.
    pub difference: Option<Difference>,
    /// Inputs that tell the mistakes apart, when there are several.
    pub probes: Vec<Probe>,
    /// Why the output is unreadable.
    pub error: Option<Refusal>,
    /// What was skipped in reading the output.
    pub notes: Vec<Note>,
}

impl Diagnosis {
    /// A verdict with nothing to say about it.
    pub fn plain(verdict: Verdict) -> Diagnosis {
        let (mistakes, readings, probes, notes) = Default::default();
        Diagnosis { verdict, mistakes, readings, difference: None, probes, error: None, notes }
    }

    /// For an output that could not be read, or a file that has no text.
    pub fn unreadable(error: Refusal) -> Diagnosis {
        Diagnosis { error: Some(error), ..Diagnosis::plain(Verdict::Unreadable) }
    }
}

named! {
    /// How an output departs from the right one.
    DifferenceKind {
        /// A case has another answer.
        Differs = "differs",
        /// The output has fewer answers than there are cases.
        StopsShort = "stops-short",
        /// The output has more answers than there are cases.
        GoesOn = "goes-on",
    }
}

/// The first case whose answer is not the right one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Difference {
    /// Has a message `difference-<name>`.
    pub kind: DifferenceKind,
    /// From 1.
    pub case: usize,
    /// The case's input. This and `expected` are empty for an answer beyond the last case.
    pub input: String,
    /// The right answer to that case alone.
    pub expected: String,
    /// The output's answer, which is empty if the output stops short.
    pub got: String,
}

/// Rules under which a right program would print exactly the student's output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Explanation {
    /// The mistakes, or the points read another way, that together make those rules.
    pub ids: Vec<&'static str>,
    /// The rules that the program follows, as a link holds them.
    pub rules: String,
    /// The first step of the differing case at which those rules differ from the right ones.
    pub step: usize,
    /// A small input that shows the difference, if there is one.
    pub example: Option<Example>,
}

/// A very small input that exposes a mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Example {
    /// One case, as a file has it.
    pub input: String,
    /// Its answer under the teacher's rules.
    pub right: String,
    /// Its answer under the program's.
    pub wrong: String,
    /// The first step at which the two runs differ.
    pub step: usize,
}

/// An input, with what each of the fitting mistakes would print for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Probe {
    /// One case, as a file has it.
    pub input: String,
    /// Each mistake's output, in the order of [`Diagnosis::mistakes`].
    pub outputs: Vec<String>,
}
