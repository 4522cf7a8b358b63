//! What the games have in common. It names none of them.

mod batch_game;
mod game;
mod level;
mod wrong_program;

pub use batch_game::{BatchGame, BatchGameOf};
pub use game::{Game, Solved};
pub(crate) use level::require_fixed;
pub use level::{Attempt, Level, LevelInfo, LevelOutcome, Parameter};
pub use wrong_program::{Breakage, WrongProgram, run_with_mistake};
