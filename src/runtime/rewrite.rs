//! Copies a program with new bodies for its functions, and with more exports.

use super::WasmError;
use super::layout::Layout;
use std::ops::Range;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, ExportKind, ExportSection, GlobalSection, GlobalType, Module,
    RawSection, ValType,
};
use wasmparser::{BinaryReader, CodeSectionReader, FunctionBody, Parser, Payload};

pub struct Rewrite<'a> {
    layout: &'a Layout<'a>,
    globals: Vec<ValType>,
    exports: Vec<(String, ExportKind, u32)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Rewrite { layout, globals: Vec::new(), exports: Vec::new() }
    }

    /// Adds and exports a global that starts at 0, and gives its index.
    pub fn add_global(&mut self, name: &str, kind: ValType) -> u32 {
        let index = self.layout.globals + self.globals.len() as u32;
        self.globals.push(kind);
        self.exports.push((name.into(), ExportKind::Global, index));
        index
    }

    pub fn export_function(&mut self, name: String, function: u32) {
        self.exports.push((name, ExportKind::Func, function));
    }

    /// `new_body` is given each function's index and body. DWARF is left out, since it no longer fits.
    /// Every program has globals and exports already, and so sections for them.
    pub fn finish(
        self,
        wasm: &[u8],
        mut new_body: impl FnMut(u32, FunctionBody) -> Result<Vec<u8>, WasmError>,
    ) -> Result<Vec<u8>, WasmError> {
        let mut module = Module::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::GlobalSection(section) => {
                    let mut globals = GlobalSection::new();
                    RoundtripReencoder.parse_global_section(&mut globals, section)?;
                    for &val_type in &self.globals {
                        let kind = GlobalType { val_type, mutable: true, shared: false };
                        globals.global(kind, &zero(val_type));
                    }
                    module.section(&globals);
                }
                Payload::ExportSection(section) => {
                    let mut exports = ExportSection::new();
                    RoundtripReencoder.parse_export_section(&mut exports, section)?;
                    for (name, kind, index) in &self.exports {
                        exports.export(name, *kind, *index);
                    }
                    module.section(&exports);
                }
                Payload::CodeSectionStart { unchecked_range: range, .. } => {
                    let reader = BinaryReader::new(part(wasm, range.clone()), range.start);
                    let mut code = CodeSection::new();
                    for body in CodeSectionReader::new(reader)? {
                        code.raw(&new_body(self.layout.imported + code.len(), body?)?);
                    }
                    module.section(&code);
                }
                Payload::CustomSection(section) if section.name().starts_with(".debug") => {}
                other => {
                    if let Some((id, range)) = other.as_section() {
                        module.section(&RawSection { id, data: part(wasm, range) });
                    }
                }
            }
        }
        Ok(module.finish())
    }
}

fn zero(kind: ValType) -> ConstExpr {
    match kind {
        ValType::I64 => ConstExpr::i64_const(0),
        ValType::F64 => ConstExpr::f64_const(0.0.into()),
        _ => ConstExpr::i32_const(0),
    }
}

pub fn part(bytes: &[u8], range: Range<u64>) -> &[u8] {
    &bytes[range.start as usize..range.end as usize]
}
