//! What every reader shares: a limit on size, and notes on how the text was read.

use crate::refusal::{Cause, Refusal, count};
use serde::Serialize;

pub const MIB: usize = 1 << 20;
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
    pub value: T,
    pub notes: Vec<Note>,
}

/// Each has a message `note-<kind>` that takes its fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Note {
    Title { line: u32, text: String },
    MoreTitles { count: u32 },
    Thousands,
    Labels { n: u32 },
    Bare { n: u32 },
    ManySteps { line: u32 },
    LargeBoard { n: u32 },
    LargeCount { max: u32 },
    Ignored { count: u32 },
}
