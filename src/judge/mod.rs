//! Finds a program's mistake by experiment: runs in, findings out. It starts no process and no
//! worker, so the page and the command only supply the runs.

mod answer_tests;
mod climb;
mod exam;
mod failure;
mod finding;
mod objections;
mod options;
mod output;
mod own_tests;
mod run;
pub mod source;
mod trial;

pub use finding::{CaseResult, FailingInput, Finding, Judgement, Replay, Rung, RungState};
pub use options::{Effort, Options};
pub use own_tests::{CUSTOM, OwnTest};
pub use run::{Build, End, INPUT_NAME, Remark, Request, Run, WrittenFile};
pub use trial::{Judge, Trial};

// For the games, which say how they are judged.
pub(crate) use answer_tests::AnswerTests;
pub(crate) use exam::{Exam, Ladder, Outcome, RungCases, Runs, SampleOnly, Tests, Wanted};
