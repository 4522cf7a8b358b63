//! What the games have in common. It names none of them.

mod batch_game;
mod game;

pub use batch_game::{BatchGame, BatchGameOf};
pub use game::{Game, Solved};
