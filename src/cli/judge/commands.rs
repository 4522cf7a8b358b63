//! The user's own commands to build a source and to run a program.

use super::command_line::{CommandLine, EXECUTABLE, SOURCE, has_placeholder, locate};
use super::includes::{Includes, add_modules};
use super::process;
use super::program_judge::ProgramJudge;
use super::runner::{Launch, as_main};
use super::scratch::ScratchFolder;
use super::source_file::Source;
use crate::console;
use crate::failure::{Failure, InFile};
use clap::ArgMatches;
use leitai::judge::source::{Family, Language, Prepared, build_errors, prepare};
use leitai::judge::{Build, Diagnostic, Judgement};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

pub struct Commands {
    build: Option<CommandLine>,
    run: CommandLine,
    starts_students_file: bool,
    /// Whether the user gave a command. If not, a source is built by its language, and any other
    /// file is run directly.
    pub are_given: bool,
    /// The command to run, as it was typed.
    pub name: String,
}

impl Commands {
    /// Refuses commands that could only give everybody zero.
    pub fn new(args: &ArgMatches) -> Result<Commands, Failure> {
        let build = split(args.get_one::<String>("build").map_or("", String::as_str))?;
        let mut run: Vec<OsString> =
            args.get_many("program").into_iter().flatten().cloned().collect();
        let are_given = !build.is_empty() || !run.is_empty();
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
            are_given,
            name: run.join(" ".as_ref()).to_string_lossy().into(),
        };
        let has_sources = args.contains_id("each") || args.contains_id("source");
        if let Some(id) = commands.placeholder_mistake(has_sources, build_names_path) {
            return Err(Failure::Message(t!(id)));
        }
        // Only the first command is checked, since a build may create the script that is then run.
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

    /// Whether the commands accept a student's file that is not itself executable.
    pub fn takes_any_file(&self) -> bool {
        self.build.is_some() || self.run.program() != Path::new(SOURCE)
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.build.iter().chain([&self.run]).flat_map(CommandLine::paths).collect()
    }

    /// The run command's [`CommandLine::absent_file`], not counting the file that the build
    /// creates.
    pub fn absent_file(&self, source: Option<&Path>) -> Option<PathBuf> {
        let source = source.and_then(|source| path::absolute(source).ok()).unwrap_or_default();
        self.run.filled(&source, Path::new(EXECUTABLE)).absent_file()
    }

    pub fn judge_user_command(
        &self,
        judge: &ProgramJudge,
        includes: &Includes,
    ) -> Result<Judgement, Failure> {
        let line =
            self.run.clone().with_variable("PYTHONPATH", includes.search_path("PYTHONPATH", &[]));
        let mut names = self.run.paths().filter_map(|path| file_name(&path));
        let source_name = names.find(|name| Language::of_file(name).is_some());
        let launch = Launch { line, is_students: false, source_name };
        judge.run(Build::default(), |request| judge.runner.run(&launch, request))
    }

    pub fn judge_student_file(
        &self,
        judge: &ProgramJudge,
        includes: &Includes,
        source: &Source,
    ) -> Result<Judgement, Failure> {
        let text = source.text.as_deref();
        let mut folder = ScratchFolder::new()?;
        let original =
            source.path.as_ref().map(|path| path::absolute(path).in_file(path)).transpose()?;
        // A file that is run directly is not copied, since it must keep its permissions.
        let known =
            source.language.zip(text).filter(|_| self.takes_any_file() || original.is_none());
        let (copy, habits) = match known {
            Some((language, text)) => {
                rewritten_copy(&mut folder, original.as_deref(), language, text)?
            }
            None => Default::default(),
        };
        // A copy still finds the headers and modules that lie beside its original.
        let beside = original.as_deref().and_then(Path::parent).filter(|_| copy.is_some());
        let folders: Vec<&Path> = beside.into_iter().chain([folder.path()]).collect();
        let paths =
            ["CPATH", "PYTHONPATH"].map(|name| (name, includes.search_path(name, &folders)));
        let path = copy.or(original).unwrap_or_default();
        let executable = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let filled = |line: &CommandLine| {
            let with = |line: CommandLine, (name, value)| line.with_variable(name, value);
            paths.clone().into_iter().fold(line.filled(&path, &executable), with)
        };
        let source_name = file_name(&path);
        if let Some(build) = &self.build {
            let built = process::run_tool(filled(build).prepare(&mut folder)?, &folder)?;
            let (Ok(tool_output) | Err(tool_output)) = &built;
            if !tool_output.is_empty() {
                console::log(tool_output.trim_end());
            }
            if built.is_err() {
                let (language, text) = known.unwrap_or((Language::C, ""));
                let tool_output = as_main(tool_output, source_name.as_deref());
                return Ok(judge.build_failed(build_errors(language, text, &tool_output)));
            }
        }
        let launch =
            Launch { line: filled(&self.run), is_students: self.starts_students_file, source_name };
        judge
            .run(Build { habits, ..Build::default() }, |request| judge.runner.run(&launch, request))
    }
}

fn file_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into())
}

/// Returns a rewritten copy of the source in `folder`, unless the original will do, and its habits.
fn rewritten_copy(
    folder: &mut ScratchFolder,
    original: Option<&Path>,
    language: Language,
    text: &str,
) -> Result<(Option<PathBuf>, Vec<Diagnostic>), Failure> {
    let Prepared { text: mut rewritten, habits } = prepare(language, text);
    let family = language.descriptor().family;
    let needs_prelude = || !habits.is_empty() || text.contains("ONLINE_JUDGE");
    match family {
        Family::C if needs_prelude() || rewritten.contains("leitai_") => {
            rewritten.insert_str(0, "#include \"prelude.h\"\n#line 1\n")
        }
        Family::C => {}
        Family::Python => add_modules(folder, text)?,
    }
    // MinGW can fail on a path that is not ASCII.
    let will_do = original.is_some_and(|path| {
        (family != Family::C || path.as_os_str().is_ascii())
            && fs::read(path).is_ok_and(|bytes| bytes == rewritten.as_bytes())
    });
    if will_do {
        return Ok((None, habits));
    }
    folder.add(language.descriptor().main_file, &rewritten)?;
    Ok((Some(folder.path().join(language.descriptor().main_file)), habits))
}

fn split(build: &str) -> Result<Vec<OsString>, Failure> {
    // A backslash is Windows' path separator, not an escape.
    let escaped = if cfg!(windows) { build.replace('\\', "/") } else { build.into() };
    let words = shell_words::split(&escaped)
        .map_err(|_| Failure::Message(t!("usage-bad-value", "arg": "--build", "value": build)))?;
    Ok(words.into_iter().map(OsString::from).collect())
}
