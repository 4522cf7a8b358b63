//! Every game, and finding one by its name.

use super::interface::{Game, Marking};
use crate::homework::Assignment;
use crate::refusal::Refusal;
use crate::settings::position;

/// Every game, in the order in which they are offered. A new game adds one line here.
#[rustfmt::skip]
pub static GAMES: &[&dyn Game] = &[
    crate::duel::GAME,
    crate::iq::GAME,
    crate::zombies::GAME,
];

/// The game called `name`, in any case. Any other name is refused as a bad choice of `game`.
pub fn named(name: &str) -> Result<&'static dyn Game, Refusal> {
    let names: Vec<&str> = GAMES.iter().map(|game| game.name()).collect();
    Ok(GAMES[position("game", name, &names)?])
}

/// The game called `name` as homework, under `rules` as a link holds them. An interactive game is
/// refused as an unknown one is, since it has no answer to hand in.
pub fn assignment(name: &str, rules: &str) -> Result<Box<dyn Assignment>, Refusal> {
    let by_answers = GAMES.iter().filter_map(|game| match game.marking() {
        Marking::Answers(assignment) => Some((game.name(), assignment)),
        Marking::Interactive(_) => None,
    });
    let (names, assignments): (Vec<_>, Vec<_>) = by_answers.unzip();
    assignments[position("game", name, &names)?](rules)
}
