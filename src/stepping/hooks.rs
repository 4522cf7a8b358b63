//! Makes a program call the page as it runs: at each line, and wherever a variable may be set or read.
//!
//! www/runners/c/Tracer.ts has the other end of each hook.

use super::body::{Allocator, Body, Hook};
use super::dwarf::{Position, Source};
use super::outline::Outline;
use super::sites::{Lines, Site};
use crate::runtime::WasmError;
use crate::runtime::access::VALUES;
use crate::runtime::layout::Layout;
use std::collections::BTreeMap;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, GlobalSection, GlobalType,
    ImportSection, Module, TypeSection, ValType,
};
use wasmparser::{FuncType, FunctionBody, Operator, Parser};

/// Rewrites the program to import each [`Hook`] from `hooks`, and to export `floor`: the lowest
/// address at which a write is reported. `text` is the source that was built as `file`.
pub fn add_hooks(wasm: &[u8], file: &str, text: &str) -> Result<(Vec<u8>, Outline), WasmError> {
    let source = Source::new(wasm, file)?;
    let (outline, positions) = (Outline::read(&source)?, source.positions()?);
    let (layout, lines) = (Layout::read(wasm)?, Lines::new(text));
    let mut instrumenter = Instrumenter { layout, outline, positions, lines };
    let mut module = Module::new();
    instrumenter.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok((module.finish(), instrumenter.outline))
}

struct Instrumenter<'a> {
    layout: Layout<'a>,
    outline: Outline,
    positions: BTreeMap<u64, Option<Position>>,
    lines: Lines<'a>,
}

type Done = Result<(), Error<Infallible>>;

fn begin_library_function(body: &mut Body, name: &str) {
    match name {
        "exit" => body.call(Hook::Exit, 0),
        "free" | "__libc_free" => body.pass_parameter(Hook::Free),
        // musl calls the first for each file that it opens, and the second before it reads one.
        "__ofl_add" | "__toread" => body.pass_parameter(Hook::Open),
        // With so small a buffer, an `ofstream` writes at the line that gives it the text.
        _ if name.starts_with("std::__1::basic_filebuf<char,") && name.contains("::setbuf(") => {
            body.set_parameter(2, 1)
        }
        _ => {}
    }
}

impl Instrumenter<'_> {
    fn library_code(
        &mut self,
        body: &mut Body,
        operators: &[(Operator, u64)],
        sets_variables: bool,
    ) -> Done {
        for (operator, _) in operators {
            if sets_variables {
                body.before_write(operator, false);
            }
            body.function.instruction(&self.instruction(operator.clone())?);
        }
        Ok(())
    }

    fn student_code(
        &mut self,
        body: &mut Body,
        operators: &[(Operator, u64)],
        function: usize,
        signature: &FuncType,
    ) -> Done {
        let locals = self.outline.functions[function].locals.clone();
        let result = signature.results().first().copied();
        body.call(Hook::Enter, function as u32);
        let parameters = 0..signature.params().len() as u32;
        parameters.filter(|local| locals.contains(local)).for_each(|local| body.hold(local, true));
        // `reported` is the line table's row that was last reported. A label resets it, since any
        // code may jump there. A fill or a copy is always reported, as its row may begin with a branch.
        let (mut reported, mut is_copy) = (None, false);
        for (index, (operator, offset)) in operators.iter().enumerate() {
            let offset = offset - self.layout.code_start;
            let is_destructor = self.is_destructor(operator);
            if let Some((&row, &Some(position))) = self.positions.range(..=offset).next_back()
                && (reported != Some(row) || Body::is_bulk(operator))
                && row > self.outline.functions[function].start
                && let Some(scope) = self.outline.scope_at(offset)
                && let Some(site) =
                    self.lines.site(operator, Body::touches_memory(operator), position, scope)
            {
                body.call(Hook::Line, self.outline.sites.len() as u32);
                let only_continues = site.only_continues || is_destructor;
                self.outline.sites.push(Site { only_continues, ..site });
                reported = Some(row);
            }
            let next = operators.get(index + 1).map(|(next, _)| next);
            body.before_write(operator, is_copy);
            is_copy = body.before_read(operator, next);
            let allocator = self.allocator(operator);
            match *operator {
                Operator::End if next.is_none() => body.before_return(result),
                Operator::Return => body.before_return(result),
                Operator::End | Operator::Loop { .. } => reported = None,
                _ if is_destructor => body.before_destructor(),
                _ => allocator.into_iter().for_each(|allocator| body.before_allocation(allocator)),
            }
            body.function.instruction(&self.instruction(operator.clone())?);
            allocator.into_iter().for_each(|allocator| body.after_allocation(allocator));
            if let Operator::Catch { .. } | Operator::CatchAll = operator
                && let Some(frame) = self.outline.functions[function].frame
            {
                body.after_catch(function, frame);
                reported = None;
            }
            if let Operator::LocalSet { local_index } | Operator::LocalTee { local_index } =
                *operator
                && locals.contains(&local_index)
            {
                body.hold(local_index, false);
            }
        }
        Ok(())
    }

    /// A C program that forgets `stdlib.h` may call one of these with other types.
    fn allocator(&self, operator: &Operator) -> Option<Allocator> {
        let Operator::Call { function_index } = *operator else { return None };
        let signature = self.layout.signature(function_index);
        let mut types = signature.params().iter().chain(signature.results());
        Allocator::named(self.layout.name(function_index))
            .filter(|_| types.all(|&kind| kind == wasmparser::ValType::I64))
    }

    fn is_destructor(&self, operator: &Operator) -> bool {
        let Operator::Call { function_index: function } = *operator else { return false };
        self.layout.parameters(function) == 1 && self.layout.name(function).contains("::~")
    }
}

impl Reencode for Instrumenter<'_> {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error<Infallible>> {
        Ok(function + if function < self.layout.imported { 0 } else { Hook::NAMES.len() as u32 })
    }

    fn parse_type_section(
        &mut self,
        types: &mut TypeSection,
        section: wasmparser::TypeSectionReader,
    ) -> Done {
        utils::parse_type_section(self, types, section)?;
        types.ty().function([ValType::I32; 3], []);
        Ok(())
    }

    /// Every program imports a function to exit, so it has an import section.
    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: wasmparser::ImportSectionReader,
    ) -> Done {
        utils::parse_import_section(self, imports, section)?;
        for name in Hook::NAMES {
            imports.import("hooks", name, EntityType::Function(self.layout.types.len() as u32));
        }
        Ok(())
    }

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        section: wasmparser::GlobalSectionReader,
    ) -> Done {
        utils::parse_global_section(self, globals, section)?;
        let floor = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
        globals.global(floor, &ConstExpr::i32_const(-1));
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        exports: &mut ExportSection,
        section: wasmparser::ExportSectionReader,
    ) -> Done {
        utils::parse_export_section(self, exports, section)?;
        exports.export("floor", ExportKind::Global, self.layout.globals);
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: wasmparser::CustomSectionReader) -> Done {
        Ok(())
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, original: FunctionBody) -> Done {
        let Layout { imported, globals, code_start, .. } = self.layout;
        let signature = self.layout.signature(imported + code.len()).clone();
        let added = [&VALUES[..], &[ValType::I64; 2]].concat();
        let (locals, values) = self.layout.locals_with(imported + code.len(), &original, &added)?;
        let mut body = Body::new(locals, values, imported, globals);
        let operators = original.get_operators_reader()?.into_iter_with_offsets();
        let operators: Vec<_> = operators.collect::<Result<_, _>>()?;
        let name = self.layout.name(imported + code.len());
        // A variable that the judge has filled with junk is still unset.
        let sets_variables = !name.starts_with("leitai_fill");
        let start = original.range().start - code_start;
        match self.outline.functions.iter().position(|function| function.start == start) {
            Some(function) => {
                self.outline.add_signature(function, name, &signature);
                self.student_code(&mut body, &operators, function, &signature)?
            }
            None => {
                begin_library_function(&mut body, name);
                self.library_code(&mut body, &operators, sets_variables)?
            }
        }
        code.function(&body.function);
        Ok(())
    }
}
