//! Emits the instructions that call a hook. Each call leaves the operand stack unchanged.

use crate::runtime::access::{VALUES, load, store};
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
    /// The function's number and its frame's address. The calls within it have been unwound.
    Caught,
    Exit,
}

impl Hook {
    pub const NAMES: [&str; 10] =
        ["enter", "leave", "line", "hold", "read", "write", "copy", "destroy", "caught", "exit"];
}

/// A function that is being rewritten.
pub struct Body {
    pub function: Function,
    /// The locals that it gains: the first of [`VALUES`], and then two addresses.
    values: u32,
    to: u32,
    from: u32,
    first_hook: u32,
    floor: u32,
}

impl Body {
    pub fn new(locals: Vec<(u32, ValType)>, values: u32, first_hook: u32, floor: u32) -> Body {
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
        self.code().i32_const(local as i32).local_get(local).i32_wrap_i64();
        self.finish_call(Hook::Hold, 2);
    }

    pub fn after_catch(&mut self, function: usize, frame: u32) {
        self.code().i32_const(function as i32).local_get(frame).i32_wrap_i64();
        self.finish_call(Hook::Caught, 2);
    }

    pub fn before_destructor(&mut self) {
        let to = self.to;
        self.code().local_tee(to).local_get(to).i32_wrap_i64();
        self.finish_call(Hook::Destroy, 1);
    }

    /// Hooks a load. Returns whether `next` stores the loaded bytes unchanged.
    pub fn before_read(&mut self, operator: &Operator, next: Option<&Operator>) -> bool {
        let Some((offset, size)) = load(operator) else { return false };
        let is_copy = next.and_then(store).is_some_and(|(_, stored, _)| stored == size);
        let from = self.from;
        self.code().local_tee(from).local_get(from).i64_const(offset).i64_add().local_tee(from);
        self.code().i32_wrap_i64().i32_const(size).i32_const(is_copy.into());
        self.finish_call(Hook::Read, 3);
        is_copy
    }

    /// Hooks a store. `is_copy` is what [`Body::before_read`] returned for the instruction before.
    pub fn before_write(&mut self, operator: &Operator, is_copy: bool) {
        let Body { values, to, from, floor, .. } = *self;
        if let Some((offset, size, value)) = store(operator) {
            // Most writes are to the library's own frames, which lie below the floor.
            self.code().local_set(values + value).local_tee(to);
            self.code().local_get(to).i64_const(offset).i64_add().local_tee(to);
            self.code().i32_wrap_i64().global_get(floor).i32_ge_u().if_(BlockType::Empty);
            self.code().local_get(to).i32_wrap_i64().i32_const(size).local_get(from).i32_wrap_i64();
            self.finish_call(if is_copy { Hook::Copy } else { Hook::Write }, 3);
            self.code().end().local_get(values + value);
        } else if let Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } = operator {
            let is_fill = matches!(operator, Operator::MemoryFill { .. });
            // The second operand is a byte to fill with, or an address to copy from.
            let (size, second) = (values + 1, if is_fill { values } else { from });
            self.code().local_set(size).local_set(second).local_tee(to);
            for local in [to, size, from] {
                self.code().local_get(local).i32_wrap_i64();
            }
            self.finish_call(if is_fill { Hook::Write } else { Hook::Copy }, 3);
            self.code().local_get(second).local_get(size);
        }
    }
}
