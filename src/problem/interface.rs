//! What shared code may ask of any problem.

use super::batch::BatchProblem;
use super::interactive::Interactive;
use crate::base::refusal::Refusal;

/// Gives a batch problem under a teacher's rules, as a link holds them.
pub type BatchFactory = fn(&str) -> Result<Box<dyn BatchProblem>, Refusal>;

/// One of our games, or a teacher's [`CustomProblem`](super::CustomProblem).
pub trait Problem: Sync {
    /// Its name in links, rules files and commands.
    fn name(&self) -> &'static str;

    /// Present if Leitai can solve any input, so that a student can hand in an answer file.
    fn batch(&self) -> Option<BatchFactory> {
        None
    }

    /// Present if a program plays against a referee.
    fn interactive(&self) -> Option<&'static dyn Interactive> {
        None
    }
}
