//! An output or a program's runs in, findings out. The judge starts no process and no worker: the
//! page and the command supply the runs that it asks for.

mod answer_file;
mod attempts;
mod batch_tests;
mod comparison;
mod custom_tests;
mod failure;
mod finding;
mod investigation;
mod judgement;
mod options;
mod output;
mod retrial;
mod run;
pub mod source;
mod strict_findings;
mod test_plan;
mod trial;

pub use answer_file::judge_answer;
pub use finding::{FailingInput, Finding, Replay};
pub use judgement::{CaseResult, Judgement, Mark, Reason, Rung, RungState, SubtaskScore};
pub use options::{Effort, Options};
pub use output::one_line;
pub use retrial::Retried;
pub use run::{Build, Diagnostic, End, INPUT_NAME, Request, Run, WrittenFile};
pub use test_plan::Judgeable;
pub use trial::{Judge, Trial};

pub(crate) use batch_tests::BatchTests;
pub(crate) use test_plan::{
    Ladder, MissingRun, Outcome, RungCases, Runs, SampleOnly, TestPlan, Tests,
};
