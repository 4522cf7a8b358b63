//! Which instructions begin the student's lines, from the program's DWARF.

use super::Unreadable;
use gimli::{Dwarf, EndianSlice, LittleEndian, SectionId};
use std::collections::BTreeMap;
use wasmparser::{Parser, Payload};

type Bytes<'a> = EndianSlice<'a, LittleEndian>;

fn dwarf(wasm: &[u8]) -> Result<Dwarf<Bytes<'_>>, Unreadable> {
    let mut sections = BTreeMap::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CustomSection(section) = payload? {
            sections.insert(section.name(), section.data());
        }
    }
    Dwarf::load(|id: SectionId| {
        Ok(EndianSlice::new(sections.get(id.name()).copied().unwrap_or_default(), LittleEndian))
    })
}

/// The lines of `file`, by where their instructions start, counted from the code section's start.
pub fn line_starts(wasm: &[u8], file: &str) -> Result<BTreeMap<u64, u32>, Unreadable> {
    let dwarf = dwarf(wasm)?;
    let (mut starts, mut headers) = (BTreeMap::new(), dwarf.units());
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        let Some(mut rows) = unit.line_program.clone().map(|program| program.rows()) else {
            continue;
        };
        while let Some((header, row)) = rows.next_row()? {
            let (Some(line), Some(entry)) = (row.line(), row.file(header)) else { continue };
            let name = dwarf.attr_string(&unit, entry.path_name())?;
            if name.slice() == file.as_bytes() && !row.end_sequence() {
                starts.insert(row.address(), line.get() as u32);
            }
        }
    }
    Ok(starts)
}
