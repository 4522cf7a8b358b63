//! From what was handed in, with its zips and workbooks, to a list of texts.

mod file;
mod limits;
pub mod paths;
pub mod test_names;
mod unpack;
mod workbook;
mod zip;

pub use file::{ClassFile, Flaw, add_files, language_of};
pub use limits::{FILES_LIMIT, bytes_wanted, check_class_size};
pub use paths::is_clutter;
pub use unpack::Unpacker;
pub use workbook::SHEET_BREAK;
