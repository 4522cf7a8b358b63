//! Gathers hand-ins from files, folders and zips.

use crate::Failure;
use crate::files::{self, InFile};
use leitai::homework::{self, HAND_IN_LIMIT, HandIn, is_clutter};
use leitai::refusal::Cause;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::ZipArchive;

/// The files under `folder`, by name, less clutter. Links are not followed.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(std::io::Error::from).in_file(folder)?;
        let inner = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        if entry.file_type().is_file() && !is_clutter(&inner.to_string_lossy()) {
            found.push(entry.into_path());
        }
    }
    Ok(found)
}

/// Everything is measured before anything is read. `others` are the command's own files, which a
/// folder of hand-ins may hold too.
pub fn gather(paths: &[&PathBuf], others: &[&PathBuf]) -> Result<Vec<HandIn>, Failure> {
    let others: Vec<PathBuf> = others.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let (mut plain, mut archives, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    for &path in paths {
        let found = if path.is_dir() { files_in(path)? } else { vec![path.clone()] };
        let is_other =
            |file: &PathBuf| file != path && file.canonicalize().is_ok_and(|f| others.contains(&f));
        for file in found.into_iter().filter(|file| !is_other(file)) {
            if let Some(mut archive) = open_zip(&file) {
                let entries = entries(&mut archive);
                sizes.extend(entries.iter().map(|entry| entry.size));
                archives.push((file, archive, entries));
            } else {
                let is_stdin = file == Path::new(files::STDIN);
                sizes.push(if is_stdin { 0 } else { file.metadata().in_file(&file)?.len() });
                plain.push(file);
            }
        }
        homework::check_batch(&sizes).in_file(path)?;
    }
    let unopened = || Err(Cause::Unopened.into());
    let mut hand_ins = Vec::new();
    for file in plain {
        let text = files::try_read(&file, HAND_IN_LIMIT).unwrap_or_else(|_| unopened());
        hand_ins.push(HandIn { file: file.to_string_lossy().into(), text });
    }
    for (path, mut archive, entries) in archives {
        for Entry { index, name, size } in entries {
            let read = |entry| files::read_stream(entry, size, HAND_IN_LIMIT).ok();
            let text = archive.by_index(index).ok().and_then(read).unwrap_or_else(unopened);
            // Decoding at most triples a text, so more means that the archive lied about its sizes.
            let text = text
                .and_then(|text| if text.len() as u64 > 3 * size { unopened() } else { Ok(text) });
            hand_ins.push(HandIn { file: format!("{}/{name}", path.to_string_lossy()), text });
        }
    }
    Ok(hand_ins)
}

fn open_zip(path: &Path) -> Option<ZipArchive<File>> {
    path.extension().filter(|extension| extension.eq_ignore_ascii_case("zip"))?;
    ZipArchive::new(File::open(path).ok()?).ok()
}

struct Entry {
    index: usize,
    name: String,
    size: u64,
}

fn entries(archive: &mut ZipArchive<File>) -> Vec<Entry> {
    let length = archive.len();
    let entry = |index| {
        let entry = archive.by_index_raw(index).ok()?;
        // Chinese Windows writes names in its own code page.
        let raw = entry.name_raw();
        let name =
            files::decode(raw.into()).unwrap_or_else(|_| String::from_utf8_lossy(raw).into());
        (!is_clutter(&name)).then(|| Entry { index, name, size: entry.size() })
    };
    (0..length).filter_map(entry).collect()
}
