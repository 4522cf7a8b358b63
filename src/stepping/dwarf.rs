//! The DWARF of the student's own file.

use crate::runtime::WasmError;
use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian, SectionId, UnitOffset};
use std::collections::BTreeMap;
use wasmparser::{Parser, Payload};

pub type Bytes<'a> = EndianSlice<'a, LittleEndian>;
pub type Entry<'a> = gimli::DebuggingInformationEntry<Bytes<'a>>;

/// A position in the source. Both numbers count from 1, and the column is in bytes.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

pub struct Source<'a> {
    pub dwarf: gimli::Dwarf<Bytes<'a>>,
    pub unit: gimli::Unit<Bytes<'a>>,
    file: &'a str,
}

impl<'a> Source<'a> {
    pub fn new(wasm: &'a [u8], file: &'a str) -> Result<Self, WasmError> {
        let mut sections = BTreeMap::new();
        for payload in Parser::new(0).parse_all(wasm) {
            if let Payload::CustomSection(section) = payload? {
                sections.insert(section.name(), section.data());
            }
        }
        let dwarf = gimli::Dwarf::load(|id: SectionId| {
            let bytes = sections.get(id.name()).copied().unwrap_or_default();
            Ok::<_, WasmError>(EndianSlice::new(bytes, LittleEndian))
        })?;
        let mut headers = dwarf.units();
        while let Some(header) = headers.next()? {
            let unit = dwarf.unit(header)?;
            if unit.name.is_some_and(|name| name.slice() == file.as_bytes()) {
                return Ok(Source { dwarf, unit, file });
            }
        }
        Err(format!("no DWARF for {file}").into())
    }

    /// The source position of each run of instructions, by its start in the code section. The
    /// position is `None` for code that is not the student's.
    pub fn positions(&self) -> Result<BTreeMap<u64, Option<Position>>, WasmError> {
        let mut positions = BTreeMap::new();
        let mut rows = self.unit.line_program.clone().ok_or("no line table")?.rows();
        while let Some((_, row)) = rows.next_row()? {
            let line = row
                .line()
                .filter(|_| !row.end_sequence() && self.is_student_file(row.file_index()));
            let column = match row.column() {
                gimli::ColumnType::Column(column) => column.get() as u32,
                gimli::ColumnType::LeftEdge => 1,
            };
            let position = line.map(|line| Position { line: line.get() as u32, column });
            positions.insert(row.address(), position);
        }
        Ok(positions)
    }

    fn is_student_file(&self, file: u64) -> bool {
        let entry = self.unit.line_program.as_ref().and_then(|lines| lines.header().file(file));
        entry.and_then(|entry| self.text(entry.path_name())).is_some_and(|name| name == self.file)
    }

    fn text(&self, value: AttributeValue<Bytes<'a>>) -> Option<String> {
        Some(self.dwarf.attr_string(&self.unit, value).ok()?.to_string_lossy().into())
    }

    /// Looks in the declaration too, since a definition leaves out what its declaration states.
    pub fn attribute(&self, entry: &Entry<'a>, name: DwAt) -> Option<AttributeValue<Bytes<'a>>> {
        entry.attr_value(name).or_else(|| match entry.attr_value(gimli::DW_AT_specification)? {
            AttributeValue::UnitRef(offset) => self.attribute(&self.unit.entry(offset).ok()?, name),
            _ => None,
        })
    }

    pub fn number(&self, entry: &Entry<'a>, name: DwAt) -> Option<u32> {
        self.attribute(entry, name)?.udata_value()?.try_into().ok()
    }

    pub fn name(&self, entry: &Entry<'a>) -> String {
        let name = self.attribute(entry, gimli::DW_AT_name).and_then(|name| self.text(name));
        // A student's name that clashes with a header's is compiled with this suffix.
        name.unwrap_or_default().trim_end_matches('$').into()
    }

    pub fn follow(&self, entry: &Entry<'a>, name: DwAt) -> Option<Entry<'a>> {
        let AttributeValue::UnitRef(offset) = self.attribute(entry, name)? else { return None };
        self.unit.entry(offset).ok()
    }

    pub fn is_artificial(&self, entry: &Entry<'a>) -> bool {
        self.attribute(entry, gimli::DW_AT_artificial).is_some()
    }

    pub fn is_written(&self, entry: &Entry<'a>) -> bool {
        let file = self.attribute(entry, gimli::DW_AT_decl_file);
        matches!(file, Some(AttributeValue::FileIndex(file)) if self.is_student_file(file))
            && !self.is_artificial(entry)
    }

    /// The children of the entry at `offset`, or of the whole file if there is no offset.
    pub fn children(&self, offset: Option<UnitOffset>) -> Result<Vec<Entry<'a>>, WasmError> {
        let mut tree = self.unit.entries_tree(offset)?;
        let (mut children, mut found) = (tree.root()?.children(), Vec::new());
        while let Some(child) = children.next()? {
            found.push(child.entry().clone());
        }
        Ok(found)
    }
}
