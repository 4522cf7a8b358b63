//! Rewrites a program's wasm so that a browser runs it as a judge's machine would.
//!
//! www/runners/c/ has the other end of what each rewriting imports and exports.

pub mod access;
mod deep;
pub mod layout;
mod narrow;
pub mod rewrite;
mod work;

pub use deep::allow_deep_calls;
pub use narrow::narrow;
pub use work::count_work;

/// A failure to read Clang's output, which is no fault of the student's.
pub type WasmError = Box<dyn std::error::Error>;
