//! The core's small rules about text.

use crate::base::quiz::Quiz;
use crate::base::refusal::{Refusal, count};
use crate::base::{csv, random, text};
use crate::classroom;
use js_sys::JsString;
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// A JavaScript string as a stream that fails on anything but ASCII. A large text is then never
/// copied whole, which is slow, nor held in our memory, which cannot shrink.
pub struct AsciiStream<'a> {
    text: &'a JsString,
    at: u32,
    encoder: TextEncoder,
}

impl<'a> AsciiStream<'a> {
    pub fn new(text: &'a JsString) -> Self {
        AsciiStream { text, at: 0, encoder: TextEncoder::new() }
    }
}

impl io::Read for AsciiStream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.text.substring(self.at, self.at + count(buffer.len()));
        let length = piece.length();
        self.at += length;
        // With a byte for each character, only ASCII fits.
        let fitted =
            self.encoder.encode_into(&piece, &mut buffer[..length as usize]).read() == length;
        if fitted { Ok(length as usize) } else { Err(io::ErrorKind::InvalidData.into()) }
    }
}

/// Refuses an input file by its size; or, if `small`, a link, rules file, lesson or hand-in.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64, small: bool) -> Result<(), Refusal> {
    text::check_size(bytes as u64, if small { text::MIB } else { text::INPUT_LIMIT })
}

#[wasm_bindgen(js_name = numberIn)]
pub fn number_in(name: &str, text: &str, min: u32, max: u32) -> Result<u32, Refusal> {
    text::number_in(name, text, min, max)
}

#[wasm_bindgen(js_name = contentKey)]
pub fn content_key(bytes: &[u8]) -> String {
    format!("{:x}-{:x}", bytes.len(), random::hash(bytes))
}

#[wasm_bindgen(js_name = csvRow)]
pub fn csv_row(cells: Vec<String>) -> String {
    csv::row(&cells)
}

#[wasm_bindgen]
pub fn accepts(right: Vec<String>, guess: &str) -> bool {
    Quiz::accepts(&right, guess)
}

#[wasm_bindgen(js_name = handInName)]
pub fn hand_in_name(number: &str) -> Option<String> {
    classroom::hand_in_name(number)
}
