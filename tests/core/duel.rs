use leitai::duel::{self, Case, DuelAsk, Rules, Trace};
use leitai::settings::Settings;

fn sample() -> Case {
    duel::read(duel::SAMPLE, &Rules::default()).unwrap().value[0]
}

fn trace(rules: &str) -> Trace {
    Trace::new(&sample(), &Rules::from_link(rules).unwrap()).unwrap()
}

#[test]
fn the_sample_fights_where_the_problem_says() {
    let trace = trace("");
    assert_eq!(trace.fights(), [8, 20, 32, 34]);
    let cells = trace.fights().iter().map(|&n| trace.step(n as usize).fight.unwrap().cell);
    assert_eq!(cells.collect::<Vec<_>>(), [14, 12, 2, 4]);
    assert_eq!(trace.step(5).strides[1].unwrap().bounce, Some(19));
}

#[test]
fn turning_first_breaks_the_sample_at_the_first_wall() {
    assert_eq!(trace("wall:turn-first").answer().to_string(), "X 11 54\nZ 10 51\n");
    assert_eq!(trace("").parts_from(&trace("wall:turn-first")), Some(5));
    assert_eq!(trace("").parts_from(&trace("last-fight:on")), None);
    let holds = |rules| duel::GAME.rules().unwrap().describe(rules).unwrap().sample_holds;
    assert_eq!(
        ["", "last-fight:on", "wall:stop", "blows:x-first", "cells:9"].map(holds),
        [true, true, false, false, false]
    );
}

#[test]
fn a_fight_after_the_last_move_is_one_more_step() {
    let rules = Rules::from_link("last-fight:on").unwrap();
    let trace = Trace::new(&Case { steps: 7, ..sample() }, &rules).unwrap();
    assert_eq!((trace.length(), trace.answer().to_string()), (8, "X 14 54\nZ 14 51\n".into()));
}

#[test]
fn the_quiz_agrees_with_the_sample() {
    assert_eq!(trace("").quiz(DuelAsk::ZCell, 4).right, ["18"]);
    assert_eq!(trace("").quiz(DuelAsk::ZLife, 7).right, ["51"]);
    assert_eq!(trace("").quiz(DuelAsk::Fight, 6).right, ["no"]);
}
