//! Makes a student's source build anywhere, and reads what its compiler reports. This module starts
//! no process and opens no file, so the page and the command share it.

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
