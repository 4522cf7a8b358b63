//! The calls of the wasm that opens with the page.

mod class;
mod copies;
mod duel;
mod game;
mod iq;
mod judge;
mod levels;
mod packs;
mod problem;
mod term;
mod text;
mod zombies;
