use super::Level;
use crate::catalogue::{assert_says, sentences};
use leitai::random::hash;
use leitai::refusal::Cause;
use leitai::zombies::{self, Board, BoardKind, Game, Seat, Strategy};

/// How much a player who owns some numbers wants one more.
type Appeal = fn(&Board, &[usize], usize) -> i64;

const DIAGONAL: Appeal = |board, _, x| board.cell(x, x);
const ROW: Appeal = |board, _, x| board.row_sum(x);
const COLUMN: Appeal = |board, _, x| board.total(x) - board.row_sum(x);
const KILLS: Appeal = |board, owned, x| board.kills(x, owned.iter().copied());
const LARGEST_CROWD: Appeal =
    |board, _, x| (1..=board.n()).map(|y| board.cell(x, y).max(board.cell(y, x))).max().unwrap();
const ASCENDING: Appeal = |_, _, x| -(x as i64);
const DESCENDING: Appeal = |_, _, x| x as i64;
const ANY: Appeal = |_, _, _| 0;

fn board_of(level: Level) -> Board {
    zombies::read(&level.opening("in")).unwrap().value
}

fn link(picks: &[usize]) -> String {
    picks.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

/// Both players' picks in every game that `appeal` can play in `seat`, however it breaks ties.
fn games(board: &Board, seat: Seat, appeal: Appeal) -> Vec<Vec<usize>> {
    let (mut game, mut open, mut games) = (Game::new(board.clone()), vec![vec![]], Vec::new());
    while let Some(picks) = open.pop() {
        game.follow(&link(&picks), seat, Strategy::Best).unwrap();
        let picks: Vec<usize> = game.picks().iter().map(|pick| pick.number).collect();
        let owned: Vec<usize> = picks.iter().copied().skip(picks.len() % 2).step_by(2).collect();
        let most = game.free(picks.len()).map(|x| appeal(board, &owned, x)).max();
        let wanted = game.free(picks.len()).filter(|&x| Some(appeal(board, &owned, x)) == most);
        open.extend(wanted.map(|x| [&picks[..], &[x]].concat()));
        if game.is_over() {
            games.push(picks);
        }
    }
    games
}

/// The share of the games of `appeal` that win the level.
fn winning_share(level: Level, appeal: Appeal) -> f64 {
    let seat = if level.opening("seat") == "billy" { Seat::Second } else { Seat::First };
    let games = games(&board_of(level), seat, appeal);
    let is_won = |picks: &&Vec<usize>| {
        let outcome = level.attempt(&[("picks", &link(picks))]).unwrap().unwrap();
        assert_says(&outcome.reason);
        outcome.is_won
    };
    games.iter().filter(is_won).count() as f64 / games.len() as f64
}

#[test]
fn each_tempting_rule_works_and_then_fails() {
    let levels: [(&[Appeal], &[Appeal]); 8] = [
        (&[DIAGONAL], &[LARGEST_CROWD]),
        (&[ROW], &[DIAGONAL, KILLS]),
        (&[KILLS], &[DIAGONAL, ROW]),
        (&[COLUMN], &[DIAGONAL, ROW, KILLS]),
        (&[], &[DIAGONAL, KILLS]),
        (&[], &[DIAGONAL, ROW, COLUMN, KILLS]),
        (&[], &[DIAGONAL, ROW, COLUMN, KILLS]),
        (&[], &[DIAGONAL, ROW, COLUMN, KILLS]),
    ];
    for (number, (working, failing)) in (1..).zip(levels) {
        let level = Level("zombies", number);
        for &appeal in working {
            assert_eq!(winning_share(level, appeal), 1.0, "{level:?}");
        }
        for &appeal in failing.iter().chain(&[ASCENDING, DESCENDING]) {
            assert_eq!(winning_share(level, appeal), 0.0, "{level:?}");
        }
    }
}

#[test]
fn few_of_all_games_win() {
    for (number, one_in) in (1..).zip([8.0, 8.0, 15.0, 15.0, 15.0, 40.0, 100.0, 500.0]) {
        let level = Level("zombies", number);
        level.assert_share(winning_share(level, ANY), 1.0 / one_in);
    }
}

#[test]
fn the_goal_states_the_k_of_a_full_search_and_the_answer_the_winning_picks() {
    for number in 1..=8 {
        let (level, seat) = (Level("zombies", number), usize::from(number == 5));
        let board = board_of(level);
        assert!(board.max() <= 9);
        level.assert_goal_states(zombies::full_search(&board).unwrap().margin);
        let picks: String =
            board.ranking().iter().skip(seat).step_by(2).map(usize::to_string).collect();
        for answer in sentences(&format!("level-zombies-{number}-answer")) {
            assert!(
                answer.replace(|c: char| !c.is_ascii_digit(), "").starts_with(&picks),
                "{answer}"
            );
        }
    }
}

#[test]
fn the_opponents_picks_are_added_and_cannot_be_chosen() {
    let level = Level("zombies", 1);
    assert_eq!(level.attempt(&[("picks", "3")]), Ok(None));
    assert!(level.is_won(&[("picks", "3,4,2")]));
    assert_eq!(level.refusal(&[("picks", "3,1,4,2")]), Cause::NotBestReply { pick: 1 });
    level.assert_fixes("in", &[("edits", "1.1.9")]);
    for (name, value) in
        [("in", zombies::SAMPLE), ("seat", "watch"), ("bot", "row"), ("players", "2")]
    {
        level.assert_fixes(name, &[(name, value)]);
    }
}

#[test]
fn a_tricky_board_defeats_every_wrong_strategy_and_picking_in_order() {
    for (n, seed) in (3..=12).chain([100]).flat_map(|n| (0..20).map(move |seed| (n, seed))) {
        let board = zombies::generate(BoardKind::Tricky, n, seed).unwrap();
        assert!(board.max() <= 9);
        for strategy in Strategy::WRONG {
            assert!(zombies::shortfall(board.clone(), strategy) > 0, "{board}");
        }
        for order in [ASCENDING, DESCENDING] {
            let picks = games(&board, Seat::First, order).remove(0);
            assert!(board.margin(&picks) < board.solve().target, "{board}");
        }
    }
}

#[test]
fn tricky_boards_never_change_whether_or_not_they_are_searched_for() {
    let boards =
        [1, 2, 3, 6, 101].map(|n| zombies::generate(BoardKind::Tricky, n, 7).unwrap().to_string());
    assert_eq!(hash(boards.concat().as_bytes()), 18186714164980863421);
}
