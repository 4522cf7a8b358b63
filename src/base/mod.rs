//! What every other folder builds on. It imports none of them.

#[macro_use]
mod pattern;
#[macro_use]
pub mod settings;

pub mod csv;
pub mod message;
pub mod quiz;
pub mod random;
pub mod refusal;
pub mod text;
pub mod verdict;
