//! The zombie grid's rungs, and the first call or pick that goes wrong.

use super::board_tests::{LARGEST_SHOWN, played, recipe, replay};
use super::generate::{BoardKind, generate};
use super::input::SAMPLE;
use super::play::Pick;
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::base::verdict::Verdict;
use crate::judge::{Finding, Ladder, MissingRun, RungCases, Runs};

/// Boards with an odd and an even N, and with equal or zero totals. A rung's last board is also
/// played by hand against replies written out beforehand, so no two of its totals may be equal.
const CALLS: &[&str] = &[
    "1\n5\n",
    "2\n1 0\n0 3\n",
    "3\n0 0 0\n0 4 0\n0 0 0\n",
    "4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n",
    "5\n2 0 0 0 0\n0 4 0 0 0\n0 0 1 0 0\n0 0 0 3 0\n0 0 0 0 5\n",
];
/// A board that defeats picking by the diagonal, by rows, by columns, or by immediate kills.
const TRAP: &str = "5\n4 0 9 1 0\n0 5 0 0 2\n1 0 0 3 0\n8 7 2 1 0\n0 9 3 0 3\n";

/// On a larger board, stepping may be cut off before the board has been read.
const LARGEST_STEPPED: usize = 100;

pub struct ZombiesLadder([RungCases; 2]);

impl ZombiesLadder {
    pub fn new() -> ZombiesLadder {
        let digits = |seed| generate(BoardKind::Digits, 3 + seed as usize / 6, seed).ok();
        let mut boards = vec![SAMPLE.to_owned()];
        boards.extend((0..24).filter_map(digits).map(|board| board.to_string()));
        boards.push(TRAP.into());
        ZombiesLadder([
            RungCases {
                topic: "calls",
                inputs: CALLS.iter().map(|&text| text.into()).collect(),
                needs: &[],
            },
            RungCases { topic: "choice", inputs: boards, needs: &["calls"] },
        ])
    }
}

impl Ladder for ZombiesLadder {
    fn rungs(&self) -> &[RungCases] {
        &self.0
    }

    /// The test boards are too large to follow.
    fn input_to_replay(&self) -> Option<&str> {
        Some(TRAP)
    }

    fn explain_time_limit(&self, runs: &Runs, input: &str) -> Option<Finding> {
        let (_, n, _) = recipe(input).filter(|&(_, n, _)| n > LARGEST_STEPPED)?;
        let (smaller_n, smaller) = (runs.made.iter())
            .filter(|(_, outcome)| outcome.passes())
            .filter_map(|(input, outcome)| Some((recipe(input)?.1, (input, outcome))))
            .filter(|&(n, _)| n <= LARGEST_SHOWN)
            .max_by_key(|&(n, _)| n)?;
        let finding = Finding::new("time", Message::new("zombies-found-slow").number("n", n))
            .why(Message::new("zombies-rule-slow").number("n", smaller_n))
            .hints("zombies-slow", 2);
        let smaller_game = Some(replay(smaller.0, &played(smaller.0, smaller.1)));
        Some(Finding { smaller_game, ..finding })
    }

    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun> {
        let outcome = runs.of(input)?;
        let game = played(input, outcome);
        let (picks, n) = (game.picks(), game.board().n());
        let lost = picks
            .iter()
            .position(|pick| pick.loss > 0)
            .filter(|_| outcome.verdict == Verdict::Wrong);
        let Some(at) = lost else {
            let call = (outcome.shown.strip_prefix("PICK "))
                .or(outcome.shown.strip_prefix("OUTSIDE "))
                .filter(|_| outcome.verdict != Verdict::BadLine);
            let message = |family| {
                Message::new(format!("zombies-{family}-{}", outcome.verdict.name()))
                    .number("n", n)
                    .number("left", n - picks.len())
                    .quote(
                        "text",
                        &call.map_or(outcome.shown.clone(), |call| call.replace(' ', ", ")),
                    )
            };
            let finding = Finding::new("calls", message("found")).why(message("rule"));
            let replay = (!picks.is_empty()).then(|| replay(input, &game));
            return Ok(Finding {
                replay,
                step: Some(picks.len()),
                ..finding.hints("zombies-calls", 1)
            });
        };
        let Pick { number, best, loss, .. } = picks[at];
        let what =
            Message::new("zombies-found-pick").number("step", at + 1).number("number", number);
        let why = Message::new("zombies-rule-pick")
            .number("best", best)
            .number("loss", loss)
            .number("target", game.target());
        // A program that is right on every small board probably has integers or arrays that are too
        // small.
        let (hints, count) =
            if recipe(input).is_some() { ("zombies-large", 1) } else { ("zombies-choice", 3) };
        let finding = Finding::new("choice", what).why(why).hints(hints, count);
        Ok(Finding { step: Some(at + 1), replay: Some(replay(input, &game)), ..finding })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::{Strategy, read, shortfall};

    #[test]
    fn the_boards_played_by_hand_have_one_best_game_and_the_last_is_a_trap() {
        for rung in ZombiesLadder::new().rungs() {
            let board = read(rung.inputs.last().unwrap()).unwrap().value;
            assert!(board.ranking().is_sorted_by(|&a, &b| board.total(a) > board.total(b)));
        }
        assert!(
            Strategy::WRONG.iter().all(|&wrong| shortfall(read(TRAP).unwrap().value, wrong) > 0)
        );
    }
}
