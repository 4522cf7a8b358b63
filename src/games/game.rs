//! The one list of games, and finding a game by its name.
//!
//! ```
//! let game = leitai::game::named("duel")?;
//! assert_eq!(game.solve(game.sample(), "")?.answer, "X 11 10\nZ 4 -5\n");
//! # Ok::<(), leitai::refusal::Refusal>(())
//! ```

pub use super::iq::arena::{ARENA_NAME, is_bot};
pub use super::shared::{
    Attempt, Breakage, Game, Level, LevelInfo, LevelOutcome, Parameter, Solved, WrongProgram,
};
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::position;
use crate::problem::{BatchProblem, TestFile};

/// Every game, in the order in which they are offered. A new game adds one line here.
#[rustfmt::skip]
pub static GAMES: &[&dyn Game] = &[
    super::duel::GAME,
    super::iq::GAME,
    super::zombies::GAME,
];

/// The game called `name`, ignoring case. Any other name is refused as a bad choice of `game`.
pub fn named(name: &str) -> Result<&'static dyn Game, Refusal> {
    let names: Vec<&str> = GAMES.iter().map(|game| game.name()).collect();
    Ok(GAMES[position("game", name, &names)?])
}

/// The batch problem called `name`, under `rules` as a link holds them. Any other game is refused
/// as an unknown one is.
pub fn batch_problem(name: &str, rules: &str) -> Result<Box<dyn BatchProblem>, Refusal> {
    let batch_games = GAMES.iter().filter_map(|game| Some((game.name(), game.batch()?)));
    let (names, factories): (Vec<_>, Vec<_>) = batch_games.unzip();
    factories[position("game", name, &names)?](rules)
}

/// The game that a rules file names, and the file's rules as a link holds them.
pub fn of_rules_file(text: &str) -> Result<(&'static dyn Game, String), Refusal> {
    let mut refusal = Cause::NotRules.into();
    for &game in GAMES {
        match game.rules().map(|rules| rules.link_from_file(text)) {
            Some(Err(other @ Refusal { cause: Cause::OtherGame { .. }, .. })) => refusal = other,
            Some(link) => return Ok((game, link?)),
            None => {}
        }
    }
    Err(refusal)
}

/// The files that the interactive games and the arena supply to every program.
pub fn libraries() -> impl Iterator<Item = TestFile> {
    let interactive = GAMES.iter().filter_map(|game| game.interactive());
    interactive.flat_map(|problem| problem.libraries()).chain(super::iq::arena::bot_libraries())
}
