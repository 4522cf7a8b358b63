//! Programs that are too alike, as evidence for a teacher. `docs/copies.md` has the method.

mod fingerprints;
mod passages;
mod symbols;

use crate::judge::source::{Family, Language};
use fingerprints::{Fingerprint, Fingerprints};
use passages::Overlap;
pub use passages::Passage;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

/// Each starter's game, file name and text, which the build gathers from `www/games/`.
const STARTERS: &[(&str, &str, &str)] = &include!(concat!(env!("OUT_DIR"), "/starters.rs"));

/// Anyone might write a program of fewer symbols in the same way.
const SHORTEST_PROGRAM: usize = 90;
/// A pair is flagged if it has one of these numbers of symbols in common, and they are that share of
/// the shorter. Short programs that were written apart agree more often than long ones.
const ENOUGH: [(usize, f64); 2] = [(40, 0.85), (150, 0.6)];
/// So many students may be a ring of copies, however small their class.
const LARGEST_RING: usize = 5;
/// A pair is looked at closely if it shares one in so many of its winnowed fingerprints.
const CANDIDATE_ONE_IN: usize = 8;

/// One student's program.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ComparedProgram {
    pub language: Language,
    pub text: String,
}

/// Two programs that are too alike, by their indices. `first` is the lower.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Likeness {
    pub first: usize,
    pub second: usize,
    /// How much of the shorter one's own code is in the other, from 0 to 1.
    pub share: f64,
    /// In the order of the first program.
    pub passages: Vec<Passage>,
}

/// The pairs that are too alike, the most alike first. Each program must be a different student's.
pub fn find_copies(game: &str, programs: &[ComparedProgram]) -> Vec<Likeness> {
    let mut found = Vec::new();
    for family in [Family::C, Family::Python] {
        let is_member = |&index: &usize| programs[index].language.descriptor().family == family;
        let members: Vec<usize> = (0..programs.len()).filter(is_member).collect();
        let read =
            |&index: &usize| Fingerprints::of(programs[index].language, &programs[index].text);
        let mut prints: Vec<_> = members.iter().map(read).collect();
        // A few who share a rare language are not "most of the class".
        let most_sharers = LARGEST_RING.max(members.len() / 2).max(programs.len() / 4);
        let mut given = common(&prints, most_sharers);
        given.extend(in_starters(game, family));
        prints.iter_mut().for_each(|program| program.set_aside(&given));
        for (first, second) in candidates(&prints) {
            let Overlap { symbols, share, passages } = Overlap::of(&prints[first], &prints[second]);
            if ENOUGH.iter().any(|&(count, least_share)| symbols >= count && share >= least_share) {
                let (first, second) = (members[first], members[second]);
                found.push(Likeness { first, second, share, passages });
            }
        }
    }
    found.sort_by_key(|likeness| (likeness.first, likeness.second));
    found.sort_by(|a, b| b.share.total_cmp(&a.share));
    found
}

fn in_starters(game: &str, family: Family) -> Vec<Fingerprint> {
    let read = |&(owner, file, text): &(&str, &str, &str)| {
        let language = Language::of_file(file).filter(|_| owner == game)?;
        (language.descriptor().family == family)
            .then(|| Fingerprints::of(language, text).distinct())
    };
    STARTERS.iter().filter_map(read).flatten().collect()
}

/// For each fingerprint, the programs that have it, in order.
fn index(distinct: &[Vec<Fingerprint>]) -> HashMap<Fingerprint, Vec<usize>> {
    let mut sharers = HashMap::<_, Vec<_>>::new();
    for (program, prints) in distinct.iter().enumerate() {
        prints.iter().for_each(|&print| sharers.entry(print).or_default().push(program));
    }
    sharers
}

fn common(programs: &[Fingerprints], most_sharers: usize) -> HashSet<Fingerprint> {
    let sharers = index(&programs.iter().map(Fingerprints::distinct).collect::<Vec<_>>());
    sharers
        .into_iter()
        .filter(|(_, all)| all.len() > most_sharers)
        .map(|(print, _)| print)
        .collect()
}

/// The pairs that share enough fingerprints. Two programs that share none never meet.
fn candidates(programs: &[Fingerprints]) -> Vec<(usize, usize)> {
    let telling = |program: &Fingerprints| match program.lines.len() >= SHORTEST_PROGRAM {
        true => program.winnowed(),
        false => Vec::new(),
    };
    let distinct: Vec<_> = programs.iter().map(telling).collect();
    let sharers = index(&distinct);
    let mut pairs = Vec::new();
    for (second, prints) in distinct.iter().enumerate() {
        let mut shared = vec![0; second];
        for print in prints {
            let earlier = sharers[print].iter().take_while(|&&first| first < second);
            earlier.for_each(|&first| shared[first] += 1);
        }
        let is_enough = |&first: &usize| {
            shared[first] * CANDIDATE_ONE_IN > prints.len().min(distinct[first].len())
        };
        pairs.extend((0..second).filter(is_enough).map(|first| (first, second)));
    }
    pairs
}
