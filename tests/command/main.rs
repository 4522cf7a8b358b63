//! The command, run as its users run it.

mod challenges;
mod check;
mod classroom;
mod conformance;
mod copies;
mod custom;
mod faults;
mod habits;
mod judge;
mod judge_calls;
mod labelled;
mod packs;
mod readme;
mod sandbox;
mod solutions;
mod solve;
mod sources;
mod streams;
mod verdicts;
mod writing;

use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const LEITAI: &str = env!("CARGO_BIN_EXE_leitai");

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// A judged program's verdict, then each finding's message id and any line.
fn summary(entry: &Value) -> String {
    let findings = entry["findings"].as_array().into_iter().flatten().map(|finding| {
        let line = finding["line"].as_u64().map(|line| format!("@{line}")).unwrap_or_default();
        format!(" {}{line}", finding["id"].as_str().unwrap())
    });
    entry["verdict"].as_str().unwrap().to_owned() + &findings.collect::<String>()
}

/// A folder to work in.
struct Folder(TempDir);

struct Finished {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Folder {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Everything in it, hidden or not, with each file's bytes.
    fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths =
            walkdir::WalkDir::new(&self.0).into_iter().map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.program(LEITAI);
        command.args(shell_words::split(line).unwrap());
        command
    }

    /// In English, and with `leitai` on the path.
    fn program(&self, program: &str) -> Command {
        let path = std::env::var_os("PATH").unwrap();
        let bin = Path::new(LEITAI).parent().unwrap().into();
        let path = std::env::join_paths([bin].into_iter().chain(std::env::split_paths(&path)));
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::null()).env("PATH", path.unwrap());
        command.env_remove("LANGUAGE").env("LC_ALL", "en_GB.UTF-8");
        command
    }

    fn shell(&self, script: &str) -> Finished {
        Finished::from(self.program("sh").args(["-c", script]))
    }

    /// The JSON entries of `judge`, by the names of their files.
    fn judged(&self, rest: &str) -> BTreeMap<String, Value> {
        let entries = self.run(&format!("judge --json {rest}")).json();
        let name = |entry: &Value| entry["file"].as_str()?.rsplit('/').next().map(String::from);
        let named = |entry: &Value| (name(entry).unwrap(), entry.clone());
        entries.as_array().unwrap().iter().map(named).collect()
    }

    fn run(&self, line: &str) -> Finished {
        Finished::from(&mut self.command(line))
    }
}

impl Finished {
    fn from(command: &mut Command) -> Finished {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { code: output.status.code().unwrap_or_else(|| panic!("killed: {err}")), out, err }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}
