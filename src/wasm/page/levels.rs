//! The levels of any game.

use crate::base::refusal::Refusal;
use crate::games::game::{self, LevelInfo, LevelOutcome};
use crate::wasm::{arguments, js};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A link's parameters, as names and values.
#[derive(Deserialize, Tsify)]
pub struct Pairs(Vec<(String, String)>);

#[wasm_bindgen]
pub fn levels(game: &str) -> Result<Vec<Ts<LevelInfo>>, Refusal> {
    Ok(game::named(game)?.levels().iter().map(|level| js(&level.info())).collect())
}

/// Levels count from 1. There is no outcome while the game goes on or nothing is answered.
#[wasm_bindgen(js_name = levelOutcome)]
pub fn level_outcome(
    game: &str,
    level: usize,
    attempt: Ts<Pairs>,
) -> Result<Option<Ts<LevelOutcome>>, Refusal> {
    let Pairs(attempt) = arguments(attempt);
    Ok(game::named(game)?.level_outcome(level, &attempt)?.as_ref().map(js))
}
