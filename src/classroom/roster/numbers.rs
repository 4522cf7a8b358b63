//! A student's number, however a spreadsheet or a registrar dressed it.

use super::remarks::without_brackets;
use super::student::{as_number, digits};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Word, folded};

/// With fewer digits, a number may be a running number or a score.
pub const SCHOOL_DIGITS: usize = 6;

/// Nothing if the cell holds no number. It is refused if digits were rounded away.
pub fn number_in_cell(cell: &str, line: u32) -> Result<Option<String>, Refusal> {
    let cell: String = folded(&without_brackets(cell)).collect();
    // Exports keep a number as text with `'` or `="…"`.
    let text =
        cell.trim_start_matches(['\'', '=', '"', '*']).trim_end_matches(['号', '號', '*', '"']);
    if let Some(number) = as_number(&ungrouped(text)) {
        return Ok(Some(number));
    }
    match (Word { line, text, empties: 0 }).whole() {
        Ok(number) => Ok((number >= 0).then(|| number.to_string())),
        Err(rounded @ Refusal { cause: Cause::Rounded { .. }, .. }) => Err(rounded),
        Err(_) => Ok(None),
    }
}

/// A number may be in groups: `2026-0101`, `1501 0101`, or thousands as a spreadsheet marks them.
fn ungrouped(text: &str) -> String {
    let in_groups = regex!(concat!(
        r"^(\w*\d\w*-\w*\d\w*",
        r"|\w+([-. ]\d{3})+",
        r"|[A-Z]{0,3}\d{2,4}( +\d{2,4})*( +\d{2,6}))$"
    ));
    if in_groups.is_match(text) { text.replace(['-', '.', ' '], "") } else { text.into() }
}

/// Whether the cell is a number with more digits than letters, which a login such as `pdoe3` is not.
pub fn is_mostly_digits(cell: &str) -> bool {
    number_in_cell(cell, 0).map_or(true, |number| number.is_some_and(|n| 2 * digits(&n) > n.len()))
}
