//! Finds the programs that are too alike.

use crate::classroom::{self, ComparedProgram, Likeness};
use crate::wasm::{arguments, js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// `programs` has one for each student. The most alike come first.
#[wasm_bindgen(js_name = findCopies)]
pub fn find_copies(game: &str, programs: Vec<Ts<ComparedProgram>>) -> Vec<Ts<Likeness>> {
    let programs: Vec<_> = programs.into_iter().map(arguments).collect();
    classroom::find_copies(game, &programs).iter().map(js).collect()
}
