//! The term's gradebook: students by assignments, and the files that it is saved as.

mod canvas;
mod moodle;
mod points;
mod seats;
mod table;
mod workbook;

pub use canvas::canvas_csv;
pub use moodle::moodle_csv;
pub use seats::are_reseated;
pub use table::{Term, TermAssignment, TermMark, TermResult, TermRow, term_gradebook};
pub use workbook::{WorkbookWords, gradebook_workbook};
