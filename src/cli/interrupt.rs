//! Ctrl-C as a failure, so that work that has something to clean up can unwind.

use crate::failure::Failure;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From here on, Ctrl-C and a request to terminate only make [`check`] fail.
pub fn catch() {
    // If this fails, the work is still done; only the clean-up is less thorough.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub fn check() -> Result<(), Failure> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}
