//! Makes a program keep its current line in a global, so that a crash has a line in any browser.

use super::DebugInfoError;
use super::dwarf::{Position, Source};
use super::global::add_global;
use std::collections::BTreeMap;
use std::ops::Range;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ExportKind, ExportSection, GlobalSection, InstructionSink, Module, RawSection,
};
use wasmparser::{BinaryReader, CodeSectionReader, FunctionBody, Parser, Payload};

/// The same program, exporting `line`: the last line of `file` that it reached. In a library's
/// code, that is the line that called it. Names and DWARF are left out.
pub fn mark_lines(wasm: &[u8], file: &str) -> Result<Vec<u8>, DebugInfoError> {
    let starts = Source::new(wasm, file)?.positions()?;
    let (mut module, mut global) = (Module::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::GlobalSection(section) => {
                let mut globals = GlobalSection::new();
                global = add_global(&mut globals, section, 0)?;
                module.section(&globals);
            }
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                RoundtripReencoder.parse_export_section(&mut exports, section)?;
                module.section(exports.export("line", ExportKind::Global, global));
            }
            Payload::CodeSectionStart { unchecked_range, .. } => {
                let (section, mut code) = (part(wasm, unchecked_range), CodeSection::new());
                for body in CodeSectionReader::new(BinaryReader::new(section, 0))? {
                    code.raw(&marked(section, &body?, &starts, global)?);
                }
                module.section(&code);
            }
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: part(wasm, range) });
                }
            }
        }
    }
    Ok(module.finish())
}

/// Inserts the line marks. A mark leaves the operand stack unchanged, so it may go anywhere.
fn marked(
    section: &[u8],
    body: &FunctionBody,
    starts: &BTreeMap<u64, Option<Position>>,
    global: u32,
) -> Result<Vec<u8>, DebugInfoError> {
    let first = body.get_operators_reader()?.original_position();
    let (mut bytes, mut copied, end) = (Vec::new(), body.range().start, body.range().end);
    for (&start, &position) in starts.range(first..end) {
        let Some(Position { line, .. }) = position else { continue };
        bytes.extend(part(section, copied..start));
        InstructionSink::new(&mut bytes).i32_const(line as i32).global_set(global);
        copied = start;
    }
    bytes.extend(part(section, copied..end));
    Ok(bytes)
}

fn part(bytes: &[u8], range: Range<u64>) -> &[u8] {
    &bytes[range.start as usize..range.end as usize]
}
