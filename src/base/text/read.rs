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
    Title {
        /// From 1.
        line: u32,
        text: String,
    },
    /// More titles were skipped than are quoted.
    MoreTitles {
        count: u32,
    },
    /// A row of a class list might be a student, and was not taken.
    SkippedRow {
        line: u32,
        text: String,
    },
    /// Commas were taken as thousands marks.
    Thousands,
    Labels {
        n: u32,
    },
    Bare {
        n: u32,
    },
    /// A case is longer than the problem allows, though within our limit.
    ManySteps {
        /// Where the first such case begins.
        line: u32,
    },
    /// A count of cases stands before them, which the problem's format does not have.
    CaseCount {
        line: u32,
    },
    LargeBoard {
        n: u32,
    },
    LargeCount {
        /// The fullest cell's count.
        max: u32,
    },
    /// The input goes on after the game has ended.
    Ignored {
        count: u32,
    },
}
