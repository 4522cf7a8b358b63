//! What an answer key makes of an output: its verdict, and the known mistakes that would give it.

use crate::base::refusal::Refusal;
use crate::base::text::Note;
use crate::base::verdict::Verdict;
use serde::Serialize;

/// All that is known about one output.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// The known mistakes that give exactly this output: single ones, or else pairs.
    pub mistakes: Vec<Explanation>,
    /// The fewest points that, read another way, give exactly this output.
    pub readings: Vec<Explanation>,
    /// The first wrong case, or `None` if the output is right or unreadable.
    pub difference: Option<Difference>,
    /// Inputs that tell the mistakes apart, when there are several.
    pub probes: Vec<Probe>,
    pub error: Option<Refusal>,
    pub notes: Vec<Note>,
}

impl Diagnosis {
    pub fn plain(verdict: Verdict) -> Diagnosis {
        let (mistakes, readings, probes, notes) = Default::default();
        Diagnosis { verdict, mistakes, readings, difference: None, probes, error: None, notes }
    }

    pub fn unreadable(error: Refusal) -> Diagnosis {
        Diagnosis { error: Some(error), ..Diagnosis::plain(Verdict::Unreadable) }
    }
}

named! {
    DifferenceKind {
        /// A case has another answer.
        Differs = "differs",
        StopsShort = "stops-short",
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
    pub input: String,
    pub right: String,
    pub wrong: String,
    pub step: usize,
}

/// An input, with what each of the fitting mistakes would print for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Probe {
    pub input: String,
    /// Each mistake's output, in the order of [`Diagnosis::mistakes`].
    pub outputs: Vec<String>,
}
