//! The one list of games, and all that shared code may ask of a game.
//!
//! ```
//! let game = leitai::game::named("duel")?;
//! assert_eq!(game.solve(game.sample(), "")?.answer, "X 11 10\nZ 4 -5\n");
//! # Ok::<(), leitai::refusal::Refusal>(())
//! ```

mod by_answers;
mod interactive;
mod interface;
mod list;
mod message;
mod rules;

pub(crate) use by_answers::{AnswerGame, ByAnswers};
pub use interactive::{Interactive, InteractiveTest, Referee, Response, score};
pub use interface::{Game, Marking, Solved};
pub use list::{GAMES, assignment, named};
pub use message::{Argument, LogLine, Message};
pub use rules::{Alternative, Reading, RulesFormat, RulesInfo};
