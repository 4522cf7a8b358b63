//! Every rule of Leitai's three games, for the page and the command alike.
//!
//! The core reports codes and numbers. Sentences live in `locales/`. Code that serves every game
//! starts from [`game`], and code for one game from its own module.
//!
//! ```
//! use leitai::duel;
//!
//! let rules = duel::Rules::default();
//! let cases = duel::read("40 X 7 50 40 100 Z 10 50 40 100", &rules)?.value;
//! assert_eq!(duel::solve(&cases[0], &rules).unwrap().to_string(), "X 11 10\nZ 4 -5\n");
//! # Ok::<(), leitai::refusal::Refusal>(())
//! ```

#![warn(missing_docs)]

#[macro_use]
pub mod settings;

pub mod classroom;
pub mod csv;
pub mod duel;
pub mod game;
pub mod homework;
pub mod iq;
pub mod judge;
pub mod quiz;
pub mod random;
pub mod refusal;
pub mod text;
pub mod zombies;

#[cfg(all(target_arch = "wasm32", feature = "lab"))]
mod debug;
mod deprecated;
#[cfg(target_arch = "wasm32")]
mod wasm;
