//! A teacher's own problem: inputs with their answers.

use super::interface::Problem;
use super::limits::Limits;
use super::scoring::Scoring;
use serde::{Deserialize, Serialize};

/// One input with its answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CustomTest {
    pub name: String,
    pub input: String,
    pub output: String,
    pub limits: Limits,
}

/// A teacher's own problem, which has tests but no stage, rules or rungs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CustomProblem {
    pub tests: Vec<CustomTest>,
    pub marking: Marking,
}

/// How a program's outputs are found, compared and scored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    pub file_names: FileNames,
    pub comparison: Comparison,
    /// Without one, every test counts the same.
    pub scoring: Option<Scoring>,
}

/// The files that a program must use. Where there is no name, it may use a stream or any file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileNames {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl FileNames {
    /// `NAME.in` and `NAME.out`. `None` unless `name` is fit for a file in a run's folder.
    pub fn of_problem(name: &str) -> Option<FileNames> {
        let name = name.trim().trim_end_matches(".in").trim_end_matches(".out");
        let names =
            FileNames { input: Some(format!("{name}.in")), output: Some(format!("{name}.out")) };
        Some(names).filter(FileNames::are_plain)
    }

    pub fn are_plain(&self) -> bool {
        let is_plain = |name: &String| {
            regex!(r#"^[^\x00-\x20./\\:*?"<>|][^\x00-\x1f/\\:*?"<>|]{0,99}$"#).is_match(name)
        };
        self.input.iter().chain(&self.output).all(is_plain)
    }
}

/// When an output counts as the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub layout: Layout,
    pub ignores_case: bool,
    /// A number may be off by this much, or else by `relative_error` times the answer.
    pub absolute_error: Option<f64>,
    pub relative_error: Option<f64>,
}

named! {
    /// How much of an output's spacing must be the answer's. Empty lines at its end never matter.
    #[derive(Default, Deserialize)]
    Layout {
        /// All of it.
        Exact = "exact",
        /// All but what ends a line.
        #[default]
        Lines = "lines",
        /// Only which line each word is on.
        WordsByLine = "words-by-line",
        /// None of it.
        Words = "words",
    }
}

impl CustomProblem {
    pub const NAME: &str = "custom";
}

impl Problem for CustomProblem {
    fn name(&self) -> &'static str {
        Self::NAME
    }
}
