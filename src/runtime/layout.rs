//! What must be known of a whole program before any of it is rewritten.

use super::WasmError;
use std::collections::BTreeMap;
use wasm_encoder::ValType;
use wasm_encoder::reencode::{Error, Reencode, RoundtripReencoder};
use wasmparser::{FuncType, FunctionBody, KnownCustom, Name, Parser, Payload, TypeRef};

#[derive(Default)]
pub struct Layout<'a> {
    pub types: Vec<FuncType>,
    /// Each function's type. The imported functions come first.
    functions: Vec<u32>,
    pub imported: u32,
    pub globals: u32,
    pub has_64_bit_memory: bool,
    pub code_start: u64,
    imports: BTreeMap<&'a str, u32>,
    names: BTreeMap<u32, &'a str>,
}

impl<'a> Layout<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self, WasmError> {
        let mut layout = Layout::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    layout.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        layout.add_import(import?);
                    }
                }
                Payload::FunctionSection(functions) => {
                    for signature in functions {
                        layout.functions.push(signature?);
                    }
                }
                Payload::MemorySection(memories) => {
                    layout.has_64_bit_memory = memories.into_iter().flatten().any(|m| m.memory64)
                }
                Payload::GlobalSection(globals) => layout.globals += globals.count(),
                Payload::CodeSectionStart { unchecked_range, .. } => {
                    layout.code_start = unchecked_range.start
                }
                Payload::CustomSection(section) => layout.read_names(section.as_known())?,
                _ => {}
            }
        }
        Ok(layout)
    }

    fn add_import(&mut self, import: wasmparser::Import<'a>) {
        match import.ty {
            TypeRef::Func(signature) => {
                self.imports.insert(import.name, self.imported);
                self.functions.push(signature);
                self.imported += 1;
            }
            TypeRef::Global(_) => self.globals += 1,
            _ => {}
        }
    }

    fn read_names(&mut self, section: KnownCustom<'a>) -> Result<(), WasmError> {
        let KnownCustom::Name(parts) = section else { return Ok(()) };
        for part in parts {
            let Name::Function(names) = part? else { continue };
            for naming in names {
                let naming = naming?;
                self.names.insert(naming.index, naming.name);
            }
        }
        Ok(())
    }

    pub fn name(&self, function: u32) -> &str {
        self.names.get(&function).copied().unwrap_or("")
    }

    pub fn import(&self, name: &str) -> Result<u32, WasmError> {
        Ok(*self.imports.get(name).ok_or_else(|| format!("the program does not import {name}"))?)
    }

    pub fn signature(&self, function: u32) -> &FuncType {
        &self.types[self.functions[function as usize] as usize]
    }

    pub fn parameters(&self, function: u32) -> u32 {
        self.signature(function).params().len() as u32
    }

    /// The locals of a function's body with `added` after them, and the index of the first of those.
    pub fn locals_with(
        &self,
        function: u32,
        body: &FunctionBody,
        added: &[ValType],
    ) -> Result<(Vec<(u32, ValType)>, u32), Error> {
        let mut locals = locals_of(body)?;
        let first = self.parameters(function) + locals.iter().map(|(count, _)| count).sum::<u32>();
        locals.extend(added.iter().map(|&kind| (1, kind)));
        Ok((locals, first))
    }
}

/// Each group of a function's locals: how many, and their type.
fn locals_of(body: &FunctionBody) -> Result<Vec<(u32, ValType)>, Error> {
    let groups = body.get_locals_reader()?.into_iter();
    groups.map(|group| Ok((group.clone()?.0, RoundtripReencoder.val_type(group?.1)?))).collect()
}
