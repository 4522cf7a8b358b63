//! A command that the user typed in one folder, made to mean the same in a scratch folder.
//!
//! No shell sees it, so a file's name stays one word.

use super::scratch::ScratchFolder;
use crate::failure::{Failure, InFile};
use leitai::classroom::hand_in_name;
use leitai::judge::INPUT_NAME;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

pub const SOURCE: &str = "{src}";
pub const EXECUTABLE: &str = "{exe}";

/// Programs whose first argument, unless it is an option, must be a script. Versions are left off.
const INTERPRETERS: [&str; 10] =
    ["python", "pypy", "py", "node", "ruby", "perl", "php", "lua", "sh", "bash"];

#[derive(Clone, Default)]
pub struct CommandLine {
    program: OsString,
    arguments: Vec<OsString>,
    /// Files of the current folder that an argument may or may not mean.
    to_copy: Vec<PathBuf>,
    /// Files of our own for the scratch folder, each a name and a text.
    to_write: Vec<(&'static str, String)>,
    variables: Vec<(&'static str, OsString)>,
}

/// What an argument means if the current folder has something of that name.
#[derive(Debug, PartialEq)]
enum Meaning {
    /// The case's own input or answer, in the scratch folder.
    ScratchFile,
    Path,
    /// Either a script or a plain word such as `solve`. Copying the file in serves both meanings.
    WordOrFile,
}

impl CommandLine {
    /// Makes the arguments' paths absolute. `program` is kept as it is: see [`locate`].
    pub fn new(program: OsString, arguments: &[OsString]) -> Result<CommandLine, Failure> {
        let mut line = CommandLine { program, ..CommandLine::default() };
        for word in arguments {
            let (mut word, path) = (word.clone(), Path::new(word));
            match meaning(&word.to_string_lossy()) {
                Meaning::Path if path.exists() => word = path::absolute(path).in_file(path)?.into(),
                Meaning::WordOrFile if path.is_file() => line.to_copy.push(path.into()),
                _ => {}
            }
            line.arguments.push(word);
        }
        Ok(line)
    }

    /// A command that Leitai composed, so none of its words means a file of the current folder.
    pub fn ours(program: impl Into<OsString>, arguments: &[&str]) -> CommandLine {
        let arguments = arguments.iter().map(OsString::from).collect();
        CommandLine { program: program.into(), arguments, ..CommandLine::default() }
    }

    pub fn with_file(mut self, name: &'static str, text: &str) -> CommandLine {
        self.to_write.push((name, text.into()));
        self
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> CommandLine {
        self.variables.push((name, value.into()));
        self
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.program)
    }

    fn words(&self) -> impl Iterator<Item = &OsString> {
        [&self.program].into_iter().chain(&self.arguments)
    }

    /// Every word that may name one of the user's files.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.words().map(PathBuf::from)
    }

    /// The words that are full paths, with any option such as `-I` taken off their front. A list, as
    /// for Java's `-cp`, gives each of its paths.
    pub fn full_paths(&self) -> Vec<PathBuf> {
        let in_word = |word: &OsString| match word.to_str().and_then(|text| text.split_once('/')) {
            Some((option, rest)) if option.starts_with('-') => vec![format!("/{rest}").into()],
            _ => [word.into()].into_iter().chain(std::env::split_paths(word)).collect(),
        };
        self.words().flat_map(in_word).filter(|path: &PathBuf| path.is_absolute()).collect()
    }

    pub fn has_argument(&self, path: &Path) -> bool {
        self.arguments.iter().any(|word| word == path)
    }

    pub fn mentions(&self, placeholder: &str) -> bool {
        self.words().any(|word| word.to_string_lossy().contains(placeholder))
    }

    /// Refuses an interpreter's script that is not there.
    pub fn check_script(&self) -> Result<(), Failure> {
        let name = self.program().file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_interpreter =
            INTERPRETERS.contains(&name.trim_end_matches(|c: char| !c.is_alphabetic()));
        let is_script = |word: &&OsString| {
            is_interpreter
                && !has_placeholder(word)
                && !word.to_string_lossy().starts_with(['-', '+'])
        };
        match self.arguments.first().filter(is_script).map(Path::new) {
            Some(script) if !could_be_found(script) => {
                Err(Failure::in_file(script, t!("no-such-script")))
            }
            _ => Ok(()),
        }
    }

    /// The first argument that looks like a file name but names no file. That need not be a
    /// mistake: `out.txt` may be for the program to write, and `pack.Main` a Java class.
    pub fn absent_file(&self) -> Option<PathBuf> {
        let is_absent = |word: &&OsString| {
            looks_like_file(word) && !has_placeholder(word) && !Path::new(word).exists()
        };
        self.arguments.iter().find(is_absent).map(PathBuf::from)
    }

    pub fn filled(&self, source: &Path, executable: &Path) -> CommandLine {
        let fill = |word: &OsString| fill(word, source, executable);
        CommandLine {
            program: fill(&self.program),
            arguments: self.arguments.iter().map(fill).collect(),
            ..self.clone()
        }
    }

    pub fn prepare(&self, folder: &mut ScratchFolder) -> Result<Command, Failure> {
        self.to_copy.iter().try_for_each(|name| folder.add_copy(name).map(drop))?;
        self.to_write.iter().try_for_each(|(name, text)| folder.add(name, text).map(drop))?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        Ok(command)
    }
}

pub fn has_placeholder(word: &OsStr) -> bool {
    [SOURCE, EXECUTABLE].iter().any(|placeholder| word.to_string_lossy().contains(placeholder))
}

/// The full path of a program, from the current folder or else from `PATH`.
pub fn locate(program: &OsStr) -> Result<OsString, Failure> {
    let path = Path::new(program);
    let found = which::which(path::absolute(path).in_file(path)?).or_else(|_| which::which(path));
    let cause = || if path.is_file() { t!("not-a-program") } else { t!("no-such-program") };
    path::absolute(found.map_err(|_| Failure::in_file(path, cause()))?)
        .map(OsString::from)
        .in_file(path)
}

/// Whether an interpreter might find `script`: bash also looks on `PATH`, and node adds `.js`.
fn could_be_found(script: &Path) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    !matches!(script.try_exists(), Ok(false))
        || (script.extension().is_none() && script.with_extension("js").exists())
        || std::env::split_paths(&path).any(|folder| folder.join(script).is_file())
}

/// Whether `word` looks like a file name, rather than an option, a number, code or `in.txt`.
fn looks_like_file(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    let extension = Path::new(word).extension().unwrap_or_default().to_string_lossy();
    meaning(&text) == Meaning::Path
        && !text.starts_with('-')
        && !text.contains(char::is_whitespace)
        && extension.starts_with(char::is_alphabetic)
        && extension.chars().all(char::is_alphanumeric)
}

fn meaning(word: &str) -> Meaning {
    /// With fewer digits, a name such as `rules2026.txt` is more likely the user's own file.
    const STUDENT_DIGITS: usize = 6;
    let name = word.strip_prefix("./").or(word.strip_prefix(".\\")).unwrap_or(word).to_lowercase();
    let is_answer = name.strip_suffix(".txt").and_then(hand_in_name).is_some()
        && name.matches(char::is_numeric).count() >= STUDENT_DIGITS;
    if name == INPUT_NAME || is_answer {
        Meaning::ScratchFile
    } else if word.contains(['.', '/', '\\']) {
        Meaning::Path
    } else {
        Meaning::WordOrFile
    }
}

fn fill(word: &OsStr, source: &Path, executable: &Path) -> OsString {
    let Some(text) = word.to_str() else { return word.into() };
    // The word is filled piece by piece, since a path need not be Unicode and may hold a
    // placeholder.
    let with_executable = |part: &str| {
        part.split(EXECUTABLE).map(OsStr::new).collect::<Vec<_>>().join(executable.as_os_str())
    };
    text.split(SOURCE).map(with_executable).collect::<Vec<_>>().join(source.as_os_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_taken_for_a_path_only_if_it_looks_like_one() {
        for word in ["in.txt", "./in.txt", ".\\IN.TXT", "15010101.txt", "B10901001.txt"] {
            assert_eq!(meaning(word), Meaning::ScratchFile, "{word}");
        }
        for word in ["main.py", ".", "bin/run", "./solve", "data/in.txt", "rules2026.txt"] {
            assert_eq!(meaning(word), Meaning::Path, "{word}");
        }
        for word in ["solve", "15010101", "-O2"] {
            assert_eq!(meaning(word), Meaning::WordOrFile, "{word}");
        }
    }

    #[test]
    fn placeholders_are_filled_inside_words_and_only_once() {
        let filled = fill("-o{exe}={src}".as_ref(), Path::new("a {exe}.c"), Path::new("{src}"));
        assert_eq!(filled, "-o{src}=a {exe}.c");
    }
}
