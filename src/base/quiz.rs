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
    /// The step on the timeline that shows the answer.
    pub reveal: usize,
}

impl Quiz {
    pub fn number(right: i64, reveal: usize) -> Quiz {
        Quiz { choices: Vec::new(), right: vec![right.to_string()], reveal }
    }

    pub fn choice(choices: &[&str], right: &[&str], reveal: usize) -> Quiz {
        let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        Quiz { choices: owned(choices), right: owned(right), reveal }
    }

    /// Whether `guess` is right, however its digits were typed.
    pub fn accepts(right: &[String], guess: &str) -> bool {
        let typed = crate::base::text::Word { line: 1, text: guess.trim(), empties: 0 };
        right.contains(&typed.whole().map_or_else(|_| guess.into(), |n| n.to_string()))
    }
}

named! {
    /// Why a question cannot fairly be put to a class.
    Unfair {
        Over = "over",
        /// The question is about a move that has not been made.
        NoNextMove = "no-next-move",
        /// The answer is drawn at random.
        Chance = "chance",
        /// The answer depends on more than one screen can show.
        TooLarge = "too-large",
        NoRightAnswer = "no-right-answer",
        NoWrongAnswer = "no-wrong-answer",
    }
}

/// A question for a show of hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Poll {
    /// At most [`Poll::MOST`] choices: a right answer, and the likeliest wrong ones.
    pub choices: Vec<String>,
    /// Why the question is unfair, or `None` if the picture settles it.
    pub unfair: Option<Unfair>,
}

impl Poll {
    /// The letters A to D.
    pub const MOST: usize = 4;

    /// `tempting` lists wrong answers, the likeliest first. The choices are sorted, so that their
    /// order does not give the answer away.
    pub fn new(quiz: &Quiz, tempting: &[String], unfair: Option<Unfair>) -> Poll {
        let is_wrong = |choice: &&String| !quiz.right.contains(choice);
        let wrong = tempting.iter().chain(&quiz.choices).filter(is_wrong);
        let mut choices = Vec::new();
        for choice in quiz.right.iter().take(1).chain(wrong).chain(&quiz.right) {
            if choices.len() < Poll::MOST && !choices.contains(choice) {
                let sort_key = |choice: &String| {
                    let listed = quiz.choices.iter().position(|other| other == choice);
                    (choice.parse::<i64>().ok(), listed)
                };
                let index = choices.partition_point(|other| sort_key(other) < sort_key(choice));
                choices.insert(index, choice.clone());
            }
        }
        let unfair = unfair
            .or(quiz.right.is_empty().then_some(Unfair::NoRightAnswer))
            .or((!choices.iter().any(|choice| is_wrong(&choice))).then_some(Unfair::NoWrongAnswer));
        Poll { choices, unfair }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_poll_has_a_right_answer_among_the_likeliest_wrong_ones_in_order() {
        let tempting = ["20", "9", "20", "18", "-1", "7"].map(String::from);
        let poll = Poll::new(&Quiz::number(18, 0), &tempting, None);
        assert_eq!((poll.choices.join(" "), poll.unfair), ("-1 9 18 20".into(), None));
    }

    #[test]
    fn a_poll_needs_a_right_answer_and_a_wrong_one() {
        let unfair = |right: &[&str]| Poll::new(&Quiz::choice(&["a", "b"], right, 0), &[], None);
        assert_eq!(
            [unfair(&[]), unfair(&["b"]), unfair(&["a", "b"])].map(|poll| poll.unfair),
            [Some(Unfair::NoRightAnswer), None, Some(Unfair::NoWrongAnswer)]
        );
    }

    #[test]
    fn a_number_is_right_however_its_digits_are_typed() {
        let right = Quiz::number(-5, 0).right;
        assert_eq!(
            [" -5 ", "－５", "-5.0", "5", ""].map(|guess| Quiz::accepts(&right, guess)),
            [true, true, true, false, false]
        );
    }
}
