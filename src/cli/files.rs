//! Reading text files, in any encoding that a class uses and never beyond a limit.

use crate::failure::{Failure, InFile, STDIN};
use chrono::{DateTime, Local};
use leitai::classroom::{ClassFile, Flaw, Unpacker, bytes_wanted, is_clutter};
use leitai::problem::OUTPUT_LIMIT;
use leitai::refusal::Refusal;
use leitai::text;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// For a program's output, which keeps a UTF-8 byte-order mark, and is shown even if it is damaged.
pub fn decode_lossily(bytes: &[u8]) -> String {
    match text::decode(bytes.into()) {
        Ok((text, encoding)) if encoding != encoding_rs::UTF_8 => text,
        _ => String::from_utf8_lossy(bytes).into(),
    }
}

/// A stream's text, or why it has none. No more than `limit` is ever read, whatever `size` claims.
fn read_stream(source: impl Read, size: u64, limit: usize) -> io::Result<Result<String, Refusal>> {
    if let Err(refusal) = text::check_size(size, limit) {
        return Ok(Err(refusal));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(text::check_size(bytes.len() as u64, limit).and_then(|()| Ok(text::decode(bytes)?.0)))
}

pub fn try_read(path: &Path, limit: usize) -> io::Result<Result<String, Refusal>> {
    if path == Path::new(STDIN) {
        return read_stream(io::stdin().lock(), 0, limit);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_stream(file, size, limit)
}

pub fn read(path: &Path, limit: usize) -> Result<String, Failure> {
    try_read(path, limit).in_file(path)?.in_file(path)
}

pub fn is_archive(path: &Path) -> bool {
    let endings = ["zip", "jar", "rar", "7z"];
    path.extension().is_some_and(|extension| {
        endings.iter().any(|ending| extension.eq_ignore_ascii_case(ending))
    })
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Texts, with zips opened. A file for which `is_opened` is false is only listed.
/// `source` is named if there is too much.
pub fn unpack(
    found: &[PathBuf],
    source: &Path,
    is_opened: impl Fn(&Path) -> bool,
) -> Result<Vec<ClassFile>, Failure> {
    let mut unpacker = Unpacker::default();
    for path in found {
        let bytes = if is_opened(path) { bytes_of(path) } else { Err(Flaw::Binary) };
        let modified =
            path.metadata().and_then(|file| file.modified()).map(DateTime::<Local>::from);
        let modified = modified.map(|time| time.format("%F %T").to_string()).unwrap_or_default();
        let bytes = bytes.as_deref().map_err(|&flaw| flaw);
        unpacker.add(&path.to_string_lossy(), &modified, bytes).in_file(source)?;
    }
    Ok(unpacker.finish())
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Flaw> {
    // A pipe does not say how long it is.
    let from_stream = |stream: &mut dyn Read| {
        let mut bytes = Vec::new();
        stream.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(|_| Flaw::Damaged)?;
        if bytes.len() > OUTPUT_LIMIT { Err(Flaw::TooLarge) } else { Ok(bytes) }
    };
    match path.metadata() {
        _ if path == Path::new(STDIN) => from_stream(&mut io::stdin().lock()),
        Ok(file) if file.is_file() => {
            // The user may name a file that would be clutter in a folder.
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let folder =
                path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
            let within = format!("{folder}/{name}");
            let known_as = [&*within, &name].into_iter().find(|path| !is_clutter(path));
            bytes_wanted(known_as.unwrap_or("named"), file.len())?;
            fs::read(path).map_err(|_| Flaw::Damaged)
        }
        _ => from_stream(&mut File::open(path).map_err(|_| Flaw::Damaged)?),
    }
}
