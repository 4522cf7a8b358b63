//! The user's own commands to build a source and to run a program.

use super::command_line::{CommandLine, EXECUTABLE, SOURCE, has_placeholder, locate};
use super::includes::{Includes, add_modules};
use super::process;
use super::program_judge::ProgramJudge;
use super::runner::{Launch, as_main};
use super::sandbox::{Access, Sandbox};
use super::scratch::ScratchFolder;
use super::source_file::Source;
use crate::console;
use crate::failure::{Failure, InFile};
use clap::ArgMatches;
use leitai::judge::source::{Family, Language, Prepared, Traits, build_errors};
use leitai::judge::{Build, Judgement};
use leitai::random::hash;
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

    /// `sandbox`, with the commands' programs and what they name.
    pub fn readable_in(&self, sandbox: Sandbox) -> Sandbox {
        let lines = || self.build.iter().chain([&self.run]);
        let sandbox = lines().fold(sandbox, |sandbox, line| sandbox.with_tool(line.program()));
        sandbox.reading(lines().flat_map(CommandLine::full_paths))
    }

    /// The places that both commands name, as in `--build 'javac -d /tmp/c {src}' -- java -cp /tmp/c Main`.
    /// The sandbox can only let a build write to one that is there already.
    fn shared_places(&self, sandbox: &Sandbox) -> Result<Vec<OsString>, Failure> {
        let Some(build) = self.build.as_ref().filter(|_| sandbox.is_on()) else {
            return Ok(Vec::new());
        };
        let (mut places, words) = (self.run.full_paths(), build.paths().collect::<Vec<_>>());
        places.retain(|place| build.has_argument(place));
        for place in places.iter().filter(|place| !place.exists()) {
            let is_folder =
                words.windows(2).any(|pair| pair[0] == Path::new("-d") && pair[1] == *place);
            if is_folder { fs::create_dir_all(place) } else { create_executable(place) }
                .in_file(place)?;
        }
        Ok(sandbox.allowed(&places))
    }

    pub fn judge_user_command(
        &self,
        judge: &ProgramJudge,
        includes: &Includes,
        sandbox: &Sandbox,
    ) -> Result<Judgement, Failure> {
        let line =
            self.run.clone().with_variable("PYTHONPATH", includes.search_path("PYTHONPATH", &[]));
        let mut names = self.run.paths().filter_map(|path| file_name(&path));
        let source_name = names.find(|name| Language::of_file(name).is_some());
        // The user's own program may need any file of theirs, so it is kept only from the tests.
        let sandbox = sandbox.clone().reading([PathBuf::from("/")]);
        let launch =
            Launch { line, is_students: false, source_name, sandbox, access: Access::default() };
        let last_file = self.run.paths().filter(|path| path.is_file()).last();
        let last_file = last_file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let traits = Traits { fingerprint: hash(&last_file) as u32, ..Traits::default() };
        judge
            .run(Build { traits, ..Build::default() }, |request| judge.runner.run(&launch, request))
    }

    pub fn judge_student_file(
        &self,
        judge: &ProgramJudge,
        includes: &Includes,
        sandbox: &Sandbox,
        source: &Source,
    ) -> Result<Judgement, Failure> {
        let text = source.text.as_deref();
        let mut folder = ScratchFolder::new()?;
        let original =
            source.path.as_ref().map(|path| path::absolute(path).in_file(path)).transpose()?;
        // A file that is run directly is not rewritten.
        let known =
            source.language.zip(text).filter(|_| self.takes_any_file() || original.is_none());
        let prepared = known.map(|(language, text)| (language, judge.prepare(language, text)));
        for companion in source.companions.iter().filter(|_| sandbox.is_on()) {
            folder.add_copy(companion)?;
        }
        let copy = match &prepared {
            Some((language, prepared)) => {
                rewritten_copy(&mut folder, original.as_deref(), *language, prepared)?
            }
            None => None,
        };
        // Without a sandbox, a copy still finds the headers and modules that lie beside its original.
        let beside = original
            .as_deref()
            .and_then(Path::parent)
            .filter(|_| copy.is_some() && !sandbox.is_on());
        let path = match (copy, &original) {
            (None, Some(original)) if sandbox.is_on() => folder.add_copy(original)?,
            (copy, _) => copy.or(original.clone()).unwrap_or_default(),
        };
        let folders: Vec<&Path> = beside.into_iter().chain([folder.path()]).collect();
        let [headers, modules] =
            ["CPATH", "PYTHONPATH"].map(|name| includes.search_path(name, &folders));
        let executable = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let filled =
            |line: &CommandLine| line.filled(&path, &executable).with_variable("CPATH", &headers);
        let (source_name, shared) = (file_name(&path), self.shared_places(sandbox)?);
        if let Some(build) = &self.build {
            let access = Access { writable: shared.clone(), ..Access::default() };
            let built =
                process::run_tool(filled(build).prepare(&mut folder)?, &folder, sandbox, access)?;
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
        let launch = Launch {
            line: filled(&self.run)
                .with_variable("PYTHONPATH", modules)
                .with_variable("PYTHONHASHSEED", "0"),
            is_students: self.starts_students_file,
            source_name,
            sandbox: sandbox.clone(),
            access: Access {
                readable: [shared, vec![folder.path().into()]].concat(),
                ..Access::default()
            },
        };
        let build = match prepared {
            Some((_, Prepared { habits, traits, .. })) => Build {
                habits,
                traits: Traits { can_optimise: false, ..traits },
                ..Build::default()
            },
            None => {
                let fingerprint = hash(&fs::read(&path).unwrap_or_default()) as u32;
                Build { traits: Traits { fingerprint, ..Traits::default() }, ..Build::default() }
            }
        };
        judge.run(build, |request| judge.runner.run(&launch, request))
    }
}

fn file_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into())
}

/// Returns a rewritten copy of the source in `folder`, unless the original will do.
fn rewritten_copy(
    folder: &mut ScratchFolder,
    original: Option<&Path>,
    language: Language,
    Prepared { text, habits, .. }: &Prepared,
) -> Result<Option<PathBuf>, Failure> {
    let (family, mut rewritten) = (language.descriptor().family, text.clone());
    match family {
        Family::C
            if !habits.is_empty() || text.contains("ONLINE_JUDGE") || text.contains("leitai_") =>
        {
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
    (!will_do).then(|| folder.add(language.descriptor().main_file, &rewritten)).transpose()
}

fn split(build: &str) -> Result<Vec<OsString>, Failure> {
    // A backslash is Windows' path separator, not an escape.
    let escaped = if cfg!(windows) { build.replace('\\', "/") } else { build.into() };
    let words = shell_words::split(&escaped)
        .map_err(|_| Failure::Message(t!("usage-bad-value", "arg": "--build", "value": build)))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// A build that only writes into the file, as `cp` does, leaves its permissions as they are.
fn create_executable(path: &Path) -> std::io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    options.write(true).create_new(true).open(path).map(drop)
}
