//! What every reader shares: a limit on size, and notes on how the text was read.

use crate::base::refusal::{Cause, Refusal, count};
use serde::Serialize;

/// The bytes in a mebibyte, the unit of every limit on size.
pub const MIB: usize = 1 << 20;
/// The most bytes in a game's input.
pub const INPUT_LIMIT: usize = 128 * MIB;

/// Refuses a size over a limit, so that the caller need not read the content.
pub fn check_size(bytes: u64, limit: usize) -> Result<(), Refusal> {
    if bytes > limit as u64 {
        return Err(Cause::TooLarge { mib: count(limit / MIB) }.into());
    }
    Ok(())
}

/// What was read, with whatever was skipped or assumed on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Read<T> {
    /// The same as the cleanest form of the text would give.
    pub value: T,
    /// To show beside it, so that nothing is assumed in silence.
    pub notes: Vec<Note>,
}

/// Something that a reader skipped or assumed. Each has a message `note-<kind>` that takes its
/// fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Note {
    /// A leading line was skipped.
    Title {
        /// From 1.
        line: u32,
        /// How it begins.
        text: String,
    },
    /// More titles were skipped than are quoted.
    MoreTitles {
        /// How many more.
        count: u32,
    },
    /// Commas were taken as thousands marks.
    Thousands,
    /// A table's row and column labels were skipped.
    Labels {
        /// The side of what is left.
        n: u32,
    },
    /// A table had no line for its size.
    Bare {
        /// Its side, as counted.
        n: u32,
    },
    /// A case is longer than the problem allows, though within our limit.
    ManySteps {
        /// Where the first such case begins.
        line: u32,
    },
    /// A board is larger than the problem allows, though within our limit.
    LargeBoard {
        /// Its side.
        n: u32,
    },
    /// A cell holds more than the problem allows, though within our limit.
    LargeCount {
        /// The fullest cell's count.
        max: u32,
    },
    /// The input goes on after the game has ended.
    Ignored {
        /// How many moves were left over.
        count: u32,
    },
}
