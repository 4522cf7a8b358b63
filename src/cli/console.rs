//! Standard output and standard error, either of which may be closed or full.

use crate::failure::Failure;
use crate::language;
use leitai::text::Note;
use std::io::{self, BufWriter, ErrorKind, Write};

/// Prints results. A closed pipe, as after `head`, ends the printing but is no failure.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Message(t!("cannot-print", "reason": error.to_string())))
        }
        _ => Ok(()),
    }
}

/// A line on standard error. If that cannot be written, there is nowhere left to say so.
pub fn log(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn log_note(note: &str) {
    log(&t!("noted", "note": note));
}

pub fn log_notes(notes: &[Note]) {
    notes.iter().for_each(|note| log_note(&language::say("note", note)));
}
