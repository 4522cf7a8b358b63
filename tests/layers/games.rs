//! `src/games/` may import only the folders listed before it.
#![allow(dead_code, unused_imports, unused_macros)]

#[macro_use]
#[path = "../../src/base/mod.rs"]
mod base;

#[path = "../../src/problem/mod.rs"]
mod problem;

#[path = "../../src/judge/mod.rs"]
mod judge;

#[path = "../../src/games/mod.rs"]
mod games;
