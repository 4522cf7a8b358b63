//! A class's marks.

use super::{arguments, js};
use crate::classroom::gradebook::{self, Class, Gradebook, Policy};
use crate::judge::Mark;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// By a file's index.
#[derive(Deserialize, Tsify)]
pub struct Marks(Vec<Option<Mark>>);

#[wasm_bindgen]
pub fn gradebook(students: Ts<Class>, policy: Ts<Policy>, marks: Ts<Marks>) -> Ts<Gradebook> {
    js(&gradebook::gradebook(&arguments(students), &arguments(policy), &arguments(marks).0))
}
