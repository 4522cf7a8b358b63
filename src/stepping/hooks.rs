//! Makes a program call the page as it runs: at each line, and wherever a variable may be set or read.
//!
//! www/runners/c/Tracer.ts has the other end of each hook.

use super::body::{Body, Hook};
use super::dwarf::{Position, Source};
use super::outline::Outline;
use super::sites::Lines;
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
use wasmparser::{FunctionBody, Operator, Parser};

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
        parameters: u32,
    ) -> Done {
        let locals = self.outline.functions[function].locals.clone();
        body.call(Hook::Enter, function as u32);
        (0..parameters).filter(|local| locals.contains(local)).for_each(|local| body.hold(local));
        // `reported` is the line table's row that was last reported. A label resets it, since any
        // code may jump there.
        let (mut reported, mut is_copy) = (None, false);
        for (index, (operator, offset)) in operators.iter().enumerate() {
            let offset = offset - self.layout.code_start;
            if let Some((&row, &Some(position))) = self.positions.range(..=offset).next_back()
                && reported != Some(row)
                && row > self.outline.functions[function].start
                && let Some(scope) = self.outline.scope_at(offset)
                && let Some(site) =
                    self.lines.site(operator, Body::touches_memory(operator), position, scope)
            {
                body.call(Hook::Line, self.outline.sites.len() as u32);
                self.outline.sites.push(site);
                reported = Some(row);
            }
            let next = operators.get(index + 1).map(|(next, _)| next);
            body.before_write(operator, is_copy);
            is_copy = body.before_read(operator, next);
            match *operator {
                Operator::End if next.is_none() => body.call(Hook::Leave, 0),
                Operator::Return => body.call(Hook::Leave, 0),
                Operator::End | Operator::Loop { .. } => reported = None,
                Operator::Call { function_index } if self.is_destructor(function_index) => {
                    body.before_destructor()
                }
                _ => {}
            }
            body.function.instruction(&self.instruction(operator.clone())?);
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
                body.hold(local_index);
            }
        }
        Ok(())
    }

    fn is_destructor(&self, function: u32) -> bool {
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
        let parameters = self.layout.parameters(imported + code.len());
        let added = [&VALUES[..], &[ValType::I64; 2]].concat();
        let (locals, values) = self.layout.locals_with(imported + code.len(), &original, &added)?;
        let mut body = Body::new(locals, values, imported, globals);
        let operators = original.get_operators_reader()?.into_iter_with_offsets();
        let operators: Vec<_> = operators.collect::<Result<_, _>>()?;
        let name = self.layout.name(imported + code.len());
        // A variable that the judge has filled with junk is still unset.
        let sets_variables = !name.starts_with("leitai_fill");
        if name == "exit" {
            body.call(Hook::Exit, 0);
        }
        let start = original.range().start - code_start;
        match self.outline.functions.iter().position(|function| function.start == start) {
            Some(function) => self.student_code(&mut body, &operators, function, parameters)?,
            None => self.library_code(&mut body, &operators, sets_variables)?,
        }
        code.function(&body.function);
        Ok(())
    }
}
