//! Adds a wasm global to a program that is being rewritten.

use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, RoundtripReencoder};
use wasm_encoder::{ConstExpr, GlobalSection, GlobalType, ValType};
use wasmparser::GlobalSectionReader;

/// Copies `original` to `globals` with one more, and gives its index. Every program has the stack
/// pointer, so it has this section.
pub fn add_global(
    globals: &mut GlobalSection,
    original: GlobalSectionReader,
    first_value: i32,
) -> Result<u32, Error<Infallible>> {
    let index = original.count();
    RoundtripReencoder.parse_global_section(globals, original)?;
    let kind = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
    globals.global(kind, &ConstExpr::i32_const(first_value));
    Ok(index)
}
