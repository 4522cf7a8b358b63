//! The judge, for a page that supplies its runs.

use crate::base::refusal::Refusal;
use crate::games::game;
use crate::judge::{self, Build, Effort, Judge, Judgement, Options, Run};
use crate::problem::{CustomProblem, CustomTest};
use crate::wasm::{arguments, js};
use serde::Deserialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Clone, Deserialize, PartialEq, Tsify)]
pub struct TrialOptions {
    #[tsify(optional)]
    rules: Option<String>,
    exact: bool,
    effort: Effort,
    #[tsify(optional)]
    input: Option<String>,
    /// The tests of the teacher's own problem, which is then judged in place of the game.
    #[tsify(optional)]
    tests: Option<Vec<CustomTest>>,
}

thread_local! {
    /// A test set takes longer to make than a small program takes to judge, so the last is kept.
    static LAST: RefCell<Option<(String, TrialOptions, Judge)>> = const { RefCell::new(None) };
}

fn judge(game: &str, asked: TrialOptions) -> Result<Judge, Refusal> {
    let kept = LAST.take().filter(|(name, options, _)| name == game && *options == asked);
    let judge = match kept {
        Some((_, _, judge)) => judge,
        None => {
            let TrialOptions { rules, exact, effort, input, tests } = asked.clone();
            let rules = rules.unwrap_or_default();
            let options = Options { rules, exact, effort, input, ..Options::default() };
            match tests {
                Some(tests) => Judge::new(&CustomProblem { tests }, options)?,
                None => Judge::new(game::named(game)?, options)?,
            }
        }
    };
    LAST.set(Some((game.into(), asked, judge.clone())));
    Ok(judge)
}

#[wasm_bindgen]
pub struct Trial(judge::Trial);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, options: Ts<TrialOptions>, build: Ts<Build>) -> Result<Trial, Refusal> {
        Ok(Trial(judge(game, arguments(options))?.trial(arguments(build))))
    }

    pub fn judgement(&self) -> Ts<Judgement> {
        js(&self.0.judgement())
    }

    pub fn supply(&mut self, run: Ts<Run>) {
        self.0.supply(arguments(run));
    }
}
