//! `leitai::homework`, as released.

use super::checks::*;
use leitai::{homework, refusal, text, zombies};

fn homework_functions_and_constants() {
    let _: fn(homework::Subject, &str) -> Result<Box<dyn homework::Assignment>, refusal::Refusal> =
        homework::assignment;
    let _: fn(&str) -> bool = homework::is_clutter;
    let _: fn(
        &dyn homework::Assignment,
        &homework::Class<'_>,
        Vec<homework::HandIn>,
        &mut dyn FnMut(usize),
    ) -> Result<homework::Report, refusal::Refusal> = homework::mark_class;
    let _: fn(&str) -> Option<String> = homework::hand_in_name;
    let _: fn(&str) -> Result<text::Read<Vec<homework::Student>>, refusal::Refusal> =
        homework::read_roster;
    let _: fn(u32) -> Vec<homework::TestBoard> = homework::zombie_boards;
    let _: usize = homework::HAND_IN_LIMIT;
    let _: fn(&[u64]) -> Result<(), refusal::Refusal> = homework::check_batch;
}

fn class<'a>() {
    let _ = |input: &'a str,
             seed: Option<&'a str>,
             roster: &'a [homework::Student],
             strict: bool| homework::Class { input, seed, roster, strict };
    implements!(homework::Class<'static>, AutoTraits);
}

fn hand_in() {
    let _ = |file: String, text: Result<String, refusal::Refusal>| homework::HandIn { file, text };
    implements!(homework::HandIn, AutoTraits);
}

fn report() {
    let _ = |rows: Vec<homework::Row>, ranking: Vec<homework::Tally>, unexplained: u32| {
        homework::Report { rows, ranking, unexplained }
    };
    implements!(homework::Report, AutoTraits + Clone + Debug + Serialize);
    let _: fn(Vec<(String, homework::Diagnosis)>, &[homework::Student]) -> homework::Report =
        homework::Report::new;
}

fn row() {
    let _ = |student: homework::Student,
             file: String,
             status: homework::Status,
             diagnosis: Option<homework::Diagnosis>| homework::Row {
        student,
        file,
        status,
        diagnosis,
    };
    implements!(homework::Row, AutoTraits + Clone + Debug + Serialize);
}

fn status() {
    variants!(homework::Status, [Present, Missing, Duplicate, Unlisted]);
    implements!(homework::Status, NamedEnum);
}

fn tally() {
    let _ =
        |id: &'static str, certain: u32, possible: u32| homework::Tally { id, certain, possible };
    implements!(homework::Tally, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn departure() {
    variants!(homework::Departure, [Differs, StopsShort, GoesOn]);
    implements!(homework::Departure, NamedEnum);
}

fn diagnosis() {
    let _ = |verdict: homework::Verdict,
             mistakes: Vec<homework::Explanation>,
             readings: Vec<homework::Explanation>,
             difference: Option<homework::Difference>,
             probes: Vec<homework::Probe>,
             error: Option<refusal::Refusal>,
             notes: Vec<text::Note>| homework::Diagnosis {
        verdict,
        mistakes,
        readings,
        difference,
        probes,
        error,
        notes,
    };
    implements!(homework::Diagnosis, AutoTraits + Clone + Debug + PartialEq + Serialize);
    let _: fn(homework::Verdict) -> homework::Diagnosis = homework::Diagnosis::plain;
    let _: fn(refusal::Refusal) -> homework::Diagnosis = homework::Diagnosis::unreadable;
}

fn difference() {
    let _ =
        |kind: homework::Departure, case: usize, input: String, expected: String, got: String| {
            homework::Difference { kind, case, input, expected, got }
        };
    implements!(homework::Difference, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn example() {
    let _ = |input: String, right: String, wrong: String, step: usize| homework::Example {
        input,
        right,
        wrong,
        step,
    };
    implements!(homework::Example, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn explanation() {
    let _ =
        |ids: Vec<&'static str>, rules: String, step: usize, example: Option<homework::Example>| {
            homework::Explanation { ids, rules, step, example }
        };
    implements!(homework::Explanation, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn probe() {
    let _ = |input: String, outputs: Vec<String>| homework::Probe { input, outputs };
    implements!(homework::Probe, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn verdict() {
    variants!(homework::Verdict, [Accepted, OtherReading, Wrong, Unreadable]);
    implements!(homework::Verdict, NamedEnum);
}

fn student() {
    let _ = |number: String, name: String| homework::Student { number, name };
    implements!(homework::Student, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn step_check() {
    let _ = |it: homework::StepCheck| match it {
        homework::StepCheck::Right { step, length } => is::<(usize, usize)>((step, length)),
        homework::StepCheck::Wrong { step, line, expected, got } => {
            is::<(usize, u32, String, String)>((step, line, expected, got))
        }
        homework::StepCheck::Beyond { step, line } => is::<(usize, u32)>((step, line)),
    };
    implements!(homework::StepCheck, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn format() {
    variants!(homework::Format, [Plain, Hydro, Luogu]);
    implements!(homework::Format, NamedEnum);
}

fn test_board() {
    let _ = |subtask: usize, kind: zombies::BoardKind, seed: u32, board: zombies::Board| {
        homework::TestBoard { subtask, kind, seed, board }
    };
    implements!(homework::TestBoard, AutoTraits);
}

fn test_case() {
    let _ = |input: String, output: String| homework::TestCase { input, output };
    implements!(homework::TestCase, AutoTraits + Clone + Debug + PartialEq);
}

fn test_file() {
    let _ = |name: String, text: String| homework::TestFile { name, text };
    implements!(homework::TestFile, AutoTraits + Clone + Debug + Serialize);
}

fn test_set() {
    let _ = |cases: Vec<homework::TestCase>, uncaught: Vec<&'static str>| homework::TestSet {
        cases,
        uncaught,
    };
    implements!(homework::TestSet, AutoTraits + Clone + Debug + PartialEq);
    let _: usize = homework::TestSet::USUAL_SIZE;
    let _: usize = homework::TestSet::LARGEST_SIZE;
    let _: fn(u32) -> homework::TestSet = homework::TestSet::zombies;
    let _: fn(homework::TestSet, homework::Format) -> Vec<homework::TestFile> =
        homework::TestSet::into_files;
}

fn subject() {
    variants!(homework::Subject, [Duel, Iq]);
    implements!(homework::Subject, NamedEnum);
}
