//! The ways to lose a game without being hit.

use crate::games::iq::Gesture;
use crate::judge::{Diagnostic, End};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FoulCause {
    Unaffordable {
        gesture: Gesture,
        cost: i32,
        energy: i32,
    },
    /// `text` is what `choose` returned instead.
    NotAGesture {
        text: String,
    },
    /// The call never returned.
    Stopped {
        end: End,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        fault: Option<Diagnostic>,
    },
    /// The bot cannot be called at all. `error` is the first of its build's.
    NotBuilt {
        error: Diagnostic,
    },
}

impl FoulCause {
    /// Whether a limit of Leitai's is to blame, and not the bot.
    pub(super) fn is_our_limit(&self) -> bool {
        match self {
            FoulCause::Stopped { end, .. } => *end == End::NotJudged,
            FoulCause::NotBuilt { error } => error.is_our_limit(),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Foul {
    /// 0 or 1.
    pub seat: usize,
    /// An index among the match's games.
    pub game: usize,
    /// From 1. That turn is not played.
    pub turn: u32,
    pub cause: FoulCause,
    /// In the bot's own source, from 1.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub line: Option<u32>,
}
