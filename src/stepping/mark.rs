//! Makes a program keep its current line in a global, so that a crash has a line in any browser.

use super::dwarf::Source;
use super::sites::Lines;
use crate::runtime::WasmError;
use crate::runtime::layout::Layout;
use crate::runtime::rewrite::{Rewrite, part};
use wasm_encoder::{InstructionSink, ValType};

/// The same program, exporting `line`: the last line of `file` that it reached. In a library's
/// code, that is the line that called it. Given the file's `text`, a closing brace does not count, so
/// that after a call the line is that of its `return`.
pub fn mark_lines(wasm: &[u8], file: &str, text: Option<&str>) -> Result<Vec<u8>, WasmError> {
    let lines = Lines::new(text.unwrap_or_default());
    let (starts, layout) = (Source::new(wasm, file)?.positions()?, Layout::read(wasm)?);
    let mut rewrite = Rewrite::new(&layout);
    let global = rewrite.add_global("line", ValType::I32);
    // A mark leaves the operand stack unchanged, so it may go anywhere.
    rewrite.finish(wasm, |_, body| {
        let first = body.get_operators_reader()?.original_position();
        let (mut bytes, mut copied, end) = (Vec::new(), body.range().start, body.range().end);
        for (start, position) in starts.range(first - layout.code_start..end - layout.code_start) {
            let Some(at) = position.filter(|&at| !lines.is_closing(at)) else { continue };
            bytes.extend(part(wasm, copied..layout.code_start + start));
            InstructionSink::new(&mut bytes).i32_const(at.line as i32).global_set(global);
            copied = layout.code_start + start;
        }
        bytes.extend(part(wasm, copied..end));
        Ok(bytes)
    })
}
