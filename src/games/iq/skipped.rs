//! Finds out from a program's games whether it loses a gesture as it reads its input.

use super::gesture::Gesture;
use super::hidden_cause::SeenGame;
use super::rules::Rules;
use crate::problem::BatchRules;

/// One game could fit by chance.
const LEAST_TELLING_GAMES: usize = 2;

/// Whether, under one reading, each game that has `gesture` is played as if it had not.
pub fn is_skipped(gesture: Gesture, readings: &[Rules], games: &[SeenGame]) -> bool {
    let with_it = || games.iter().filter(|game| game.hong.contains(&gesture));
    let is_right_without = |reading: &Rules, SeenGame { hong, given }: &SeenGame| {
        let rest = hong.iter().copied().filter(|&other| other != gesture).collect();
        reading.allows_answer(&rest, given)
    };
    let is_wrong = |game: &&SeenGame| {
        !readings.iter().any(|reading| reading.allows_answer(&game.hong, &game.given))
    };
    readings.iter().any(|reading| with_it().all(|game| is_right_without(reading, game)))
        && with_it().filter(is_wrong).count() >= LEAST_TELLING_GAMES
}
