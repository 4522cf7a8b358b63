//! Reading text files, in any encoding that a class uses and never beyond a limit.

use crate::failure::{Failure, InFile, STDIN};
use leitai::refusal::{Cause, Refusal};
use leitai::text;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn decode(bytes: Vec<u8>) -> Result<String, Refusal> {
    let labels = text::encodings(&bytes)?;
    // Valid UTF-8 is taken over without a copy.
    let bytes = match (labels[0], bytes) {
        ("utf-8", bytes) => match String::from_utf8(bytes) {
            Ok(text) => return Ok(text),
            Err(error) => error.into_bytes(),
        },
        (_, bytes) => bytes,
    };
    let strictly = |label: &&str| {
        encoding_rs::Encoding::for_label(label.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(&bytes)
    };
    labels.iter().find_map(strictly).map(String::from).ok_or(Cause::Encoding.into())
}

/// For what must be shown even if it is damaged.
pub fn decode_lossily(bytes: &[u8]) -> String {
    decode(bytes.into()).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into())
}

/// A stream's text, or why it has none. No more than `limit` is ever read, whatever `size` claims.
pub fn read_stream(
    source: impl Read,
    size: u64,
    limit: usize,
) -> io::Result<Result<String, Refusal>> {
    if let Err(refusal) = text::check_size(size, limit) {
        return Ok(Err(refusal));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(text::check_size(bytes.len() as u64, limit).and_then(|()| decode(bytes)))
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

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
