//! Looks inside a program that Clang built for the page.

mod body;
mod dwarf;
mod global;
mod hooks;
mod mark;
mod outline;
mod place;
mod sites;
mod types;
mod yields;

pub use hooks::add_hooks;
pub use mark::mark_lines;
pub use outline::Outline;
pub use yields::add_yields;

/// A failure to read Clang's output, which is no fault of the student's.
pub type DebugInfoError = Box<dyn std::error::Error>;
