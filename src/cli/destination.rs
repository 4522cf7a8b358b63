//! The one way to write the user's files: checked before any work, written aside, then renamed.

use crate::failure::{Failure, InFile, STDIN, printable};
use crate::files::is_zip;
use crate::interrupt;
use leitai::problem::TestFile;
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Component, Path, PathBuf};
use tempfile::{Builder, NamedTempFile, TempDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The prefix of temporary files. The leading dot keeps them from being taken for hand-ins.
const UNFINISHED: &str = ".leitai-";

/// A path for one file, which is replaced whole or not at all.
pub struct FileDestination {
    name: PathBuf,
    /// The path after following links, or `None` for a pipe or a device, which is written in place.
    target: Option<PathBuf>,
}

impl FileDestination {
    /// Refuses a place that cannot be written, and any of `inputs` under whatever name.
    pub fn check(name: &Path, inputs: &[PathBuf]) -> Result<FileDestination, Failure> {
        if name.is_dir() || name.to_string_lossy().ends_with(path::is_separator) {
            return Err(Failure::in_file(name, t!("io-folder")));
        } else if name.exists() && !name.is_file() {
            return Ok(FileDestination { name: name.into(), target: None });
        }
        let target = follow_links(name).in_file(name)?;
        if target.exists() {
            // Renaming would get round a file that is read-only, or open in Excel.
            let file = File::options().read(true).write(true).open(&target).in_file(name)?;
            let handle = Handle::from_file(file).in_file(name)?;
            if inputs.iter().any(|input| handle_of(input).as_ref() == Some(&handle)) {
                return Err(Failure::Message(t!("would-replace-input", "path": printable(name))));
            }
        }
        file_beside(&target).in_file(name)?;
        Ok(FileDestination { name: name.into(), target: Some(target) })
    }

    pub fn write(&self, text: &str) -> Result<(), Failure> {
        match &self.target {
            Some(target) => replace(target, text),
            None => fs::write(&self.name, text),
        }
        .in_file(&self.name)
    }
}

/// What identifies a file on disk. A pipe is not opened, since that could wait for ever.
fn handle_of(input: &Path) -> Option<Handle> {
    if input == Path::new(STDIN) {
        Handle::stdin().ok()
    } else {
        input.is_file().then(|| Handle::from_path(input).ok()).flatten()
    }
}

/// The full path of what `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    // A circle of links fails here, so the loop below ends.
    path.try_exists()?;
    while let Ok(link) = path.read_link() {
        path.pop();
        path.push(link);
    }
    Ok(path)
}

fn file_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    // We create the file ourselves, since `tempfile` would make it readable by its owner alone.
    Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))
}

fn replace(target: &Path, text: &str) -> io::Result<()> {
    let mut unfinished = file_beside(target)?;
    let file = unfinished.as_file_mut();
    if let Ok(earlier) = target.metadata() {
        // Some drives, such as a USB stick, keep no permissions.
        let _ = file.set_permissions(earlier.permissions());
    }
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    Ok(unfinished.into_temp_path().persist(target)?)
}

/// A path for a set of files: a new zip, or a folder that is new or empty.
pub struct SetDestination {
    name: PathBuf,
    /// The nearest folder that exists.
    base: PathBuf,
    /// The rest of the way from there.
    rest: PathBuf,
}

impl SetDestination {
    /// Refuses a path that holds anything: leftovers of a larger set would be judged with the new
    /// one.
    pub fn check(name: &Path) -> Result<SetDestination, Failure> {
        let is_empty_folder = fs::read_dir(name).is_ok_and(|mut entries| entries.next().is_none());
        if name.exists() && (is_zip(name) || !is_empty_folder) {
            return Err(Failure::Message(t!("out-taken", "path": printable(name))));
        }
        let target = follow_links(name).in_file(name)?;
        let base = target.ancestors().find(|folder| folder.exists()).unwrap_or(&target);
        let rest = target.strip_prefix(base).expect("an ancestor is a prefix");
        if rest.components().any(|part| part == Component::ParentDir) {
            return Err(Failure::in_file(name, t!("io-not-found")));
        }
        folder_in(base).in_file(name)?;
        Ok(SetDestination { name: name.into(), base: base.into(), rest: rest.into() })
    }

    /// An empty folder is filled and not replaced, since somebody's shell may stand in it.
    pub fn write(&self, files: &[TestFile]) -> Result<(), Failure> {
        interrupt::catch();
        let unfinished = folder_in(&self.base).in_file(&self.name)?;
        let root = unfinished.path().join(&self.rest);
        let write = if is_zip(&self.name) { write_zip } else { write_folder };
        write(&root, files).in_file(&self.name)?;
        interrupt::check()?;
        move_contents(unfinished.path(), &self.base).in_file(&self.name)
    }
}

fn folder_in(base: &Path) -> io::Result<TempDir> {
    Builder::new().prefix(UNFINISHED).tempdir_in(base)
}

fn write_zip(path: &Path, files: &[TestFile]) -> io::Result<()> {
    let mut zip = ZipWriter::new(create_with_folders(path)?);
    for TestFile { name, text } in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    zip.finish()?.sync_all()
}

fn write_folder(path: &Path, files: &[TestFile]) -> io::Result<()> {
    files.iter().try_for_each(|TestFile { name, text }| {
        create_with_folders(&path.join(name))?.write_all(text.as_bytes())
    })
}

fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    let entries: Vec<_> = fs::read_dir(from)?.collect::<io::Result<_>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), to.join(entry.file_name())))
}

fn create_with_folders(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)
}
