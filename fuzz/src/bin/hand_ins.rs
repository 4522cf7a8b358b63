//! Outputs, step logs, class lists and file names. `zips` has the archives.
#![no_main]

use leitai::classroom::gradebook::{Class, HandInKind, Policy, gradebook};
use leitai::classroom::{ClassFile, Sorter};
use leitai::game::{self, GAMES};
use leitai::judge::judge_answer;
use leitai::problem::BatchProblem;
use leitai::{duel, iq};

thread_local! {
    static PROBLEMS: Vec<(Box<dyn BatchProblem>, &'static str)> = GAMES
        .iter()
        .filter_map(|game| Some((game::batch_problem(game.name(), "").ok()?, game.sample())))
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
    let roster = leitai::classroom::read_roster(text).map_or(Vec::new(), |read| read.value);
    PROBLEMS.with(|problems| {
        for (problem, input) in problems {
            let mut key = problem.answer_key(&[input]).unwrap();
            let _ = key.check_steps(1, text);
            let mark = judge_answer(&mut *key, "", text, true).mark();
            let files = [ClassFile::new(text, "", Ok(text.into()))];
            let sorter = Sorter { roster: &roster, problem: Some(&**problem), ..Sorter::default() };
            let class = Class::new(&files, &sorter.sort(&files), &roster);
            let teachers_marks = Default::default();
            let kind = HandInKind::AnswersFirst;
            let policy = Policy { kind, lists_rivals: true, teachers_marks, due: None };
            assert!(gradebook(&class, &policy, &[Some(mark)]).rows.len() >= roster.len());
        }
    });
    replay(text);
});
