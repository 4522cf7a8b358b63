//! The instructions that read and write memory.

use wasm_encoder::{MemArg, MemArgTarget, ValType};
use wasmparser::Operator;

/// A rewritten function gains a local of each of these types, to hold a value that is being stored.
pub const VALUES: [ValType; 4] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64];

/// The offset and size of a load instruction.
pub fn load(operator: &Operator) -> Option<(i64, i32)> {
    use Operator::*;
    let (memarg, size) = match operator {
        I32Load8S { memarg }
        | I32Load8U { memarg }
        | I64Load8S { memarg }
        | I64Load8U { memarg } => (memarg, 1),
        I32Load16S { memarg }
        | I32Load16U { memarg }
        | I64Load16S { memarg }
        | I64Load16U { memarg } => (memarg, 2),
        I32Load { memarg } | F32Load { memarg } | I64Load32S { memarg } | I64Load32U { memarg } => {
            (memarg, 4)
        }
        I64Load { memarg } | F64Load { memarg } => (memarg, 8),
        _ => return None,
    };
    Some((memarg.offset as i64, size))
}

/// The offset and size of a store instruction, and its value's index in [`VALUES`].
pub fn store(operator: &Operator) -> Option<(i64, i32, u32)> {
    let (memarg, size, value) = match operator {
        Operator::I32Store8 { memarg } => (memarg, 1, 0),
        Operator::I32Store16 { memarg } => (memarg, 2, 0),
        Operator::I32Store { memarg } => (memarg, 4, 0),
        Operator::I64Store8 { memarg } => (memarg, 1, 1),
        Operator::I64Store16 { memarg } => (memarg, 2, 1),
        Operator::I64Store32 { memarg } => (memarg, 4, 1),
        Operator::I64Store { memarg } => (memarg, 8, 1),
        Operator::F32Store { memarg } => (memarg, 4, 2),
        Operator::F64Store { memarg } => (memarg, 8, 3),
        _ => return None,
    };
    Some((memarg.offset as i64, size, value))
}

/// The place that lies `offset` bytes after an address.
pub fn at(offset: usize) -> MemArg {
    MemArg { offset: offset as u64, align: 0, target: MemArgTarget::Memory(0), ordering: None }
}
