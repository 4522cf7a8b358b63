//! The 19-cell duel.

mod analysis;
mod billion;
mod case;
mod events;
mod experiment;
mod game;
mod highlight;
mod input;
mod ladder;
mod level_goal;
mod levels;
mod log;
mod log_order;
mod mistakes;
mod observed;
mod phases;
mod play;
mod printed;
mod rules;
mod trace;
mod wrong_start;
mod wrong_step;

pub use analysis::DuelAsk;
pub use case::{Answer, Case, Hero, Stats, Survivors};
pub use events::{Blow, Fight, Fighter, Stride};
pub use game::GAME;
pub use highlight::Highlight;
pub use input::{SAMPLE, read, read_answers};
pub use levels::{DuelLevelChoices, DuelStat, level_choices};
pub use phases::{Phase, PseudocodeLine};
pub use play::solve;
pub use rules::{Blows, DivideFirst, Rules, StepCount, Style, Wall};
pub use trace::{Step, StepSource, Trace};
