//! Nim for the page.

use crate::base::quiz::{Poll, Quiz};
use crate::base::refusal::Refusal;
use crate::base::settings::Settings;
use crate::games::nim::{self, Rules};
use crate::wasm::js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A whole game, with the question that each turn answers.
#[derive(Serialize, Tsify)]
pub struct NimRun {
    heap: i32,
    takes: Vec<i32>,
    quizzes: Vec<Quiz>,
    polls: Vec<Poll>,
    answer: String,
}

#[wasm_bindgen(js_name = nimRun)]
pub fn nim_run(input: &str, rules: &str) -> Result<Ts<NimRun>, Refusal> {
    let heap = nim::read(input)?;
    let takes = nim::takes(heap, &Rules::from_link(rules)?);
    let quiz = |(turn, &take): (usize, &i32)| Quiz::number(take.into(), turn);
    let quizzes: Vec<_> = (1..).zip(&takes).map(quiz).collect();
    let tempting = ["1", "2", "3"].map(String::from);
    let polls = quizzes.iter().map(|quiz| Poll::new(quiz, &tempting, None)).collect();
    Ok(js(&NimRun { heap, takes, quizzes, polls, answer: nim::GAME.solve(input, rules)?.answer }))
}
