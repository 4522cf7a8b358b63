//! Every mark of a class, decided in one place: which file counts, its verdict and score, the groups
//! of mistakes and the table's columns. The page and the command only draw a [`Gradebook`].

mod answers;
mod class;
mod lateness;
mod row;
mod score;
mod table;

pub use answers::{AnswerMarking, Doubt, Inputs, MarkedAnswers, cases_dealt};
pub use class::{Class, FileFacts};
pub use row::{Row, Status, TeachersMark};
pub use score::read_score;
pub use table::{Column, Gradebook, Group, HandInKind, Policy, gradebook, released_keys};
