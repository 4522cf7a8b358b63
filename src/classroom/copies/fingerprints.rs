//! A hash of every short run of a program's symbols, which renaming does not change.

use super::symbols::{Symbol, symbols};
use crate::judge::source::Language;
use std::collections::{BTreeSet, HashSet};

/// How many symbols make one fingerprint.
pub const RUN: usize = 12;

/// Winnowing keeps the least fingerprint of every so many in a row.
const WINDOW: usize = 4;

pub type Fingerprint = u64;

pub struct Fingerprints {
    /// Each symbol's line.
    pub lines: Vec<u32>,
    /// Whether each symbol is the student's own, and lies in no run that was set aside.
    pub is_own: Vec<bool>,
    /// The fingerprint of the run that starts at each symbol, unless it was set aside.
    pub runs: Vec<Option<Fingerprint>>,
    /// Those fingerprints with their starts, sorted.
    sorted: Vec<(Fingerprint, usize)>,
}

impl Fingerprints {
    pub fn of(language: Language, source: &str) -> Fingerprints {
        let (symbols, lines): (Vec<_>, Vec<_>) = symbols(language, source).into_iter().unzip();
        let mut sorted: Vec<_> = symbols.windows(RUN).map(fingerprint).zip(0..).collect();
        let runs = sorted.iter().map(|&(print, _)| Some(print)).collect();
        sorted.sort_unstable();
        Fingerprints { is_own: vec![true; lines.len()], lines, runs, sorted }
    }

    /// Leaves out the runs that every student may have been given.
    pub fn set_aside(&mut self, given: &HashSet<Fingerprint>) {
        for (_, start) in self.sorted.extract_if(.., |(print, _)| given.contains(print)) {
            self.runs[start] = None;
            self.is_own[start..start + RUN].fill(false);
        }
    }

    pub fn distinct(&self) -> Vec<Fingerprint> {
        self.sorted.chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0).collect()
    }

    /// Some of the distinct fingerprints, chosen so that two programs with `RUN + WINDOW - 1` symbols
    /// in a row in common keep the same one of them.
    pub fn winnowed(&self) -> Vec<Fingerprint> {
        let least = self.runs.windows(WINDOW).filter_map(|window| window.iter().flatten().min());
        least.copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Where the runs with this fingerprint start, in order.
    pub fn starts_of(&self, print: Fingerprint) -> impl Iterator<Item = usize> {
        let from = &self.sorted[self.sorted.partition_point(|&(other, _)| other < print)..];
        from.iter().take_while(move |&&(other, _)| other == print).map(|&(_, start)| start)
    }
}

/// A name counts as the place where the run first has it, so `a = a + b` is `x = x + y` but not `x = y + z`.
fn fingerprint(run: &[Symbol]) -> Fingerprint {
    let code = |symbol: &Symbol| match *symbol {
        Symbol::Name(_) => run.iter().take_while(|&other| other != symbol).count() as u64,
        Symbol::Type => RUN as u64,
        Symbol::Quoted => RUN as u64 + 1,
        Symbol::Fixed(hash) => hash,
    };
    let mix =
        |hash: u64, code: u64| (hash.rotate_left(23) ^ code).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    run.iter().map(code).fold(1, mix)
}
