//! A class's files as they are delivered: archives, class lists, whose file is whose, and which
//! one counts. The page and the command share all of it.
//!
//! ```
//! use leitai::classroom::{NativeCodecs, Sorter, Unpacker};
//!
//! let mut unpacker = Unpacker::new(&NativeCodecs);
//! unpacker.add("名单.csv", "", Ok("学号,姓名\n101,王芳\n102,李雷".as_bytes()))?;
//! unpacker.add("王芳/out.txt", "", Ok(b"X 11 10\nZ 4 -5"))?;
//! let class = Sorter::default().sort(&unpacker.finish());
//! assert_eq!(class.entries[0].student.number, "101");
//! assert_eq!(class.entries[0].answers, [1]);
//! # Ok::<(), leitai::refusal::Refusal>(())
//! ```

mod choice;
mod clues;
mod codecs;
mod entry_names;
mod file;
pub mod gradebook;
mod headings;
mod kind;
mod limits;
mod names;
mod owners;
mod parts;
mod pattern;
mod platforms;
mod roster;
mod sorter;
mod teachers_files;
mod unpack;
mod xlsx;
mod zip;

pub use codecs::Codecs;
#[cfg(not(target_arch = "wasm32"))]
pub use codecs::NativeCodecs;
pub use file::{ClassFile, Flaw, add_files};
pub use kind::{is_clutter, is_named_input, is_paperwork, language_of};
pub use limits::check_batch;
pub use roster::{Student, hand_in_name, read_roster};
pub use sorter::{Entry, SortedClass, Sorter, Standing};
pub use teachers_files::{FoundInput, FoundTest, find_tests};
pub use unpack::{Unpacker, bytes_wanted};
