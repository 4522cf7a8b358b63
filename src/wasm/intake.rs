//! Reads and writes files: encodings, zips and workbooks. Their libraries are large, so these calls
//! are in a wasm of their own, which the page starts when it is first given a file.

use super::{arguments, js};
use crate::base::refusal::Refusal;
use crate::base::text;
use crate::classroom::term::{self, TermAssignment, WorkbookWords};
use crate::classroom::{self, ClassFile, Flaw, Unpacker};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decoded {
    text: String,
    /// Its name for `encode`.
    encoding: String,
    has_bom: bool,
}

#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Result<Ts<Decoded>, Refusal> {
    let has_bom = encoding_rs::Encoding::for_bom(&bytes).is_some();
    let (text, encoding) = text::decode(bytes)?;
    Ok(js(&Decoded { text, encoding: encoding.name().into(), has_bom }))
}

#[wasm_bindgen]
pub fn encode(text: &str, encoding: &str, has_bom: bool) -> Option<Vec<u8>> {
    text::encode(text, encoding, has_bom)
}

/// Whether `unpack` has any use for the bytes of a file.
#[wasm_bindgen(js_name = wantsBytes)]
pub fn wants_bytes(path: &str, size: f64) -> bool {
    classroom::bytes_wanted(path, size as u64) == Ok(true)
}

/// Each of `contents` is a file's bytes, or its size if it was not read.
#[wasm_bindgen]
pub fn unpack(
    paths: Vec<String>,
    times: Vec<String>,
    contents: Vec<JsValue>,
) -> Result<Vec<Ts<ClassFile>>, Refusal> {
    let mut unpacker = Unpacker::default();
    for ((path, time), content) in paths.iter().zip(&times).zip(contents) {
        match content.as_f64().map(|size| classroom::bytes_wanted(path, size as u64)) {
            None => {
                unpacker.add(path, time, Ok(&content.unchecked_into::<Uint8Array>().to_vec()))?
            }
            Some(Ok(false)) => {}
            Some(unread) => unpacker.add(path, time, Err(unread.err().unwrap_or(Flaw::Damaged)))?,
        }
    }
    Ok(unpacker.finish().iter().map(js).collect())
}

#[wasm_bindgen(js_name = gradebookWorkbook)]
pub fn gradebook_workbook(
    list: &str,
    assignments: Vec<Ts<TermAssignment>>,
    words: Ts<WorkbookWords>,
) -> Result<Vec<u8>, Refusal> {
    let assignments: Vec<_> = assignments.into_iter().map(arguments).collect();
    term::gradebook_workbook(&classroom::read_class_list(list)?, &assignments, &arguments(words))
}
