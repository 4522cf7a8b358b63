//! Billy's side of the line protocol that a judged program speaks (`docs/judging.md`).

use super::board::Board;
use super::play::Game;
use super::strategy::Strategy;

/// `lib1859.h`: the problem's four functions, on top of the protocol.
pub const HEADER: &str = include_str!("lib1859.h");

named! {
    /// A breach of the protocol, which loses the game. Each has a message `verdict-<name>`.
    Foul {
        /// A call came before `Billy_Starts_The_Game`.
        NotStarted = "not-started",
        /// The number was already taken.
        RepeatedPick = "repeated-pick",
        /// The number is not from 1 to N.
        PickOutOfRange = "pick-out-of-range",
        /// It asked for a cell off the board.
        CellOutOfRange = "cell-out-of-range",
        /// A line that the protocol does not have.
        BadLine = "bad-line",
    }
}

/// What follows a line that is no foul.
#[derive(Debug, PartialEq)]
pub enum Reply {
    /// Send this and go on.
    Say(String),
    /// The game is over: send `END`.
    End {
        /// The program's kills less Billy's.
        margin: i64,
        /// K, which the margin must reach.
        target: i64,
    },
}

/// Plays Billy at his best, and holds the program to the protocol.
pub struct Referee {
    game: Game,
    started: bool,
}

impl Referee {
    /// Waits for `START`.
    pub fn new(board: Board) -> Referee {
        Referee { game: Game::new(board), started: false }
    }

    /// The picks so far, Billy's included.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn has_started(&self) -> bool {
        self.started
    }

    /// Answers one line from the program.
    pub fn hear(&mut self, line: &str) -> Result<Reply, Foul> {
        let was_started = self.started;
        let reply = self.hear_quietly(line)?;
        Ok(if self.started == was_started {
            reply
        } else {
            Reply::Say(self.game.board().to_string())
        })
    }

    /// The same, without writing out the board at the start.
    pub(super) fn hear_quietly(&mut self, line: &str) -> Result<Reply, Foul> {
        match (&line.split_whitespace().take(4).collect::<Vec<_>>()[..], self.started) {
            ([], _) => Ok(Reply::Say(String::new())),
            (["START"], false) => {
                self.started = true;
                Ok(Reply::Say(String::new()))
            }
            (["EARLY"] | ["PICK", _], false) => Err(Foul::NotStarted),
            (["OUTSIDE", _, _], true) => Err(Foul::CellOutOfRange),
            (["PICK", number], true) => self.pick(number),
            _ => Err(Foul::BadLine),
        }
    }

    fn pick(&mut self, number: &str) -> Result<Reply, Foul> {
        let number: i128 = number.parse().map_err(|_| Foul::BadLine)?;
        if !(1..=self.game.board().n() as i128).contains(&number) {
            return Err(Foul::PickOutOfRange);
        }
        self.game.pick(number as usize).ok_or(Foul::RepeatedPick)?;
        let reply = Strategy::Best.choose(&self.game).and_then(|x| self.game.pick(x));
        Ok(match reply {
            Some(reply) if !self.game.is_over() => Reply::Say(format!("{}\n", reply.number)),
            _ => {
                let margin = self.game.reachable(self.game.picks().len());
                Reply::End { margin, target: self.game.target() }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::zombies::{SAMPLE, read};

    #[test]
    fn the_referee_names_each_foul() {
        let last = |lines: &[&str]| {
            let mut referee = Referee::new(read(SAMPLE).unwrap().value);
            lines.iter().map(|line| referee.hear(line)).last().unwrap()
        };
        assert_eq!(last(&["START", "PICK 1"]), Ok(Reply::Say("3\n".into())));
        assert_eq!(last(&["START", "PICK 2", "PICK 3\r"]), Ok(Reply::End { margin: 3, target: 9 }));
        assert_eq!(last(&["PICK 1"]), Err(Foul::NotStarted));
        assert_eq!(last(&["START", "PICK 1", "PICK 3"]), Err(Foul::RepeatedPick));
        assert_eq!(last(&["START", "PICK 4"]), Err(Foul::PickOutOfRange));
        assert_eq!(last(&["START", "hello"]), Err(Foul::BadLine));
    }
}
