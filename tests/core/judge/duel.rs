//! The judge, on programs for the duel.

use super::{following, judge, judge_with, options, parameter, printing, states, topics};
use leitai::judge::{Build, Judge, Options, Request, Run, WrittenFile};
use leitai::message::Argument;
use leitai::settings::Named;

#[test]
fn a_finding_has_the_smallest_input_and_the_programs_own_steps() {
    let judgement = judge("duel", following("duel", "wall:turn-first,round:on"));
    assert_eq!(
        (topics(&judgement), states(&judgement)),
        (vec!["wall", "attack"], "++++x?x+".into())
    );
    let wall = &judgement.findings[0];
    assert_eq!(wall.example.as_ref().unwrap().input, "1\nX 5 0 0 50\nZ 18 0 0 50\n");
    let log = wall.replay.as_ref().unwrap().iter().find(|(name, _)| *name == "log").unwrap();
    assert_eq!(log.1, "1: 6 50 16 50\n");
}

#[test]
fn a_fraction_is_quoted_as_it_was_printed_and_kept_off_the_stage() {
    let input = "1\nX 5 33 41 90\nZ 5 34 46 90\n";
    let program = |request: &Request| match request.input == input {
        true => printing("X 6 46.4\nZ 7 53.0\n".into()),
        false => printing(following("duel", "")(&request.input)),
    };
    let first = &judge_with("duel", Options::default(), Build::default(), program).0.findings[0];
    assert_eq!(first.what.args["life"], Argument::Quote("46.4".into()));
    assert_eq!(first.wrong_change, Some((Some("90".into()), "46.4".into())));
    assert_eq!(parameter(&first.replay, "log"), None);
}

#[test]
fn a_mistake_far_into_a_run_is_halved_down_to_its_step() {
    let stops_at_300 = |input: &str| {
        let (steps, heroes) = input.split_once('\n').unwrap();
        following("duel", "")(&format!("{}\n{heroes}", steps.parse::<u32>().unwrap().min(300)))
    };
    let first = &judge("duel", stops_at_300).findings[0];
    assert_eq!(first.step, Some(301));
}

#[test]
fn a_program_cannot_answer_twice_to_be_right_once() {
    let program = |request: &Request| {
        let [right, wrong] =
            ["", "wall:stop"].map(|rules| following("duel", rules)(&request.input));
        let file = WrittenFile { name: "15010101_wang.txt".into(), text: wrong };
        Run { files: vec![file], ..printing(right) }
    };
    let (judgement, _) = judge_with("duel", Options::default(), Build::default(), program);
    assert_eq!(topics(&judgement), ["wall"]);
    let twice = judge("duel", |input| following("duel", "")(input).repeat(2));
    assert_eq!((twice.verdict.name(), topics(&twice)), ("wrong", vec!["output"]));
}

#[test]
fn a_mistake_that_the_test_set_misses_still_costs_points() {
    let takes_x_first = |input: &str| {
        let renamed = input.replace('Z', "X");
        let (first, second) = renamed.rsplit_once('X').unwrap();
        following("duel", "")(&format!("{first}Z{second}"))
    };
    let judgement = judge("duel", takes_x_first);
    assert_eq!((topics(&judgement), judgement.score), (vec!["input"], Some(95)));
}

#[test]
fn a_users_own_input_is_explained_as_it_is() {
    let sample = leitai::duel::SAMPLE;
    let given = options(|options| options.input = Some(sample.into()));
    let program = |request: &Request| printing(following("duel", "wall:stop")(&request.input));
    let (judgement, _) = judge_with("duel", given, Build::default(), program);
    assert_eq!((judgement.findings[0].step, judgement.rungs.len()), (Some(5), 0));
    let two = options(|options| options.input = Some(format!("{sample}\n{sample}")));
    assert!(Judge::new(leitai::duel::GAME, two).is_err());
}
