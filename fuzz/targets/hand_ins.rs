//! Outputs, step logs, class lists and file names.
#![no_main]

use leitai::homework::{self, Assignment, Report, Subject};
use leitai::{duel, iq};

thread_local! {
    static TASKS: [(Box<dyn Assignment>, &'static str); 2] = [(Subject::Duel, duel::SAMPLE), (Subject::Iq, iq::SAMPLE)]
        .map(|(subject, input)| (homework::assignment(subject, "").unwrap(), input));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let roster = homework::read_roster(text).map_or(Vec::new(), |read| read.value);
    TASKS.with(|tasks| {
        for (task, input) in tasks {
            let mut checker = task.checker(&[input]).unwrap();
            let _ = checker.check_steps(1, text);
            let report = Report::new(vec![(text.into(), checker.check(&[text], true))], &roster);
            assert!(report.rows.len() >= roster.len().max(1));
        }
    });
});
