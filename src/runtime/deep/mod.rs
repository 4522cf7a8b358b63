//! Lets a program recurse deeper than a browser's stack allows.
//!
//! When the stack is nearly full, every call that is under way saves its locals and returns. The
//! worker then resumes those calls one at a time, the innermost first, each on an empty stack and
//! with the result of the one before. See www/runners/c/deepCalls.ts.
//!
//! A saved call is its function's index (4 bytes), its own size (2 bytes, in words of 8), the
//! number of the call that it was making (2 bytes, 0 if it had not begun), and a word for each local.

mod body;
mod sites;

use super::WasmError;
use super::layout::Layout;
use super::rewrite::Rewrite;
use body::{Globals, resumable};
use sites::Sites;
use std::collections::HashMap;
use wasm_encoder::ValType;
use wasmparser::{Parser, ValidPayload, Validator, WasmFeatures};

/// `wasm` has been narrowed. Each function that can be resumed is exported, named by its index.
pub fn allow_deep_calls(wasm: &[u8]) -> Result<Vec<u8>, WasmError> {
    let layout = Layout::read(wasm)?;
    let mut rewrite = Rewrite::new(&layout);
    let globals = Globals {
        state: rewrite.add_global("state", ValType::I32),
        stack_used: rewrite.add_global("stack_used", ValType::I32),
        cursor: rewrite.add_global("cursor", ValType::I32),
        long_result: rewrite.add_global("long_result", ValType::I64),
        other_result: rewrite.add_global("other_result", ValType::F64),
        resumed: layout.import("resumed")?,
    };
    let mut validator = Validator::new_with_features(WasmFeatures::all());
    let mut callers = HashMap::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let ValidPayload::Func(function, body) = validator.payload(&payload?)? {
            let index = function.index;
            let sites = Sites::find(&layout, function.into_validator(Default::default()), &body)?;
            if sites.has_calls {
                rewrite.export_function(index.to_string(), index);
                callers.insert(index, sites);
            }
        }
    }
    rewrite.finish(wasm, |function, body| match callers.get(&function) {
        Some(sites) => resumable(&layout, &globals, function, sites, &body),
        None => Ok(body.as_bytes().into()),
    })
}
