//! Emits the instructions that call a hook. Each call leaves the operand stack unchanged.

use crate::runtime::access::{VALUES, load, store};
use wasm_encoder::{BlockType, Function, InstructionSink, ValType};
use wasmparser::Operator;

/// A function that the page supplies. Every hook takes three numbers, and may ignore some.
#[derive(Clone, Copy)]
pub enum Hook {
    /// The function's number in the outline.
    Enter,
    /// The low and the high half of the bits that the function returns.
    Leave,
    /// The site's number.
    Line,
    /// A local on which an address depends, its new value, and whether the caller gave that.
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
    /// A block that the student asked for, its size, and the block that it replaces or 0.
    Allocate,
    /// Any block's address.
    Free,
    /// A `FILE` that is coming into use.
    Open,
}

/// How a function that gives out memory is told the size.
#[derive(Clone, Copy)]
pub enum Allocator {
    Plain,
    /// By a count and a size, as `calloc` is.
    Clearing,
    /// After the old block, as `realloc` is.
    Resizing,
}

impl Allocator {
    pub fn named(name: &str) -> Option<Allocator> {
        match name {
            "malloc" | "operator new(unsigned long)" | "operator new[](unsigned long)" => {
                Some(Allocator::Plain)
            }
            "calloc" => Some(Allocator::Clearing),
            "realloc" => Some(Allocator::Resizing),
            _ => None,
        }
    }
}

impl Hook {
    pub const NAMES: [&str; 13] = [
        "enter", "leave", "line", "hold", "read", "write", "copy", "destroy", "caught", "exit",
        "allocate", "free", "open",
    ];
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

    pub fn is_bulk(operator: &Operator) -> bool {
        matches!(operator, Operator::MemoryCopy { .. } | Operator::MemoryFill { .. })
    }

    pub fn touches_memory(operator: &Operator) -> bool {
        Body::is_bulk(operator) || load(operator).is_some() || store(operator).is_some()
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

    /// Calls `hook` with the address that is the function's first parameter.
    pub fn pass_parameter(&mut self, hook: Hook) {
        self.code().local_get(0).i32_wrap_i64();
        self.finish_call(hook, 1);
    }

    pub fn set_parameter(&mut self, parameter: u32, value: i64) {
        self.code().i64_const(value).local_set(parameter);
    }

    pub fn hold(&mut self, local: u32, is_parameter: bool) {
        self.code().i32_const(local as i32).local_get(local).i32_wrap_i64();
        self.code().i32_const(is_parameter.into());
        self.finish_call(Hook::Hold, 3);
    }

    /// `result` is the type of the value on the stack, if the function returns one.
    pub fn before_return(&mut self, result: Option<wasmparser::ValType>) {
        use wasmparser::ValType::{F32, F64, I32, I64};
        let Some(index) = [I32, I64, F32, F64].iter().position(|&kind| Some(kind) == result) else {
            return self.call(Hook::Leave, 0);
        };
        let (value, bits) = (self.values + index as u32, self.to);
        let mut code = self.code();
        code.local_tee(value).local_get(value);
        match result {
            Some(I32) => code.i64_extend_i32_u(),
            Some(F32) => code.i32_reinterpret_f32().i64_extend_i32_u(),
            Some(F64) => code.i64_reinterpret_f64(),
            _ => &mut code,
        };
        code.local_tee(bits)
            .i32_wrap_i64()
            .local_get(bits)
            .i64_const(32)
            .i64_shr_u()
            .i32_wrap_i64();
        self.finish_call(Hook::Leave, 2);
    }

    /// Keeps the call's arguments for [`Body::after_allocation`].
    pub fn before_allocation(&mut self, allocator: Allocator) {
        let Body { to: first, from: second, .. } = *self;
        match allocator {
            Allocator::Plain => _ = self.code().local_tee(first),
            _ => _ = self.code().local_set(second).local_tee(first).local_get(second),
        }
    }

    pub fn after_allocation(&mut self, allocator: Allocator) {
        let (first, second, block) = (self.to, self.from, self.values + 1);
        let mut code = self.code();
        code.local_tee(block).local_get(block).i32_wrap_i64().local_get(first);
        match allocator {
            Allocator::Plain => code.i32_wrap_i64().i32_const(0),
            Allocator::Clearing => {
                code.local_get(second).i64_mul().local_tee(first).i32_wrap_i64().i32_const(0)
            }
            Allocator::Resizing => {
                code.drop().local_get(second).i32_wrap_i64().local_get(first).i32_wrap_i64()
            }
        };
        self.finish_call(Hook::Allocate, 3);
        // Memory that is new from the system is all zeros without being written.
        if let Allocator::Clearing = allocator {
            self.code().local_get(block).i64_const(0).i64_ne().if_(BlockType::Empty);
            self.code().local_get(block).i32_wrap_i64().local_get(first).i32_wrap_i64();
            self.finish_call(Hook::Write, 2);
            self.code().end();
        }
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
        } else if Body::is_bulk(operator) {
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
