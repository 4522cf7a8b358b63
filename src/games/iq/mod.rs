//! The IQ energy game.

mod analysis;
pub mod arena;
mod game;
mod gesture;
mod habit;
mod hidden_cause;
mod input;
mod ladder;
mod levels;
mod log;
mod matrix;
mod ming;
mod mistakes;
mod observed;
mod play;
mod printed;
mod random_game;
mod rules;
mod search;
mod skipped;
mod solver;
mod tape;
mod turn;
mod wrong_turn;

pub use analysis::IqAsk;
pub use game::GAME;
pub use gesture::{Gesture, spell};
pub use habit::{IqHabit, Situation};
pub use input::{SAMPLE, read, read_answer};
pub use ming::{ENERGY_CAP, Ming, MingRule};
pub use play::{Answer, Game, solve, solver_chooses};
pub use rules::{Cover, DefenceCost, Overspend, PRESETS, Rules};
pub use search::{Wins, shortest_wins};
pub use solver::{Solution, Standoff};
pub use tape::Tape;
pub use turn::{Clash, Ending, Position, Turn};
