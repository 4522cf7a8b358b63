//! The shortest ways to beat Ming, by breadth-first search.

use super::gesture::Gesture;
use super::ming::{ENERGY_CAP, Ming};
use super::rules::Rules;
use super::turn::{Ending, Position};
use serde::Serialize;
use std::collections::HashMap;

/// Deeper debt counts as this much, which keeps the search finite.
const DEBT_CAP: i32 = 60;
/// How many of the wins are spelt out.
const LISTED: usize = 24;

/// Hong's quickest wins.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Wins {
    pub turns: usize,
    /// How many ways there are; saturates at `u32::MAX`.
    pub ways: u32,
    /// Hong's gestures in each of the first 24 ways.
    pub lines: Vec<Vec<Gesture>>,
    /// Every gesture that begins one of the ways.
    pub openings: Vec<Gesture>,
}

/// The shortest ways to one position.
#[derive(Clone, Default)]
struct Routes {
    ways: u32,
    lines: Vec<Vec<Gesture>>,
    openings: Vec<Gesture>,
}

impl Routes {
    fn add(&mut self, from: &Routes, gesture: Gesture) {
        self.ways = self.ways.saturating_add(from.ways);
        let longer = from.lines.iter().map(|line| [line, &[gesture][..]].concat());
        self.lines.extend(longer.take(LISTED - self.lines.len()));
        let first = [gesture];
        for opening in if from.openings.is_empty() { &first[..] } else { &from.openings } {
            if !self.openings.contains(opening) {
                self.openings.push(*opening);
            }
        }
    }
}

/// Hong's quickest wins from `start` with only gestures that she can afford, or `None` if she has
/// none.
pub fn shortest_wins(rules: &Rules, start: Position) -> Option<Wins> {
    // For each position: the depth at which it was first met, and its index in that layer.
    let mut met = HashMap::new();
    let mut layer =
        vec![(capped(start), Routes { ways: 1, lines: vec![vec![]], openings: vec![] })];
    let mut turns = 0;
    while !layer.is_empty() {
        turns += 1;
        let (mut next, mut wins) = (Vec::new(), Routes::default());
        for (position, routes) in &layer {
            for gesture in rules.affordable(position.hong) {
                let turn = position.play(rules, gesture);
                match turn.clash.ending() {
                    Ending::Hong => wins.add(routes, gesture),
                    Ending::Ming => {}
                    Ending::Undecided => {
                        let after = capped(turn.after);
                        let (depth, index) = *met.entry(after).or_insert_with(|| {
                            next.push((after, Routes::default()));
                            (turns, next.len() - 1)
                        });
                        if depth == turns {
                            next[index].1.add(routes, gesture);
                        }
                    }
                }
            }
        }
        if let Routes { ways: ways @ 1.., lines, openings } = wins {
            return Some(Wins { turns, ways, lines, openings });
        }
        layer = next;
    }
    None
}

/// Ming's rules cannot tell turns apart once they are past the last that a rule can name.
fn capped(position: Position) -> Position {
    Position {
        turns: position.turns.min(Ming::LAST_TURN),
        ming: position.ming.clamp(-DEBT_CAP, ENERGY_CAP),
        hong: position.hong.clamp(-ENERGY_CAP, ENERGY_CAP),
        ..position
    }
}
