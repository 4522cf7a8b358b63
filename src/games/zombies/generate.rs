//! Seeded boards. Links hold only the kind, N and the seed, so no formula here may ever change.

use super::board::Board;
use super::play::Game;
use super::strategy::{Strategy, shortfall};
use crate::base::random::Random;
use crate::base::refusal::Refusal;
use std::ops::RangeInclusive;

named! {
    BoardKind {
        /// Each cell from 0 to 1000.
        Uniform = "uniform",
        /// Each cell from 0 to 9, to add up in one's head.
        Digits = "digits",
        /// Four cells in five are empty.
        Sparse = "sparse",
        /// Rows and columns have weights of their own, so rows alone mislead.
        Stripes = "stripes",
        /// A few round crowds.
        Crowds = "crowds",
        /// Single digits, on which every wrong strategy fails, and so does picking in order.
        Tricky = "tricky",
    }
}

/// The sizes at which a tricky board is searched for. Below them the diagonal is always right, and
/// above them hardly any board rewards a wrong strategy.
const SEARCHED_SIZES: RangeInclusive<usize> = 3..=100;
/// How many boards that search may draw. If none is tricky, it takes the last.
const MOST_DRAWS: usize = 5000;

/// The same board for the same arguments, in every release. Only a bad `n` is refused.
pub fn generate(kind: BoardKind, n: usize, seed: u32) -> Result<Board, Refusal> {
    Board::check_size(n)?;
    let mut random = Random::new(seed.into(), 0);
    let is_searched = kind == BoardKind::Tricky && SEARCHED_SIZES.contains(&n);
    for _ in 1..if is_searched { MOST_DRAWS } else { 1 } {
        let board = draw(kind, n, &mut random)?;
        if is_tricky(&board) {
            return Ok(board);
        }
    }
    draw(kind, n, &mut random)
}

fn is_tricky(board: &Board) -> bool {
    let numbers = 1..=board.n();
    Strategy::WRONG.iter().all(|&strategy| shortfall(board.clone(), strategy) > 0)
        && fails_in_order(board, numbers.clone())
        && fails_in_order(board, numbers.rev())
}

/// Whether the first player misses K against Billy by always taking the first free number of `order`.
fn fails_in_order(board: &Board, order: impl Iterator<Item = usize>) -> bool {
    let mut game = Game::new(board.clone());
    for x in order {
        if game.pick(x).is_some()
            && let Some(reply) = Strategy::Best.choose(&game)
        {
            game.pick(reply);
        }
    }
    game.reachable(board.n()) < game.target()
}

fn draw(kind: BoardKind, n: usize, random: &mut Random) -> Result<Board, Refusal> {
    let side = n as u32;
    let weights: Vec<u32> = match kind {
        BoardKind::Stripes => (0..2 * n).map(|_| random.below(451)).collect(),
        _ => Vec::new(),
    };
    let crowds: Vec<[u32; 3]> = (0..if kind == BoardKind::Crowds { 5 } else { 0 })
        .map(|_| {
            [random.below(side), random.below(side), side / 6 + 2 + random.below(side / 5 + 1)]
        })
        .collect();
    let mut cells = Vec::with_capacity(n * n);
    for i in 0..n {
        cells.extend((0..n).map(|j| match kind {
            BoardKind::Uniform => random.below(1001),
            BoardKind::Digits => random.below(10),
            BoardKind::Sparse => random.below(5000).saturating_sub(3999),
            BoardKind::Tricky => random.below(20).saturating_sub(10),
            BoardKind::Stripes => weights[i] + weights[n + j] + random.below(101),
            BoardKind::Crowds => {
                let height = |&[row, column, radius]: &[u32; 3]| {
                    let distance = row.abs_diff(i as u32).pow(2) + column.abs_diff(j as u32).pow(2);
                    600 * radius.pow(2).saturating_sub(distance) / radius.pow(2)
                };
                crowds.iter().map(height).sum::<u32>().min(900) + random.below(101)
            }
        } as u16));
    }
    Board::new(n, cells)
}
