//! The numbers behind each step of the proof that the largest total is the best pick.

use super::board::Board;
use super::play::Player;
use serde::Serialize;

/// On a larger board, only the numbers with the largest totals are drawn.
const DRAWN: usize = 10;
const SWAPS: usize = 4;

/// Each cell is split in half between its row's number and its column's.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Proof {
    /// The drawn numbers, rising.
    pub shares: Vec<Share>,
    /// The sum of each player's totals under best play.
    pub totals: [i64; 2],
    /// Zombies in cells of which each player holds one half.
    pub contested: i64,
    /// The first player's under best play, then the second's.
    pub kills: [i64; 2],
    /// K: the difference of the kills, and half that of the totals.
    pub target: i64,
    /// The first few ways to leave best play, none of which gains.
    pub swaps: Vec<Swap>,
}

/// One number's part in the proof.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Share {
    /// From 1 to N.
    pub number: usize,
    /// The number's index in best play, from 0.
    pub rank: usize,
    pub owner: Player,
    pub total: i64,
    /// Its row, at the drawn columns.
    pub cells: Vec<i64>,
}

/// Best play with one pick and the next exchanged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Swap {
    pub player: Player,
    /// The best pick, which is left to the other.
    pub gives: usize,
    /// The next best.
    pub takes: usize,
    pub margin: i64,
    /// What `player` loses by it.
    pub loss: i64,
}

/// Works out the proof's figures, in O(N²).
pub fn proof(board: &Board) -> Proof {
    let ranking = board.ranking();
    let mut ranks = vec![0; board.n()];
    for (rank, x) in ranking.iter().enumerate() {
        ranks[x - 1] = rank;
    }

    let (mut totals, mut kills, mut contested) = ([0; 2], [0; 2], 0);
    for (x, row) in (1..).zip(board.rows()) {
        let side = ranks[x - 1] % 2;
        totals[side] += board.total(x);
        for (rank, &cell) in ranks.iter().zip(row) {
            if rank % 2 == side {
                kills[side] += i64::from(cell);
            } else {
                contested += i64::from(cell);
            }
        }
    }

    let drawn: Vec<usize> = (1..=board.n()).filter(|x| ranks[x - 1] < DRAWN).collect();
    let share = |&number: &usize| {
        let (rank, total) = (ranks[number - 1], board.total(number));
        let cells = drawn.iter().map(|&column| board.cell(number, column)).collect();
        Share { number, rank, owner: Player::to_move(rank), total, cells }
    };
    let target = board.margin(&ranking);
    let swap = |at: usize| {
        let mut picks = ranking.clone();
        picks.swap(at, at + 1);
        let (player, margin) = (Player::to_move(at), board.margin(&picks));
        let loss = if player == Player::First { target - margin } else { margin - target };
        Swap { player, gives: ranking[at], takes: ranking[at + 1], margin, loss }
    };
    let swaps = (0..SWAPS.min(board.n() - 1)).map(swap).collect();
    Proof { shares: drawn.iter().map(share).collect(), totals, contested, kills, target, swaps }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::{BoardKind, generate};

    #[test]
    fn the_proof_adds_up() {
        for n in [1, 2, 7, 30] {
            let proof = proof(&generate(BoardKind::Stripes, n, 1).unwrap());
            assert_eq!(proof.totals, proof.kills.map(|kills| 2 * kills + proof.contested));
            assert_eq!(proof.target, proof.kills[0] - proof.kills[1]);
            assert!(proof.swaps.iter().all(|swap| swap.loss >= 0));
        }
    }
}
