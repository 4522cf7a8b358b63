//! The boundary with the page: few calls, plain data, and a [`Refusal`] as the only thing thrown.
//!
//! Numbers from a link cross as text, because integer arguments wrap silently.

mod duel;
mod homework;
mod iq;
mod rules;
mod text;
mod zombies;

use crate::refusal::Refusal;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        serde_wasm_bindgen::to_value(&refusal).unwrap_or_else(JsValue::from)
    }
}

/// Our types hold nothing that JavaScript cannot, so this cannot fail.
fn js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from))
}
