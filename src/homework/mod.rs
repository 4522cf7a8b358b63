//! Checking students' answers, finding the mistake behind a wrong one, and making test sets.

mod assignment;
mod checker;
mod class;
mod diagnosis;
mod explainer;
mod limits;
mod markable;
mod rule_change;
mod steps;
mod table;
mod test_set;

pub use crate::classroom::{Student, hand_in_name, read_roster};
pub use assignment::Assignment;
pub use checker::Checker;
pub use class::{Class, HandIn, Report, Row, Status, Tally, is_clutter, mark_class};
pub use diagnosis::{Departure, Diagnosis, DiagnosisSummary, Difference};
pub use diagnosis::{Example, Explanation, Probe, Verdict, passes};
pub use limits::{HAND_IN_LIMIT, check_batch};
pub use steps::StepCheck;
pub use table::{ClassTable, Mark, TableCell, TableColumn};
pub use test_set::{Format, TestCase, TestFile, TestSet};

#[allow(deprecated)]
pub use crate::deprecated::{Subject, TestBoard, assignment, zombie_boards};

// For the games, which say how they are marked.
pub(crate) use assignment::new_assignment;
pub(crate) use limits::{FILES_LIMIT, TOTAL_LIMIT};
pub(crate) use markable::Markable;
pub(crate) use rule_change::{RuleChange, combinations};
pub(crate) use steps::{LogEntry, Token, drop_asides, first_wrong, lead, numbered, tokens};
