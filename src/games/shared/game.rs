//! What a game adds to a problem.

use super::level::{Attempt, Level, LevelOutcome, Parameter};
use super::wrong_program::WrongProgram;
use crate::base::message::LogLine;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::Note;
use crate::judge::Judgeable;
use crate::problem::RulesFormat;
use std::io;

/// A problem that Leitai can solve step by step, and so show on a stage. Rules are passed as a link
/// holds them, and `""` is the problem's own.
pub trait Game: Judgeable {
    fn sample(&self) -> &'static str;

    /// How the game's rules are read and described, or `None` if it has no settings.
    fn rules(&self) -> Option<&dyn RulesFormat> {
        None
    }

    /// The id of each known mistake, which has the messages `mistake-<id>` and `why-<id>`.
    fn mistakes(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Its levels, in the order in which they are played.
    fn levels(&self) -> Vec<&'static dyn Level> {
        Vec::new()
    }

    /// [`Level::outcome`] of level `number`, from 1, when `given` is laid over its scene.
    fn level_outcome(
        &self,
        number: usize,
        given: &[Parameter],
    ) -> Result<Option<LevelOutcome>, Refusal> {
        let levels = self.levels();
        let level = number.checked_sub(1).and_then(|index| levels.get(index)).ok_or_else(|| {
            let (name, text) = ("level".into(), number.to_string());
            Cause::OutOfRange { name, text, min: 1, max: count(levels.len()) }
        })?;
        level.outcome(&Attempt { scene: &level.info().scene, given })
    }

    /// The programs to break after a pass, the easiest first.
    fn wrong_programs(&self) -> &'static [WrongProgram] {
        &[]
    }

    /// The same problem under limits that call for a new idea, to try after a pass.
    fn harder(&self) -> Option<&'static dyn Judgeable> {
        None
    }

    /// Reads `input` as people type it, and answers every case in it.
    fn solve(&self, input: &str, rules: &str) -> Result<Solved, Refusal>;

    /// A faster [`Game::solve`] under the problem's own rules, which never holds the whole text.
    /// Returns `None`, perhaps after consuming some of `input`, if the game has no fast path or the
    /// input is not exactly in its format; then call `solve`. The caller checks the size.
    fn solve_stream(&self, _input: &mut dyn io::Read) -> Option<Solved> {
        None
    }
}

/// An input with its answer.
pub struct Solved {
    pub answer: String,
    pub notes: Vec<Note>,
    pub cases: usize,
    /// Every step that leads to the answer. Each is worked out only when asked for.
    pub steps: Box<dyn Iterator<Item = LogLine>>,
}
