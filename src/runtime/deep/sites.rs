//! The calls in a function at which it can be left and resumed, and the way to each.

use crate::runtime::WasmError;
use crate::runtime::layout::Layout;
use std::collections::{BTreeMap, HashMap};
use wasmparser::{FuncValidator, FunctionBody, Operator, ValType, ValidatorResources};

/// A call that can be resumed.
pub struct Site {
    /// From 1, in the order of the code.
    pub number: i32,
    /// The operands that wait for the call to return, the lowest first.
    pub waiting: Vec<ValType>,
    pub arguments: Vec<ValType>,
    pub result: Option<ValType>,
}

/// A `catch` that holds a site. It is entered by throwing again what it caught.
pub struct Handler {
    pub tag: u32,
    /// Its offset.
    pub start: u64,
    /// How many sites come before its own.
    pub sites_before: i32,
}

/// Instructions are known by their offsets. The function's own block is at 0.
#[derive(Default)]
pub struct Sites {
    pub has_calls: bool,
    pub calls: HashMap<u64, Site>,
    /// For each block that holds a site: the last site's number in each of its own stops. A stop is
    /// a site, or a block that holds one.
    pub stops: HashMap<u64, Vec<i32>>,
    /// By the offset of its `try`.
    pub handlers: BTreeMap<u64, Handler>,
}

#[derive(Default)]
struct Block {
    offset: u64,
    stops: Vec<i32>,
    /// There is no way into a `catch_all`, or a block that is begun among operands or by a condition.
    can_enter: bool,
    /// For a `try` that has come to its `catch`: that, and its own stops.
    handler: Option<(Handler, Vec<i32>)>,
}

impl Block {
    fn new(offset: u64, can_enter: bool) -> Block {
        Block { offset, can_enter, ..Block::default() }
    }

    fn add_stop(&mut self, last_site: i32) {
        self.handler.as_mut().map_or(&mut self.stops, |(_, stops)| stops).push(last_site);
    }
}

impl Sites {
    /// A call in a block that cannot be entered is no site, and runs on the browser's own stack.
    pub fn find(
        layout: &Layout,
        mut validator: FuncValidator<ValidatorResources>,
        body: &FunctionBody,
    ) -> Result<Sites, WasmError> {
        validator.read_locals(&mut body.get_binary_reader())?;
        let mut sites = Sites::default();
        let mut blocks = vec![Block::new(0, true)];
        for operator in body.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, offset) = operator?;
            let frame = validator.get_control_frame(0).ok_or("code after a function's end")?;
            let height = validator.operand_stack_height() as usize - frame.height;
            let block = blocks.last_mut().ok_or("code after a function's end")?;
            let can_enter = block.can_enter && !frame.unreachable;
            if let Some((count, result)) = call(layout, &operator) {
                sites.has_calls = true;
                if can_enter {
                    let operands = (0..height).rev().map(|depth| validator.get_operand_type(depth));
                    let mut waiting: Vec<_> = operands.flatten().flatten().collect();
                    let arguments = waiting.split_off(height - count);
                    let number = sites.calls.len() as i32 + 1;
                    sites.calls.insert(offset, Site { number, waiting, arguments, result });
                    block.add_stop(number);
                }
            }
            match operator {
                Operator::Block { .. } | Operator::Loop { .. } | Operator::Try { .. } => {
                    let can_enter = can_enter && height == 0;
                    blocks.push(Block::new(offset, can_enter));
                }
                Operator::If { .. } => blocks.push(Block::new(offset, false)),
                Operator::Catch { tag_index: tag } if block.handler.is_none() => {
                    let sites_before = sites.calls.len() as i32;
                    block.handler =
                        Some((Handler { tag, start: offset, sites_before }, Vec::new()));
                }
                Operator::Catch { .. } | Operator::CatchAll => block.can_enter = false,
                Operator::End | Operator::Delegate { .. } => sites.close(&mut blocks),
                _ => {}
            }
            validator.op(offset, &operator)?;
        }
        Ok(sites)
    }

    fn close(&mut self, blocks: &mut Vec<Block>) {
        let Some(Block { offset, stops, handler, .. }) = blocks.pop() else { return };
        let handler = handler.filter(|(_, stops)| !stops.is_empty());
        let Some(&last) = handler.as_ref().map_or(&stops, |(_, stops)| stops).last() else {
            return;
        };
        blocks.last_mut().into_iter().for_each(|outer| outer.add_stop(last));
        self.stops.insert(offset, stops);
        if let Some((handler, stops)) = handler {
            self.stops.insert(handler.start, stops);
            self.handlers.insert(offset, handler);
        }
    }
}

/// How many operands a call takes, and its result. `None` unless it may call the program's own code.
pub fn call(layout: &Layout, operator: &Operator) -> Option<(usize, Option<ValType>)> {
    let (signature, indices) = match *operator {
        Operator::Call { function_index } if function_index >= layout.imported => {
            (layout.signature(function_index), 0)
        }
        Operator::CallIndirect { type_index, .. } => (&layout.types[type_index as usize], 1),
        _ => return None,
    };
    Some((signature.params().len() + indices, signature.results().first().copied()))
}
