//! Every rule, verdict and score of Leitai, for the page and the command alike.
//!
//! The core reports codes and numbers. Sentences live in `locales/`. Code that serves every game
//! starts from [`game`], and code for one game from its own module.
//!
//! **Only what the examples show is promised** to work in later releases. Every other public item
//! is there for the command, the page and the tests, and may change.
//!
//! ```
//! use leitai::duel;
//!
//! let rules = duel::Rules::default();
//! let cases = duel::read("40 X 7 50 40 100 Z 10 50 40 100", &rules)?.value;
//! assert_eq!(duel::solve(&cases[0], &rules).unwrap().to_string(), "X 11 10\nZ 4 -5\n");
//! # Ok::<(), leitai::refusal::Refusal>(())
//! ```

#[macro_use]
mod base;
pub mod classroom;
mod games;
pub mod judge;
pub mod problem;
#[cfg(all(target_arch = "wasm32", feature = "lab"))]
mod runtime;
#[cfg(all(target_arch = "wasm32", feature = "lab"))]
mod stepping;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use base::*;
pub use games::*;
