//! What each game supplies.

use super::interactive::Interactive;
use super::message::LogLine;
use super::rules::RulesFormat;
use crate::homework::Assignment;
use crate::judge::{Exam, Options};
use crate::refusal::Refusal;
use crate::text::Note;
use std::io;

/// A contest problem, as shared code sees it. Rules are passed as a link holds them, and `""` is
/// the problem's own.
pub trait Game: Sync {
    /// Its name in links, rules files and commands.
    fn name(&self) -> &'static str;

    /// The input that the problem gives as its example.
    fn sample(&self) -> &'static str;

    /// How its rules are read and described; nothing if it has none to set.
    fn rules(&self) -> Option<&dyn RulesFormat> {
        None
    }

    /// The id of each known mistake, which has the messages `mistake-<id>` and `why-<id>`.
    fn mistakes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Reads `input` as people type it, and answers every case in it.
    fn solve(&self, input: &str, rules: &str) -> Result<Solved, Refusal>;

    /// A faster [`Game::solve`] under the problem's own rules, which never holds the whole text.
    /// It gives nothing, perhaps after using up some of `input`, if the game has no such path or
    /// the input is not exactly in its format: then call `solve`. The caller checks the size.
    fn solve_stream(&self, _input: &mut dyn io::Read) -> Option<Solved> {
        None
    }

    /// How students' work on it is marked. This costs nothing to ask.
    fn marking(&self) -> Marking;

    /// What a [`Judge`](crate::judge::Judge) tries a program on.
    #[doc(hidden)]
    fn exam(&self, options: &Options) -> Result<Exam, Refusal>;
}

/// The ways of being marked. There is no other, so a caller can handle each.
#[derive(Clone, Copy)]
pub enum Marking {
    /// By the answer to an input. The function takes the teacher's rules.
    Answers(fn(&str) -> Result<Box<dyn Assignment>, Refusal>),
    /// By a program's play against a referee.
    Interactive(&'static dyn Interactive),
}

/// An input with its answer.
#[non_exhaustive]
pub struct Solved {
    /// What a right program prints for the whole input.
    pub answer: String,
    /// What was skipped, assumed or ignored in the input.
    pub notes: Vec<Note>,
    /// How many cases the input has; at least 1.
    pub cases: usize,
    /// Every step that leads to the answer. Each is worked out only when asked for.
    pub steps: Box<dyn Iterator<Item = LogLine>>,
}
