//! What a class's matches come to: the table, who beats whom, the knockout and the marks.

use super::foul::{Foul, FoulCause};
use super::record::{Bout, MatchRecord, Tally};
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const MOST_BOTS: usize = 120;
/// The ranks that meet in the knockout's first round, so that the best two can meet only in the final.
const BRACKET: [usize; 8] = [0, 7, 3, 4, 1, 6, 2, 5];
/// The score of the last in the table, if it never fouls. The first has 100.
const LEAST_SCORE: f64 = 60.0;
/// A game of about so many turns is the best to watch.
const WATCHABLE_TURNS: usize = 7;

pub fn check_bot_count(bots: usize) -> Result<(), Refusal> {
    if bots > MOST_BOTS {
        return Err(Cause::TooManyBots { found: count(bots), limit: count(MOST_BOTS) }.into());
    }
    Ok(())
}

/// An entrant is given by its index, here and throughout a [`Tournament`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayedMatch {
    /// By seat.
    pub entrants: [usize; 2],
    pub record: MatchRecord,
}

/// A row of the table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Placing {
    pub entrant: usize,
    /// From 1. Equal points share a rank.
    pub rank: usize,
    pub tally: Tally,
    /// In how many games it fouled.
    pub fouls: u32,
    /// The first of those, after the index of its match.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub first_foul: Option<(usize, Foul)>,
    pub verdict: Verdict,
    /// For the gradebook: 60 to 100 by its rank, times the share of its games without a foul.
    /// Nothing if a limit of ours has cost it a game.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub score: Option<u32>,
}

/// A pair in the knockout, which is decided by the match that they have played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KnockoutMatch {
    /// Its index among the matches.
    pub played: usize,
    /// Both are by seat.
    pub entrants: [usize; 2],
    pub tallies: [Tally; 2],
    /// The entrant who goes on. After a level match it is the higher in the table.
    pub winner: usize,
    /// The index of the game to show.
    pub highlight: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tournament {
    /// The best first. Among equal points, more wins come first, and then the earlier entrant.
    pub table: Vec<Placing>,
    /// `leads[a][b]` is a's games won less its games lost against b.
    pub leads: Vec<Vec<i32>>,
    /// The final is last. With fewer than eight entrants, the best have no match in the first round.
    pub rounds: Vec<Vec<KnockoutMatch>>,
    /// Nothing if no entrant has played a turn.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub champion: Option<usize>,
}

impl Tournament {
    /// `matches` has one for each pair of the `entrants`.
    pub fn new(entrants: usize, matches: &[PlayedMatch]) -> Tournament {
        let mut records = vec![EntrantsRecord::default(); entrants];
        let mut leads = vec![vec![0; entrants]; entrants];
        for (index, PlayedMatch { entrants: pair, record }) in matches.iter().enumerate() {
            for bout in record.bouts() {
                (0..2).for_each(|seat| records[pair[seat]].add(index, &bout, seat));
            }
            let lead = record.tallies()[0].points;
            (leads[pair[0]][pair[1]], leads[pair[1]][pair[0]]) = (lead, -lead);
        }
        let mut table: Vec<Placing> = (0..entrants).map(|at| placing(at, &records)).collect();
        table.sort_by_key(|row| Reverse((row.tally.points, row.tally.won)));
        let seeded = table.iter().map(|row| row.entrant).filter(|&at| records[at].has_chosen);
        let (rounds, champion) = knockout(&seeded.collect::<Vec<_>>(), matches);
        Tournament { table, leads, rounds, champion }
    }
}

#[derive(Clone, Default)]
struct EntrantsRecord {
    tally: Tally,
    fouls: u32,
    first_foul: Option<(usize, Foul)>,
    has_met_our_limit: bool,
    /// Whether it has ever given a gesture that counts.
    has_chosen: bool,
}

impl EntrantsRecord {
    fn add(&mut self, played: usize, bout: &Bout, seat: usize) {
        let foul = bout.fouls.iter().find(|foul| foul.seat == seat);
        self.tally.add(bout, seat);
        self.has_chosen |= foul.is_none() || !bout.turns.is_empty();
        let Some(foul) = foul else { return };
        self.fouls += 1;
        self.first_foul.get_or_insert_with(|| (played, foul.clone()));
        self.has_met_our_limit |= foul.cause.is_our_limit();
    }

    fn verdict(&self) -> Verdict {
        match self.first_foul.as_ref().map(|(_, foul)| &foul.cause) {
            _ if self.has_met_our_limit => Verdict::NotJudged,
            None => Verdict::NoFouls,
            Some(FoulCause::NotBuilt { .. }) => Verdict::BuildFailed,
            Some(FoulCause::Stopped { end, .. }) => end.verdict().unwrap_or(Verdict::Fouled),
            Some(_) => Verdict::Fouled,
        }
    }
}

fn placing(entrant: usize, records: &[EntrantsRecord]) -> Placing {
    let record = &records[entrant];
    let EntrantsRecord { tally, fouls, .. } = *record;
    let ahead = records.iter().filter(|other| other.tally.points > tally.points).count();
    let depth = ahead as f64 / (records.len() - 1).max(1) as f64;
    let clean = 1.0 - f64::from(fouls) / f64::from(tally.games().max(1));
    let score = ((100.0 - (100.0 - LEAST_SCORE) * depth) * clean).round() as u32;
    Placing {
        entrant,
        rank: ahead + 1,
        tally,
        fouls,
        first_foul: record.first_foul.clone(),
        verdict: record.verdict(),
        score: Some(score).filter(|_| !record.has_met_our_limit),
    }
}

/// `seeded` are the entrants who may take part, the best first. Gives the rounds and the champion.
fn knockout(seeded: &[usize], matches: &[PlayedMatch]) -> (Vec<Vec<KnockoutMatch>>, Option<usize>) {
    let mut ranks: Vec<usize> = BRACKET.into();
    let mut rounds = Vec::new();
    while ranks.len() > 1 {
        let mut round = Vec::new();
        let mut decide = |pair: &[usize]| {
            let (higher, lower) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            let met = seeded.get(lower).and_then(|&lower| meeting(seeded[higher], lower, matches));
            let is_upset = met.as_ref().is_some_and(|met| met.winner != seeded[higher]);
            round.extend(met);
            if is_upset { lower } else { higher }
        };
        ranks = ranks.chunks(2).map(&mut decide).collect();
        rounds.extend((!round.is_empty()).then_some(round));
    }
    (rounds, seeded.get(ranks[0]).copied())
}

fn meeting(higher: usize, lower: usize, matches: &[PlayedMatch]) -> Option<KnockoutMatch> {
    let is_theirs = |one: &PlayedMatch| [higher, lower].iter().all(|at| one.entrants.contains(at));
    let played = matches.iter().position(is_theirs)?;
    let PlayedMatch { entrants, record } = &matches[played];
    let tallies = record.tallies();
    let ahead = tallies.iter().position(|tally| tally.points > 0);
    let winner = ahead.map_or(higher, |seat| entrants[seat]);
    let dullness = |bout: &Bout| {
        let is_winners = bout.winner.is_some_and(|seat| entrants[seat] == winner);
        (!is_winners, !bout.fouls.is_empty(), bout.turns.len().abs_diff(WATCHABLE_TURNS))
    };
    let (highlight, _) = record.bouts().enumerate().min_by_key(|(_, bout)| dullness(bout))?;
    Some(KnockoutMatch { played, entrants: *entrants, tallies, winner, highlight })
}
