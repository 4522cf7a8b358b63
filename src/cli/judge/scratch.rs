//! The folder in which one run or build takes place.

use crate::failure::{Failure, InFile};
use crate::files::decode_lossily;
use leitai::judge::WrittenFile;
use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use walkdir::WalkDir;

/// Of the files that a run leaves, the judge looks at this many.
const MOST_FILES: usize = 100;

/// A temporary folder, which is removed when dropped.
pub struct ScratchFolder {
    folder: TempDir,
    /// The size of each file that we put there.
    supplied: HashMap<PathBuf, u64>,
}

impl ScratchFolder {
    pub fn new() -> Result<ScratchFolder, Failure> {
        let folder = tempfile::Builder::new().prefix("leitai-").tempdir();
        Ok(ScratchFolder {
            folder: folder.in_file(&std::env::temp_dir())?,
            supplied: HashMap::new(),
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Returns the new file's path.
    pub fn add(&mut self, name: &str, text: &str) -> Result<PathBuf, Failure> {
        let path = self.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).in_file(&path)?;
        fs::write(&path, text).in_file(&path)?;
        self.supplied.insert(path.clone(), text.len() as u64);
        Ok(path)
    }

    /// Copies in a file, under its own name and with its permissions. Returns the copy's path.
    pub fn add_copy(&mut self, original: &Path) -> Result<PathBuf, Failure> {
        let path = self.path().join(original.file_name().unwrap_or_default());
        let size = fs::copy(original, &path).in_file(original)?;
        self.supplied.insert(path.clone(), size);
        Ok(path)
    }

    /// The files that the program created or resized, each cut to `limit` bytes.
    pub fn written(&self, limit: u64) -> Vec<WrittenFile> {
        let read = |entry: walkdir::DirEntry| {
            let size = entry.metadata().ok().filter(|file| file.is_file())?.len();
            (self.supplied.get(entry.path()) != Some(&size)).then_some(())?;
            let mut bytes = Vec::new();
            fs::File::open(entry.path()).ok()?.take(limit).read_to_end(&mut bytes).ok()?;
            let name = entry.path().strip_prefix(self.path()).ok()?.to_string_lossy().into();
            Some(WrittenFile { name, text: decode_lossily(&bytes) })
        };
        let entries = WalkDir::new(self.path()).sort_by_file_name().into_iter().flatten();
        entries.filter_map(read).take(MOST_FILES).collect()
    }

    /// How many bytes the folder and its subfolders have gained, including in the files that we
    /// supplied.
    pub fn growth(&self) -> u64 {
        let added = |path: &Path| {
            // On Windows a listing gives the size that an open file had when it was last closed.
            let file = fs::symlink_metadata(path).ok().filter(|file| file.is_file())?;
            file.len().checked_sub(self.supplied.get(path).copied().unwrap_or(0))
        };
        let entries = WalkDir::new(self.path()).into_iter().flatten();
        entries.filter_map(|entry| added(entry.path())).fold(0, u64::saturating_add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_counts_what_was_added_and_gives_nothing_back_for_what_was_removed() {
        let mut folder = ScratchFolder::new().unwrap();
        folder.add("grows", "12345").unwrap();
        folder.add("shrinks", "12345").unwrap();
        assert_eq!(folder.growth(), 0);
        fs::create_dir_all(folder.path().join("a/b")).unwrap();
        for (name, text) in [("grows", "1234567"), ("shrinks", ""), ("a/b/new", "123")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(folder.growth(), 5);
    }
}
