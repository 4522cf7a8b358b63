//! The judge, on programs for the IQ game.

use super::{following, judge, judge_with, options, printing, topics};
use crate::iq::READINGS;
use leitai::judge::{Build, Request};
use leitai::message::Argument;
use leitai::settings::Named;

#[test]
fn a_gesture_that_is_lost_in_reading_is_a_mistake_of_input() {
    for gesture in ["ATTACK1", "ATTACK2", "DEFEND1", "DEFEND2", "DEFEND3"] {
        let judgement = judge("iq", |input| following("iq", "")(&input.replace(gesture, "")));
        let first = &judgement.findings[0];
        assert_eq!((first.topic, &*first.what.id), ("input", "iq-found-skips"), "{gesture}");
        assert_eq!(first.what.args["hong"], Argument::Text(gesture));
    }
}

#[test]
fn no_assumed_point_is_held_against_a_program() {
    let combined = "defence-cost:on-block,cover:own-level,overspend:skip,play-on:on,exactly:on";
    for rules in READINGS.into_iter().chain([combined]) {
        let silent = |input: &str| following("iq", rules)(input).replace("UNDECIDED\n", "");
        let judgement = judge("iq", silent);
        assert_eq!((judgement.verdict.name(), topics(&judgement)), ("accepted", vec![]), "{rules}");
    }
    let exact = options(|options| options.exact = true);
    let program = |request: &Request| printing(following("iq", "rule3:off")(&request.input));
    let (judgement, _) = judge_with("iq", exact, Build::default(), program);
    assert_eq!((judgement.verdict.name(), topics(&judgement)), ("accepted", vec!["choice"]));
}

#[test]
fn a_mistake_is_named_though_the_program_never_says_undecided() {
    let silent =
        |input: &str| following("iq", "defence-cost:never")(input).replace("UNDECIDED\n", "");
    let judgement = judge("iq", silent);
    assert_eq!(judgement.findings[0].probably, Some("free-defence"));
    assert_eq!(judgement.diagnosis.unwrap().mistakes[0].ids, ["free-defence"]);
}
