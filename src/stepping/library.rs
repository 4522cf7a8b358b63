//! The classes of libc++ whose contents can be shown. www/runners/c/containers.ts walks them.

use super::dwarf::{Entry, Source};
use super::types::{POINTER_BYTES, StructField, Types, VariableType, other};
use crate::runtime::WasmError;
use serde::Serialize;
use tsify::Tsify;

/// How a container keeps its items.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Storage {
    Vector,
    Deque,
    List,
    Tree,
    Hash,
}

impl Storage {
    fn of(class: &str) -> Option<Storage> {
        Some(match class {
            "vector" => Storage::Vector,
            "deque" => Storage::Deque,
            "list" => Storage::List,
            "map" | "multimap" | "set" | "multiset" => Storage::Tree,
            _ if class.starts_with("unordered_") => Storage::Hash,
            _ => return None,
        })
    }

    /// What a node holds before its item.
    fn node_header_bytes(self) -> u32 {
        match self {
            Storage::Vector | Storage::Deque => 0,
            Storage::List | Storage::Hash => 2 * POINTER_BYTES,
            Storage::Tree => 3 * POINTER_BYTES + 1,
        }
    }
}

/// A string or a `vector<bool>`.
const SEQUENCE_BYTES: u32 = 3 * POINTER_BYTES;
const NODE_ITERATORS: [&str; 10] = [
    "__map_iterator",
    "__map_const_iterator",
    "__tree_const_iterator",
    "__tree_iterator",
    "__hash_map_iterator",
    "__hash_map_const_iterator",
    "__hash_const_iterator",
    "__hash_iterator",
    "__list_iterator",
    "__list_const_iterator",
];

type Class = Result<Option<VariableType>, WasmError>;

impl Types {
    pub fn library_class<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
        name: &str,
        size: u32,
    ) -> Class {
        let class = name.split('<').next().unwrap_or(name);
        let member = children(source, entry, gimli::DW_TAG_member)?.into_iter().next();
        let inner = member.and_then(|member| resolved(source, &member));
        Ok(match (class, inner) {
            _ if name.starts_with("basic_string<char,") => {
                Some(VariableType::String { size: SEQUENCE_BYTES })
            }
            _ if name.starts_with("vector<bool,") => {
                Some(VariableType::Bits { size: SEQUENCE_BYTES })
            }
            _ if NODE_ITERATORS.contains(&class) => Some(VariableType::NodeIterator { size }),
            ("array", Some(items)) => Some(self.read(source, &items)?),
            ("__wrap_iter", Some(pointer)) => {
                Some(VariableType::Iterator { size, to: self.of(source, &pointer)? })
            }
            ("tuple", Some(leaves)) => self.tuple(source, &leaves, size)?,
            ("queue" | "stack" | "priority_queue", Some(inner)) => {
                match self.read(source, &inner)? {
                    VariableType::Container { storage, item, offset, .. } => {
                        Some(VariableType::Container {
                            size,
                            name: class.into(),
                            storage,
                            item,
                            offset,
                        })
                    }
                    _ => None,
                }
            }
            _ if class.starts_with("__") => {
                Some(other(if class.contains("iter") { "iterator" } else { "" }, size))
            }
            _ => self.container(source, entry, class, size)?,
        })
    }

    fn tuple<'a>(&mut self, source: &Source<'a>, leaves: &Entry<'a>, size: u32) -> Class {
        let mut fields = Vec::new();
        for base in children(source, leaves, gimli::DW_TAG_inheritance)? {
            let Some(leaf) = resolved(source, &base) else { return Ok(None) };
            let [value] = &children(source, &leaf, gimli::DW_TAG_member)?[..] else {
                return Ok(None);
            };
            let offset = source.number(&base, gimli::DW_AT_data_member_location).unwrap_or(0);
            fields.push(StructField {
                name: String::new(),
                offset,
                r#type: self.of(source, value)?,
            });
        }
        Ok((!fields.is_empty()).then_some(VariableType::Struct { size, fields }))
    }

    /// A node's own type is often left out of the DWARF, so its layout is worked out here.
    fn container<'a>(
        &mut self,
        source: &Source<'a>,
        entry: &Entry<'a>,
        class: &str,
        size: u32,
    ) -> Class {
        let Some(storage) = Storage::of(class) else { return Ok(None) };
        let arguments = children(source, entry, gimli::DW_TAG_template_type_parameter)?;
        let [first, second, ..] = &arguments[..] else { return Ok(None) };
        let (mut item, mut aligned) = (self.of(source, first)?, alignment(source, first)?);
        if class.ends_with("map") {
            let (Some(key_bytes), Some(value_bytes)) =
                (bytes(source, first), bytes(source, second))
            else {
                return Ok(None);
            };
            let value_alignment = alignment(source, second)?;
            let offset = key_bytes.next_multiple_of(value_alignment);
            let fields = vec![
                StructField { name: "first".into(), offset: 0, r#type: item },
                StructField { name: "second".into(), offset, r#type: self.of(source, second)? },
            ];
            aligned = aligned.max(value_alignment);
            item = self.add(VariableType::Struct {
                size: (offset + value_bytes).next_multiple_of(aligned),
                fields,
            });
        }
        let offset = storage.node_header_bytes().next_multiple_of(aligned);
        Ok(Some(VariableType::Container { size, name: class.into(), storage, item, offset }))
    }
}

/// A class's children of one kind, without its static members.
fn children<'a>(
    source: &Source<'a>,
    class: &Entry<'a>,
    tag: gimli::DwTag,
) -> Result<Vec<Entry<'a>>, WasmError> {
    let mut children = source.children(Some(class.offset()))?;
    children
        .retain(|child| child.tag() == tag && child.attr_value(gimli::DW_AT_declaration).is_none());
    Ok(children)
}

/// The type of `owner`, past any aliases.
fn resolved<'a>(source: &Source<'a>, owner: &Entry<'a>) -> Option<Entry<'a>> {
    let entry = source.follow(owner, gimli::DW_AT_type)?;
    match entry.tag() {
        gimli::DW_TAG_typedef | gimli::DW_TAG_const_type | gimli::DW_TAG_volatile_type => {
            resolved(source, &entry)
        }
        _ => Some(entry),
    }
}

fn bytes<'a>(source: &Source<'a>, owner: &Entry<'a>) -> Option<u32> {
    let entry = resolved(source, owner)?;
    match entry.tag() {
        gimli::DW_TAG_pointer_type => Some(POINTER_BYTES),
        _ if source.name(&entry).starts_with("basic_string<") => Some(SEQUENCE_BYTES),
        _ => source.number(&entry, gimli::DW_AT_byte_size),
    }
}

fn alignment<'a>(source: &Source<'a>, owner: &Entry<'a>) -> Result<u32, WasmError> {
    let Some(entry) = resolved(source, owner) else { return Ok(1) };
    let size = source.number(&entry, gimli::DW_AT_byte_size);
    Ok(match entry.tag() {
        gimli::DW_TAG_array_type => alignment(source, &entry)?,
        gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type | gimli::DW_TAG_union_type
            if size.is_some() =>
        {
            let mut largest = source.number(&entry, gimli::DW_AT_alignment).unwrap_or(1);
            for tag in [gimli::DW_TAG_member, gimli::DW_TAG_inheritance] {
                for part in children(source, &entry, tag)? {
                    largest = largest.max(alignment(source, &part)?);
                }
            }
            largest
        }
        _ => size.unwrap_or(POINTER_BYTES).max(1),
    })
}
