//! A zero-sum matrix game of at most seven choices a side, solved by the simplex method.

pub const MOST: usize = 7;
const TINY: f64 = 1e-10;
const MOST_PIVOTS: usize = 40;

/// The row player's payoffs, each from −1 to 1.
#[derive(Clone, Copy, Default)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    pub payoffs: [[f64; MOST]; MOST],
}

#[derive(Clone, Copy, Default)]
pub struct Equilibrium {
    pub value: f64,
    pub row_mix: [f64; MOST],
}

impl Matrix {
    /// Of the row player's optimal mixes, one that gains most from an opponent's mistakes. A small
    /// enough bonus for each row's average picks it out without costing any of the value.
    pub fn sharpest_mix(&self) -> [f64; MOST] {
        let plain = self.solve();
        let guarantee = |mix: &[f64; MOST]| {
            let against = |column: usize| {
                self.payoffs.iter().zip(mix).map(|(line, p)| line[column] * p).sum()
            };
            (0..self.columns).map(against).fold(1.0, f64::min)
        };
        let with_bonus = |bonus: f64| {
            let raise = |line: [f64; MOST]| {
                line.map(|p| p + bonus * line[..self.columns].iter().sum::<f64>())
            };
            Matrix { payoffs: self.payoffs.map(raise), ..*self }.solve().row_mix
        };
        let keeps_value = |mix: &[f64; MOST]| guarantee(mix) >= guarantee(&plain.row_mix) - 1e-13;
        [1e-3, 1e-6].into_iter().map(with_bonus).find(keeps_value).unwrap_or(plain.row_mix)
    }

    /// With payoffs shifted to be positive, the column player maximises Σy under Ay ≤ 1. The
    /// optimum is 1 / value, and the dual solution is the row player's mix.
    pub fn solve(&self) -> Equilibrium {
        const SHIFT: f64 = 2.0;
        let Matrix { rows, columns, .. } = *self;
        let mut tableau = [[0.0; MOST + 1]; MOST + 1];
        for (line, payoffs) in tableau.iter_mut().zip(&self.payoffs).take(rows) {
            line.iter_mut().zip(&payoffs[..columns]).for_each(|(cell, p)| *cell = p + SHIFT);
            line[MOST] = 1.0;
        }
        tableau[MOST][..columns].fill(-1.0);
        // Which variable each line and column stands for: a column's y, or MOST + a row's slack.
        let mut basic: [usize; MOST] = std::array::from_fn(|row| MOST + row);
        let mut free: [usize; MOST] = std::array::from_fn(|column| column);

        // Nearly equal payoffs are the rule here, and pivoting on their difference would swamp the
        // result with rounding. So of the rows that limit within a hair, take the largest pivot.
        for _ in 0..MOST_PIVOTS {
            let cost = |column: &usize| tableau[MOST][*column];
            let steepest = (0..columns).reduce(|a, b| if cost(&b) < cost(&a) { b } else { a });
            let Some(column) = steepest.filter(|column| cost(column) < -TINY) else { break };
            let (entry, room) =
                (|row: usize| tableau[row][column], |row: usize| tableau[row][MOST].max(0.0));
            let limiting = || (0..rows).filter(|&row| entry(row) > TINY);
            let reach =
                limiting().map(|row| (room(row) + TINY) / entry(row)).fold(f64::MAX, f64::min);
            let close = limiting().filter(|&row| room(row) <= reach * entry(row));
            let Some(row) = close.reduce(|a, b| if entry(b) > entry(a) { b } else { a }) else {
                break;
            };
            tableau[row][MOST] = room(row);
            pivot(&mut tableau, rows, row, column);
            std::mem::swap(&mut basic[row], &mut free[column]);
        }

        let mut found =
            Equilibrium { value: 1.0 / tableau[MOST][MOST] - SHIFT, ..Equilibrium::default() };
        for column in (0..columns).filter(|&column| free[column] >= MOST) {
            found.row_mix[free[column] - MOST] = tableau[MOST][column].max(0.0);
        }
        let sum: f64 = found.row_mix.iter().sum();
        found.row_mix.iter_mut().for_each(|chance| *chance /= sum);
        found
    }
}

fn pivot(tableau: &mut [[f64; MOST + 1]; MOST + 1], rows: usize, row: usize, column: usize) {
    let inverse = 1.0 / tableau[row][column];
    tableau[row][column] = 1.0;
    tableau[row].iter_mut().for_each(|cell| *cell *= inverse);
    let pivot_line = tableau[row];
    for other in (0..rows).chain([MOST]).filter(|&other| other != row) {
        let factor = std::mem::take(&mut tableau[other][column]);
        tableau[other].iter_mut().zip(&pivot_line).for_each(|(cell, p)| *cell -= factor * p);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_uneven_game_is_mixed_unevenly() {
        let mut matrix = Matrix { rows: 2, columns: 2, ..Matrix::default() };
        [matrix.payoffs[0][0], matrix.payoffs[1][1]] = [1.0, 0.5];
        let Equilibrium { value, row_mix } = matrix.solve();
        assert!((value - 1.0 / 3.0).abs() < 1e-9 && (row_mix[1] - 2.0 / 3.0).abs() < 1e-9);
    }
}
