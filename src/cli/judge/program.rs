//! How to start a program, and how to build one from a student's source.

use super::command_line::{CommandLine, EXECUTABLE, SOURCE, has_placeholder, locate};
use super::process::{End, Limits, Run};
use super::scratch::ScratchFolder;
use crate::failure::{Failure, InFile};
use crate::{console, files, header};
use clap::ArgMatches;
use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::{self, Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), printed: 1 << 24, written: u64::MAX };

pub struct Program {
    line: CommandLine,
    /// Whether the file that starts is a student's, and not the user's own program or interpreter.
    is_students: bool,
    /// Holds what was built, for as long as it is judged.
    _build_folder: Option<ScratchFolder>,
}

impl Program {
    /// Nothing if a student's file cannot start. If the user's cannot, no student is to blame.
    pub fn start<'a>(
        &self,
        folder: &'a mut ScratchFolder,
        limits: Limits,
    ) -> Result<Option<Run<'a>>, Failure> {
        let mut command = self.line.prepare(folder)?;
        command.stderr(Stdio::null());
        match Run::start(command, folder, limits) {
            Err(_) if self.is_students => Ok(None),
            started => started.map(Some).in_file(self.line.program()),
        }
    }

    /// See [`CommandLine::absent_file`].
    pub fn absent_file(&self) -> Option<PathBuf> {
        self.line.absent_file()
    }
}

/// The user's commands to build and to run.
pub struct Commands {
    build: Option<CommandLine>,
    run: CommandLine,
    starts_students_file: bool,
    /// The command to run, as it was typed.
    pub name: String,
}

impl Commands {
    /// Refuses commands that could only give everybody zero.
    pub fn new(args: &ArgMatches) -> Result<Commands, Failure> {
        let build = split(args.get_one::<String>("build").map_or("", String::as_str))?;
        let mut run: Vec<OsString> =
            args.get_many("program").into_iter().flatten().cloned().collect();
        if run.is_empty() {
            run.push(if build.is_empty() { SOURCE } else { EXECUTABLE }.into());
        }
        let is_path =
            |word: &OsString| word.to_string_lossy().contains('/') || Path::new(word).is_file();
        let build_names_path = build.iter().any(is_path);
        let build = match &build[..] {
            [] => None,
            [compiler, flags @ ..] if has_placeholder(compiler) => {
                Some(CommandLine::new(compiler.clone(), flags)?)
            }
            [compiler, flags @ ..] => Some(CommandLine::new(locate(compiler)?, flags)?),
        };
        let is_built = |program: &Path| {
            program.is_absolute() && build.as_ref().is_some_and(|build| build.has_argument(program))
        };
        let starts_students_file = has_placeholder(&run[0]) || is_built(run[0].as_ref());
        let program = if starts_students_file { run[0].clone() } else { locate(&run[0])? };
        let commands = Commands {
            build,
            run: CommandLine::new(program, &run[1..])?,
            starts_students_file,
            name: run.join(" ".as_ref()).to_string_lossy().into(),
        };
        if let Some(id) = commands.placeholder_mistake(args.contains_id("each"), build_names_path) {
            return Err(Failure::Message(t!(id)));
        }
        // Only the command that comes first: a build may make the script that is then run.
        commands.build.as_ref().unwrap_or(&commands.run).check_script()?;
        Ok(commands)
    }

    /// The message for a placeholder that is missing, or that nothing will fill.
    fn placeholder_mistake(
        &self,
        has_sources: bool,
        build_names_path: bool,
    ) -> Option<&'static str> {
        let build_mentions = |word| self.build.as_ref().is_some_and(|build| build.mentions(word));
        let (runs_source, runs_built) = (self.run.mentions(SOURCE), self.run.mentions(EXECUTABLE));
        if !has_sources {
            (runs_source || runs_built).then_some("placeholder-without-each")
        } else if !runs_source && !runs_built {
            // As in `--build 'javac -d /tmp/classes {src}' -- java -cp /tmp/classes Main`.
            let builds_elsewhere =
                build_names_path && build_mentions(SOURCE) && !build_mentions(EXECUTABLE);
            (!builds_elsewhere).then_some("run-lacks-source")
        } else if runs_built && !build_mentions(EXECUTABLE) {
            Some("build-lacks-executable")
        } else {
            (!runs_source && !build_mentions(SOURCE)).then_some("build-lacks-source")
        }
    }

    /// Refuses to run the sources as they are, if not one of them is a program.
    pub fn check_sources(&self, sources: &[PathBuf]) -> Result<(), Failure> {
        let runs_as_they_are = self.build.is_none() && self.run.program() == Path::new(SOURCE);
        if runs_as_they_are && sources.iter().all(|source| locate(source.as_ref()).is_err()) {
            return Err(Failure::Message(t!("sources-are-not-programs")));
        }
        Ok(())
    }

    /// Every word that may name one of the user's files.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.build.iter().chain([&self.run]).flat_map(CommandLine::paths).collect()
    }

    pub fn users_program(&self) -> Program {
        Program { line: self.run.clone(), is_students: false, _build_folder: None }
    }

    /// Nothing if the build fails.
    pub fn students_program(&self, source: &Path) -> Result<Option<Program>, Failure> {
        let mut folder = ScratchFolder::new()?;
        let executable = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let source = path::absolute(source).in_file(source)?;
        if let Some(build) = &self.build
            && !compile(&build.filled(&source, &executable), &mut folder)?
        {
            return Ok(None);
        }
        Ok(Some(Program {
            line: self.run.filled(&source, &executable),
            is_students: self.starts_students_file,
            _build_folder: Some(folder),
        }))
    }
}

fn split(build: &str) -> Result<Vec<OsString>, Failure> {
    // A backslash is Windows' path separator, not an escape.
    let escaped = if cfg!(windows) { build.replace('\\', "/") } else { build.into() };
    let words = shell_words::split(&escaped)
        .map_err(|_| Failure::Message(t!("usage-bad-value", "arg": "--build", "value": build)))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Whether it built. What the compiler says is passed on to stderr: given ours, it would fail
/// over a mere warning if that were closed.
fn compile(line: &CommandLine, folder: &mut ScratchFolder) -> Result<bool, Failure> {
    header::all().try_for_each(|header| folder.add(&header.name, &header.text))?;
    let mut command = line.prepare(folder)?;
    let mut errors = tempfile::tempfile().in_file(folder.path())?;
    command.env("CPATH", include_path(folder.path()));
    command.stderr(errors.try_clone().in_file(folder.path())?);
    let run = Run::start(command, folder, BUILD_LIMITS).in_file(line.program())?;
    let (end, mut said) = run.finish()?;
    let read: io::Result<_> =
        errors.rewind().and_then(|()| errors.take(BUILD_LIMITS.printed).read_to_end(&mut said));
    read.in_file(folder.path())?;
    if !said.is_empty() {
        console::log(files::decode_lossily(&said).trim_end());
    }
    Ok(end == End::Exited)
}

/// Lets `#include` find our headers.
fn include_path(folder: &Path) -> OsString {
    let earlier = std::env::var_os("CPATH");
    let paths = [folder.into()].into_iter().chain(earlier.iter().flat_map(std::env::split_paths));
    std::env::join_paths::<_, PathBuf>(paths).unwrap_or_else(|_| folder.into())
}
