//! The judge, for a page that supplies its runs.

use crate::base::refusal::Refusal;
use crate::games::game;
use crate::judge::source::Traits;
use crate::judge::{self, Build, Effort, Judgement, Options, Request, Retried, Run};
use crate::problem::CustomProblem;
use crate::wasm::{arguments, js};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrialOptions {
    #[tsify(optional)]
    rules: Option<String>,
    exact: bool,
    effort: Effort,
    #[tsify(optional)]
    input: Option<String>,
    /// The teacher's own problem, which is then judged in place of the game.
    #[tsify(optional)]
    custom: Option<CustomProblem>,
    /// Whether to judge the game's harder version, if it has one.
    #[tsify(optional)]
    is_harder: Option<bool>,
}

#[wasm_bindgen]
pub struct Judge(judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, options: Ts<TrialOptions>) -> Result<Judge, Refusal> {
        let TrialOptions { rules, exact, effort, input, custom, is_harder } = arguments(options);
        let options = Options {
            rules: rules.unwrap_or_default(),
            exact,
            effort,
            input,
            ..Options::default()
        };
        Ok(Judge(match custom {
            Some(custom) => judge::Judge::new(&custom, options)?,
            None => {
                let game = game::named(game)?;
                let harder = game.harder().filter(|_| is_harder == Some(true));
                judge::Judge::new(harder.unwrap_or(game), options)?
            }
        }))
    }

    pub fn trial(&self, build: Ts<Build>) -> Trial {
        Trial(self.0.trial(arguments(build)))
    }

    #[wasm_bindgen(js_name = smallCases)]
    pub fn small_cases(&self) -> Vec<String> {
        self.0.small_cases()
    }

    #[wasm_bindgen(js_name = largeCases)]
    pub fn large_cases(&self) -> Vec<String> {
        self.0.large_cases()
    }

    pub fn request(&self, case: &str, program: Ts<Traits>) -> Ts<Request> {
        js(&self.0.request(case, &arguments(program)))
    }

    pub fn retried(&self, case: &str, run: Ts<Run>, program: Ts<Traits>) -> Ts<Retried> {
        js(&self.0.retried(case, arguments(run), &arguments(program)))
    }
}

#[wasm_bindgen]
pub struct Trial(judge::Trial);

#[wasm_bindgen]
impl Trial {
    pub fn judgement(&self) -> Ts<Judgement> {
        js(&self.0.judgement())
    }

    pub fn wanted(&self) -> Option<Ts<Request>> {
        self.0.wanted().as_ref().map(js)
    }

    pub fn supply(&mut self, run: Ts<Run>) {
        self.0.supply(arguments(run));
    }
}

/// A run for a person to look at.
#[wasm_bindgen(js_name = watchedRun)]
pub fn watched_run(game: &str, input: &str, is_live: bool) -> Ts<Request> {
    js(&Request::watched(input, is_live, game == CustomProblem::NAME))
}
