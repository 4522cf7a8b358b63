//! A class's files as they are delivered: archives, class lists, whose file is whose, and which
//! one counts. The page and the command share all of it.
//!
//! ```
//! use leitai::classroom::{Sorter, Unpacker};
//!
//! let mut unpacker = Unpacker::default();
//! unpacker.add("名单.csv", "", Ok("学号,姓名\n101,王芳\n102,李雷".as_bytes()))?;
//! unpacker.add("王芳/out.txt", "", Ok(b"X 11 10\nZ 4 -5"))?;
//! let class = Sorter::default().sort(&unpacker.finish());
//! assert_eq!(class.entries[0].student.number, "101");
//! assert_eq!(class.entries[0].answers, [1]);
//! # Ok::<(), leitai::refusal::Refusal>(())
//! ```

// The order is intake, packs, roster, owners, delivery, gradebook, term, copies. Each imports only
// those before it.
mod copies;
pub mod delivery;
pub mod gradebook;
mod intake;
mod owners;
mod packs;
mod roster;
pub mod term;

pub use copies::{ComparedProgram, Likeness, Passage, find_copies};
pub use intake::{
    ClassFile, Flaw, Unpacker, add_files, bytes_wanted, check_class_size, is_clutter, language_of,
};
pub use owners::{Entry, FoundInput, SortedClass, Sorter, Standing, is_named_input, is_paperwork};
pub use packs::{
    FoundTest, Pack, ProblemSettings, Sample, SampleRules, TeachersProblem, find_packs,
    is_statement, samples_problem, teachers_packs,
};
pub use roster::{
    ClassList, Platform, SkippedRow, Student, hand_in_name, read_class_list, read_roster,
};
