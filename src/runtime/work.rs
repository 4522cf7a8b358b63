//! Makes a program count the work that it does, and stop itself when it has used its allowance. The
//! count is the same on any machine, however slow or busy.
//!
//! A unit is one of a processor's simplest instructions.

use super::WasmError;
use super::layout::Layout;
use super::rewrite::{Rewrite, part};
use wasm_encoder::{BlockType, Function, InstructionSink, ValType};
use wasmparser::Operator;

/// A function adds up its work in a local. A loop pays that in once it has grown to this.
const MOST_UNPAID: i32 = 1 << 20;
/// Copying or filling this power of two bytes is one unit.
const BYTES_SHIFT: i32 = 3;

/// The same program, exporting `work_left`. It traps soon after that falls below 0.
pub fn count_work(wasm: &[u8]) -> Result<Vec<u8>, WasmError> {
    let layout = Layout::read(wasm)?;
    let mut rewrite = Rewrite::new(&layout);
    let work_left = rewrite.add_global("work_left", ValType::I64);
    let size_type = if layout.has_64_bit_memory { ValType::I64 } else { ValType::I32 };
    rewrite.finish(wasm, |function, body| {
        let Some(discount) = discount(layout.name(function)) else {
            return Ok(body.as_bytes().into());
        };
        let (locals, unpaid) = layout.locals_with(function, &body, &[ValType::I32, size_type])?;
        let mut counter =
            Counter { function: Function::new(locals), work_left, unpaid, cost: 0, discount };
        let (mut operators, mut follows_constant) = (body.get_operators_reader()?, false);
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            counter.cost += cost(&operator, follows_constant);
            match operator {
                Operator::Return => counter.pay(),
                Operator::End if operators.eof() => counter.pay(),
                Operator::MemoryCopy { .. } | Operator::MemoryFill { .. } => {
                    counter.add_bytes(size_type)
                }
                _ if ends_straight_code(&operator) => counter.add_cost(),
                _ => {}
            }
            counter.function.raw(part(wasm, start..operators.original_position()).iter().copied());
            if let Operator::Loop { .. } = operator {
                counter.pay_if_large();
            }
            follows_constant =
                matches!(operator, Operator::I32Const { .. } | Operator::I64Const { .. });
        }
        Ok(counter.function.into_raw_body())
    })
}

/// How many times to halve the work of a library's function, since a judge's is that much quicker.
/// `None` for one that is an instruction or two there, such as `__addtf3` for `long double` and
/// `__multi3` for `__int128`: only the call is counted.
fn discount(name: &str) -> Option<i64> {
    if regex!(r"^__[a-z]*(tf[a-z0-9]*|ti[34])$").is_match(name) {
        None
    } else if regex!(r"^(memr?chr|memcmp|strlen|__strchrnul|strcmp|__stpcpy)$").is_match(name) {
        Some(3)
    } else if name == "__rem_pio2_large" {
        // `sin` and `cos` of millions, for which glibc has a shorter way.
        Some(4)
    } else if regex!(r"num_get|num_put|__copy_(backward_)?unaligned").is_match(name) {
        // Numbers through `cin` and `cout`, and the shifts of a `bitset`.
        Some(2)
    } else {
        Some(0)
    }
}

/// Each cost is the least that a processor can spend, so that the count is never unfair.
fn cost(operator: &Operator, follows_constant: bool) -> i32 {
    use Operator::*;
    match operator {
        LocalGet { .. }
        | LocalSet { .. }
        | LocalTee { .. }
        | GlobalGet { .. }
        | GlobalSet { .. } => 0,
        I32Const { .. } | I64Const { .. } | F32Const { .. } | F64Const { .. } => 0,
        Block { .. } | Loop { .. } | Try { .. } | End | Drop | Nop => 0,
        I32WrapI64 | I64ExtendI32S | I64ExtendI32U | I32Eqz => 0,
        I32DivS | I32DivU | I32RemS | I32RemU | I64DivS | I64DivU | I64RemS | I64RemU => {
            // A compiler divides by a constant by multiplying.
            if follows_constant { 10 } else { 40 }
        }
        F32Div | F64Div | F32Sqrt | F64Sqrt => 24,
        Call { .. } | CallIndirect { .. } => 8,
        Br { .. } | BrIf { .. } | BrTable { .. } => 2,
        _ => 1,
    }
}

fn ends_straight_code(operator: &Operator) -> bool {
    use Operator::*;
    matches!(
        operator,
        Br { .. }
            | BrIf { .. }
            | BrTable { .. }
            | If { .. }
            | Else
            | Loop { .. }
            | End
            | Catch { .. }
            | CatchAll
            | Unreachable
    )
}

struct Counter {
    function: Function,
    work_left: u32,
    /// A local. The one after it holds a size for a moment.
    unpaid: u32,
    /// Of the instructions that `unpaid` does not include yet.
    cost: i32,
    discount: i64,
}

impl Counter {
    fn code(&mut self) -> InstructionSink<'_> {
        self.function.instructions()
    }

    fn add_cost(&mut self) {
        let (unpaid, cost) = (self.unpaid, std::mem::take(&mut self.cost));
        if cost > 0 {
            self.code().local_get(unpaid).i32_const(cost).i32_add().local_set(unpaid);
        }
    }

    /// The size is on the stack, and stays there.
    fn add_bytes(&mut self, size_type: ValType) {
        let (unpaid, size) = (self.unpaid, self.unpaid + 1);
        self.code().local_tee(size).local_get(size);
        if size_type == ValType::I64 {
            self.code().i32_wrap_i64();
        }
        self.code()
            .i32_const(BYTES_SHIFT)
            .i32_shr_u()
            .local_get(unpaid)
            .i32_add()
            .local_set(unpaid);
    }

    fn pay(&mut self) {
        self.add_cost();
        let Counter { work_left, unpaid, discount, .. } = *self;
        self.code().global_get(work_left).local_get(unpaid).i64_extend_i32_u();
        self.code().i64_const(discount).i64_shr_u().i64_sub();
        self.code().global_set(work_left).global_get(work_left).i64_const(0).i64_lt_s();
        self.code().if_(BlockType::Empty).unreachable().end();
    }

    fn pay_if_large(&mut self) {
        let unpaid = self.unpaid;
        self.code().local_get(unpaid).i32_const(MOST_UNPAID).i32_gt_u().if_(BlockType::Empty);
        self.pay();
        self.code().i32_const(0).local_set(unpaid).end();
    }
}
