//! Full search, which knows nothing of totals, and what it costs beside greedy.

use super::board::Board;
use super::generate::{BoardKind, generate};
use super::play::Game;
use super::test_boards::SUBTASKS;
use serde::Serialize;

/// The largest N that is searched in full, since the table has 3ᴺ entries.
pub const SEARCH_LIMIT: usize = 12;
/// A tree is drawn when at most this many numbers are free.
const TREE_LIMIT: usize = 4;

/// What a full search found, and what it took.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Search {
    /// The best margin, which always equals K and so confirms the greedy answer.
    pub margin: i64,
    pub positions: u32,
}

/// The margin of best play, by minimax. Returns `None` if N is above [`SEARCH_LIMIT`].
pub fn full_search(board: &Board) -> Option<Search> {
    (board.n() <= SEARCH_LIMIT).then(|| {
        let known = vec![None; 3usize.pow(board.n() as u32)];
        let mut minimax = Minimax { board, known, positions: 0 };
        Search { margin: minimax.value([0; 2], 0).into(), positions: minimax.positions }
    })
}

struct Minimax<'a> {
    board: &'a Board,
    /// By position, written in base 3: each number is free, the first player's or the second's.
    known: Vec<Option<i32>>,
    positions: u32,
}

impl Minimax<'_> {
    /// The mover's kills from here on, less the other's. `owned` has the mover's numbers first.
    fn value(&mut self, owned: [u32; 2], key: usize) -> i32 {
        if let Some(value) = self.known[key] {
            return value;
        }
        self.positions += 1;
        let (board, taken) = (self.board, owned[0] | owned[1]);
        let digit = taken.count_ones() as usize % 2 + 1;
        let outcomes = (1..=board.n()).filter(|x| taken >> x & 1 == 0).map(|x| {
            let movers_numbers = (1..=board.n()).filter(|y| owned[0] >> y & 1 == 1);
            let key = key + digit * 3usize.pow(x as u32 - 1);
            board.kills(x, movers_numbers) as i32 - self.value([owned[1], owned[0] | 1 << x], key)
        });
        let value = outcomes.max().unwrap_or(0);
        self.known[key] = Some(value);
        value
    }
}

/// A position in the game tree, with the final margin under best play from it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Branch {
    /// The pick that led here; 0 at the root.
    pub pick: usize,
    /// The first player's kills less the second's.
    pub margin: i64,
    /// One for each free number, rising.
    pub branches: Vec<Branch>,
}

/// Every way that the game can go on after `at` picks, if few enough numbers are free.
pub fn tree(game: &Game, at: usize) -> Option<Branch> {
    let mut line: Vec<usize> = game.picks()[..at].iter().map(|pick| pick.number).collect();
    let free: Vec<usize> =
        (1..=game.board().n()).filter(|&x| game.owner(x, at).is_none()).collect();
    let [first, second] = game.picks()[..at].last().map_or([0; 2], |pick| pick.scores);
    (free.len() <= TREE_LIMIT).then(|| grow(game.board(), &mut line, &free, 0, first - second))
}

fn grow(board: &Board, line: &mut Vec<usize>, free: &[usize], pick: usize, so_far: i64) -> Branch {
    let sign = if line.len().is_multiple_of(2) { 1 } else { -1 };
    let mut branches = Vec::new();
    for &x in free {
        let kills = board.kills(x, line.iter().copied().skip(line.len() % 2).step_by(2));
        let rest: Vec<usize> = free.iter().copied().filter(|&y| y != x).collect();
        line.push(x);
        branches.push(grow(board, line, &rest, x, so_far + sign * kills));
        line.pop();
    }
    let margin = branches.iter().map(|branch| branch.margin).max_by_key(|margin| sign * margin);
    Branch { pick, margin: margin.unwrap_or(so_far), branches }
}

/// The work at one subtask's size.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Work {
    /// The subtask's largest N.
    pub n: usize,
    /// Positions that a full search visited, where one can be run.
    pub counted: Option<u32>,
    /// Positions by formula, as a mantissa and a power of ten.
    pub calculated: (f64, u32),
    /// Cells that greedy adds up, counted.
    pub cells: usize,
    /// Totals that greedy looks at, picking the largest free one each turn, counted.
    pub looks: usize,
}

/// A row for each subtask, measured on a seeded board.
pub fn work() -> Vec<Work> {
    let boards = SUBTASKS.iter().filter_map(|&(n, _)| generate(BoardKind::Uniform, n, 1).ok());
    let measure = |board: Board| {
        let (n, cells) = (board.n(), board.rows().map(<[u16]>::len).sum());
        let counted = full_search(&board).map(|search| search.positions);
        let (mut game, mut looks) = (Game::new(board), 0);
        for at in 0..n {
            looks += game.free(at).count();
            let best = game.free(at).next();
            best.and_then(|x| game.pick(x));
        }
        Work { n, counted, calculated: positions(n), cells, looks }
    };
    boards.map(measure).collect()
}

/// Σ n! / (⌈k/2⌉! ⌊k/2⌋! (n − k)!) over the k picks made. It passes the largest double at n = 1000.
fn positions(n: usize) -> (f64, u32) {
    let (mut term, mut sum, mut exponent) = (1.0, 1.0, 0);
    for k in 0..n {
        term *= (n - k) as f64 / (k / 2 + 1) as f64;
        sum += term;
        while sum >= 10.0 {
            (term, sum, exponent) = (term / 10.0, sum / 10.0, exponent + 1);
        }
    }
    (sum, exponent)
}
