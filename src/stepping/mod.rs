//! Looks inside a program that Clang built for the page.

mod body;
mod dwarf;
mod hooks;
mod library;
mod mark;
mod outline;
mod place;
mod sites;
mod types;

pub use hooks::add_hooks;
pub use mark::mark_lines;
pub use outline::Outline;
