//! Finds the files that a call hands in.

use crate::failure::{Failure, InFile, STDIN, printable};
use crate::{csv_file, inputs};
use clap::ArgMatches;
use leitai::classroom::is_clutter;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The files at `paths`, less clutter, the call's other inputs and the table that it will replace.
pub fn find(args: &ArgMatches, paths: &[&PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let others: Vec<_> = inputs::named(args).iter().flat_map(|path| path.canonicalize()).collect();
    let earlier_table = csv_file::earlier_table(args).and_then(|path| path.canonicalize().ok());
    let is_among = |file: &Path, all: &[PathBuf]| {
        file.canonicalize().is_ok_and(|file| all.iter().any(|other| file.starts_with(other)))
    };
    let mut found = Vec::new();
    for &path in paths {
        if path.is_dir() {
            found.extend(files_in(path)?.into_iter().filter(|file| !is_among(file, &others)));
        } else if path == Path::new(STDIN) || path.metadata().map(|_| true).in_file(path)? {
            found.push(path.clone());
        }
    }
    found.retain(|file| !is_among(file, earlier_table.as_slice()));
    Ok(found)
}

pub fn none_in(path: &Path) -> Failure {
    Failure::Message(t!("no-files", "folder": printable(path)))
}

/// The files under `folder`, by name, less clutter. Links are not followed.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(io::Error::from).in_file(folder)?;
        let inner = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        if entry.file_type().is_file() && !is_clutter(&inner.to_string_lossy()) {
            found.push(entry.into_path());
        }
    }
    Ok(found)
}
