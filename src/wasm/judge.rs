//! The judge, for a page that supplies its runs.

use super::{arguments, js};
use crate::game;
use crate::judge::{self, Build, Effort, Judge, Judgement, Options, Run};
use crate::refusal::Refusal;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct TrialOptions {
    #[tsify(optional)]
    rules: Option<String>,
    exact: bool,
    effort: Effort,
    #[tsify(optional)]
    input: Option<String>,
}

#[wasm_bindgen]
pub struct Trial(judge::Trial);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, options: Ts<TrialOptions>, build: Ts<Build>) -> Result<Trial, Refusal> {
        let TrialOptions { rules, exact, effort, input } = arguments(options);
        let options = Options {
            rules: rules.unwrap_or_default(),
            exact,
            effort,
            input,
            ..Options::default()
        };
        Ok(Trial(Judge::new(game::named(game)?, options)?.trial(arguments(build))))
    }

    pub fn judgement(&self) -> Ts<Judgement> {
        js(&self.0.judgement())
    }

    pub fn supply(&mut self, run: Ts<Run>) {
        self.0.supply(arguments(run));
    }
}
