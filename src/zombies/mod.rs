//! The zombie grid. Numbers count from 1 wherever they leave this module.

mod board;
mod clean;
mod generate;
mod heatmap;
mod input;
mod play;
mod proof;
mod referee;
mod search;
mod strategy;

pub use board::{Answer, Board, SIZE_LIMIT};
pub use clean::read_clean;
pub use generate::{BoardKind, generate};
pub use heatmap::{Palette, Viewport, paint};
pub use input::{SAMPLE, read};
pub use play::{CellState, Game, Pick, Player, Seat, ZombiesAsk};
pub use proof::{Proof, proof};
pub use referee::{Foul, HEADER, Referee, Reply};
pub use search::{Branch, SEARCH_LIMIT, Search, Work, full_search, tree, work};
pub use strategy::{Strategy, shortfall, trap};

/// The largest N of each subtask, and its points.
pub const SUBTASKS: [(usize, u32); 4] = [(8, 10), (20, 20), (100, 50), (1000, 20)];
