//! Decoding and tokenising what people type, with positions.

mod encoding;
mod lines;
mod words;

pub use encoding::{SNIFFED, encodings};
pub use lines::{Line, Lines, fold, folded, is_invisible, snippet};
pub use words::{Commas, Word, Words, number_in};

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

/// Skips leading lines that do not begin like any game's data, and notes them.
pub fn skip_titles<'a>(text: &'a str, notes: &mut Vec<Note>) -> Lines<'a> {
    const QUOTED: u32 = 3;
    let mut lines = Lines::new(text);
    let mut titles = 0;
    loop {
        let mut after = lines.clone();
        let Some(line) = after.next() else { break };
        if let Some(start) = line.start() {
            if begins_like_data(start) {
                break;
            }
            titles += 1;
            if titles <= QUOTED {
                notes.push(Note::Title { line: line.number, text: snippet(line.text) });
            }
        }
        lines = after;
    }
    if titles > QUOTED {
        notes.push(Note::MoreTitles { count: titles - QUOTED });
    }
    lines
}

fn begins_like_data(start: &str) -> bool {
    let starts_with = |word: &str| folded(start).take(word.len()).eq(word.chars());
    // A misspelt first gesture must be an error: as a title it would cost the game its opening.
    let nearly = |word: &str| {
        let same = folded(start).zip(word.chars()).filter(|(a, b)| a == b).count();
        let level = folded(start).skip(4).take(4).any(|c| c.is_ascii_digit());
        let letters = folded(start).take(6).filter(|&c| word.contains(c)).count();
        same == word.len() || (level && same >= 2 && letters >= 5)
    };
    let mut chars = folded(start);
    let numeric = |c: char| c.is_ascii_digit() || "+-.".contains(c);
    match chars.next() {
        Some('0'..='9') => true,
        Some('+' | '-' | '.') => chars.next().is_some_and(|c| c.is_ascii_digit()),
        Some('X' | 'Z') => chars.find(|&c| !words::is_separator(c)).is_none_or(numeric),
        Some('I') => starts_with("IQ"),
        Some('A' | 'D') => nearly("ATTACK") || nearly("DEFEND"),
        _ => false,
    }
}
