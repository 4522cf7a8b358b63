//! Runs a C or C++ program with checks that name its faults, but never decide its verdict.

use super::command_line::CommandLine;
use super::compiler::{Compiler, Kind};
use super::runner::{Launch, Runner};
use super::scratch::ScratchFolder;
use crate::failure::Failure;
use leitai::judge::{End, Request, Run};
use std::path::PathBuf;

const TRACE_OPTIONS: &str = "detect_leaks=0:handle_abort=1:print_summary=0:print_legend=0";

pub struct Compiled<'a> {
    compiler: &'a Compiler,
    folder: &'a ScratchFolder,
    text: &'a str,
    /// Each kind of build is made when first needed, and is `None` if that failed.
    builds: Vec<(Kind, Option<Launch>)>,
    /// The checked build has run out of time, so it is not tried again.
    is_slow: bool,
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
            let builds = vec![(Kind::Checked, Some(launch(program)))];
            (Compiled { compiler, folder, text, builds, is_slow: false }, tool_output)
        }))
    }

    pub fn run(&mut self, runner: &Runner, request: &Request) -> Result<Run, Failure> {
        if self.is_slow
            && let Some(run) = self.run_as(Kind::Optimised, runner, request)?
        {
            return Ok(run);
        }
        let checked = self.run_as(Kind::Checked, runner, request)?.expect("it was built first");
        let chose_to_exit = checked.fault.as_ref().is_some_and(|fault| fault.code == "exit-status");
        let mut fault = checked.fault.clone();
        let second = match checked.end {
            End::TimeLimit => {
                self.is_slow = true;
                self.run_as(Kind::Optimised, runner, request)?
            }
            End::Crash if self.compiler.has_checks && !chose_to_exit => {
                if fault.as_ref().is_none_or(|fault| fault.line.is_none()) {
                    let traced =
                        self.run_as(Kind::Traced, runner, request)?.and_then(|run| run.fault);
                    fault = traced.filter(|traced| traced.line.is_some()).or(fault);
                }
                self.run_as(Kind::Plain, runner, request)?
            }
            _ => None,
        };
        let run = second.unwrap_or(checked);
        Ok(Run { fault: fault.or(run.fault), ..run })
    }

    fn run_as(
        &mut self,
        kind: Kind,
        runner: &Runner,
        request: &Request,
    ) -> Result<Option<Run>, Failure> {
        if self.builds.iter().all(|(built, _)| *built != kind) {
            let program = self.compiler.build(kind, self.folder, self.text)?;
            self.builds.push((kind, program.ok().map(|(program, _)| launch(program))));
        }
        let build = self.builds.iter().find(|(built, _)| *built == kind);
        build
            .and_then(|(_, launch)| launch.as_ref())
            .map(|launch| runner.run(launch, request))
            .transpose()
    }
}

fn launch(program: PathBuf) -> Launch {
    let line = CommandLine::ours(program, &[]).with_variable("ASAN_OPTIONS", TRACE_OPTIONS);
    Launch { line, is_students: true, source_name: None }
}
