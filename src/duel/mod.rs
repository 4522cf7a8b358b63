//! The 19-cell duel.

mod analysis;
mod gist;
mod input;
mod play;
mod rules;
mod trace;

pub use analysis::{DuelAsk, sample_holds, survivors_from};
pub use gist::Gist;
pub use input::{SAMPLE, STEPS_LIMIT, read, read_answers};
pub use play::{Answer, Blow, Case, Fight, Fighter, Hero, Stats, Stride, Survivors, solve};
pub use rules::{Blows, DivideFirst, Rules, StepCount, Style, Wall};
pub use trace::{Step, Trace};
