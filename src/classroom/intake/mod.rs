//! From what was handed in, with its zips and workbooks, to a list of texts.

mod file;
mod limits;
mod markup;
pub mod paths;
mod sheets;
pub mod test_names;
mod unpack;
mod workbook;
mod zip;

pub use file::{ClassFile, Flaw, add_files, language_of};
pub use limits::{FILES_LIMIT, bytes_wanted, check_class_size};
pub use markup::{is_markup, read_markup};
pub use paths::is_clutter;
pub use sheets::{MOST_COLUMNS, SHEET_BREAK};
pub use unpack::Unpacker;
