//! Finds a program's mistake by experiment: runs in, findings out. It starts no process and no
//! worker, so the page and the command only supply the runs.

mod finding;
mod options;
mod run;

pub use finding::{CaseResult, FailingInput, Finding, Judgement, Replay, Rung, RungState};
pub use options::{Effort, Options};
pub use run::{Build, End, INPUT_NAME, Remark, Request, Run, WrittenFile};
