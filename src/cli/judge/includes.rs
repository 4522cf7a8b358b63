//! The headers and modules that every program may use.

use super::scratch::ScratchFolder;
use crate::failure::Failure;
use leitai::game::libraries;
use leitai::judge::source;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A folder that holds them for as long as the call lasts.
pub struct Includes(ScratchFolder);

impl Includes {
    pub fn new() -> Result<Includes, Failure> {
        let mut folder = ScratchFolder::new()?;
        let mut headers = source::headers().iter().filter(|(name, _)| !name.ends_with(".py"));
        headers.try_for_each(|(name, text)| folder.add(name, text).map(drop))?;
        libraries().try_for_each(|file| folder.add(&file.name, &file.text).map(drop))?;
        Ok(Includes(folder))
    }

    pub fn folder(&self) -> &ScratchFolder {
        &self.0
    }

    /// A value for `CPATH` or `PYTHONPATH`: the folders `first`, ours, and then the user's.
    pub fn search_path(&self, variable: &str, first: &[&Path]) -> OsString {
        let users = env::var_os(variable).filter(|paths| !paths.is_empty());
        let ours = first.iter().copied().chain([self.0.path()]).map(PathBuf::from);
        let paths = ours.chain(users.iter().flat_map(env::split_paths));
        env::join_paths(paths).unwrap_or_else(|_| self.0.path().into())
    }
}

/// Adds `leitai.py`, which Python then starts with, and our stand-in for each Windows module that
/// `text` names. Adding them all would make Python's standard library believe that it is on Windows.
pub fn add_modules(folder: &mut ScratchFolder, text: &str) -> Result<(), Failure> {
    let is_needed = |stem: &str| stem == "leitai" || text.contains(stem);
    let mut modules = source::headers()
        .iter()
        .filter(|(name, _)| name.strip_suffix(".py").is_some_and(is_needed));
    modules.try_for_each(|(name, text)| folder.add(name, text).map(drop))?;
    folder.add("sitecustomize.py", "import leitai\nleitai.set_up_run()\n").map(drop)
}
