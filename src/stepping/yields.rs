//! Makes a program call its worker now and then, so that the worker can stop it when its time is
//! up.

use super::DebugInfoError;
use super::global::add_global;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{BlockType, CodeSection, Function, GlobalSection, Module};
use wasmparser::Operator::{Call, CallIndirect, Loop};
use wasmparser::{FunctionBody, GlobalSectionReader, Parser, Payload};

/// A power of two. So many calls and rounds of a loop take well under a millisecond.
const TICKS_BETWEEN_YIELDS: i32 = 1 << 14;

/// Rewrites the program to call its exported `sched_yield` regularly, in loops and in recursion.
pub fn add_yields(wasm: &[u8]) -> Result<Vec<u8>, DebugInfoError> {
    let mut yielder = Yielder { sched_yield: exported(wasm, "sched_yield")?, ticks: 0 };
    let mut module = Module::new();
    yielder.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn exported(wasm: &[u8], name: &str) -> Result<u32, DebugInfoError> {
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::ExportSection(exports) = payload? else { continue };
        if let Some(export) = exports.into_iter().flatten().find(|export| export.name == name) {
            return Ok(export.index);
        }
    }
    Err(format!("the program does not export {name}").into())
}

/// The indexes of the function, and of the global that counts.
struct Yielder {
    sched_yield: u32,
    ticks: u32,
}

impl Yielder {
    fn tick(&self, function: &mut Function) {
        let mut code = function.instructions();
        code.global_get(self.ticks).i32_const(1).i32_add().global_set(self.ticks);
        code.global_get(self.ticks).i32_const(TICKS_BETWEEN_YIELDS - 1).i32_and().i32_eqz();
        code.if_(BlockType::Empty).call(self.sched_yield).drop().end();
    }
}

impl Reencode for Yielder {
    type Error = Infallible;

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        section: GlobalSectionReader,
    ) -> Result<(), Error> {
        self.ticks = add_global(globals, section, 0)?;
        Ok(())
    }

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        original: FunctionBody,
    ) -> Result<(), Error> {
        let mut function = self.new_function_with_parsed_locals(&original)?;
        let operators: Vec<_> =
            original.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
        // A recursion that branches can take for ever without a loop.
        if operators.iter().any(|operator| matches!(operator, Call { .. } | CallIndirect { .. })) {
            self.tick(&mut function);
        }
        for operator in operators {
            let is_loop = matches!(operator, Loop { .. });
            function.instruction(&self.instruction(operator)?);
            if is_loop {
                self.tick(&mut function);
            }
        }
        code.function(&function);
        Ok(())
    }
}
