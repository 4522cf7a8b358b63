//! Emits the instructions that call a hook. Each call leaves the operand stack unchanged.

use wasm_encoder::{BlockType, Function, InstructionSink, ValType};
use wasmparser::Operator;

/// A function that the page supplies. Every hook takes three numbers, and may ignore some.
#[derive(Clone, Copy)]
pub enum Hook {
    /// The function's number in the outline.
    Enter,
    Leave,
    /// The site's number.
    Line,
    /// A local on which an address depends, and its new value.
    Hold,
    /// An address, a size, and whether the bytes are only being copied.
    Read,
    /// An address and a size.
    Write,
    /// Where to, how many bytes, and where from.
    Copy,
    /// An object's address.
    Destroy,
    Exit,
}

impl Hook {
    pub const NAMES: [&str; 9] =
        ["enter", "leave", "line", "hold", "read", "write", "copy", "destroy", "exit"];
}

/// The locals that every function gains: a value of each type, and then two addresses.
const VALUES: [ValType; 4] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64];

/// The offset and size of a load instruction.
fn load(operator: &Operator) -> Option<(i32, i32)> {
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
    Some((memarg.offset as i32, size))
}

/// The offset and size of a store instruction, and its value's index in [`VALUES`].
fn store(operator: &Operator) -> Option<(i32, i32, u32)> {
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
    Some((memarg.offset as i32, size, value))
}

/// A function that is being rewritten.
pub struct Body {
    pub function: Function,
    /// The first of [`VALUES`], and the locals after them.
    values: u32,
    to: u32,
    from: u32,
    first_hook: u32,
    floor: u32,
}

impl Body {
    pub fn new(
        parameters: u32,
        mut locals: Vec<(u32, ValType)>,
        first_hook: u32,
        floor: u32,
    ) -> Body {
        let values = parameters + locals.iter().map(|(count, _)| count).sum::<u32>();
        locals.extend(VALUES.map(|kind| (1, kind)));
        locals.push((2, ValType::I32));
        let to = values + VALUES.len() as u32;
        Body { function: Function::new(locals), values, to, from: to + 1, first_hook, floor }
    }

    pub fn touches_memory(operator: &Operator) -> bool {
        let is_bulk = matches!(operator, Operator::MemoryCopy { .. } | Operator::MemoryFill { .. });
        is_bulk || load(operator).is_some() || store(operator).is_some()
    }

    fn code(&mut self) -> InstructionSink<'_> {
        self.function.instructions()
    }

    /// Calls `hook`, whose first `given` arguments are already on the stack.
    fn finish_call(&mut self, hook: Hook, given: usize) {
        let function = self.first_hook + hook as u32;
        (given..3).for_each(|_| _ = self.code().i32_const(0));
        self.code().call(function);
    }

    pub fn call(&mut self, hook: Hook, number: u32) {
        self.code().i32_const(number as i32);
        self.finish_call(hook, 1);
    }

    pub fn hold(&mut self, local: u32) {
        self.code().i32_const(local as i32).local_get(local);
        self.finish_call(Hook::Hold, 2);
    }

    pub fn before_destructor(&mut self) {
        let to = self.to;
        self.code().local_tee(to).local_get(to);
        self.finish_call(Hook::Destroy, 1);
    }

    /// Hooks a load. Returns whether `next` stores the loaded bytes unchanged.
    pub fn before_read(&mut self, operator: &Operator, next: Option<&Operator>) -> bool {
        let Some((offset, size)) = load(operator) else { return false };
        let is_copy = next.and_then(store).is_some_and(|(_, stored, _)| stored == size);
        let from = self.from;
        self.code().local_tee(from).local_get(from).i32_const(offset).i32_add().local_tee(from);
        self.code().i32_const(size).i32_const(is_copy.into());
        self.finish_call(Hook::Read, 3);
        is_copy
    }

    /// Hooks a store. `is_copy` is what [`Body::before_read`] returned for the instruction before.
    pub fn before_write(&mut self, operator: &Operator, is_copy: bool) {
        let Body { values, to, from, floor, .. } = *self;
        if let Some((offset, size, value)) = store(operator) {
            // Most writes are to the library's own frames, which lie below the floor.
            self.code().local_set(values + value).local_tee(to);
            self.code().local_get(to).i32_const(offset).i32_add().local_tee(to);
            self.code().global_get(floor).i32_ge_u().if_(BlockType::Empty);
            self.code().local_get(to).i32_const(size).local_get(from);
            self.finish_call(if is_copy { Hook::Copy } else { Hook::Write }, 3);
            self.code().end().local_get(values + value);
        } else if let Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } = operator {
            let is_fill = matches!(operator, Operator::MemoryFill { .. });
            self.code().local_set(values).local_set(from).local_tee(to);
            self.code().local_get(to).local_get(values).local_get(from);
            self.finish_call(if is_fill { Hook::Write } else { Hook::Copy }, 3);
            self.code().local_get(from).local_get(values);
        }
    }
}
