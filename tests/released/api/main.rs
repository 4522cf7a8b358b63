//! Code written against the Rust API of 0.1.0. It passes by compiling, and is never run.
//!
//! It names every public item of that release with its signature, builds each struct whose fields
//! are all public, matches each enum exhaustively and implements each trait. So it must not be
//! edited to suit a change: if it stops compiling, so has somebody's program.

#![allow(dead_code, deprecated)]
// The signatures are spelled out as they were released.
#![allow(clippy::type_complexity, clippy::extra_unused_lifetimes)]

#[macro_use]
mod checks;

mod duel;
mod homework;
mod iq;
mod small_modules;
mod text;
mod traits;
mod zombies;
