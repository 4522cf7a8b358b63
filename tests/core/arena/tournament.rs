use super::*;
use leitai::iq::arena::{FoulCause, PlayedMatch, Tournament, check_bot_count};
use leitai::judge::Diagnostic;
use leitai::verdict::Verdict;

/// In seat 0's first `lead` games it hits a charging opponent. The rest are drawn.
fn match_with_lead(lead: i32) -> MatchRecord {
    let striker = |wins: i32| {
        let mut games = 0;
        Bot(move |Call(turn, ..)| {
            games += i32::from(turn == 1);
            if turn == 2 && games <= wins { ATTACK1 } else { IQ }
        })
    };
    play_match([&mut striker(lead), &mut striker(-lead)])
}

fn round_robin(count: usize, record: impl Fn(usize, usize) -> MatchRecord) -> Tournament {
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
    let played =
        |entrants: [usize; 2]| PlayedMatch { entrants, record: record(entrants[0], entrants[1]) };
    Tournament::new(count, &pairs.map(played).collect::<Vec<_>>())
}

fn pairs(tournament: &Tournament) -> Vec<Vec<[usize; 2]>> {
    tournament.rounds.iter().map(|round| round.iter().map(|met| met.entrants).collect()).collect()
}

#[test]
fn the_top_eight_meet_by_rank_and_an_upset_makes_another_champion() {
    // The earlier entrant always leads by 10, except that 7 beats 0.
    let tournament =
        round_robin(10, |a, b| match_with_lead(if [a, b] == [0, 7] { -1 } else { 10 }));
    let points: Vec<i32> = tournament.table.iter().map(|row| row.tally.points).collect();
    assert_eq!(points, [79, 70, 50, 30, 10, -10, -30, -39, -70, -90]);
    assert_eq!([tournament.leads[0][7], tournament.leads[7][0]], [-1, 1]);
    let first_round = vec![[0, 7], [3, 4], [1, 6], [2, 5]];
    assert_eq!(pairs(&tournament), [first_round, vec![[3, 7], [1, 2]], vec![[1, 3]]]);
    assert_eq!((tournament.champion, tournament.rounds[0][0].highlight), (Some(1), 0));
    assert_eq!([0, 9].map(|at| tournament.table[at].score), [Some(100), Some(60)]);
}

#[test]
fn level_entrants_share_a_rank_and_a_small_class_has_byes() {
    let tournament = round_robin(3, |_, _| match_with_lead(0));
    assert!(tournament.table.iter().all(|row| row.rank == 1 && row.tally.drawn == 60));
    assert_eq!(
        (pairs(&tournament), tournament.champion),
        (vec![vec![[1, 2]], vec![[0, 1]]], Some(0))
    );
}

struct NotBuilt(&'static str);

impl Seat for NotBuilt {
    fn choose(&mut self, _: Situation) -> Reply {
        Reply::Fouled {
            cause: FoulCause::NotBuilt { error: Diagnostic::new(self.0, "") },
            line: None,
        }
    }
}

#[test]
fn a_bot_that_is_not_built_scores_nothing_unless_the_limit_is_ours() {
    let seat = |entrant: usize| -> Box<dyn Seat> {
        match entrant {
            0 => Box::new(NotBuilt("semicolon")),
            1 => Box::new(NotBuilt("gcc-only")),
            _ => Box::new(Bot(|_| IQ)),
        }
    };
    let tournament = round_robin(3, |a, b| play_match([&mut *seat(a), &mut *seat(b)]));
    let rows: Vec<_> =
        tournament.table.iter().map(|row| (row.tally.points, row.verdict, row.score)).collect();
    let unjudged = (-30, Verdict::NotJudged, None);
    assert_eq!(
        rows,
        [(60, Verdict::NoFouls, Some(100)), (-30, Verdict::BuildFailed, Some(0)), unjudged]
    );
    assert_eq!((tournament.rounds.len(), tournament.champion), (0, Some(2)));
}

#[test]
fn a_bot_that_meets_a_limit_of_ours_as_it_starts_is_left_to_the_teacher() {
    for code in ["unsupported", "too-deep", "narrow-python", "no-package", "no-memory"] {
        let tournament = round_robin(2, |_, _| play_match([&mut Bot(|_| IQ), &mut NotBuilt(code)]));
        let last = &tournament.table[1];
        assert_eq!((last.verdict, last.score), (Verdict::NotJudged, None), "{code}");
    }
}

#[test]
fn the_limit_is_120_bots() {
    assert_eq!([120, 121].map(|count| check_bot_count(count).is_ok()), [true, false]);
}
