//! The types of the student's variables, as far as their values can be shown.

use super::dwarf::{Entry, Source};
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
    Vector {
        size: u32,
        item: usize,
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
    name: String,
    offset: u32,
    r#type: usize,
}

const POINTER_BYTES: u32 = 8;
/// A string or a vector of libc++'s.
const CONTAINER_BYTES: u32 = 3 * POINTER_BYTES;

#[derive(Default)]
pub struct Types {
    pub all: Vec<VariableType>,
    known: HashMap<UnitOffset, usize>,
    /// The frame's local in the function that is being read.
    pub frame: Option<u32>,
}

/// A type whose values cannot be shown, named without its template arguments.
fn other(name: &str, size: u32) -> VariableType {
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
        let transparent = [
            gimli::DW_TAG_typedef,
            gimli::DW_TAG_const_type,
            gimli::DW_TAG_volatile_type,
            gimli::DW_TAG_restrict_type,
        ];
        if transparent.contains(&entry.tag()) {
            return self.of(source, &entry);
        }
        if let Some(&known) = self.known.get(&entry.offset()) {
            return Ok(known);
        }
        // The index is reserved before the type is read, since a struct may point to its own type.
        let index = self.add(other("", 0));
        self.known.insert(entry.offset(), index);
        self.all[index] = self.read(source, &entry)?;
        Ok(index)
    }

    fn read<'a>(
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

    /// Reads a class. Of the library's classes, only a few known by name show their contents.
    fn class<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
        name: &str,
        size: u32,
    ) -> Result<VariableType, WasmError> {
        let is_library = |start: &str| !source.is_written(entry) && name.starts_with(start);
        let children = source.children(Some(entry.offset()))?;
        let first = |tag| children.iter().find(|child| child.tag() == tag);
        if is_library("basic_string<char,") {
            return Ok(VariableType::String { size: CONTAINER_BYTES });
        } else if is_library("vector<bool,") {
            return Ok(VariableType::Bits { size: CONTAINER_BYTES });
        } else if let Some(item) =
            first(gimli::DW_TAG_template_type_parameter).filter(|_| is_library("vector<"))
        {
            return Ok(VariableType::Vector { size, item: self.of(source, item)? });
        } else if let Some(items) = first(gimli::DW_TAG_member).filter(|_| is_library("array<")) {
            let array = source.follow(items, gimli::DW_AT_type);
            return array.map_or(Ok(other(name, size)), |array| self.read(source, &array));
        } else if size == 0 || !(source.is_written(entry) || is_library("pair<")) {
            return Ok(other(name, size));
        }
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
