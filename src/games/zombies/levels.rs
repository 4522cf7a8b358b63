//! The zombie grid's levels: boards on which each tempting rule works, and then fails.

use super::board::Board;
use super::input::read;
use super::play::{Game, Seat};
use super::strategy::Strategy;
use crate::base::message::Message;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::settings::Named;
use crate::games::shared::{Attempt, Level, LevelInfo, LevelOutcome, require_fixed};

/// A level that is won by doing as well as best play guarantees. No two totals of a board are equal,
/// so there is one way to win.
struct BoardLevel {
    seat: Seat,
    rows: &'static [&'static [u16]],
}

#[rustfmt::skip]
static LEVELS: [BoardLevel; 8] = [
    // The largest diagonal wins, and the largest crowd is a lure.
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[0, 0, 0, 9],
            &[0, 6, 1, 0],
            &[0, 0, 8, 0],
            &[0, 0, 0, 3],
        ],
    },
    // The diagonal fails, and the largest row wins.
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[0, 0, 0, 0],
            &[0, 7, 0, 7],
            &[8, 0, 6, 3],
            &[3, 0, 0, 3],
        ],
    },
    // The row fails, and the most kills now wins.
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[3, 0, 0, 8, 2],
            &[3, 1, 0, 0, 0],
            &[0, 2, 0, 6, 9],
            &[0, 0, 0, 4, 0],
            &[0, 0, 0, 0, 0],
        ],
    },
    // The most kills now fails, and the largest column wins.
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[0, 0, 6, 0, 0],
            &[0, 0, 0, 0, 1],
            &[0, 5, 5, 0, 0],
            &[4, 0, 1, 7, 0],
            &[7, 0, 0, 0, 2],
        ],
    },
    // The most kills now lets the first player pair up a crowd.
    BoardLevel {
        seat: Seat::Second,
        rows: &[
            &[0, 0, 0, 0, 0, 8],
            &[8, 0, 0, 7, 6, 0],
            &[0, 0, 9, 0, 0, 0],
            &[6, 9, 0, 6, 0, 5],
            &[4, 0, 0, 0, 7, 0],
            &[0, 0, 0, 0, 0, 0],
        ],
    },
    // Every tempting rule fails, as it does from here on.
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[0, 0, 4, 0, 0, 0],
            &[8, 1, 1, 0, 0, 0],
            &[0, 6, 0, 5, 1, 0],
            &[0, 0, 0, 9, 0, 5],
            &[4, 0, 5, 0, 5, 0],
            &[0, 9, 0, 0, 0, 0],
        ],
    },
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[3, 0, 0, 3, 0, 0, 0],
            &[0, 0, 9, 4, 0, 0, 0],
            &[2, 0, 5, 0, 8, 2, 0],
            &[0, 0, 9, 0, 9, 8, 0],
            &[0, 0, 0, 2, 4, 0, 0],
            &[0, 0, 0, 0, 6, 0, 7],
            &[0, 0, 0, 1, 0, 0, 9],
        ],
    },
    BoardLevel {
        seat: Seat::First,
        rows: &[
            &[0, 0, 7, 2, 0, 0, 0, 0, 0],
            &[0, 5, 0, 4, 0, 4, 0, 7, 8],
            &[3, 9, 0, 0, 0, 0, 8, 0, 5],
            &[0, 0, 8, 0, 0, 6, 0, 0, 0],
            &[0, 0, 0, 0, 9, 0, 8, 3, 0],
            &[0, 0, 1, 0, 2, 0, 0, 0, 2],
            &[0, 0, 3, 0, 0, 6, 2, 0, 6],
            &[0, 1, 1, 9, 0, 0, 7, 8, 0],
            &[0, 0, 1, 0, 0, 0, 0, 0, 6],
        ],
    },
];

pub(super) fn levels() -> Vec<&'static dyn Level> {
    LEVELS.iter().map(|level| level as &dyn Level).collect()
}

impl BoardLevel {
    fn board(&self) -> Board {
        Board::new(self.rows.len(), self.rows.concat()).expect("a level's board is square")
    }

    /// Plays the attempt's picks, in which the opponent's must be his best.
    fn play(&self, attempt: &Attempt) -> Result<Game, Refusal> {
        let board = read(attempt.value("in"))?.value.edited(attempt.value("edits"))?;
        require_fixed("in", board == self.board())?;
        attempt.require_unchanged("seat", Seat::First.name())?;
        attempt.require_unchanged("bot", Strategy::Best.name())?;
        attempt.require_unchanged("players", "1")?;
        let mut game = Game::new(board);
        game.follow(attempt.value("picks"), self.seat, Strategy::Best)?;
        let mut replies = game.picks().iter().filter(|pick| !self.seat.plays(pick.player));
        match replies.find(|pick| pick.number != pick.best) {
            Some(pick) => Err(Cause::NotBestReply { pick: count(pick.number) }.into()),
            None => Ok(game),
        }
    }
}

impl Level for BoardLevel {
    fn info(&self) -> LevelInfo {
        let board = self.board();
        let picks: Vec<String> = board.ranking().iter().map(usize::to_string).collect();
        let scene = [("in", &*board.to_string()), ("seat", self.seat.name())];
        LevelInfo::new(&scene, &[("picks", &picks.join(","))])
    }

    fn outcome(&self, attempt: &Attempt) -> Result<Option<LevelOutcome>, Refusal> {
        let game = self.play(attempt)?;
        let Some(last) = game.picks().last().filter(|_| game.is_over()) else { return Ok(None) };
        let is_won = game.reached_target(self.seat);
        let id = match (self.seat, is_won) {
            (Seat::Second, true) => "outcome-zombies-held",
            (Seat::Second, false) => "outcome-zombies-not-held",
            (_, true) => "outcome-zombies-reached",
            (_, false) => "outcome-zombies-short",
        };
        let [first, second] = last.scores;
        let reason = Message::new(id)
            .number("first", first)
            .number("second", second)
            .number("target", game.target())
            .number("gap", (first - second - game.target()).abs());
        Ok(Some(LevelOutcome { is_won, reason }))
    }
}
