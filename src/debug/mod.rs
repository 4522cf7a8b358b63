//! Looks inside a program that Clang built for the page.

mod lines;
mod mark;

pub use mark::mark_lines;

/// Clang's own output cannot be read, which is no fault of the student's.
pub type Unreadable = Box<dyn std::error::Error>;
