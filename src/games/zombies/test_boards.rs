//! The boards on which a program is judged.

use super::board::Board;
use super::generate::{BoardKind, generate};
use super::strategy::{Strategy, shortfall};
use crate::base::random::Random;
use crate::problem::{TestCase, TestSet};

/// The largest N of each subtask, and its points.
pub const SUBTASKS: [(usize, u32); 4] = [(8, 10), (20, 20), (100, 50), (1000, 20)];

/// A generated board, with what a link needs to make it again.
pub struct TestBoard {
    /// An index into [`SUBTASKS`].
    pub subtask: usize,
    pub kind: BoardKind,
    /// This board's own, not the set's.
    pub seed: u32,
    pub board: Board,
}

/// Three boards for each subtask. Every board defeats every wrong strategy, and one of the three
/// has an odd N, on which the first player picks last.
pub fn test_boards(seed: u32) -> Vec<TestBoard> {
    let mut random = Random::new(seed.into(), 2);
    let defeats_all = |test: &TestBoard| {
        Strategy::WRONG.iter().all(|&wrong| shortfall(test.board.clone(), wrong) > 0)
    };
    let mut boards = Vec::new();
    for (subtask, &(n, _)) in SUBTASKS.iter().enumerate() {
        for (kind, n) in
            [(BoardKind::Uniform, n), (BoardKind::Stripes, n - 1), (BoardKind::Sparse, n)]
        {
            let draw = || {
                let seed = random.below(1_000_000);
                Some(TestBoard { subtask, kind, seed, board: generate(kind, n, seed).ok()? })
            };
            boards.extend(std::iter::from_fn(draw).find(defeats_all));
        }
    }
    boards
}

pub fn test_set(seed: u32) -> TestSet {
    let case = |TestBoard { board, .. }| TestCase {
        input: board.to_string(),
        output: board.solve().to_string(),
    };
    TestSet { cases: test_boards(seed).into_iter().map(case).collect(), uncaught: Vec::new() }
}
