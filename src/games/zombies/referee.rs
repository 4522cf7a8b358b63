//! Billy's side of the line protocol that a judged program speaks (`docs/judging.md`).

use super::board::Board;
use super::play::Game;
use super::strategy::Strategy;
use crate::base::verdict::Verdict;
use crate::problem::{Referee, Response};

/// Billy's reply to a valid line.
#[derive(Debug, PartialEq)]
pub enum Reply {
    Nothing,
    Board,
    Pick(usize),
    /// The game is over: send `END`.
    End {
        margin: i64,
        /// K, which the margin must reach.
        target: i64,
    },
}

/// Plays Billy at his best, and holds the program to the protocol.
pub struct Billy {
    game: Game,
    started: bool,
}

impl Billy {
    pub fn new(board: Board) -> Billy {
        Billy { game: Game::new(board), started: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Answers one line from the program. A foul loses the game, with the verdict that names it.
    pub fn reply_to(&mut self, line: &str) -> Result<Reply, Verdict> {
        match (&line.split_whitespace().take(4).collect::<Vec<_>>()[..], self.started) {
            ([], _) => Ok(Reply::Nothing),
            (["START"], false) => {
                self.started = true;
                Ok(Reply::Board)
            }
            (["EARLY"] | ["PICK", _], false) => Err(Verdict::NotStarted),
            (["OUTSIDE", _, _], true) => Err(Verdict::CellOutOfRange),
            (["PICK", number], true) => self.pick(number),
            _ => Err(Verdict::BadLine),
        }
    }

    fn pick(&mut self, number: &str) -> Result<Reply, Verdict> {
        let number: i128 = number.parse().map_err(|_| Verdict::BadLine)?;
        if !(1..=self.game.board().n() as i128).contains(&number) {
            return Err(Verdict::PickOutOfRange);
        }
        self.game.pick(number as usize).ok_or(Verdict::RepeatedPick)?;
        let reply = Strategy::Best.choose(&self.game).and_then(|x| self.game.pick(x));
        Ok(match reply {
            Some(reply) if !self.game.is_over() => Reply::Pick(reply.number),
            _ => {
                let margin = self.game.reachable(self.game.picks().len());
                Reply::End { margin, target: self.game.target() }
            }
        })
    }
}

impl Referee for Billy {
    fn respond(&mut self, line: &str) -> Response {
        match self.reply_to(line) {
            Ok(Reply::Nothing) => Response::Say(String::new()),
            Ok(Reply::Board) => Response::Say(self.game.board().to_string()),
            Ok(Reply::Pick(number)) => Response::Say(format!("{number}\n")),
            Ok(Reply::End { .. }) => Response::End("END\n".into()),
            Err(Verdict::BadLine) => Response::BadLine,
            Err(_) => Response::Foul,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::{SAMPLE, read};

    #[test]
    fn the_referee_names_each_foul() {
        let last = |lines: &[&str]| {
            let mut referee = Billy::new(read(SAMPLE).unwrap().value);
            lines.iter().map(|line| referee.reply_to(line)).last().unwrap()
        };
        assert_eq!(last(&["START", "PICK 1"]), Ok(Reply::Pick(3)));
        assert_eq!(last(&["START", "PICK 2", "PICK 3\r"]), Ok(Reply::End { margin: 3, target: 9 }));
        assert_eq!(last(&["PICK 1"]), Err(Verdict::NotStarted));
        assert_eq!(last(&["START", "PICK 1", "PICK 3"]), Err(Verdict::RepeatedPick));
        assert_eq!(last(&["START", "PICK 4"]), Err(Verdict::PickOutOfRange));
        assert_eq!(last(&["START", "hello"]), Err(Verdict::BadLine));
    }
}
