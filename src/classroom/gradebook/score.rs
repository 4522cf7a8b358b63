//! A score as a teacher types it.

use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{folded, snippet};

/// From 0 to 100, with at most two decimals after a point or a comma. Nothing for a blank.
pub fn read_score(text: &str) -> Result<Option<f64>, Refusal> {
    let plain = folded(text).collect::<String>().trim().replace(',', ".");
    if plain.is_empty() {
        return Ok(None);
    }
    let is_decimal = regex!(r"^\d*(\.\d{0,2})?$").is_match(&plain);
    let score = plain.parse().ok().filter(|&score: &f64| is_decimal && score <= 100.0);
    score.map(Some).ok_or_else(|| Cause::NotScore { text: snippet(text) }.into())
}
