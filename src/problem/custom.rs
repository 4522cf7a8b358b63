//! A teacher's own problem: inputs with their answers.

use super::interface::Problem;
use serde::Deserialize;

/// One `.in` file with its `.out`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CustomTest {
    /// The input file's name, for a finding to quote.
    pub name: String,
    /// The input, with any line ends.
    pub input: String,
    /// What a right program prints.
    pub output: String,
}

/// A teacher's own problem, which has tests but no stage, rules or rungs.
pub struct CustomProblem {
    /// The tests. A judge refuses a problem that has none.
    pub tests: Vec<CustomTest>,
}

impl CustomProblem {
    /// The name of every such problem.
    pub const NAME: &str = "custom";
}

impl Problem for CustomProblem {
    fn name(&self) -> &'static str {
        Self::NAME
    }
}
