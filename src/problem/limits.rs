//! What a program may use on one case.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// Of a judge's processor.
    pub time_ms: u32,
    /// Of the memory that has been written to.
    pub memory_mib: u32,
    /// What is printed, and again what is written to files. Standard error does not count.
    pub output_bytes: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time_ms: 2000, memory_mib: 256, output_bytes: 1 << 20 }
    }
}
