//! Checking students' answers, finding the mistake behind a wrong one, and making test sets.

mod assignment;
mod checker;
mod class;
mod diagnosis;
mod duel;
mod iq;
mod owner;
mod problem;
mod roster;
mod steps;
mod test_set;

pub use assignment::{Assignment, assignment};
pub use checker::Checker;
pub use class::{Class, HandIn, Report, Row, Status, Tally, is_clutter, mark_class};
pub use diagnosis::{Departure, Diagnosis, Difference, Example, Explanation, Probe, Verdict};
pub use roster::{Student, hand_in_name, read_roster};
pub use steps::StepCheck;
pub use test_set::{Format, TestBoard, TestCase, TestFile, TestSet, zombie_boards};

use crate::refusal::{Cause, Refusal, count};
use crate::text::{self, MIB};

pub const HAND_IN_LIMIT: usize = MIB;
const FILES_LIMIT: usize = 5000;
const TOTAL_LIMIT: usize = 128 * MIB;

named! {
    /// A game whose answer is a text to hand in.
    Subject { Duel = "duel", Iq = "iq" }
}

/// Refuses a batch of hand-ins by their sizes alone. An oversized one is never read, so it spoils
/// nothing else.
pub fn check_batch(sizes: &[u64]) -> Result<(), Refusal> {
    if sizes.len() > FILES_LIMIT {
        return Err(Cause::TooManyFiles { limit: count(FILES_LIMIT) }.into());
    }
    let read = sizes.iter().filter(|&&size| size <= HAND_IN_LIMIT as u64);
    text::check_size(read.sum(), TOTAL_LIMIT)
}
