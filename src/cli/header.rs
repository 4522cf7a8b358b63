//! `leitai header`.

use crate::destination::FileDestination;
use crate::failure::{Failure, InFile, Outcome};
use crate::{args, console, files};
use clap::ArgMatches;
use leitai::text::MIB;
use std::path::Path;

pub fn run(args: &ArgMatches) -> Outcome {
    let problem = args::game(args).interactive().expect("clap admits only interactive games");
    let header = &problem.libraries()[0];
    if args.get_flag("save") {
        save(Path::new(&header.name), &header.text)?;
    } else {
        console::print(|out| out.write_all(header.text.as_bytes()))?;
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

/// A shell redirection may have left the file empty, or added a byte-order mark and other line
/// ends.
fn is_unedited(existing: &str, header: &str) -> bool {
    existing.is_empty() || existing.trim_start_matches('\u{feff}').lines().eq(header.lines())
}
