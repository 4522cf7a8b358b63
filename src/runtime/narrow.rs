//! Turns wasm64, which only the newest browsers run, into wasm32. Pointers keep their 64 bits, and
//! each is checked as it is used, as Linux would check it.
//!
//! A program may not touch the start of its memory, so a null pointer is a crash. The first MiB has
//! a byte for every page of 4 KiB, which is set when the page is written: a judge counts only those.

use super::WasmError;
use super::access::{VALUES, at, load, store};
use super::layout::Layout;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, DataSection, ElementSection, Function, InstructionSink,
    MemArg, MemoryType, Module, TableType, ValType,
};
use wasmparser::{DataKind, ElementKind, FunctionBody, Operator, Parser};

/// As `RESERVED_BYTES` in www/runners/c/addresses.ts.
const RESERVED: i64 = 2 << 20;
const ADDRESSES: i64 = 1 << 32;
const PAGE_SHIFT: i32 = 12;

/// The program must import `bad_address`, which is called with any address that it may not use.
pub fn narrow(wasm: &[u8]) -> Result<Vec<u8>, WasmError> {
    let layout = Layout::read(wasm)?;
    let mut narrower = Narrower { bad_address: layout.import("bad_address")?, layout };
    let mut module = Module::new();
    narrower.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Narrower<'a> {
    layout: Layout<'a>,
    bad_address: u32,
}

type Done = Result<(), Error>;

/// Where a segment of the memory or the table starts.
fn start_of(offset: &wasmparser::ConstExpr) -> Result<ConstExpr, Error> {
    match offset.get_operators_reader().read()? {
        Operator::I64Const { value } => Ok(ConstExpr::i32_const(value as i32)),
        _ => Err(Error::InvalidConstExpr),
    }
}

impl Reencode for Narrower<'_> {
    type Error = Infallible;

    fn memory_type(&mut self, memory: wasmparser::MemoryType) -> Result<MemoryType, Error> {
        Ok(MemoryType { memory64: false, maximum: None, ..utils::memory_type(self, memory) })
    }

    fn table_type(&mut self, table: wasmparser::TableType) -> Result<TableType, Error> {
        Ok(TableType { table64: false, ..utils::table_type(self, table)? })
    }

    /// An offset has been added to its address by the time that it is checked.
    fn mem_arg(&mut self, place: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { offset: 0, ..utils::mem_arg(self, place)? })
    }

    fn parse_data(&mut self, data: &mut DataSection, segment: wasmparser::Data) -> Done {
        let DataKind::Active { offset_expr, .. } = &segment.kind else {
            return utils::parse_data(self, data, segment);
        };
        data.active(0, &start_of(offset_expr)?, segment.data.iter().copied());
        Ok(())
    }

    fn parse_element(&mut self, table: &mut ElementSection, segment: wasmparser::Element) -> Done {
        let ElementKind::Active { offset_expr, .. } = &segment.kind else {
            return utils::parse_element(self, table, segment);
        };
        table.active(None, &start_of(offset_expr)?, self.element_items(segment.items)?);
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: wasmparser::CustomSectionReader) -> Done {
        Ok(())
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, original: FunctionBody) -> Done {
        let (function, added) = (self.layout.imported + code.len(), [ValType::I64; 3]);
        let (locals, values) =
            self.layout.locals_with(function, &original, &[&VALUES[..], &added].concat())?;
        let (function, to) = (Function::new(locals), values + VALUES.len() as u32);
        let mut body = Body { function, bad_address: self.bad_address, values, to, from: to + 1 };
        for operator in original.get_operators_reader()? {
            let operator = operator?;
            body.narrow_operands(&operator);
            body.function.instruction(&self.instruction(operator)?);
        }
        code.function(&body.function);
        Ok(())
    }
}

/// A function that is being rewritten, with the locals that it gains.
struct Body {
    function: Function,
    bad_address: u32,
    values: u32,
    /// Two addresses, which a third follows.
    to: u32,
    from: u32,
}

impl Body {
    fn code(&mut self) -> InstructionSink<'_> {
        self.function.instructions()
    }

    fn narrow_operands(&mut self, operator: &Operator) {
        let Body { values, to, from, .. } = *self;
        if let Some((offset, _)) = load(operator) {
            self.take_address(from, offset);
            self.code().local_get(from).i32_wrap_i64();
        } else if let Some((offset, _, value)) = store(operator) {
            self.code().local_set(values + value);
            self.take_address(to, offset);
            self.page_of(to);
            self.code().i32_const(1).i32_store8(at(0));
            self.code().local_get(to).i32_wrap_i64().local_get(values + value);
        } else if let Operator::MemoryCopy { .. } = operator {
            self.code().local_set(values + 1).local_set(from).local_set(to);
            self.check_range(&[to, from]);
            self.code().local_get(to).i32_wrap_i64().local_get(from).i32_wrap_i64();
            self.code().local_get(values + 1).i32_wrap_i64();
        } else if let Operator::MemoryFill { .. } = operator {
            self.code().local_set(values + 1).local_set(values).local_set(to);
            self.check_range(&[to]);
            self.code().local_get(to).i32_wrap_i64().local_get(values);
            self.code().local_get(values + 1).i32_wrap_i64();
        } else if let Operator::CallIndirect { .. } = operator {
            self.code().i32_wrap_i64();
        }
    }

    /// Moves the address on the stack to `local`, with `offset` added, and checks it.
    fn take_address(&mut self, local: u32, offset: i64) {
        if offset != 0 {
            self.code().i64_const(offset).i64_add();
        }
        self.code().local_tee(local).i64_const(RESERVED).i64_sub().i64_const(ADDRESSES - RESERVED);
        let bad_address = self.bad_address;
        self.code().i64_ge_u().if_(BlockType::Empty);
        self.code().local_get(local).call(bad_address).unreachable().end();
    }

    fn page_of(&mut self, address: u32) {
        self.code().local_get(address).i32_wrap_i64().i32_const(PAGE_SHIFT).i32_shr_u();
    }

    /// Checks a copy or a fill, unless its size is 0, and sets the pages that it writes.
    fn check_range(&mut self, starts: &[u32]) {
        let (to, size, last) = (self.to, self.values + 1, self.from + 1);
        self.code().local_get(size).i64_const(0).i64_ne().if_(BlockType::Empty);
        for &start in starts {
            self.code().local_get(start);
            self.take_address(start, 0);
        }
        // The pages are set first, since a judge would count them before the fill reached its end.
        self.code().local_get(to).local_get(size).i64_add().i64_const(1).i64_sub().local_tee(last);
        self.code().i64_const(ADDRESSES - 1).local_get(last).i64_const(ADDRESSES).i64_lt_u();
        self.code().select().local_set(last);
        self.page_of(to);
        self.code().i32_const(1);
        self.page_of(last);
        self.page_of(to);
        self.code().i32_sub().i32_const(1).i32_add().memory_fill(0);
        self.code().local_get(size).i64_const(ADDRESSES).i64_ge_u().if_(BlockType::Empty);
        let bad_address = self.bad_address;
        self.code().i64_const(ADDRESSES).call(bad_address).end();
        self.code().end();
    }
}
