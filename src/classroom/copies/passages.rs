//! What two programs have in common, in whatever order.

use super::fingerprints::{Fingerprints, RUN};
use serde::Serialize;
use std::cmp::Reverse;

/// A table of numbers may have one run thousands of times, and only so many are tried.
const MOST_TRIED: usize = 32;

/// The first and last line of one stretch of code in each program, counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Passage {
    pub first: (u32, u32),
    pub second: (u32, u32),
}

pub struct Overlap {
    /// How many of their own symbols the two have in common.
    pub symbols: usize,
    /// `symbols` as a share of the shorter program's own, from 0 to 1.
    pub share: f64,
    pub passages: Vec<Passage>,
}

/// Runs that follow each other in both programs.
struct Tile {
    /// Where it starts in the first program and in the second.
    starts: [usize; 2],
    runs: usize,
}

impl Overlap {
    pub fn of(first: &Fingerprints, second: &Fingerprints) -> Overlap {
        let programs = [first, second];
        let mut unmatched = programs.map(|program| program.is_own.clone());
        let mut passages = Vec::new();
        for Tile { starts, runs } in tiles(first, second) {
            let [first, second] = [0, 1].map(|side| {
                let (program, span) = (programs[side], starts[side]..starts[side] + runs + RUN - 1);
                unmatched[side][span.clone()].fill(false);
                let mut own_lines =
                    span.filter(|&at| program.is_own[at]).map(|at| program.lines[at]);
                let from = own_lines.next()?;
                Some((from, own_lines.next_back().unwrap_or(from)))
            });
            passages.extend(first.zip(second).map(|(first, second)| Passage { first, second }));
        }
        passages.dedup_by(|next, last| last.absorb(next));
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        let own_counts = programs.map(|program| count(&program.is_own));
        let symbols =
            (own_counts[0] - count(&unmatched[0])).min(own_counts[1] - count(&unmatched[1]));
        Overlap {
            symbols,
            share: symbols as f64 / own_counts[0].min(own_counts[1]).max(1) as f64,
            passages,
        }
    }
}

impl Passage {
    /// Takes in `next` if it goes on from here in both programs, with no line between.
    fn absorb(&mut self, next: &Passage) -> bool {
        let goes_on =
            |(from, to): (u32, u32), (next, _): (u32, u32)| (from..=to + 1).contains(&next);
        let is_joined = goes_on(self.first, next.first) && goes_on(self.second, next.second);
        if is_joined {
            self.first.1 = self.first.1.max(next.first.1);
            self.second.1 = self.second.1.max(next.second.1);
        }
        is_joined
    }
}

/// Goes through the first program, and takes the longest match each time. No run is matched twice.
fn tiles(first: &Fingerprints, second: &Fingerprints) -> Vec<Tile> {
    let mut free = second.runs.clone();
    let (mut tiles, mut at) = (Vec::new(), 0);
    while at < first.runs.len() {
        let tile_from = |start: usize| {
            let pairs = first.runs[at..].iter().zip(&free[start..]);
            Tile {
                starts: [at, start],
                runs: pairs.take_while(|(a, b)| a.is_some() && a == b).count(),
            }
        };
        let starts = first.runs[at].into_iter().flat_map(|print| second.starts_of(print));
        let longest = starts.take(MOST_TRIED).map(tile_from).min_by_key(|tile| Reverse(tile.runs));
        match longest.filter(|tile| tile.runs > 0) {
            Some(tile) => {
                free[tile.starts[1]..][..tile.runs].fill(None);
                at += tile.runs;
                tiles.push(tile);
            }
            None => at += 1,
        }
    }
    tiles
}
