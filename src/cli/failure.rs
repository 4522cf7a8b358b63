//! Why the command stopped, and the exit status that says so.

use crate::language;
use leitai::refusal::Refusal;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

/// The path that stands for standard input.
pub const STDIN: &str = "-";

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Message(String),
    #[error("{}", t!("interrupted"))]
    Interrupted,
}

/// Whether every answer was right.
pub type Outcome = Result<bool, Failure>;

impl Failure {
    pub fn in_file(path: &Path, cause: String) -> Failure {
        let file = if path == Path::new(STDIN) { t!("standard-input") } else { printable(path) };
        Failure::Message(t!("in-file", "file": file, "cause": cause))
    }
}

pub fn exit_status(outcome: &Outcome) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(true) => 0,
        Ok(false) => 1,
        Err(Failure::Message(_)) => 2,
        Err(Failure::Interrupted) => 130,
    })
}

/// A name as it is safe to print: one with control characters could command the terminal.
pub fn printable(name: impl AsRef<Path>) -> String {
    name.as_ref().to_string_lossy().replace(char::is_control, "?")
}

/// Names the file in a failure to use it.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, Failure>;
}

impl<T> InFile<T> for Result<T, Refusal> {
    fn in_file(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|refusal| Failure::in_file(path, language::refusal(&refusal)))
    }
}

impl<T> InFile<T> for io::Result<T> {
    fn in_file(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::NotFound => t!("io-not-found"),
                ErrorKind::PermissionDenied => t!("io-denied"),
                ErrorKind::IsADirectory => t!("io-folder"),
                _ => t!("io-other", "reason": error.to_string()),
            };
            Failure::in_file(path, cause)
        })
    }
}
