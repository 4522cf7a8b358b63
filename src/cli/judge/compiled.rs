//! A C or C++ program, in the builds that the judge asks for.

use super::command_line::CommandLine;
use super::compiler::{Compiler, Kind};
use super::runner::{Launch, Runner};
use super::sandbox::Access;
use super::scratch::ScratchFolder;
use crate::failure::Failure;
use leitai::judge::{Diagnostic, End, Request, Run};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;

const TRACE_OPTIONS: &str = "detect_leaks=0:handle_abort=1:print_summary=0:print_legend=0";

pub struct Compiled<'a> {
    compiler: &'a Compiler,
    folder: &'a ScratchFolder,
    text: &'a str,
    /// Each kind of build is made when first needed, and is `None` if that failed.
    builds: HashMap<Kind, Option<PathBuf>>,
    /// What the traced build made of the first crash that had no line, by that crash's code.
    traced: HashMap<String, Option<Diagnostic>>,
}

impl<'a> Compiled<'a> {
    /// Builds the source `text`, which is in `folder`. Success and failure both carry the
    /// compiler's output.
    pub fn new(
        compiler: &'a Compiler,
        folder: &'a ScratchFolder,
        text: &'a str,
    ) -> Result<Result<(Self, String), String>, Failure> {
        Ok(compiler.build(Kind::Checked, folder, text)?.map(|(program, tool_output)| {
            let builds = HashMap::from([(Kind::Checked, Some(program))]);
            (Compiled { compiler, folder, text, builds, traced: HashMap::new() }, tool_output)
        }))
    }

    pub fn run(&mut self, runner: &Runner, request: &Request) -> Result<Run, Failure> {
        let kind = if request.is_optimised { Kind::Optimised } else { Kind::Checked };
        let Some(run) = self.run_as(kind, runner, request)? else {
            let fault = Some(Diagnostic::new("compiler-failed", ""));
            return Ok(Run { end: End::NotJudged, fault, ..Run::default() });
        };
        let Diagnostic { code, line, .. } = run.fault.clone().unwrap_or_default();
        let lacks_line = run.end == End::Crash && line.is_none() && code != "exit-status";
        if !lacks_line || kind != Kind::Checked || !self.compiler.has_checks {
            return Ok(run);
        }
        // The traced build is slow, and a program's crashes of one kind mostly have one cause.
        if !self.traced.contains_key(&code) {
            let fault = self.run_as(Kind::Traced, runner, request)?.and_then(|run| run.fault);
            self.traced.insert(code.clone(), fault.filter(|fault| fault.line.is_some()));
        }
        Ok(Run { fault: self.traced[&code].clone().or(run.fault), ..run })
    }

    fn run_as(
        &mut self,
        kind: Kind,
        runner: &Runner,
        request: &Request,
    ) -> Result<Option<Run>, Failure> {
        if let Entry::Vacant(build) = self.builds.entry(kind) {
            let built = self.compiler.build(kind, self.folder, self.text)?;
            build.insert(built.ok().map(|(program, _)| program));
        }
        let Some(program) = &self.builds[&kind] else { return Ok(None) };
        let launch = Launch {
            line: CommandLine::ours(program, &[]).with_variable("ASAN_OPTIONS", TRACE_OPTIONS),
            is_students: true,
            source_name: None,
            sandbox: self.compiler.sandbox.clone(),
            access: Access { readable: vec![program.into()], ..Access::default() },
        };
        runner.run(&launch, request).map(Some)
    }
}
