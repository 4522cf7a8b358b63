//! What a check reports.

use crate::refusal::Refusal;
use crate::settings::Named;
use crate::text::Note;
use serde::Serialize;

named! {
    /// What an output comes to. Each has a message `verdict-<name>`.
    Verdict {
        /// Right under the teacher's rules.
        Accepted = "accepted",
        /// Right under another reading of a point that the problem leaves open.
        OtherReading = "other-reading",
        /// An answer, but not the right one.
        Wrong = "wrong",
        /// Not an answer at all.
        Unreadable = "unreadable",
    }
}

impl Verdict {
    /// Whether it counts as right. Strict marking never gives [`Verdict::OtherReading`].
    pub fn passes(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::OtherReading)
    }
}

/// [`Verdict::passes`] for a verdict's code. The judge's own, such as `crash`, never pass.
pub fn passes(code: &str) -> bool {
    Verdict::ALL.iter().any(|verdict| verdict.name() == code && verdict.passes())
}

/// All that is known about one output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// The rest says why.
    pub verdict: Verdict,
    /// The known mistakes that give exactly this output: single ones, or else pairs.
    pub mistakes: Vec<Explanation>,
    /// The fewest points that, read another way, give exactly this output.
    pub readings: Vec<Explanation>,
    /// Nothing if the output is right or unreadable.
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

    /// One table cell's worth; nothing if the verdict says it all.
    pub fn summary(&self) -> Option<DiagnosisSummary> {
        if let Some(error) = &self.error {
            return Some(DiagnosisSummary::Unreadable(error.clone()));
        }
        let messages = |family: &str, explanation: &Explanation| {
            explanation.ids.iter().map(|id| format!("{family}-{id}")).collect()
        };
        let mistakes = self.mistakes.iter().map(|why| messages("mistake", why));
        let readings = self.readings.iter().map(|why| messages("point", why));
        let explanations: Vec<_> = mistakes.chain(readings).collect();
        if explanations.is_empty() {
            self.difference.as_ref().map(|_| DiagnosisSummary::Unexplained)
        } else {
            Some(DiagnosisSummary::Explained(explanations))
        }
    }
}

/// A [`Diagnosis`] in brief.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DiagnosisSummary {
    /// Why the output could not be read.
    Unreadable(Refusal),
    /// Nothing known gives the output. It has the message `unexplained`.
    Unexplained,
    /// Whole message ids, mistakes before readings. Join each inner list with ` + `, and the outer
    /// with the message `or`.
    Explained(Vec<Vec<String>>),
}

named! {
    /// How an output departs from the right one.
    Departure {
        /// A case has another answer.
        Differs = "differs",
        /// It has fewer answers than there are cases.
        StopsShort = "stops-short",
        /// It has more.
        GoesOn = "goes-on",
    }
}

/// The first case whose answer is not the right one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Difference {
    /// Has a message `difference-<name>`.
    pub kind: Departure,
    /// From 1.
    pub case: usize,
    /// Empty, like `expected`, for an answer beyond the last case.
    pub input: String,
    /// The right answer to that case alone.
    pub expected: String,
    /// Empty if the output stops short.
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
    /// The first step of the differing case at which those rules part from the right ones.
    pub step: usize,
    /// Nothing if no small input shows the difference.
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
    /// The first step at which the two part.
    pub step: usize,
}

/// An input, with what each of the fitting mistakes would print for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Probe {
    /// One case, as a file has it.
    pub input: String,
    /// In the order of [`Diagnosis::mistakes`].
    pub outputs: Vec<String>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::refusal::Cause;

    #[test]
    fn only_a_right_answer_or_another_reading_passes() {
        let codes = ["accepted", "other-reading", "wrong", "unreadable", "crash"];
        assert_eq!(codes.map(passes), [true, true, false, false, false]);
    }

    #[test]
    fn a_summary_gives_the_error_or_else_what_explains_the_output() {
        let why = |ids: &[&'static str]| Explanation {
            ids: ids.into(),
            rules: String::new(),
            step: 1,
            example: None,
        };
        let (input, expected, got) = Default::default();
        let mut diagnosis = Diagnosis::plain(Verdict::Wrong);
        assert_eq!(diagnosis.summary(), None);

        diagnosis.difference =
            Some(Difference { kind: Departure::Differs, case: 1, input, expected, got });
        assert_eq!(diagnosis.summary(), Some(DiagnosisSummary::Unexplained));

        (diagnosis.readings, diagnosis.mistakes) = (vec![why(&["c"])], vec![why(&["a", "b"])]);
        let ids = vec![vec!["mistake-a".into(), "mistake-b".into()], vec!["point-c".into()]];
        assert_eq!(diagnosis.summary(), Some(DiagnosisSummary::Explained(ids)));

        diagnosis.error = Some(Cause::Empty.into());
        assert_eq!(diagnosis.summary(), Some(DiagnosisSummary::Unreadable(Cause::Empty.into())));
    }
}
