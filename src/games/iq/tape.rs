//! The input as a program meets it: one string, cut into gestures from the left.

use super::gesture::{Gesture, spell};
use super::play::Game;
use crate::base::settings::Named;
use serde::Serialize;

/// A tape holds no more gestures than this on each side of the cut, however long the game.
const WINDOW: usize = 50;

/// The input and the output near the latest cut.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tape {
    /// The latest gestures to be cut off, oldest first.
    pub pieces: Vec<Gesture>,
    /// Where the uncut rest begins, counting characters from 0.
    pub index: usize,
    /// The start of the uncut input, which may go on past the end of the game.
    pub rest: String,
    /// The end of what Ming has shown so far, run together.
    pub output: String,
    /// The output as it was one turn earlier.
    pub earlier_output: String,
}

impl Game {
    /// The tape of `hong`, this game's input, after `at` turns.
    pub fn tape(&self, hong: &[Gesture], at: usize) -> Tape {
        let (cut, rest) = hong.split_at(at.min(hong.len()));
        let output = |at: usize| {
            let played = &self.turns[..at.min(self.turns.len())];
            let latest = &played[played.len().saturating_sub(WINDOW)..];
            latest.iter().map(|turn| turn.ming.name()).collect()
        };
        Tape {
            pieces: cut[cut.len().saturating_sub(WINDOW)..].to_vec(),
            index: cut.iter().map(|gesture| gesture.name().len()).sum(),
            rest: spell(&rest[..rest.len().min(WINDOW)]),
            output: output(at),
            earlier_output: output(at.saturating_sub(1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::iq::Rules;
    use Gesture::*;

    fn tape(hong: &[Gesture], at: usize) -> Tape {
        Game::against_ming(hong, &Rules::default()).tape(hong, at)
    }

    #[test]
    fn the_rest_goes_on_past_the_kill() {
        let Tape { pieces, index, rest, output, earlier_output } =
            tape(&[Iq, Attack1, Attack1, Defend3, Iq], 2);
        assert_eq!((pieces, index), (vec![Iq, Attack1], 9));
        assert_eq!([rest, output, earlier_output], ["ATTACK1DEFEND3IQ", "IQDEFEND1", "IQ"]);
    }

    #[test]
    fn a_long_game_gives_a_window() {
        let Tape { pieces, index, rest, output, .. } = tape(&[Iq; 1000], 600);
        assert_eq!((pieces.len(), index, rest.len(), output.len()), (50, 1200, 100, 350));
    }
}
