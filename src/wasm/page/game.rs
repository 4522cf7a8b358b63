//! What the list of games says of each, whichever game it is.

use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::position;
use crate::base::text::Note;
use crate::games::game::{self, Breakage, GAMES, Game};
use crate::problem::RulesInfo;
use crate::wasm::js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameInfo {
    name: &'static str,
    sample: &'static str,
    has_rules: bool,
    /// For an interactive game, the name of its C header. Any other is marked by its answers.
    header: Option<String>,
    wrong_programs: Vec<&'static str>,
    has_harder: bool,
}

#[wasm_bindgen]
pub fn games() -> Vec<Ts<GameInfo>> {
    let describe = |game: &&dyn Game| {
        let header = game.interactive().map(|problem| problem.libraries().remove(0).name);
        js(&GameInfo {
            name: game.name(),
            sample: game.sample(),
            has_rules: game.rules().is_some(),
            header,
            wrong_programs: game.wrong_programs().iter().map(|program| program.id).collect(),
            has_harder: game.harder().is_some(),
        })
    };
    GAMES.iter().map(describe).collect()
}

/// A game without rules has no settings, and its sample always holds.
#[wasm_bindgen(js_name = rulesInfo)]
pub fn rules_info(game: &str, link: &str) -> Result<Ts<RulesInfo>, Refusal> {
    Ok(js(&match game::named(game)?.rules() {
        Some(rules) => rules.describe(link)?,
        None => RulesInfo {
            settings: Vec::new(),
            link: String::new(),
            file: String::new(),
            sample_holds: true,
            readings: Vec::new(),
        },
    }))
}

#[wasm_bindgen(js_name = rulesFromFile)]
pub fn rules_from_file(game: &str, text: &str) -> Result<String, Refusal> {
    game::named(game)?.rules().ok_or(Cause::NotRules)?.link_from_file(text)
}

/// A game under some rules, as a link holds them.
#[derive(Serialize, Tsify)]
pub struct Variant {
    game: &'static str,
    rules: String,
}

#[wasm_bindgen(js_name = variantInFile)]
pub fn variant_in_file(text: &str) -> Result<Ts<Variant>, Refusal> {
    let (game, rules) = game::of_rules_file(text)?;
    Ok(js(&Variant { game: game.name(), rules }))
}

#[wasm_bindgen(js_name = runWrongProgram)]
pub fn run_wrong_program(game: &str, id: &str, input: &str) -> Result<Ts<Breakage>, Refusal> {
    let programs = game::named(game)?.wrong_programs();
    let ids: Vec<_> = programs.iter().map(|program| program.id).collect();
    Ok(js(&(programs[position("program", id, &ids)?].run)(input)?))
}

#[wasm_bindgen]
pub fn solve(game: &str, rules: &str, input: &str) -> Result<String, Refusal> {
    Ok(game::named(game)?.solve(input, rules)?.answer)
}

/// How an input was read.
#[derive(Serialize, Tsify)]
pub struct InputInfo {
    notes: Vec<Note>,
    cases: usize,
}

#[wasm_bindgen(js_name = inputInfo)]
pub fn input_info(game: &str, rules: &str, input: &str) -> Result<Ts<InputInfo>, Refusal> {
    let solved = game::named(game)?.solve(input, rules)?;
    Ok(js(&InputInfo { notes: solved.notes, cases: solved.cases }))
}
