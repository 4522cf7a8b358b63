//! Games that are marked by play: a program and a referee exchange lines.

use super::message::Message;
use crate::homework::{TestFile, TestSet, Verdict};
use crate::refusal::Refusal;

/// The tests of an interactive game.
pub trait Interactive: Sync {
    /// The C header that speaks the protocol, under the name by which solutions include it.
    fn header(&self) -> TestFile;

    /// The header, and the same functions for other languages: what a solution finds beside it.
    fn libraries(&self) -> Vec<TestFile> {
        vec![self.header()]
    }

    /// The referee for a live [`Request`](crate::judge::Request)'s input, or for one that a user typed.
    fn referee(&self, input: &str) -> Result<Box<dyn Referee>, Refusal>;

    /// What a program is judged on, by rising subtask. They depend only on `seed`.
    fn tests(&self, seed: u32) -> Vec<InteractiveTest>;

    /// The same tests as inputs and answers, to save as files.
    fn test_set(&self, seed: u32) -> TestSet;
}

/// One game that a program must play well.
#[non_exhaustive]
pub struct InteractiveTest {
    /// From 0.
    pub subtask: usize,
    /// What the whole subtask is worth, out of 100.
    pub points: u32,
    /// Says which test this is, beside its verdict.
    pub label: Message,
    pub(crate) new_referee: Box<dyn Fn() -> Box<dyn Referee>>,
}

impl InteractiveTest {
    /// A referee at the start of the game, for one run of one program.
    pub fn referee(&self) -> Box<dyn Referee> {
        (self.new_referee)()
    }
}

/// The points of every subtask whose tests were all passed. `passed` has an entry for each test.
pub fn score(tests: &[InteractiveTest], passed: &[bool]) -> u32 {
    let results: Vec<_> = tests.iter().zip(passed).collect();
    let subtasks = results.chunk_by(|(a, _), (b, _)| a.subtask == b.subtask);
    let earned = subtasks.filter(|results| results.iter().all(|(_, passed)| **passed));
    earned.map(|results| results[0].0.points).sum()
}

/// The other side of one game.
pub trait Referee {
    /// Answers one line from the program, given without its line end.
    fn hear(&mut self, line: &str) -> Response;

    /// The line that a perfect program would send now.
    fn best_line(&self) -> String;

    /// The parameters of a link that replays the game so far, open where it first went wrong.
    fn replay(&self) -> Vec<(&'static str, String)>;
}

/// What a [`Referee`] makes of a line. All but the first end the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// Send this, which has its own line ends, and go on.
    Say(String),
    /// The game was played to its end.
    End {
        /// Send this, and the program should exit.
        say: String,
        /// Stands unless the program then crashes or overruns.
        verdict: Verdict,
        /// The result beside the one that was needed.
        detail: Message,
    },
    /// The program broke a rule. The code has a message `verdict-<code>`.
    Foul(&'static str),
    /// A foul by a line that the protocol does not have, which may be the first of a flood.
    Stray(&'static str),
}
