//! The judge, on programs for the zombie grid.

use super::{judge, judge_with, options, parameter, play, states, topics};
use leitai::judge::{Build, Effort, End, Options, Request, Run};
use leitai::message::Argument;
use leitai::settings::Named;
use leitai::zombies::{self, Strategy};

#[test]
fn a_zombie_programs_own_printing_is_quoted_without_the_librarys() {
    for (printed, quoted) in [
        ("START\nbest=1PICK 1\n", "best=1"),
        ("go: START\n", "go:"),
        ("PICK me up\n", "PICK me up"),
    ] {
        let first = &judge("zombies", |_| printed.into()).findings[0];
        assert_eq!(first.what.args["text"], Argument::Quote(quoted.into()));
    }
}

#[test]
fn a_zombie_program_that_is_slow_on_a_large_board_is_given_a_small_one_to_step() {
    let program = |request: &Request| match request.input.contains(" 1000 ") {
        true => Run { end: End::TimeLimit, ..Run::default() },
        false => play(request, |game| Strategy::Best.choose(game).unwrap()),
    };
    let options = options(|options| options.effort = Effort::UntilFailure);
    let first = &judge_with("zombies", options, Build::default(), program).0.findings[0];
    let sizes = [&first.failed_on, &first.smaller_game].map(|game| parameter(game, "n"));
    assert_eq!((first.topic, sizes), ("time", [Some("1000"), Some("20")]));
}

#[test]
fn a_zombie_program_is_shown_its_first_losing_pick_or_its_foul() {
    for effort in [Effort::ByHand, Effort::UntilFailure] {
        let judged = |choose: &dyn Fn(&zombies::Game) -> usize| {
            let options = options(|options| options.effort = effort);
            judge_with("zombies", options, Build::default(), |request| play(request, choose)).0
        };
        for strategy in [Strategy::Row, Strategy::Kills] {
            let judgement = judged(&|game| strategy.choose(game).unwrap());
            assert_eq!((topics(&judgement), states(&judgement)), (vec!["choice"], "+x".into()));
        }
        let repeats = judged(&|game| game.board().ranking()[0]);
        assert_eq!((repeats.verdict.name(), topics(&repeats)), ("repeated-pick", vec!["calls"]));
    }
    let needs_a_total = |game: &zombies::Game| {
        Strategy::Best.choose(game).filter(|&x| game.board().total(x) > 0).unwrap_or(0)
    };
    let program = |request: &Request| play(request, needs_a_total);
    let (judgement, _) = judge_with("zombies", Options::default(), Build::default(), program);
    assert_eq!((judgement.verdict.name(), judgement.score), ("pick-out-of-range", Some(90)));
}
