//! A question about a position, for lessons and predict-first mode.

use serde::Serialize;

/// The choices and the key of one question. Its wording is the page's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quiz {
    /// What to offer; empty when the answer is a number to type.
    pub choices: Vec<String>,
    /// Every answer that is as good as any other.
    pub right: Vec<String>,
    /// The place on the timeline that shows the answer.
    pub reveal: usize,
}

impl Quiz {
    /// A question whose answer is typed.
    pub fn number(right: i64, reveal: usize) -> Quiz {
        Quiz { choices: Vec::new(), right: vec![right.to_string()], reveal }
    }

    /// A question whose answer is picked.
    pub fn choice(choices: &[&str], right: &[&str], reveal: usize) -> Quiz {
        let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        Quiz { choices: owned(choices), right: owned(right), reveal }
    }

    /// Whether `guess` is right, however its digits were typed.
    pub fn accepts(right: &[String], guess: &str) -> bool {
        let typed = crate::text::Word { line: 1, text: guess.trim(), empties: 0 };
        right.contains(&typed.whole().map_or_else(|_| guess.into(), |n| n.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_right_however_its_digits_are_typed() {
        let right = Quiz::number(-5, 0).right;
        assert_eq!(
            [" -5 ", "－５", "-5.0", "5", ""].map(|guess| Quiz::accepts(&right, guess)),
            [true, true, true, false, false]
        );
    }
}
