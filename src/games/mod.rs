//! The games, one folder each, and their list.

pub mod duel;
pub mod game;
pub mod iq;
mod shared;
pub mod zombies;
