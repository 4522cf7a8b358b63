//! The tempting strategies that reach K on the sample, as programs to break.

use super::input::read;
use super::strategy::{Strategy, shortfall};
use crate::base::refusal::Refusal;
use crate::base::text::Read;
use crate::games::shared::{Breakage, WrongProgram};

pub const WRONG_PROGRAMS: &[WrongProgram] = &[
    WrongProgram { id: "diagonal", run: |input| play_billy(input, Strategy::Diagonal) },
    WrongProgram { id: "kills", run: |input| play_billy(input, Strategy::Kills) },
];

fn play_billy(input: &str, strategy: Strategy) -> Result<Breakage, Refusal> {
    let Read { value: board, notes } = read(input)?;
    let target = board.margin(&board.ranking());
    let margin = target - shortfall(board, strategy);
    let [expected, got] = [target, margin].map(|value| value.to_string());
    Ok(Breakage { is_broken: margin < target, expected, got, notes })
}
