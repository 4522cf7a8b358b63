//! A C or C++ compiler of this machine, and the ways in which it builds a source.

use super::includes::Includes;
use super::process;
use super::sandbox::{Access, Sandbox};
use super::scratch::ScratchFolder;
use crate::failure::Failure;
use leitai::judge::source::Language;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Flags that allow what newer compilers refuse and older ones only warn of.
const LENIENCE: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch -Wno-register \
    -Wno-narrowing -Wno-non-pod-varargs -Wno-reserved-user-defined-literal";
/// The warnings from which the core finds suspect lines.
const WARNINGS: [&str; 3] = ["-Wuninitialized", "-Wparentheses", "-Wformat"];
const CHECKS: &str = "-fsanitize=bounds,null,return,integer-divide-by-zero,signed-integer-overflow";
/// `prelude.h` and `bits/stdc++.h` together, to be compiled once.
const EVERY_HEADER: &str = "every.h";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Built with sanitizer checks, such as for an index out of range. This build is the quickest.
    Checked,
    /// Built as a real judge would build it.
    Optimised,
    /// Built to report the line of a bad memory access or an abort. This build is slow to start.
    Traced,
}

pub struct Compiler {
    program: PathBuf,
    language: Language,
    flags: Vec<String>,
    pub sandbox: Sandbox,
    /// Whether it has the sanitizers.
    pub has_checks: bool,
    has_precompiled: bool,
}

impl Compiler {
    /// The first of the language's compilers that builds a program.
    pub fn find(
        language: Language,
        includes: &Includes,
        sandbox: &Sandbox,
    ) -> Result<Option<Compiler>, Failure> {
        let mut folder = ScratchFolder::new()?;
        folder.add(language.descriptor().main_file, "int main(void) { return 0; }\n")?;
        // Scratch folders lie side by side. MinGW may fail on the user's name in a full path.
        let ours = Path::new("..").join(includes.folder().path().file_name().unwrap_or_default());
        let mut flags: Vec<String> =
            LENIENCE.split(' ').chain(WARNINGS).map(String::from).collect();
        flags.push(format!("-I{}", ours.display()));
        for program in language.descriptor().tools.iter().filter_map(|name| which::which(name).ok())
        {
            let (flags, sandbox) = (flags.clone(), with_installation(sandbox, &program, &folder));
            let mut compiler = Compiler {
                program,
                language,
                flags,
                sandbox,
                has_checks: false,
                has_precompiled: false,
            };
            for flag in language.descriptor().flags {
                let mut command = compiler.command(Kind::Optimised);
                command.args([flag, "-fsyntax-only", language.descriptor().main_file]);
                if compiler.run_tool(command, &folder).is_ok_and(|tool_output| tool_output.is_ok())
                {
                    compiler.flags.push(flag.to_string());
                }
            }
            for has_checks in [true, false] {
                compiler.has_checks = has_checks;
                if let Ok(Ok((built, _))) = compiler.build(Kind::Checked, &folder, "")
                    && compiler
                        .run_tool(Command::new(built), &folder)
                        .is_ok_and(|tool_output| tool_output.is_ok())
                {
                    return Ok(Some(compiler));
                }
            }
        }
        Ok(None)
    }

    /// Makes checked builds of sources with `bits/stdc++.h` several times quicker, if it can.
    pub fn precompile(&mut self, includes: &Includes) -> Result<(), Failure> {
        let text = "#include \"prelude.h\"\n#include <bits/stdc++.h>\n";
        let mut command = self.command(Kind::Checked);
        command.args(["-xc++-header", EVERY_HEADER, "-o", &format!("{EVERY_HEADER}.gch")]);
        self.has_precompiled = std::fs::write(includes.folder().path().join(EVERY_HEADER), text)
            .is_ok()
            && self.run_tool(command, includes.folder())?.is_ok();
        Ok(())
    }

    /// Builds the source `text`, which is in `folder`. Returns any program, and the compiler's
    /// output.
    pub fn build(
        &self,
        kind: Kind,
        folder: &ScratchFolder,
        text: &str,
    ) -> Result<Result<(PathBuf, String), String>, Failure> {
        let is_quick = kind == Kind::Checked && self.has_precompiled && includes_everything(text);
        let program = format!("program-{}{EXE_SUFFIX}", kind as u8);
        let mut command = self.command(kind);
        command.args(["-include", if is_quick { EVERY_HEADER } else { "prelude.h" }]);
        command.args([self.language.descriptor().main_file, "-o", &program, "-lm"]);
        if cfg!(windows) {
            command.args(["-static", &format!("-Wl,--stack,{}", process::STACK)]);
        }
        Ok(self
            .run_tool(command, folder)?
            .map(|tool_output| (folder.path().join(program), tool_output)))
    }

    fn run_tool(
        &self,
        command: Command,
        folder: &ScratchFolder,
    ) -> Result<Result<String, String>, Failure> {
        process::run_tool(command, folder, &self.sandbox, Access::default())
    }

    fn command(&self, kind: Kind) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.flags).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        // The same source gives the same answers on a processor that can fuse `a * b + c`.
        command.args(["-ffp-contract=off", "-fsigned-char"]);
        match kind {
            Kind::Checked if self.has_checks => command.args([CHECKS, "-D_GLIBCXX_ASSERTIONS"]),
            Kind::Traced => {
                command.args([CHECKS, "-D_GLIBCXX_ASSERTIONS", "-fsanitize=address", "-g1"])
            }
            Kind::Optimised => command.arg("-O2"),
            Kind::Checked => &mut command,
        };
        command
    }
}

/// What is on `PATH` may be a script that starts the real compiler, so that is asked where it lies.
fn with_installation(sandbox: &Sandbox, program: &Path, folder: &ScratchFolder) -> Sandbox {
    let mut command = Command::new(program);
    command.arg("-print-search-dirs");
    let answer = process::run_tool(command, folder, &Sandbox::default(), Access::default());
    let answer = answer.ok().and_then(Result::ok).unwrap_or_default();
    let first = answer
        .lines()
        .next()
        .and_then(|line| line.split([' ', '=', ':']).find(|word| word.starts_with('/')));
    let root = first.map(|folder| {
        folder
            .split("/lib")
            .next()
            .unwrap_or(folder)
            .trim_end_matches("/bin/..")
            .trim_end_matches("/bin")
    });
    sandbox.clone().with_tool(program).with_tool(&Path::new(root.unwrap_or("/usr")).join("bin/cc"))
}

pub fn includes_everything(text: &str) -> bool {
    text.lines().any(|line| line.trim().starts_with('#') && line.contains("bits/stdc++.h"))
}
