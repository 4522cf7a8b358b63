//! The boundary with the page: few calls, plain data, and a [`Refusal`] as the only thing thrown.
//!
//! An integer argument wraps silently, so a number that someone typed crosses only after `numberIn`.

#[cfg(feature = "intake")]
mod intake;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "page")]
mod page;

use crate::base::refusal::Refusal;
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

/// Named arguments. The type checker holds the page to their shape, so a misfit is our own fault.
fn arguments<T: Tsify + serde::de::DeserializeOwned>(value: Ts<T>) -> T {
    serde_wasm_bindgen::from_value(value.js_value()).expect("the page passes the declared type")
}
