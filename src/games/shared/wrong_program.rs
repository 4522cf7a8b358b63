//! Wrong programs that pass the sample, for a student to break with an input of their own.

use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Note, Read};
use crate::problem::BatchRules;
use serde::Serialize;

/// Its source is `www/games/GAME/wrong/<id>`, and the message `break-<id>` names its mistake.
pub struct WrongProgram {
    pub id: &'static str,
    /// What that source does with an input, worked out with no compiler.
    pub run: fn(&str) -> Result<Breakage, Refusal>,
}

/// What an input does to a wrong program.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Breakage {
    pub is_broken: bool,
    /// The right output; in an interactive game, the result to reach.
    pub expected: String,
    pub got: String,
    pub notes: Vec<Note>,
}

/// Runs one case as a program would that has the problem's rules but for `mistake`.
pub fn run_with_mistake<R: BatchRules>(
    input: &str,
    mistake: fn(&mut R),
) -> Result<Breakage, Refusal> {
    let (right, mut wrong) = (R::default(), R::default());
    mistake(&mut wrong);
    let Read { value: cases, notes } = right.read(input)?;
    let [case] = &cases[..] else { return Err(Cause::CasesLimit { limit: 1 }.into()) };
    let output = |rules: &R| Some(rules.solve(case)?.to_string());
    let (expected, got) = output(&right).zip(output(&wrong)).ok_or(Cause::Overflow)?;
    Ok(Breakage { is_broken: got != expected, expected, got, notes })
}
