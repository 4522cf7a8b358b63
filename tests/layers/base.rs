//! `src/base/` may import only itself.
#![allow(dead_code, unused_imports, unused_macros)]

#[macro_use]
#[path = "../../src/base/mod.rs"]
mod base;
