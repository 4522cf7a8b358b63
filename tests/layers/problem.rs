//! `src/problem/` may import only the folders listed before it.
#![allow(dead_code, unused_imports, unused_macros)]

#[macro_use]
#[path = "../../src/base/mod.rs"]
mod base;

#[path = "../../src/problem/mod.rs"]
mod problem;
