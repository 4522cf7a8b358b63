//! A student's source text: making it build anywhere, and reading what its compiler says of it.
//!
//! Nothing here starts a process or opens a file, so the page and the command share it.

mod build_errors;
mod c;
mod fault;
mod files;
mod headers;
mod includes;
mod language;
mod prepare;
mod python;
mod rewrite;
mod suspects;
mod tokens;

pub use build_errors::build_errors;
pub use fault::fault;
pub use headers::headers;
pub use language::{Descriptor, Family, Language, SOURCE_LIMIT};
pub use prepare::prepare;
pub use rewrite::Prepared;
pub use suspects::suspects;
