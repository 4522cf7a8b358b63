//! Questions about a zombie game beyond its answer.

use super::play::Game;
use super::strategy::Strategy;
use crate::base::quiz::{Poll, Quiz, Unfair};

named! {
    ZombiesAsk {
        /// A pick that gives nothing away.
        Best = "best",
        /// What the next pick kills.
        Kills = "kills",
        /// The next pick's row and column, summed.
        Total = "total",
        /// The final margin under best play from here.
        Margin = "margin",
    }
}

impl Game {
    pub fn quiz(&self, ask: ZombiesAsk, at: usize) -> Quiz {
        /// More numbers than this are typed, not offered.
        const OFFERED: usize = 20;
        let next = (at + 1).min(self.picks().len());
        let coming = self.picks().get(at).map(|pick| pick.number).or(self.free(at).next());
        match ask {
            ZombiesAsk::Best => {
                let offered = if self.board().n() > OFFERED { 0 } else { self.board().n() };
                let free = (1..=offered).filter(|&x| self.owner(x, at).is_none());
                let best = self.losses(at).filter(|&(_, loss)| loss == 0);
                let right = best.map(|(x, _)| x.to_string()).collect();
                Quiz { choices: free.map(|x| x.to_string()).collect(), right, reveal: next }
            }
            ZombiesAsk::Kills => Quiz::number(coming.map_or(0, |x| self.kills(x, at)), next),
            ZombiesAsk::Total => Quiz::number(coming.map_or(0, |x| self.board().total(x)), at),
            ZombiesAsk::Margin => Quiz::number(self.reachable(at), self.picks().len()),
        }
    }

    /// [`Game::quiz`] for a show of hands.
    pub fn poll(&self, ask: ZombiesAsk, at: usize) -> Poll {
        /// On a larger board, the counts cannot all be read at once.
        const IN_SIGHT: usize = 12;
        let board = self.board();
        let next = self.picks().get(at).map(|pick| pick.number);
        let unfair = match ask {
            _ if at == board.n() => Some(Unfair::Over),
            _ if board.n() > IN_SIGHT => Some(Unfair::TooLarge),
            ZombiesAsk::Kills | ZombiesAsk::Total if next.is_none() => Some(Unfair::NoNextMove),
            _ => None,
        };
        let x = next.or(self.free(at).next()).unwrap_or(1);
        let (total, row, crossing) = (board.total(x), board.row_sum(x), board.cell(x, x));
        let margin = self.reachable(at);
        let tempting = match ask {
            ZombiesAsk::Best => {
                let picks = Strategy::WRONG.iter().filter_map(|wrong| wrong.choose_at(self, at));
                picks.map(|x| x as i64).collect()
            }
            ZombiesAsk::Kills => vec![total - crossing, crossing, row, total, 0],
            ZombiesAsk::Total => vec![total - crossing, row, total - row, crossing, total / 2],
            // Not halved, the wrong way round, a draw, and the first pick alone.
            ZombiesAsk::Margin => vec![2 * margin, -margin, 0, total, crossing],
        };
        let tempting: Vec<_> = tempting.iter().map(i64::to_string).collect();
        Poll::new(&self.quiz(ask, at), &tempting, unfair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::{BoardKind, SAMPLE, generate, read};

    #[test]
    fn the_wrong_choices_count_cells_that_were_hit_only_once() {
        let mut game = Game::new(read(SAMPLE).unwrap().value);
        assert_eq!(game.poll(ZombiesAsk::Kills, 0).unfair, Some(Unfair::NoNextMove));
        game.pick(2);
        let poll = game.poll(ZombiesAsk::Kills, 0);
        assert_eq!((poll.choices.join(" "), poll.unfair), ("1 6 11 12".into(), None));
    }

    #[test]
    fn a_board_that_cannot_be_read_at_once_is_unfair() {
        let game = Game::new(generate(BoardKind::Digits, 13, 1).unwrap());
        assert_eq!(game.poll(ZombiesAsk::Best, 0).unfair, Some(Unfair::TooLarge));
    }
}
