//! Finds and reads hand-ins: files, folders and zips.

use crate::failure::{Failure, InFile, STDIN, printable};
use crate::{console, csv_file, files, inputs};
use clap::ArgMatches;
use leitai::homework::{self, HAND_IN_LIMIT, HandIn, is_clutter};
use leitai::refusal::Cause;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::ZipArchive;

/// The files at `paths`, less clutter, the call's other inputs and the tables of earlier runs.
pub fn find(args: &ArgMatches, paths: &[&PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let others: Vec<_> = inputs::named(args).iter().flat_map(|path| path.canonicalize()).collect();
    let earlier_table = csv_file::earlier_table(args).and_then(|path| path.canonicalize().ok());
    let is_among =
        |file: &Path, all: &[PathBuf]| file.canonicalize().is_ok_and(|file| all.contains(&file));
    let mut found = Vec::new();
    for &path in paths {
        if path.is_dir() {
            let is_table = |file: &Path| {
                csv_file::read_if_table(file)
                    .is_some_and(|text| skips_table(&file.to_string_lossy(), &text))
            };
            let files = files_in(path)?.into_iter();
            found.extend(files.filter(|file| !is_among(file, &others) && !is_table(file)));
        } else {
            size(path)?;
            found.push(path.clone());
        }
    }
    found.retain(|file| !is_among(file, earlier_table.as_slice()));
    Ok(found)
}

/// Says so if it does, so that no file is left out unnoticed.
fn skips_table(file: &str, text: &str) -> bool {
    let is_table = csv_file::is_class_table(file, text);
    if is_table {
        console::log_note(&t!("skipped-table", "file": printable(file)));
    }
    is_table
}

pub fn none_in(path: &Path) -> Failure {
    Failure::Message(t!("no-files", "folder": printable(path)))
}

/// The files under `folder`, by name, less clutter. Links are not followed.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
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

fn size(file: &Path) -> Result<u64, Failure> {
    Ok(if file == Path::new(STDIN) { 0 } else { file.metadata().in_file(file)?.len() })
}

/// Everything is measured before anything is read. `place` is named if there is too much.
pub fn read(found: &[PathBuf], place: &Path) -> Result<Vec<HandIn>, Failure> {
    let (mut plain, mut archives, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    for file in found {
        if let Some(mut archive) = open_zip(file) {
            let entries = entries(&mut archive);
            sizes.extend(entries.iter().map(|entry| entry.size));
            archives.push((file, archive, entries));
        } else {
            sizes.push(size(file)?);
            plain.push(file);
        }
    }
    homework::check_batch(&sizes).in_file(place)?;
    let unopened = || Err(Cause::Unopened.into());
    let mut hand_ins = Vec::new();
    for file in plain {
        let text = files::try_read(file, HAND_IN_LIMIT).unwrap_or_else(|_| unopened());
        hand_ins.push(HandIn { file: file.to_string_lossy().into(), text });
    }
    for (path, mut archive, entries) in archives {
        for Entry { index, name, size } in entries {
            let read = |entry| files::read_stream(entry, size, HAND_IN_LIMIT).ok();
            let text = archive.by_index(index).ok().and_then(read).unwrap_or_else(unopened);
            // Decoding at most triples a text, so more means that the archive lied about its sizes.
            let text = text
                .and_then(|text| if text.len() as u64 > 3 * size { unopened() } else { Ok(text) });
            let file = format!("{}/{name}", path.to_string_lossy());
            if !text.as_ref().is_ok_and(|text| skips_table(&file, text)) {
                hand_ins.push(HandIn { file, text });
            }
        }
    }
    Ok(hand_ins)
}

fn open_zip(path: &Path) -> Option<ZipArchive<File>> {
    let file = files::is_zip(path).then(|| File::open(path))?.ok()?;
    ZipArchive::new(file).ok()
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
        let name = files::decode_lossily(entry.name_raw());
        (!is_clutter(&name)).then(|| Entry { index, name, size: entry.size() })
    };
    (0..length).filter_map(entry).collect()
}
