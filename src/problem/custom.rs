//! A teacher's own problem: inputs with their answers.

use super::interface::Problem;
use serde::Deserialize;

/// One `.in` file with its `.out`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CustomTest {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// A teacher's own problem, which has tests but no stage, rules or rungs.
pub struct CustomProblem {
    pub tests: Vec<CustomTest>,
}

impl CustomProblem {
    pub const NAME: &str = "custom";
}

impl Problem for CustomProblem {
    fn name(&self) -> &'static str {
        Self::NAME
    }
}
