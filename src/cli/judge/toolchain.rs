//! Judges a source by its language, with the compilers that this machine has.

use super::bench::Bench;
use super::command_line::CommandLine;
use super::compiled::Compiled;
use super::compiler::{Compiler, includes_everything};
use super::includes::{Includes, add_modules};
use super::process;
use super::runner::Launch;
use super::scratch::ScratchFolder;
use super::source_file::Source;
use crate::failure::Failure;
use crate::{console, interrupt};
use leitai::judge::source::{Language, Prepared, build_errors, prepare, suspects};
use leitai::judge::{Build, Judgement};
use leitai::settings::Named;
use std::path::{Path, PathBuf};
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
    Python(PathBuf),
}

impl<'a> Toolchain<'a> {
    /// Says what is missing, and fails if that leaves nothing to judge.
    pub fn find(sources: &[Source], includes: &'a Includes) -> Result<Toolchain<'a>, Failure> {
        let (mut tools, mut missing, mut left) = (Vec::new(), Vec::new(), sources.len());
        for &language in Language::ALL {
            let own: Vec<_> = sources.iter().filter(|own| own.language == Some(language)).collect();
            if own.is_empty() {
                continue;
            }
            let names = tool_names(language);
            let mut tool = match language {
                Language::Python => find_python(names, includes.folder()).map(Tool::Python),
                _ => Compiler::find(language, names, includes)?.map(Tool::Compiler),
            };
            interrupt::check()?;
            let texts = own.iter().filter_map(|source| source.text.as_ref().ok());
            if let Some(Tool::Compiler(compiler)) = &mut tool
                && language == Language::Cpp
                && texts.filter(|text| includes_everything(text)).count() >= WORTH_PRECOMPILING
            {
                compiler.precompile(includes)?;
            }
            if tool.is_none() {
                left -= own.len();
                missing.push(
                    t!("no-compiler", "language": language.name(), "names": names.join(", ")),
                );
            }
            tools.extend(tool.map(|tool| (language, tool)));
        }
        if left == 0 {
            return Err(Failure::Message(missing.join("\n")));
        }
        missing.iter().for_each(|note| console::log_note(note));
        Ok(Toolchain { includes, tools })
    }

    /// Nothing if there is no compiler for the language.
    pub fn judge(
        &self,
        bench: &Bench,
        language: Language,
        source: &Source,
    ) -> Result<Option<Judgement>, Failure> {
        let Some((_, tool)) = self.tools.iter().find(|(own, _)| *own == language) else {
            return Ok(None);
        };
        let written = match &source.text {
            Ok(text) => text,
            Err(unread) => return Ok(Some(bench.refuse(vec![unread.clone()]))),
        };
        let Prepared { text, habits } = prepare(language, written);
        let mut folder = ScratchFolder::new()?;
        folder.add(language.main_file(), &text)?;
        let build = |said: &str| Build {
            habits,
            suspects: suspects(language, written, said),
            errors: Vec::new(),
        };
        let judged = match tool {
            Tool::Compiler(compiler) => {
                Compiled::new(compiler, &folder, &text)?.map(|(mut program, said)| {
                    bench.judge(build(&said), |request| program.run(&bench.runner, request))
                })
            }
            Tool::Python(python) => self
                .script(python, &mut folder, &text)?
                .map(|launch| bench.judge(build(""), |request| bench.runner.run(&launch, request))),
        };
        judged
            .unwrap_or_else(|said| Ok(bench.refuse(build_errors(language, written, &said))))
            .map(Some)
    }

    /// How to run the source in `folder`, which is `text`; or what Python has against its syntax.
    fn script(
        &self,
        python: &Path,
        folder: &mut ScratchFolder,
        text: &str,
    ) -> Result<Result<Launch, String>, Failure> {
        let name = Language::Python.main_file();
        add_modules(folder, text)?;
        let mut check = Command::new(python);
        check.args([
            "-ISXutf8",
            "-c",
            &format!("compile(open('{name}').read(), '{name}', 'exec')"),
        ]);
        // It runs beside its input, since it may look for that beside itself.
        let line = CommandLine::ours(python, &["-Xutf8", name])
            .with_file(name, text)
            .with_variable("PYTHON_COLORS", "0")
            .with_variable("PYTHONPATH", self.includes.search_path("PYTHONPATH", &[folder.path()]));
        let launch = Launch { line, is_students: false, source_name: None };
        Ok(process::run_tool(check, folder)?.map(|_| launch))
    }
}

fn tool_names(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::Python => &["python3", "python", "py"],
    }
}

/// The interpreter itself: what is on the path may be a slow shim, or only an offer to install one.
fn find_python(names: &[&str], folder: &ScratchFolder) -> Option<PathBuf> {
    names.iter().filter_map(|name| which::which(name).ok()).find_map(|program| {
        let mut command = Command::new(program);
        command.args(["-Xutf8", "-c", "import sys; print(f'{sys.executable}')"]);
        let said = process::run_tool(command, folder).ok()?.ok()?;
        said.lines().map(PathBuf::from).find(|path| path.is_file())
    })
}
