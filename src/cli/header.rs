//! `leitai header`.

use crate::destination::FileDestination;
use crate::failure::{Failure, InFile, Outcome};
use crate::{console, files};
use clap::ArgMatches;
use leitai::text::MIB;
use leitai::zombies::HEADER;
use std::path::Path;

pub const HEADER_NAME: &str = "lib1859.h";

pub fn run(args: &ArgMatches) -> Outcome {
    if args.get_flag("save") {
        save(Path::new(HEADER_NAME), HEADER)?;
    } else {
        console::print(|out| out.write_all(HEADER.as_bytes()))?;
    }
    Ok(true)
}

fn save(path: &Path, header: &str) -> Result<(), Failure> {
    if path.is_file() {
        let existing = files::try_read(path, MIB).in_file(path)?;
        if !existing.is_ok_and(|existing| is_unedited(&existing, header)) {
            return Err(Failure::in_file(path, t!("header-edited")));
        }
    }
    FileDestination::check(path, &[])?.write(header)
}

/// A redirection may have left the file empty, or added a byte-order mark and other line ends.
fn is_unedited(existing: &str, header: &str) -> bool {
    existing.is_empty() || existing.trim_start_matches('\u{feff}').lines().eq(header.lines())
}
