//! How to start a program, and how to build one from a student's source.

use super::process::{End, Limits, Run};
use crate::Failure;
use crate::files::{self, InFile};
use clap::ArgMatches;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

pub const HEADER_NAME: &str = "lib1859.h";
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 24 };

pub fn scratch() -> Result<TempDir, Failure> {
    tempfile::Builder::new().prefix("leitai-").tempdir().in_file(&std::env::temp_dir())
}

pub struct Program {
    words: Vec<OsString>,
    /// Holds what was built, for as long as it is judged.
    built: Option<TempDir>,
}

impl Program {
    /// Starts it in `folder`. Nothing if a student's own program cannot start; the user's is an error.
    pub fn start(&self, folder: &Path, limits: Limits) -> Result<Option<Run>, Failure> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(folder).stderr(Stdio::null());
        match Run::start(command, limits) {
            Err(_) if self.built.is_some() && Path::new(&self.words[0]).is_absolute() => Ok(None),
            started => started.map(Some).in_file(Path::new(&self.words[0])),
        }
    }
}

/// The user's commands, word by word. No shell sees them, so a file's name stays one word.
pub struct Recipe {
    build: Vec<OsString>,
    run: Vec<OsString>,
}

impl Recipe {
    pub fn new(args: &ArgMatches) -> Result<Recipe, Failure> {
        let build = args.get_one::<String>("build").map_or("", String::as_str);
        // A backslash is Windows' path separator, not an escape.
        let escaped = if cfg!(windows) { build.replace('\\', "/") } else { build.into() };
        let words = shell_words::split(&escaped)
            .map_err(|_| Failure::Said(t!("usage-bad-value", "arg": "--build", "value": build)))?;
        let mut run: Vec<OsString> =
            args.get_many("program").into_iter().flatten().cloned().collect();
        if run.is_empty() {
            run.push(if words.is_empty() { "{src}" } else { "{exe}" }.into());
        }
        Ok(Recipe { build: words.into_iter().map(OsString::from).collect(), run })
    }

    pub fn name(&self) -> String {
        self.run.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    pub fn as_given(&self) -> Program {
        Program { words: anchored(&self.run), built: None }
    }

    /// Nothing if the build fails. The compiler's own messages go to stderr.
    pub fn build(&self, source: &Path) -> Result<Option<Program>, Failure> {
        let folder = scratch()?;
        let exe = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let source = path::absolute(source).in_file(source)?;
        let filled = |words: &[OsString]| -> Vec<OsString> {
            anchored(words).into_iter().map(|word| fill(word, &source, &exe)).collect()
        };
        if let [compiler, flags @ ..] = &filled(&self.build)[..] {
            files::write(&folder.path().join(HEADER_NAME), leitai::zombies::HEADER)?;
            let mut command = Command::new(compiler);
            command.args(flags).current_dir(&folder).env("CPATH", include_path(folder.path()));
            let run = Run::start(command, BUILD_LIMITS).in_file(Path::new(compiler))?;
            if run.finish(|| false)?.0 != End::Exited {
                return Ok(None);
            }
        }
        Ok(Some(Program { words: filled(&self.run), built: Some(folder) }))
    }
}

/// Lets `#include "lib1859.h"` find our header.
fn include_path(folder: &Path) -> OsString {
    let earlier = std::env::var_os("CPATH");
    let paths = [folder.into()].into_iter().chain(earlier.iter().flat_map(std::env::split_paths));
    std::env::join_paths::<_, PathBuf>(paths).unwrap_or_else(|_| folder.into())
}

fn fill(word: OsString, source: &Path, exe: &Path) -> OsString {
    match word.to_str() {
        Some("{src}") => source.into(),
        Some(text) => text
            .replace("{exe}", &exe.to_string_lossy())
            .replace("{src}", &source.to_string_lossy())
            .into(),
        None => word,
    }
}

/// Programs run in a scratch folder, so words that name files here get their full paths.
fn anchored(words: &[OsString]) -> Vec<OsString> {
    let anchor = |word: &OsString| {
        let names_path = Path::new(word).is_file()
            || (word == "." || word.to_string_lossy().contains(['/', '\\']))
                && Path::new(word).exists();
        path::absolute(word)
            .ok()
            .filter(|_| names_path)
            .map_or_else(|| word.clone(), OsString::from)
    };
    words.iter().map(anchor).collect()
}
