//! Keeps a build or a run from the network, and from every file that it has no need of.
//!
//! A sandboxed command is started through this same program, which confines itself and then becomes
//! that command.

#[cfg(target_os = "linux")]
mod linux;
mod tools;

use crate::failure::{Failure, InFile};
use serde::{Deserialize, Serialize};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

/// As the first argument, this asks for the rest to be run in the sandbox.
pub const CONFINE_FLAG: &str = "--confined";

/// What one command may do with files, each with all that lies under it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Access {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    /// A linker makes its program executable, so only a build may change a file's permissions.
    pub is_build: bool,
}

/// What all the commands of one call may read. Without a sandbox, they run with the user's rights.
#[derive(Clone, Default)]
pub struct Sandbox(Option<Walls>);

#[derive(Clone)]
struct Walls {
    this_program: PathBuf,
    readable: Vec<OsString>,
    /// The tests and the class's files, which stay unreadable even inside a folder that is readable.
    secrets: Vec<PathBuf>,
}

impl Sandbox {
    /// `None` if this system has no sandbox.
    pub fn new(secrets: &[PathBuf]) -> Result<Option<Sandbox>, Failure> {
        let this_program = env::current_exe().in_file(Path::new("leitai"))?;
        let secrets = secrets.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let sandbox = Sandbox(Some(Walls { this_program, readable: Vec::new(), secrets }));
        let probe = sandbox.confine(Command::new(""), Access::default()).status();
        Ok(probe.is_ok_and(|status| status.success()).then(|| sandbox.reading(tools::of_system())))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Adds what the compiler or interpreter at `program` needs, wherever it is installed.
    pub fn with_tool(self, program: &Path) -> Sandbox {
        self.reading(tools::installation_of(program))
    }

    pub fn reading(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Sandbox {
        if let Some(Walls { readable, secrets, .. }) = &mut self.0 {
            readable.extend(paths.into_iter().flat_map(|path| without_secrets(&path, secrets)));
            readable.sort();
            readable.dedup();
        }
        self
    }

    /// The parts of these paths that hold no secret.
    pub fn allowed(&self, paths: &[PathBuf]) -> Vec<OsString> {
        let secrets = self.0.as_ref().map_or(&[][..], |walls| &walls.secrets);
        paths.iter().flat_map(|path| without_secrets(path, secrets)).collect()
    }

    /// `command`, in the sandbox with `access` besides. Only its words and its environment are kept.
    pub fn confine(&self, command: Command, mut access: Access) -> Command {
        let Some(Walls { this_program, readable, .. }) = &self.0 else { return command };
        access.readable.extend(readable.iter().cloned());
        let mut confined = Command::new(this_program);
        confined.args([CONFINE_FLAG, &serde_json::to_string(&access).unwrap_or_default()]);
        confined.arg(command.get_program()).args(command.get_args());
        confined.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        confined
    }
}

/// The system can only allow a folder whole, so one that holds a secret is allowed piece by piece.
fn without_secrets(path: &Path, secrets: &[PathBuf]) -> Vec<OsString> {
    let Ok(path) = path.canonicalize() else { return Vec::new() };
    if secrets.iter().any(|secret| path.starts_with(secret)) {
        Vec::new()
    } else if secrets.iter().any(|secret| secret.starts_with(&path)) {
        let entries = path.read_dir().into_iter().flatten().flatten();
        let inside = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
        inside.flat_map(|entry| without_secrets(&entry.path(), secrets)).collect()
    } else {
        vec![path.into()]
    }
}

/// `words` follow [`CONFINE_FLAG`]. With an empty program, this only says whether there is a sandbox.
#[cfg(target_os = "linux")]
pub fn become_confined(words: &[OsString]) -> ExitCode {
    use std::os::unix::process::CommandExt;

    let [access, program, arguments @ ..] = words else { return ExitCode::FAILURE };
    let access = serde_json::from_str(&access.to_string_lossy());
    if !access.is_ok_and(|access| linux::confine(&access).is_ok()) {
        return ExitCode::FAILURE;
    } else if program.is_empty() {
        return ExitCode::SUCCESS;
    }
    let error = Command::new(program).args(arguments).exec();
    crate::console::log(&format!("error: {}: {error}", Path::new(program).display()));
    // As a shell says that a program could not be started.
    ExitCode::from(126)
}

#[cfg(not(target_os = "linux"))]
pub fn become_confined(_: &[OsString]) -> ExitCode {
    ExitCode::FAILURE
}
