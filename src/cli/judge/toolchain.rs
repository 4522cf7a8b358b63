//! Judges a source by its language, with the compilers that this machine has.

use super::command_line::CommandLine;
use super::compiled::Compiled;
use super::compiler::{Compiler, includes_everything};
use super::includes::{Includes, add_modules};
use super::process;
use super::program_judge::ProgramJudge;
use super::runner::Launch;
use super::sandbox::{Access, Sandbox};
use super::scratch::ScratchFolder;
use super::source_file::Source;
use crate::failure::Failure;
use crate::{console, interrupt};
use leitai::judge::source::{Family, Language, Prepared, build_errors, suspects};
use leitai::judge::{Build, Diagnostic, Judgement};
use leitai::settings::Named;
use std::path::PathBuf;
use std::process::Command;

/// With fewer sources that include it, compiling `bits/stdc++.h` beforehand saves nothing.
const WORTH_PRECOMPILING: usize = 8;

pub struct Toolchain<'a> {
    includes: &'a Includes,
    /// Only for the languages that the sources are in.
    tools: Vec<(Language, Tool)>,
}

enum Tool {
    Compiler(Compiler),
    Python(Python),
}

struct Python {
    program: PathBuf,
    sandbox: Sandbox,
}

impl<'a> Toolchain<'a> {
    /// Finds a tool for each language in use. Reports missing tools, and fails if nothing can be
    /// judged.
    pub fn find(
        sources: &[Source],
        includes: &'a Includes,
        sandbox: &Sandbox,
    ) -> Result<Toolchain<'a>, Failure> {
        let (mut tools, mut missing, mut left) = (Vec::new(), Vec::new(), sources.len());
        for &language in Language::ALL {
            let in_language: Vec<_> =
                sources.iter().filter(|source| source.language == Some(language)).collect();
            if in_language.is_empty() {
                continue;
            }
            let names = language.descriptor().tools;
            let mut tool = match language.descriptor().family {
                Family::Python => find_python(names, includes.folder(), sandbox).map(Tool::Python),
                Family::C => Compiler::find(language, includes, sandbox)?.map(Tool::Compiler),
            };
            interrupt::check()?;
            let texts = in_language.iter().filter_map(|source| source.text.as_ref());
            if let Some(Tool::Compiler(compiler)) = &mut tool
                && language == Language::Cpp
                && texts.filter(|text| includes_everything(text)).count() >= WORTH_PRECOMPILING
            {
                compiler.precompile(includes)?;
            }
            if tool.is_none() {
                left -= in_language.len();
                missing.push(
                    t!("no-compiler", "language": language.name(), "names": names.join(", ")),
                );
            }
            tools.extend(tool.map(|tool| (language, tool)));
        }
        if left == 0 && !missing.is_empty() {
            return Err(Failure::Message(missing.join("\n")));
        }
        missing.iter().for_each(|note| console::log_note(note));
        Ok(Toolchain { includes, tools })
    }

    /// The source is not judged if this machine has no tool for its language.
    pub fn judge(
        &self,
        judge: &ProgramJudge,
        language: Language,
        written: &str,
    ) -> Result<Judgement, Failure> {
        let Some((_, tool)) = self.tools.iter().find(|(known, _)| *known == language) else {
            return Ok(Judgement::not_judged(&Diagnostic::new("no-tool", "")));
        };
        let Prepared { text, habits, traits } = judge.prepare(language, written);
        let mut folder = ScratchFolder::new()?;
        folder.add(language.descriptor().main_file, &text)?;
        let build = |tool_output: &str| Build {
            habits,
            traits,
            suspects: suspects(language, written, tool_output),
            errors: Vec::new(),
        };
        let judged = match tool {
            Tool::Compiler(compiler) => {
                Compiled::new(compiler, &folder, &text)?.map(|(mut program, tool_output)| {
                    judge.run(build(&tool_output), |request| program.run(&judge.runner, request))
                })
            }
            Tool::Python(python) => self
                .script(python, &mut folder, &text)?
                .map(|launch| judge.run(build(""), |request| judge.runner.run(&launch, request))),
        };
        judged.unwrap_or_else(|tool_output| {
            Ok(judge.build_failed(build_errors(language, written, &tool_output)))
        })
    }

    /// How to launch the script `text`, which is in `folder`, or else Python's syntax error.
    fn script(
        &self,
        Python { program: python, sandbox }: &Python,
        folder: &mut ScratchFolder,
        text: &str,
    ) -> Result<Result<Launch, String>, Failure> {
        let name = Language::Python.descriptor().main_file;
        add_modules(folder, text)?;
        let mut check = Command::new(python);
        check.args([
            "-ISXutf8",
            "-c",
            &format!("compile(open('{name}').read(), '{name}', 'exec')"),
        ]);
        // The script is copied beside its input, since it may look for the input in its own folder.
        let line = CommandLine::ours(python, &["-Xutf8", name])
            .with_file(name, text)
            .with_variable("PYTHON_COLORS", "0")
            .with_variable("PYTHONHASHSEED", "0")
            .with_variable("PYTHONPATH", self.includes.search_path("PYTHONPATH", &[folder.path()]));
        let access = Access { readable: vec![folder.path().into()], ..Access::default() };
        let launch = Launch {
            line,
            is_students: false,
            source_name: None,
            sandbox: sandbox.clone(),
            access,
        };
        Ok(process::run_tool(check, folder, sandbox, Access::default())?.map(|_| launch))
    }
}

/// The real interpreter, with the folders that it imports from. What is on `PATH` may be a slow shim,
/// or an offer to install Python.
fn find_python(names: &[&str], folder: &ScratchFolder, sandbox: &Sandbox) -> Option<Python> {
    names.iter().filter_map(|name| which::which(name).ok()).find_map(|program| {
        let mut command = Command::new(program);
        command.args([
            "-Xutf8",
            "-c",
            "import sys; print(f'{sys.executable}', *sys.path, sep='\\n')",
        ]);
        let answer = process::run_tool(command, folder, &Sandbox::default(), Access::default())
            .ok()?
            .ok()?;
        let paths = answer.lines().map(PathBuf::from).filter(|path| path.is_absolute());
        let program = paths.clone().find(|path| path.is_file())?;
        Some(Python { sandbox: sandbox.clone().with_tool(&program).reading(paths), program })
    })
}
