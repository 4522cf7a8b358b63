//! The right strategy, and the wrong ones that tempt.

use super::board::Board;
use super::play::{Game, Seat};
use crate::random::Random;

named! {
    Strategy {
        /// The largest total.
        Best = "best",
        /// The largest diagonal cell.
        Diagonal = "diagonal",
        /// The largest row.
        Row = "row",
        /// The most kills now.
        Kills = "kills",
    }
}

impl Strategy {
    pub const WRONG: [Strategy; 3] = [Strategy::Diagonal, Strategy::Row, Strategy::Kills];

    /// The next pick, the lowest number among equals; nothing once the game is over.
    pub fn choose(self, game: &Game) -> Option<usize> {
        let board = game.board();
        let appeal = |x: usize| match self {
            Strategy::Best => board.total(x),
            Strategy::Diagonal => board.cell(x, x),
            Strategy::Row => board.row_sum(x),
            Strategy::Kills => game.kills_now(x),
        };
        game.free(game.picks().len()).min_by_key(|&x| (-appeal(x), x))
    }
}

/// How far short of K `strategy` ends as the first player, against Billy.
pub fn shortfall(board: Board, strategy: Strategy) -> i64 {
    let mut game = Game::new(board);
    // An empty list of picks cannot be refused.
    let _ = game.follow("", Seat::Neither, strategy);
    game.target() - game.reachable(game.picks().len())
}

/// A 3×3 board of single digits on which `strategy` fails, the sparsest that a seeded search meets.
/// Its first choice is never a tie, so the failure is the idea's own.
pub fn trap(strategy: Strategy) -> Option<Board> {
    let mut random = Random::new(strategy as u64, 0);
    let boards = (0..3000).filter_map(|_| {
        Board::new(3, (0..9).map(|_| random.below(16).saturating_sub(6) as u16).collect()).ok()
    });
    let distinct = |[a, b, c]: [i64; 3]| a != b && b != c && a != c;
    let clear = |board: &Board| {
        distinct([1, 2, 3].map(|x| board.cell(x, x)))
            && distinct([1, 2, 3].map(|x| board.row_sum(x)))
    };
    let filled = |board: &Board| board.rows().flatten().filter(|&&cell| cell > 0).count();
    let failing = boards.filter(|b| clear(b) && shortfall(b.clone(), strategy) >= 3);
    failing.min_by_key(filled)
}
