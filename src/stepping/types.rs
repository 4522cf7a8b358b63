//! The types of the student's variables, as far as their values can be shown.

use super::dwarf::{Entry, Source};
use super::library::Storage;
use super::place::{VariablePlace, place};
use crate::runtime::WasmError;
use gimli::{AttributeValue, UnitOffset};
use serde::Serialize;
use std::collections::HashMap;
use tsify::Tsify;

/// A variable's type. Types refer to each other by index in [`Types::all`]. Sizes are in bytes.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum VariableType {
    Integer {
        size: u32,
        is_signed: bool,
    },
    Float {
        size: u32,
    },
    Bool {
        size: u32,
    },
    Char {
        size: u32,
    },
    Enum {
        size: u32,
        names: Vec<(i32, String)>,
    },
    Pointer {
        size: u32,
        to: usize,
    },
    Reference {
        size: u32,
        to: usize,
    },
    Array {
        item: usize,
        length: ArrayLength,
    },
    Struct {
        size: u32,
        fields: Vec<StructField>,
    },
    String {
        size: u32,
    },
    /// `name` is the library's, such as `stack`. A node's item lies at `offset`.
    Container {
        size: u32,
        name: String,
        storage: Storage,
        item: usize,
        offset: u32,
    },
    /// An iterator of a vector or a string.
    Iterator {
        size: u32,
        to: usize,
    },
    /// An iterator of a container that keeps its items in nodes.
    NodeIterator {
        size: u32,
    },
    /// `vector<bool>`.
    Bits {
        size: u32,
    },
    Other {
        size: u32,
        name: String,
    },
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ArrayLength {
    Fixed(u32),
    /// As in `int a[n]`.
    Stored(VariablePlace),
}

#[derive(Clone, Serialize, Tsify)]
pub struct StructField {
    /// A tuple's are empty.
    pub name: String,
    pub offset: u32,
    pub r#type: usize,
}

pub const POINTER_BYTES: u32 = 8;

#[derive(Default)]
pub struct Types {
    pub all: Vec<VariableType>,
    pub names: Vec<(String, usize)>,
    known: HashMap<UnitOffset, usize>,
    /// The frame's local in the function that is being read.
    pub frame: Option<u32>,
}

/// A type whose values cannot be shown, named without its template arguments.
pub fn other(name: &str, size: u32) -> VariableType {
    let name = name.split('<').next().unwrap_or(name).trim_start_matches("basic_");
    VariableType::Other { size, name: name.into() }
}

impl Types {
    pub fn add(&mut self, r#type: VariableType) -> usize {
        self.all.push(r#type);
        self.all.len() - 1
    }

    /// The type of a variable, a field or a pointer's target.
    pub fn of<'a>(&mut self, source: &Source<'a>, owner: &Entry<'a>) -> Result<usize, WasmError> {
        let Some(entry) = source.follow(owner, gimli::DW_AT_type) else {
            return Ok(self.add(other("void", 0)));
        };
        self.index(source, &entry)
    }

    /// The index of the type that `entry` describes.
    pub fn index<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
    ) -> Result<usize, WasmError> {
        if let Some(&known) = self.known.get(&entry.offset()) {
            return Ok(known);
        }
        let transparent = [
            gimli::DW_TAG_typedef,
            gimli::DW_TAG_const_type,
            gimli::DW_TAG_volatile_type,
            gimli::DW_TAG_restrict_type,
        ];
        let is_alias = transparent.contains(&entry.tag());
        // The index is reserved before the type is read, since a struct may point to its own type.
        let index = if is_alias { self.of(source, entry)? } else { self.add(other("", 0)) };
        self.known.insert(entry.offset(), index);
        if !is_alias {
            self.all[index] = self.read(source, entry)?;
        }
        let name = source.name(entry);
        if !name.is_empty() && (source.is_written(entry) || name.contains('<')) {
            self.names.push((name, index));
        }
        Ok(index)
    }

    pub fn read<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
    ) -> Result<VariableType, WasmError> {
        let (name, size) = (source.name(entry), source.number(entry, gimli::DW_AT_byte_size));
        let size = size.unwrap_or(0);
        Ok(match entry.tag() {
            gimli::DW_TAG_base_type => basic(entry, &name, size),
            gimli::DW_TAG_pointer_type => {
                VariableType::Pointer { size: POINTER_BYTES, to: self.of(source, entry)? }
            }
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                VariableType::Reference { size: POINTER_BYTES, to: self.of(source, entry)? }
            }
            gimli::DW_TAG_enumeration_type if size <= 4 => {
                let named = |constant: &Entry<'a>| {
                    let value = constant.attr_value(gimli::DW_AT_const_value)?.sdata_value()?;
                    Some((value.try_into().ok()?, source.name(constant)))
                };
                let constants = source.children(Some(entry.offset()))?;
                VariableType::Enum { size, names: constants.iter().filter_map(named).collect() }
            }
            gimli::DW_TAG_array_type => self.array(source, entry)?,
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => {
                self.class(source, entry, &name, size)?
            }
            gimli::DW_TAG_union_type => other("union", size),
            _ => other(&name, size),
        })
    }

    fn array<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
    ) -> Result<VariableType, WasmError> {
        let (mut item, mut array) = (self.of(source, entry)?, None);
        for dimension in source.children(Some(entry.offset()))?.iter().rev() {
            let stored = source.follow(dimension, gimli::DW_AT_count);
            let stored = stored.and_then(|count| place(source, &count, self.frame));
            let fixed = source.number(dimension, gimli::DW_AT_count).map(ArrayLength::Fixed);
            let Some(length) = stored.map(ArrayLength::Stored).or(fixed) else {
                return Ok(other("", 0));
            };
            item = array.map_or(item, |inner| self.add(inner));
            array = Some(VariableType::Array { item, length });
        }
        Ok(array.unwrap_or_else(|| other("", 0)))
    }

    /// Reads a class. Of the library's classes, only those known by name show their contents.
    fn class<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
        name: &str,
        size: u32,
    ) -> Result<VariableType, WasmError> {
        if !source.is_written(entry) && !name.starts_with("pair<") {
            return Ok(self.library_class(source, entry, name, size)?.unwrap_or(other(name, size)));
        } else if size == 0 {
            return Ok(other(name, size));
        }
        let children = source.children(Some(entry.offset()))?;
        let mut fields = Vec::new();
        for child in &children {
            fields.extend(self.fields(source, child)?);
        }
        Ok(VariableType::Struct { size, fields })
    }

    /// What one member or base class adds to a struct.
    fn fields<'a>(
        &mut self,
        source: &Source<'a>,
        member: &Entry<'a>,
    ) -> Result<Vec<StructField>, WasmError> {
        let name = source.name(member);
        if member.attr_value(gimli::DW_AT_bit_size).is_some() {
            return Ok(vec![StructField { name, offset: 0, r#type: self.add(other("", 0)) }]);
        }
        let offset = source.number(member, gimli::DW_AT_data_member_location);
        let Some(offset) = offset.filter(|_| !source.is_artificial(member)) else {
            return Ok(Vec::new());
        };
        let r#type = self.of(source, member)?;
        Ok(match &self.all[r#type] {
            VariableType::Struct { fields, .. } if name.is_empty() => {
                let moved = |field: &StructField| StructField {
                    offset: offset + field.offset,
                    ..field.clone()
                };
                fields.iter().map(moved).collect()
            }
            _ => vec![StructField { name, offset, r#type }],
        })
    }
}

fn basic(entry: &Entry, name: &str, size: u32) -> VariableType {
    let Some(AttributeValue::Encoding(encoding)) = entry.attr_value(gimli::DW_AT_encoding) else {
        return other(name, size);
    };
    match encoding {
        _ if name == "char" => VariableType::Char { size },
        gimli::DW_ATE_boolean => VariableType::Bool { size },
        gimli::DW_ATE_float if size <= 8 => VariableType::Float { size },
        gimli::DW_ATE_signed | gimli::DW_ATE_signed_char => {
            VariableType::Integer { size, is_signed: true }
        }
        gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char => {
            VariableType::Integer { size, is_signed: false }
        }
        _ => other(name, size),
    }
}
