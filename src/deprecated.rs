//! Released paths that name a game from shared code. Each leads to what replaced it.
#![allow(deprecated)]

use crate::homework::{Assignment, TestSet};
use crate::refusal::Refusal;
use crate::settings::Named;
use crate::text::{self, Lines, Note};
use crate::{duel, game, iq, zombies};

named! {
    /// A game whose answer is a text to hand in.
    #[deprecated(note = "use `game::named` or `game::GAMES`")]
    Subject {
        /// [`duel::GAME`].
        Duel = "duel",
        /// [`iq::GAME`].
        Iq = "iq",
    }
}

/// A game as homework, under `rules` as a link holds them.
#[deprecated(note = "use `game::assignment`")]
pub fn assignment(subject: Subject, rules: &str) -> Result<Box<dyn Assignment>, Refusal> {
    game::assignment(subject.name(), rules)
}

/// One board of the zombie grid's test set.
#[deprecated(note = "use `zombies::TestBoard`")]
pub type TestBoard = zombies::TestBoard;

/// The boards on which a program for the zombie grid is judged.
#[deprecated(note = "use `zombies::test_boards`")]
pub fn zombie_boards(seed: u32) -> Vec<zombies::TestBoard> {
    zombies::test_boards(seed)
}

impl TestSet {
    /// The zombie grid's test boards, with their answers.
    #[deprecated(note = "use `game::Interactive::test_set`")]
    pub fn zombies(seed: u32) -> TestSet {
        zombies::test_set(seed)
    }
}

/// Skips leading lines that begin with no number, hero or gesture, and notes them.
#[deprecated(note = "use `text::skip_titles_until`")]
pub fn skip_titles<'a>(text: &'a str, notes: &mut Vec<Note>) -> Lines<'a> {
    text::skip_titles_until(text, notes, |start| {
        duel::begins_with_hero(start) || iq::begins_with_gesture(start)
    })
}
