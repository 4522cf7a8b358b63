//! A valid board, and the totals that decide every game on it.

use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{Note, Read, number_in};
use std::cmp::Reverse;
use std::fmt;

/// The largest N that is read or generated.
pub const SIZE_LIMIT: usize = 4000;
/// The problem's own bound, on N and on a cell alike.
const PROBLEM_BOUND: usize = 1000;

/// N×N counts of zombies. Rows and columns count from 1, and one off the board panics.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    n: usize,
    cells: Vec<u16>,
    row_sums: Vec<u32>,
    column_sums: Vec<u32>,
    max: u16,
}

/// K and the picks of best play.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// K, the best margin that the first player can guarantee.
    pub target: i64,
    /// Both players', in turn.
    pub picks: Vec<usize>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.target)?;
        write_line(f, self.picks.iter().copied())
    }
}

fn write_line(f: &mut fmt::Formatter, numbers: impl Iterator<Item = usize>) -> fmt::Result {
    for (i, number) in numbers.enumerate() {
        write!(f, "{}{number}", if i == 0 { "" } else { " " })?;
    }
    writeln!(f)
}

/// The board in our file format.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.n)?;
        self.rows().try_for_each(|row| write_line(f, row.iter().map(|&cell| cell.into())))
    }
}

impl Board {
    /// `cells` holds the rows, one after another.
    pub fn new(n: usize, cells: Vec<u16>) -> Result<Board, Refusal> {
        Board::check_size(n)?;
        if cells.len() != n * n {
            return Err(Cause::RowLength { found: count(cells.len()), needed: count(n * n) }.into());
        }
        let (mut row_sums, mut column_sums, mut max) = (vec![0; n], vec![0; n], 0);
        for (row, row_sum) in cells.chunks_exact(n).zip(&mut row_sums) {
            for (column_sum, &cell) in column_sums.iter_mut().zip(row) {
                *column_sum += u32::from(cell);
                *row_sum += u32::from(cell);
                max = max.max(cell);
            }
        }
        Ok(Board { n, cells, row_sums, column_sums, max })
    }

    /// Refuses an N of 0 or above `SIZE_LIMIT`, before any memory is reserved for it.
    pub fn check_size(n: usize) -> Result<(), Cause> {
        match n {
            0 => Err(Cause::SizeZero),
            1..=SIZE_LIMIT => Ok(()),
            _ => Err(Cause::SizeLimit { limit: count(SIZE_LIMIT) }),
        }
    }

    /// The board with cells changed, as a link lists them: `row.column.count,…`.
    pub fn edited(mut self, edits: &str) -> Result<Board, Refusal> {
        if edits.is_empty() {
            return Ok(self);
        }
        for edit in edits.split(',') {
            let mut parts = edit.splitn(3, '.');
            let mut part = |name, min, max| number_in(name, parts.next().unwrap_or(""), min, max);
            let n = count(self.n);
            let (row, column) = (part("row", 1, n)? as usize, part("column", 1, n)? as usize);
            self.cells[(row - 1) * self.n + column - 1] = part("count", 0, u16::MAX.into())? as u16;
        }
        Board::new(self.n, self.cells)
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn max(&self) -> u16 {
        self.max
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.cells.chunks_exact(self.n)
    }

    /// The row's counts, with column 1 at index 0.
    pub fn row(&self, row: usize) -> &[u16] {
        &self.cells[(row - 1) * self.n..row * self.n]
    }

    /// What picking `x` kills for a player who already owns the numbers `owned`.
    pub fn kills(&self, x: usize, owned: impl Iterator<Item = usize>) -> i64 {
        self.cell(x, x) + owned.map(|y| self.cell(x, y) + self.cell(y, x)).sum::<i64>()
    }

    /// The problem's `A[row][column]`.
    pub fn cell(&self, row: usize, column: usize) -> i64 {
        self.row(row)[column - 1].into()
    }

    pub fn row_sum(&self, x: usize) -> i64 {
        self.row_sums[x - 1].into()
    }

    /// The sum of row `x` and column `x`.
    pub fn total(&self, x: usize) -> i64 {
        self.row_sum(x) + i64::from(self.column_sums[x - 1])
    }

    /// The numbers by falling total, the lowest first among equals: the picks of best play.
    pub fn ranking(&self) -> Vec<usize> {
        let mut numbers: Vec<usize> = (1..=self.n).collect();
        numbers.sort_unstable_by_key(|&x| (Reverse(self.total(x)), x));
        numbers
    }

    /// The final margin of a whole game: half of the first player's totals less the second's.
    pub fn margin(&self, picks: &[usize]) -> i64 {
        picks.iter().rev().fold(0, |rest, &x| self.total(x) - rest) / 2
    }

    pub fn solve(&self) -> Answer {
        let picks = self.ranking();
        Answer { target: self.margin(&picks), picks }
    }
}

/// Notes where the board goes beyond the problem's own bounds.
impl From<Board> for Read<Board> {
    fn from(board: Board) -> Self {
        let size = (board.n > PROBLEM_BOUND).then(|| Note::LargeBoard { n: count(board.n) });
        let crowded = usize::from(board.max) > PROBLEM_BOUND;
        let crowd = crowded.then(|| Note::LargeCount { max: board.max.into() });
        Read { notes: size.into_iter().chain(crowd).collect(), value: board }
    }
}
