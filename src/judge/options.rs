//! How a judge is set up.

use crate::problem::TestSet;
use serde::Deserialize;

/// How many runs a judge may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    /// A few small inputs, none live, for someone who runs the program and pastes its output.
    ByHand,
    /// The rungs, then the test set until something fails.
    UntilFailure,
    /// Every case of the test set too, for a score.
    EveryCase,
}

/// A judge's options, which default to the command's.
#[derive(Clone, Debug)]
pub struct Options {
    /// The teacher's rules, as a link holds them.
    pub rules: String,
    pub seed: u32,
    /// How many cases the test set has, at least.
    pub count: usize,
    /// The test set may hold cases that are undecided or depend on a reading.
    pub any_reading: bool,
    /// In the test set, another reading is wrong.
    pub strict: bool,
    /// Whatever a real judge would reject fails.
    pub exact: bool,
    pub effort: Effort,
    /// One input of the user's own, to judge in place of the rungs and the test set.
    pub input: Option<String>,
    /// Limits that replace the problem's own. There is always room for the right answer.
    pub time_ms: Option<u32>,
    pub memory_mib: Option<u32>,
    pub output_bytes: Option<u32>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            rules: String::new(),
            seed: 1,
            count: TestSet::USUAL_SIZE,
            any_reading: false,
            strict: false,
            exact: false,
            effort: Effort::EveryCase,
            input: None,
            time_ms: None,
            memory_mib: None,
            output_bytes: None,
        }
    }
}
