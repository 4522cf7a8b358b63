use super::js;
use crate::homework::Subject;
use crate::refusal::Refusal;
use crate::settings::{Named, Setting, Settings};
use crate::{duel, iq};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A rules value in every form that the page shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesSheet {
    settings: Vec<Setting>,
    link: String,
    file: String,
    sample_holds: bool,
}

fn sheet<R: Settings>(link: &str, sample_holds: fn(&R) -> bool) -> Result<RulesSheet, Refusal> {
    let rules = R::from_link(link)?;
    let (link, file) = (rules.to_link(), rules.to_file());
    Ok(RulesSheet { settings: rules.settings(), link, file, sample_holds: sample_holds(&rules) })
}

#[wasm_bindgen(js_name = rulesSheet)]
pub fn rules_sheet(subject: &str, link: &str) -> Result<Ts<RulesSheet>, Refusal> {
    Ok(js(&match Subject::named("game", subject)? {
        Subject::Duel => sheet(link, duel::sample_holds)?,
        Subject::Iq => sheet(link, iq::sample_holds)?,
    }))
}

#[wasm_bindgen(js_name = rulesFromFile)]
pub fn rules_from_file(subject: &str, text: &str) -> Result<String, Refusal> {
    Ok(match Subject::named("game", subject)? {
        Subject::Duel => duel::Rules::from_file(text)?.to_link(),
        Subject::Iq => iq::Rules::from_file(text)?.to_link(),
    })
}

#[wasm_bindgen]
pub fn sample(game: &str) -> String {
    match game {
        "duel" => duel::SAMPLE,
        "iq" => iq::SAMPLE,
        _ => crate::zombies::SAMPLE,
    }
    .into()
}
