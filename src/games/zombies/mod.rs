//! The zombie grid. Numbers count from 1 wherever they leave this module.

mod analysis;
mod board;
mod board_tests;
mod clean;
mod game;
mod generate;
mod heatmap;
mod input;
mod ladder;
mod lettered;
mod levels;
mod play;
mod proof;
mod referee;
mod search;
mod strategy;
mod test_boards;
mod wrong_programs;

pub use analysis::ZombiesAsk;
pub use board::{Answer, Board};
pub use clean::read_clean;
pub use game::GAME;
pub use generate::{BoardKind, generate};
pub use heatmap::{Palette, Viewport, paint};
pub use input::{SAMPLE, read};
pub use play::{CellState, Game, Pick, Player, Seat};
pub use proof::{Proof, proof};
pub use referee::{Billy, Reply};
pub use search::{Branch, SEARCH_LIMIT, Search, Work, full_search, tree, work};
pub use strategy::{Strategy, shortfall};
pub use test_boards::{SUBTASKS, TestBoard, test_boards};
