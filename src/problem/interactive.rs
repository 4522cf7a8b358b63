//! Problems in which a program and a referee exchange lines.

use super::test_set::{TestFile, TestSet};
use crate::base::refusal::Refusal;

/// What an interactive problem supplies.
pub trait Interactive: Sync {
    /// The files that speak the protocol, which a solution finds beside it. The C header is first.
    fn libraries(&self) -> Vec<TestFile>;

    fn referee(&self, input: &str) -> Result<Box<dyn Referee>, Refusal>;

    /// The inputs that a program is judged on, with their answers, to save as files.
    fn test_set(&self, seed: u32) -> TestSet;
}

/// The other side of one game. A referee only replies; the judge gives the verdict from the whole
/// run.
pub trait Referee {
    /// Answers one line from the program, given without its line end.
    fn respond(&mut self, line: &str) -> Response;
}

/// What a [`Referee`] makes of a line. All but the first end the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// Send this, which has its own line ends, and go on.
    Say(String),
    /// Send this, and the program should exit.
    End(String),
    Foul,
    /// The protocol has no such line. The line may be the start of endless output.
    BadLine,
}
