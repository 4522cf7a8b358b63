//! The IQ energy game.

mod analysis;
mod input;
mod matrix;
mod ming;
mod play;
mod rules;
mod search;
mod solver;

pub use analysis::{IqAsk, sample_holds};
pub use input::{GESTURES_LIMIT, SAMPLE, read, read_answer, spell};
pub use ming::{Ming, MingRule};
pub use play::{Answer, Clash, Ending, Game, Position, Turn, clash, solve, solver_chooses};
pub use rules::{Cover, DefenceCost, Gesture, Overspend, PRESETS, Rules};
pub use search::{Wins, shortest_wins};
pub use solver::{Solution, Standoff};

/// Searches and the solver treat more energy as this much.
pub const ENERGY_CAP: i32 = 12;
