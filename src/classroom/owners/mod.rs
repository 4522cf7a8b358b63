//! Whose file is whose, and which of a student's files counts.
//!
//! A path is split into `segments`, each with the `numbers` and the `names` in it. The `folders`
//! that are the whole class's are cut off, and the `rules` name an owner from the rest: that is the
//! file's claim. The `sorter` gathers files by their claims, `contest` sets aside those for other
//! problems, and `choice` picks the one to mark.

mod choice;
mod claims;
mod contest;
mod dates;
mod folders;
mod lists;
mod names;
mod numbers;
mod platforms;
mod rules;
mod segments;
mod sorter;
mod teachers_files;
mod words;

pub use dates::seconds_between;
pub use names::name_key;
pub use numbers::is_long;
pub use platforms::{is_marked_late, time_in};
pub use sorter::{Entry, SortedClass, Sorter, Standing};
pub use teachers_files::FoundInput;
pub use words::{is_common_word, is_named_input, is_paperwork, words_of};
