//! What every problem supplies: how it is handed in, its tests, and its known mistakes.

mod answer_key;
mod batch;
mod batch_rules;
mod custom;
mod diagnosis;
mod explainer;
mod interactive;
mod interface;
mod limits;
mod output;
mod rule_change;
mod rules_info;
mod scoring;
mod step_log;
mod test_set;

pub use answer_key::AnswerKey;
pub use batch::BatchProblem;
pub use custom::{Comparison, CustomProblem, CustomTest, FileNames, Layout, Marking};
pub use diagnosis::{Diagnosis, Difference, DifferenceKind, Example, Explanation, Probe};
pub use interactive::{Interactive, Referee, Response};
pub use interface::{BatchFactory, Problem};
pub use limits::Limits;
pub use output::OUTPUT_LIMIT;
pub use rules_info::{Alternative, Reading, RulesFormat, RulesInfo};
pub use scoring::{GroupRule, Scoring, TestGroup};
pub use step_log::StepCheck;
pub use test_set::{Format, TestCase, TestFile, TestSet};

pub(crate) use batch::batch_problem;
pub(crate) use batch_rules::BatchRules;
pub(crate) use output::{Output, read_output};
pub(crate) use rule_change::{RuleChange, combinations};
pub(crate) use step_log::{
    LogEntry, Token, drop_asides, first_wrong, labels, lead, numbered, tokens,
};
