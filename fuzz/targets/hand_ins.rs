//! Outputs, step logs, class lists and file names. `zips` has the archives.
#![no_main]

use leitai::game::{self, GAMES};
use leitai::homework::{self, Assignment, Report};
use leitai::{duel, iq};

thread_local! {
    static ASSIGNMENTS: Vec<(Box<dyn Assignment>, &'static str)> = GAMES
        .iter()
        .filter_map(|game| Some((game::assignment(game.name(), "").ok()?, game.sample())))
        .collect();
}

/// A log is also a run to replay, whatever numbers it holds.
fn replay(log: &str) {
    let rules = duel::Rules::default();
    let case = duel::read(duel::SAMPLE, &rules).unwrap().value[0];
    if let Ok(trace) = duel::Trace::from_log(&case, &rules, log) {
        for number in 0..=trace.length().min(100) {
            let _ = (trace.step(number), trace.phases(number));
        }
    }
    let rules = iq::Rules::default();
    let hong = iq::read(iq::SAMPLE, &rules).unwrap().value;
    if let Ok(game) = iq::Game::from_log(&hong, &rules, log) {
        assert!(game.turns.len() <= hong.len());
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let roster = homework::read_roster(text).map_or(Vec::new(), |read| read.value);
    ASSIGNMENTS.with(|assignments| {
        for (assignment, input) in assignments {
            let mut checker = assignment.checker(&[input]).unwrap();
            let _ = checker.check_steps(1, text);
            let report = Report::new(vec![(text.into(), checker.check(&[text], true))], &roster);
            assert!(report.table().rows.len() >= roster.len().max(1));
        }
    });
    replay(text);
});
