//! Where a variable lies in the program's memory.

use super::dwarf::{Bytes, Entry, Source};
use gimli::{AttributeValue, Expression, Operation};
use serde::Serialize;
use tsify::Tsify;

/// The address is the local's value, or 0, plus the first offset. Each further offset is added to
/// the pointer that lies at the address so far.
#[derive(Clone, Serialize, Tsify)]
pub struct VariablePlace {
    /// A wasm local of the function's.
    pub local: Option<u32>,
    pub offsets: Vec<i32>,
}

/// The linker gives this address to what the program never uses.
const DISCARDED: u64 = u32::MAX as u64 - 1;

fn operations<'a>(
    source: &Source<'a>,
    code: Expression<Bytes<'a>>,
) -> Option<Vec<Operation<Bytes<'a>>>> {
    let (mut reader, mut all) = (code.operations(source.unit.encoding()), Vec::new());
    while let Some(operation) = reader.next().ok()? {
        all.push(operation);
    }
    Some(all)
}

/// The local that holds the address of a function's frame.
pub fn frame_local<'a>(source: &Source<'a>, function: &Entry<'a>) -> Option<u32> {
    let code = function.attr_value(gimli::DW_AT_frame_base)?.exprloc_value()?;
    match operations(source, code)?[..] {
        [Operation::WasmLocal { index }, Operation::StackValue] => Some(index),
        _ => None,
    }
}

/// The variable's location, or `None` if it is not simply in memory.
pub fn place<'a>(
    source: &Source<'a>,
    variable: &Entry<'a>,
    frame: Option<u32>,
) -> Option<VariablePlace> {
    let code = match variable.attr_value(gimli::DW_AT_location)? {
        AttributeValue::Exprloc(code) => code,
        list => {
            let mut ranges = source.dwarf.attr_locations(&source.unit, list).ok()??;
            let first = ranges.next().ok()??.data;
            while let Some(other) = ranges.next().ok()? {
                (other.data == first).then_some(())?;
            }
            first
        }
    };
    let operations = operations(source, code)?;
    let (local, offset) = match *operations.first()? {
        Operation::Address { address } if address < DISCARDED => (None, address as i32),
        Operation::FrameOffset { offset } => (Some(frame?), offset as i32),
        Operation::WasmLocal { index } => (Some(index), 0),
        _ => return None,
    };
    let mut offsets = vec![offset];
    for operation in &operations[1..] {
        match *operation {
            Operation::Deref { .. } => offsets.push(0),
            Operation::PlusConstant { value } => *offsets.last_mut()? += value as i32,
            _ => return None,
        }
    }
    Some(VariablePlace { local, offsets })
}
