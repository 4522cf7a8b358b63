//! Makes a student's source build anywhere, and reads what its compiler reports. This module starts
//! no process and opens no file, so the page and the command share it.

mod build_errors;
mod c;
mod chance;
mod fault;
mod files;
mod headers;
mod includes;
mod language;
mod like_gcc;
mod prepare;
mod prompts;
mod python;
mod rewrite;
mod standard_headers;
mod suspects;
mod tokens;
mod unset;

pub use build_errors::build_errors;
pub use fault::fault;
pub use headers::headers;
pub use language::{Descriptor, Family, Language, SOURCE_LIMIT};
pub use like_gcc::{like_gcc, mend_for_clang};
pub use prepare::{Prepared, Traits, prepare};
pub use standard_headers::missing_header;
pub use suspects::suspects;
pub(crate) use tokens::{Kind, Token, tokens};
pub use unset::UnsetVariable;
