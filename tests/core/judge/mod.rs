//! The judge, on programs that are played by functions.

mod all_games;
mod duel;
mod iq;
mod zombies;

use crate::catalogue::{assert_has_sentence, assert_says};
use leitai::game;
use leitai::judge::{Build, Effort, Judge, Judgement, Options, Replay, Request, Run, RungState};
use leitai::problem::Response;
use leitai::settings::Named;

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// Also counts the runs, and holds every sentence and replay to what the page can show.
fn judge_with(
    name: &str,
    options: Options,
    build: Build,
    program: impl Fn(&Request) -> Run,
) -> (Judgement, usize) {
    let game = game::named(name).unwrap();
    let (mut trial, mut count) = (Judge::new(game, options).unwrap().trial(build), 0);
    while let Some(request) = trial.judgement().wanted {
        trial.supply(program(&request));
        count += 1;
        assert!(count < 300, "the judge does not stop");
    }
    let judgement = trial.judgement();
    assert_has_sentence(&format!("verdict-{}", judgement.verdict.name()));
    judgement.cases.iter().flat_map(|case| &case.detail).for_each(assert_says);
    judgement.rungs.iter().for_each(|rung| assert_has_sentence(&format!("topic-{}", rung.topic)));
    for finding in &judgement.findings {
        [&finding.what].into_iter().chain(&finding.why).chain(&finding.hints).for_each(assert_says);
        finding.probably.iter().for_each(|id| assert_has_sentence(&format!("mistake-{id}")));
        if let Some(example) = &finding.example {
            let answer = game.solve(&example.input, "").unwrap().answer;
            for shown in [&finding.replay, &finding.failed_on] {
                assert!(parameter(shown, "in").is_none_or(|input| input == example.input));
            }
            let is_played = game.interactive().is_some();
            assert_eq!(example.expected, if is_played { "" } else { &answer });
        }
    }
    let fails = judgement.findings.first().is_some_and(|finding| finding.fails);
    assert_eq!(judgement.verdict.passes(), !fails, "{:?}", judgement.findings);
    assert!(
        judgement.score.is_none_or(|score| (score == 100) != fails),
        "{:?}",
        judgement.findings
    );
    (judgement, count)
}

fn parameter<'a>(replay: &'a Option<Replay>, name: &str) -> Option<&'a str> {
    replay.iter().flatten().find(|(known, _)| *known == name).map(|(_, value)| &**value)
}

fn printing(printed: String) -> Run {
    Run { printed, ..Run::default() }
}

fn judge(name: &str, program: impl Fn(&str) -> String) -> Judgement {
    judge_with(name, Options::default(), Build::default(), |r| printing(program(&r.input))).0
}

/// A program that follows other rules.
fn following<'a>(name: &'a str, rules: &'a str) -> impl Fn(&str) -> String + 'a {
    move |input| game::named(name).unwrap().solve(input, rules).map_or(String::new(), |s| s.answer)
}

fn fails_by_hand(name: &str, rules: &str) -> bool {
    let by_hand = options(|options| options.effort = Effort::ByHand);
    let program = |request: &Request| printing(following(name, rules)(&request.input));
    !judge_with(name, by_hand, Build::default(), program).0.verdict.passes()
}

fn topics(judgement: &Judgement) -> Vec<&'static str> {
    judgement.findings.iter().map(|finding| finding.topic).collect()
}

fn states(judgement: &Judgement) -> String {
    let mark = |state| match state {
        RungState::Passed | RungState::Sampled => '+',
        RungState::Failed => 'x',
        RungState::Noted => '!',
        RungState::Unknown => '?',
    };
    judgement.rungs.iter().map(|rung| mark(rung.state)).collect()
}

/// Plays the zombie grid, live or against replies written out beforehand.
fn play(request: &Request, choose: impl Fn(&leitai::zombies::Game) -> usize) -> Run {
    let interactive = leitai::zombies::GAME.interactive().unwrap();
    let lines = request.input.lines();
    let size = request.input.lines().next().unwrap().parse().map_or(1, |n: usize| n + 1);
    let board: String = lines.take(size).collect::<Vec<_>>().join("\n");
    let mut referee = interactive.referee(&board).unwrap();
    let Response::Say(board) = referee.respond("START") else { panic!() };
    let mut game = leitai::zombies::Game::new(leitai::zombies::read(&board).unwrap().value);
    let mut printed = String::from("START\n");
    loop {
        let pick = choose(&game);
        printed += &format!("PICK {pick}\n");
        let Response::Say(reply) = referee.respond(&format!("PICK {pick}")) else { break };
        game.pick(pick);
        game.pick(reply.trim().parse().unwrap());
    }
    printing(printed)
}
