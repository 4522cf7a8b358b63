//! The student's functions, their blocks and their variables.

use super::dwarf::{Entry, Source};
use super::place::{VariablePlace, frame_local, place};
use super::sites::Site;
use super::types::{Types, VariableType};
use crate::runtime::WasmError;
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;

/// What the numbers mean that a program passes to its hooks. Its parts refer to each other by
/// index.
#[derive(Default, Serialize, Tsify)]
pub struct Outline {
    pub types: Vec<VariableType>,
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
}

#[derive(Serialize, Tsify)]
pub struct StudentFunction {
    name: String,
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
        Ok(Outline { types: reader.types.all, ..reader.outline })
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
                    let global = self.variable(&entry)?.filter(|global| global.place.is_some());
                    self.outline.globals.extend(global);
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
        self.outline.functions.push(StudentFunction { name, line, scope, frame, start, locals });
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

    /// Returns `None` for a variable that the compiler made up or optimised away.
    fn variable(&mut self, entry: &Entry<'a>) -> Result<Option<Variable>, WasmError> {
        let (source, name) = (self.source, self.source.name(entry));
        let is_this = name == "this" && source.is_artificial(entry);
        let is_kept = entry.attr_value(gimli::DW_AT_location).is_some();
        if name.is_empty()
            || name.starts_with("leitai_")
            || !is_kept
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
        Ok(Some(Variable { name, line, r#type, place: place(source, entry, self.types.frame) }))
    }
}
