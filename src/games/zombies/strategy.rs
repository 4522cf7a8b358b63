//! The computer as a player: the right strategy, and the wrong ones that tempt.

use super::board::Board;
use super::play::{Game, Player, Seat};
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::number_in;
use std::cmp::Reverse;

named! {
    Strategy {
        Best = "best",
        Diagonal = "diagonal",
        Row = "row",
        Kills = "kills",
    }
}

impl Strategy {
    /// All but the best. Every test board defeats each of them.
    pub const WRONG: [Strategy; 3] = [Strategy::Diagonal, Strategy::Row, Strategy::Kills];

    /// The next pick, the lowest number among equals, or `None` once the game is over.
    pub fn choose(self, game: &Game) -> Option<usize> {
        self.choose_at(game, game.picks().len())
    }

    /// The pick that it would make after the first `at`.
    pub(super) fn choose_at(self, game: &Game, at: usize) -> Option<usize> {
        game.free(at).min_by_key(|&x| (Reverse(self.appeal(game, at, x)), x))
    }

    /// Whether it would pick `x` after the first `at`, however it breaks ties.
    pub(super) fn could_choose(self, game: &Game, at: usize, x: usize) -> bool {
        game.free(at).all(|other| self.appeal(game, at, other) <= self.appeal(game, at, x))
    }

    fn appeal(self, game: &Game, at: usize, x: usize) -> i64 {
        let board = game.board();
        match self {
            Strategy::Best => board.total(x),
            Strategy::Diagonal => board.cell(x, x),
            Strategy::Row => board.row_sum(x),
            Strategy::Kills if at == game.picks().len() => game.kills_now(x),
            Strategy::Kills => game.kills(x, at),
        }
    }
}

impl Game {
    /// Makes the game `picks` (as a link lists them) and adds none, as when two people play.
    /// Picks already made are kept, and a refusal changes nothing.
    pub fn replay(&mut self, picks: &str) -> Result<(), Refusal> {
        let n = self.board().n();
        let (mut line, mut taken) = (Vec::new(), vec![false; n]);
        for text in picks.split([',', '，']).filter(|_| !picks.is_empty()) {
            let pick = number_in("pick", text, 1, count(n))?;
            if std::mem::replace(&mut taken[pick as usize - 1], true) {
                return Err(Cause::PickTaken { pick }.into());
            }
            line.push(pick as usize);
        }
        let kept = self.picks().iter().zip(&line).take_while(|&(old, &x)| old.number == x).count();
        self.rewind(kept);
        for &x in &line[kept..] {
            self.pick(x);
        }
        Ok(())
    }

    /// [`Game::replay`], after which the computer moves until it is the user's turn. `bot` is the
    /// user's opponent or, when nobody plays, the first player.
    pub fn follow(&mut self, picks: &str, seat: Seat, bot: Strategy) -> Result<(), Refusal> {
        self.replay(picks)?;
        while let player = Player::to_move(self.picks().len())
            && !seat.plays(player)
        {
            let is_billy = seat == Seat::Neither && player == Player::Second;
            let Some(x) = if is_billy { Strategy::Best } else { bot }.choose(self) else { break };
            self.pick(x);
        }
        Ok(())
    }
}

/// How far short of K `strategy` ends as the first player, against Billy.
pub fn shortfall(board: Board, strategy: Strategy) -> i64 {
    let mut game = Game::new(board);
    // An empty list of picks cannot be refused.
    let _ = game.follow("", Seat::Neither, strategy);
    game.target() - game.reachable(game.picks().len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::{SAMPLE, read};

    #[test]
    fn a_replay_adds_no_reply_and_judges_both_players() {
        let mut game = Game::new(read(SAMPLE).unwrap().value);
        let losses = |game: &Game| game.picks().iter().map(|pick| pick.loss).collect::<Vec<_>>();
        game.replay("2").unwrap();
        assert_eq!(losses(&game), [6]);
        game.replay("2,3").unwrap();
        assert!(game.replay("1,1").is_err());
        assert_eq!(losses(&game), [6, 6]);
    }
}
