//! The calls of the wasm that opens with the page.

mod class;
mod duel;
mod game;
mod iq;
mod judge;
mod problem;
mod term;
mod text;
mod zombies;
