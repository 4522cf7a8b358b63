//! Best play when both pay for what they show: value iteration over the pairs of energies, with a
//! matrix game at each. A win is +1, a loss −1 and endless play 0.

use super::gesture::Gesture;
use super::matrix::{MOST, Matrix};
use super::ming::ENERGY_CAP;
use super::rules::Rules;
use super::turn::{Ending, Position};
use crate::base::random::Random;
use crate::base::settings::Named;
use serde::Serialize;

const SIDE: usize = ENERGY_CAP as usize + 1;
/// A later win is worth a hair less, so that among equally good mixes the quicker one is chosen.
/// A later loss is not: a player who took small risks to put it off could be waited out.
const DISCOUNT: f64 = 1.0 - 1e-5;
const SETTLED: f64 = 1e-9;
/// A smaller probability is a rounding error, which a patient opponent could exploit.
const NOISE: f64 = 1e-7;
const MOST_SWEEPS: usize = 3000;

/// Values of the positions, then of a win and of a loss.
type Values = [f64; SIDE * SIDE + 2];
const WIN: usize = SIDE * SIDE;
const LOSS: usize = WIN + 1;

fn index(mine: i32, theirs: i32) -> usize {
    mine.clamp(0, ENERGY_CAP) as usize * SIDE + theirs.clamp(0, ENERGY_CAP) as usize
}

/// The choices at one pair of energies, and where each pair of them leads.
struct Node {
    energies: [i32; 2],
    mine: Vec<Gesture>,
    theirs: Vec<Gesture>,
    next: [[usize; MOST]; MOST],
}

impl Node {
    fn new(rules: &Rules, energies: [i32; 2]) -> Node {
        let [mine, theirs] = energies.map(|energy| rules.affordable(energy).collect::<Vec<_>>());
        let position = Position { ming: energies[0], hong: energies[1], ..Position::default() };
        let mut next = [[0; MOST]; MOST];
        for (line, &my) in next.iter_mut().zip(&mine) {
            for (cell, &their) in line.iter_mut().zip(&theirs) {
                let turn = position.resolve(rules, my, their);
                *cell = match turn.clash.ending() {
                    Ending::Ming => WIN,
                    Ending::Hong => LOSS,
                    Ending::Undecided => index(turn.after.ming, turn.after.hong),
                };
            }
        }
        Node { energies, mine, theirs, next }
    }

    /// The best mix, by gesture.
    fn chances(&self, values: &Values) -> [f64; MOST] {
        let mut chances = [0.0; MOST];
        for (gesture, chance) in self.mine.iter().zip(self.matrix(values).sharpest_mix()) {
            chances[gesture.index()] = if chance < NOISE { 0.0 } else { chance };
        }
        chances
    }

    fn successors(&self) -> impl Iterator<Item = usize> {
        self.next[..self.mine.len()].iter().flat_map(|line| &line[..self.theirs.len()]).copied()
    }

    fn matrix(&self, values: &Values) -> Matrix {
        let payoffs = self.next.map(|line| line.map(|next| values[next]));
        Matrix { rows: self.mine.len(), columns: self.theirs.len(), payoffs }
    }
}

/// The matrix game of one turn, from the side of the player who holds `mine`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standoff {
    pub value: f64,
    /// The gestures that the player can afford: the rows.
    pub mine: Vec<Gesture>,
    /// The opponent's: the columns.
    pub theirs: Vec<Gesture>,
    /// The value after each pair of gestures, row by row.
    pub payoffs: Vec<Vec<f64>>,
    pub my_mix: Vec<f64>,
    pub their_mix: Vec<f64>,
}

/// Best play at every pair of energies. Debt counts as 0, and more than [`ENERGY_CAP`] as that.
pub struct Solution {
    rules: Rules,
    values: Values,
    /// The chance of each gesture, at each position.
    mixes: Vec<[f64; MOST]>,
}

impl Solution {
    /// Solves the game, which takes some milliseconds: keep the result.
    pub fn new(rules: &Rules) -> Solution {
        let mut values = [0.0; SIDE * SIDE + 2];
        [values[WIN], values[LOSS]] = [1.0, -1.0];
        let pairs =
            (0..=ENERGY_CAP).flat_map(|mine| (0..=ENERGY_CAP).map(move |theirs| [mine, theirs]));
        let nodes: Vec<Node> = pairs.map(|energies| Node::new(rules, energies)).collect();
        // When each value last moved and each node was last solved, to skip what cannot change.
        let (mut moved, mut solved) = ([1; WIN + 2], [0; WIN]);
        let mut clock = 1;
        for _ in 0..MOST_SWEEPS {
            let before = clock;
            for (at, node) in nodes.iter().enumerate() {
                if node.successors().all(|next| moved[next] <= solved[at]) {
                    continue;
                }
                let value = node.matrix(&values).solve().value;
                let value = value.min(DISCOUNT * value);
                solved[at] = clock;
                if (value - values[at]).abs() > SETTLED {
                    clock += 1;
                    (values[at], moved[at]) = (value, clock);
                }
            }
            if clock == before {
                break;
            }
        }
        let mixes = nodes.iter().map(|node| node.chances(&values)).collect();
        // Each side's guarantee bounds the value, from below and from above. Report the middle.
        let guaranteed = values;
        for (value, Node { energies: [mine, theirs], .. }) in values.iter_mut().zip(&nodes) {
            *value = (*value - guaranteed[index(*theirs, *mine)]) / 2.0;
        }
        Solution { rules: rules.clone(), values, mixes }
    }

    /// The position's value to the player who holds `mine`, from −1 for a sure loss to 1 for a sure
    /// win.
    pub fn value(&self, mine: i32, theirs: i32) -> f64 {
        self.values[index(mine, theirs)]
    }

    /// How often best play shows `gesture` when it holds `mine`.
    pub fn chance(&self, mine: i32, theirs: i32, gesture: Gesture) -> f64 {
        self.mixes[index(mine, theirs)][gesture.index()]
    }

    pub fn draw(&self, mine: i32, theirs: i32, random: &mut Random) -> Gesture {
        const SLICES: u32 = 1 << 30;
        let mut left = (f64::from(random.below(SLICES)) + 0.5) / f64::from(SLICES);
        let drawn = self.rules.affordable(mine).find(|&gesture| {
            left -= self.chance(mine, theirs, gesture);
            left < 0.0
        });
        drawn.unwrap_or(Gesture::Iq)
    }

    /// The whole choice at these energies, to show as a table.
    pub fn standoff(&self, mine: i32, theirs: i32) -> Standoff {
        let node = Node::new(&self.rules, [mine, theirs].map(|energy| energy.clamp(0, ENERGY_CAP)));
        let Matrix { rows, columns, payoffs } = node.matrix(&self.values);
        Standoff {
            value: self.value(mine, theirs),
            payoffs: payoffs[..rows].iter().map(|line| line[..columns].to_vec()).collect(),
            my_mix: node.mine.iter().map(|&g| self.chance(mine, theirs, g)).collect(),
            their_mix: node.theirs.iter().map(|&g| self.chance(theirs, mine, g)).collect(),
            mine: node.mine,
            theirs: node.theirs,
        }
    }
}
