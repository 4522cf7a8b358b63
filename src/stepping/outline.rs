//! The student's functions, their blocks and their variables.

use super::dwarf::{Entry, Source};
use super::place::{VariablePlace, frame_local, place};
use super::sites::Site;
use super::types::{Types, VariableType};
use crate::runtime::WasmError;
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;
use wasmparser::{FuncType, ValType};

/// What the numbers mean that a program passes to its hooks. Its parts refer to each other by
/// index.
#[derive(Default, Serialize, Tsify)]
pub struct Outline {
    pub types: Vec<VariableType>,
    /// The names of structs and their aliases.
    pub names: Vec<(String, usize)>,
    pub globals: Vec<Variable>,
    pub functions: Vec<StudentFunction>,
    pub scopes: Vec<Scope>,
    pub sites: Vec<Site>,
}

#[derive(Serialize, Tsify)]
pub struct Variable {
    name: String,
    /// The line from which the variable is in scope.
    line: u32,
    r#type: usize,
    place: Option<VariablePlace>,
    /// The low and the high half of a constant that has no place.
    bits: Option<[u32; 2]>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudentFunction {
    name: String,
    /// In C++ this has the types of its parameters.
    symbol: String,
    /// How many parameters it has in wasm.
    parameters: usize,
    /// The type that it returns.
    result: Option<usize>,
    /// Whether it leaves its result at the address that is its first parameter in wasm.
    returns_in_memory: bool,
    line: u32,
    scope: usize,
    /// The wasm local that holds its frame's address.
    pub frame: Option<u32>,
    /// Where its body starts in the code section.
    #[serde(skip)]
    pub start: u64,
    /// Every local on which a variable's address depends.
    #[serde(skip)]
    pub locals: Vec<u32>,
}

/// A function's body, or a block in it.
#[derive(Serialize, Tsify)]
pub struct Scope {
    parent: Option<usize>,
    variables: Vec<Variable>,
    #[serde(skip)]
    code: Vec<Range<u64>>,
}

impl Outline {
    /// Reads everything but the sites, which are added as the program is rewritten.
    pub fn read(source: &Source) -> Result<Outline, WasmError> {
        let mut reader = Reader { source, outline: Outline::default(), types: Types::default() };
        reader.namespace(None)?;
        Ok(Outline { types: reader.types.all, names: reader.types.names, ..reader.outline })
    }

    /// Clang often leaves out a struct that is passed or returned by value. The page finds it in the
    /// source, so a function that may have one holds each parameter that can be an address.
    pub fn add_signature(&mut self, index: usize, symbol: &str, signature: &FuncType) {
        let function = &mut self.functions[index];
        function.symbol = symbol.into();
        function.parameters = signature.params().len();
        function.returns_in_memory = function.result.is_some() && signature.results().is_empty();
        let variables = &self.scopes[function.scope].variables;
        if variables.iter().filter(|variable| variable.line == 0).count() < function.parameters {
            let addresses =
                (0..).zip(signature.params()).filter(|(_, kind)| **kind == ValType::I64);
            function.locals.extend(addresses.map(|(local, _)| local));
        }
    }

    /// The innermost scope that holds the instruction at `offset`.
    pub fn scope_at(&self, offset: u64) -> Option<usize> {
        self.scopes.iter().rposition(|scope| scope.code.iter().any(|code| code.contains(&offset)))
    }
}

struct Reader<'s, 'a> {
    source: &'s Source<'a>,
    outline: Outline,
    types: Types,
}

impl<'a> Reader<'_, 'a> {
    fn namespace(&mut self, namespace: Option<&Entry<'a>>) -> Result<(), WasmError> {
        for entry in self.source.children(namespace.map(Entry::offset))? {
            match entry.tag() {
                gimli::DW_TAG_namespace => self.namespace(Some(&entry))?,
                gimli::DW_TAG_subprogram if self.source.is_written(&entry) => {
                    self.function(&entry)?
                }
                gimli::DW_TAG_variable => {
                    let global = self.variable(&entry)?;
                    self.outline.globals.extend(global);
                }
                // A parameter that Clang has left out may be all that has this type.
                gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type | gimli::DW_TAG_typedef
                    if self.source.is_written(&entry)
                        || self.source.name(&entry).starts_with("pair<") =>
                {
                    self.types.index(self.source, &entry)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn function(&mut self, entry: &Entry<'a>) -> Result<(), WasmError> {
        let Some(gimli::AttributeValue::Addr(start)) = entry.attr_value(gimli::DW_AT_low_pc) else {
            return Ok(());
        };
        let (scope, frame) = (self.outline.scopes.len(), frame_local(self.source, entry));
        self.types.frame = frame;
        self.scope(entry, None)?;
        let variables = self.outline.scopes[scope..].iter().flat_map(|scope| &scope.variables);
        let locals =
            variables.filter_map(|variable| variable.place.as_ref()?.local).chain(frame).collect();
        let line = self.source.number(entry, gimli::DW_AT_decl_line).unwrap_or(1);
        let name = self.source.name(entry);
        let result = self.source.follow(entry, gimli::DW_AT_type);
        let result = result.map(|result| self.types.index(self.source, &result)).transpose()?;
        self.outline.functions.push(StudentFunction {
            name,
            line,
            scope,
            frame,
            start,
            locals,
            result,
            ..Default::default()
        });
        Ok(())
    }

    fn scope(&mut self, entry: &Entry<'a>, parent: Option<usize>) -> Result<(), WasmError> {
        let (index, mut code) = (self.outline.scopes.len(), Vec::new());
        let mut ranges = self.source.dwarf.die_ranges(&self.source.unit, entry)?;
        while let Some(range) = ranges.next()? {
            code.push(range.begin..range.end);
        }
        self.outline.scopes.push(Scope { parent, variables: Vec::new(), code });
        for child in self.source.children(Some(entry.offset()))? {
            match child.tag() {
                gimli::DW_TAG_lexical_block => self.scope(&child, Some(index))?,
                gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter => {
                    let variable = self.variable(&child)?;
                    self.outline.scopes[index].variables.extend(variable);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Returns `None` for a variable that the compiler made up, or that is defined elsewhere.
    fn variable(&mut self, entry: &Entry<'a>) -> Result<Option<Variable>, WasmError> {
        let (source, name) = (self.source, self.source.name(entry));
        let is_this = name == "this" && source.is_artificial(entry);
        if name.is_empty()
            || name.starts_with("leitai_")
            || entry.attr_value(gimli::DW_AT_declaration).is_some()
            || !(is_this || source.is_written(entry))
        {
            return Ok(None);
        }
        let mut r#type = self.types.of(source, entry)?;
        if let (true, &VariableType::Pointer { size, to }) = (is_this, &self.types.all[r#type]) {
            r#type = self.types.add(VariableType::Reference { size, to });
        }
        let is_parameter = entry.tag() == gimli::DW_TAG_formal_parameter;
        let line =
            source.number(entry, gimli::DW_AT_decl_line).filter(|_| !is_parameter).unwrap_or(0);
        let constant = entry.attr_value(gimli::DW_AT_const_value);
        let bits = constant.and_then(|value| {
            value.udata_value().or(value.sdata_value().map(|value| value as u64))
        });
        let bits = bits.map(|bits| [bits as u32, (bits >> 32) as u32]);
        Ok(Some(Variable {
            name,
            line,
            r#type,
            place: place(source, entry, self.types.frame),
            bits,
        }))
    }
}
