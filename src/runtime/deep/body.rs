//! Rewrites one function so that it can be left at a call, and resumed after it.
//!
//! Each block that holds such calls begins with an inner block for each of its stops, which ends at
//! that stop. A function that is being resumed jumps from stop to stop until it is at its call.

use super::sites::{Site, Sites, call};
use crate::runtime::WasmError;
use crate::runtime::access::{VALUES, at};
use crate::runtime::layout::Layout;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{BlockType, Function, InstructionSink, ValType};
use wasmparser::{FunctionBody, Operator};

/// The values of the global `state`, which is otherwise 0.
const SAVING: i32 = 1;
const RESUMING: i32 = 2;
/// In bytes. A worker's stack has about 500 kB, of which the page's own calls need a part.
const STACK_TO_USE: i32 = 150_000;
/// What a call takes of the browser's stack besides its locals, at the most.
const CALL_BYTES: i32 = 128;

#[derive(Clone, Copy)]
pub struct Globals {
    pub state: u32,
    pub stack_used: u32,
    /// Where the next call is saved, or where the one to resume lies.
    pub cursor: u32,
    /// The result that a resumed call is waiting for. An `f64` holds any but an `i64`.
    pub long_result: u32,
    pub other_result: u32,
    /// An import, which throws whatever was thrown in place of that result.
    pub resumed: u32,
}

pub fn resumable(
    layout: &Layout,
    globals: &Globals,
    function: u32,
    sites: &Sites,
    original: &FunctionBody,
) -> Result<Vec<u8>, WasmError> {
    let caught = vec![ValType::I64; sites.handlers.len()];
    let added = [&caught[..], &[ValType::I32; 2], &VALUES].concat();
    let (mut locals, first_caught) = layout.locals_with(function, original, &added)?;
    let site = first_caught + caught.len() as u32;
    let signature = layout.signature(function);
    let parameters = RoundtripReencoder.val_types(signature.params().into())?;
    let declared = locals.iter().flat_map(|&(count, kind)| (0..count).map(move |_| kind));
    let types: Vec<ValType> = parameters.into_iter().chain(declared).collect();
    let mut body = Body {
        code: Vec::new(),
        globals,
        sites,
        first_caught,
        saved: (0..site).collect(),
        first_spare: types.len(),
        types,
        site,
        labels: vec![0],
        depth: 1,
    };
    body.begin_block(sites.stops.get(&0));
    for operator in original.get_operators_reader()?.into_iter_with_offsets() {
        let (operator, offset) = operator?;
        match sites.calls.get(&offset) {
            Some(site) => body.call_at(site, operator)?,
            None if call(layout, &operator).is_some() => body.call_on_this_stack(operator)?,
            None => body.instruction(operator, offset)?,
        }
    }
    locals.extend(body.types[body.first_spare..].iter().map(|&kind| (1, kind)));
    let mut rewritten = Function::new(locals);
    body.start(&mut rewritten.instructions());
    rewritten.raw(std::mem::take(&mut body.code));
    body.save(&mut rewritten.instructions(), function);
    // Nobody looks at the result of a call that has been saved.
    for &result in signature.results() {
        rewritten.instructions().local_get(body.result_local(result.try_into()?));
    }
    rewritten.instructions().end();
    Ok(rewritten.into_raw_body())
}

struct Body<'a> {
    /// All that lies in the block from which a jump saves the call.
    code: Vec<u8>,
    globals: &'a Globals,
    sites: &'a Sites,
    /// The locals from this one on hold what each of the handlers caught.
    first_caught: u32,
    /// Every local's type.
    types: Vec<ValType>,
    saved: Vec<u32>,
    /// The locals from this one on hold operands across a call.
    first_spare: usize,
    /// The local that holds the number of the site to go to, or 0. The stack used follows it, and
    /// then a result of each of [`VALUES`].
    site: u32,
    /// How deep each of the original's open blocks now lies, and how deep the code is.
    labels: Vec<u32>,
    depth: u32,
}

impl Body<'_> {
    fn code(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.code)
    }

    fn result_local(&self, kind: ValType) -> u32 {
        self.site + 2 + VALUES.iter().position(|&value| value == kind).unwrap_or(0) as u32
    }

    /// Restores a saved call; or saves a new one before it begins, if the stack is nearly full.
    fn start(&self, code: &mut InstructionSink) {
        let Globals { state, stack_used, cursor, long_result, other_result, .. } = *self.globals;
        code.block(BlockType::Empty);
        code.global_get(state).i32_const(RESUMING).i32_eq().if_(BlockType::Empty);
        code.i32_const(0).global_set(state);
        code.global_get(cursor).i32_load16_u(at(6)).local_set(self.site);
        for (index, &local) in self.saved.iter().enumerate() {
            let place = at(8 + 8 * index);
            code.global_get(cursor);
            match self.types[local as usize] {
                ValType::I64 => code.i64_load(place),
                ValType::F32 => code.f32_load(place),
                ValType::F64 => code.f64_load(place),
                _ => code.i32_load(place),
            };
            code.local_set(local);
        }
        let [int, long, float, double] = VALUES.map(|kind| self.result_local(kind));
        code.global_get(long_result).local_set(long);
        code.global_get(other_result).local_tee(double).f32_demote_f64().local_set(float);
        code.local_get(double).i32_trunc_sat_f64_s().local_set(int).end();
        code.global_get(stack_used).i32_const(STACK_TO_USE).i32_gt_s().br_if(0);
        code.global_get(stack_used).i32_const(CALL_BYTES + 8 * self.types.len() as i32).i32_add();
        code.local_set(self.site + 1);
    }

    fn save(&self, code: &mut InstructionSink, function: u32) {
        let (Globals { state, cursor, .. }, words) = (*self.globals, self.saved.len() as i32 + 1);
        code.global_get(cursor).i32_const(function as i32).i32_store(at(0));
        code.global_get(cursor).i32_const(words).i32_store16(at(4));
        code.global_get(cursor).local_get(self.site).i32_store16(at(6));
        for (index, &local) in self.saved.iter().enumerate() {
            let place = at(8 + 8 * index);
            code.global_get(cursor).local_get(local);
            match self.types[local as usize] {
                ValType::I64 => code.i64_store(place),
                ValType::F32 => code.f32_store(place),
                ValType::F64 => code.f64_store(place),
                _ => code.i32_store(place),
            };
        }
        code.global_get(cursor).i32_const(8 * words).i32_add().global_set(cursor);
        code.i32_const(SAVING).global_set(state);
    }

    /// Opens a block for each stop, and jumps to the end of the one that leads to the wanted site.
    fn begin_block(&mut self, stops: Option<&Vec<i32>>) {
        let (Some(stops), site) = (stops, self.site) else { return };
        stops.iter().for_each(|_| _ = self.code().block(BlockType::Empty));
        self.depth += stops.len() as u32;
        self.code().local_get(site).if_(BlockType::Empty);
        for (label, &last) in (1..).zip(stops) {
            self.code().local_get(site).i32_const(last).i32_le_u().br_if(label);
        }
        self.code().end();
    }

    fn reach_stop(&mut self) {
        self.code().end();
        self.depth -= 1;
    }

    /// A local of each type, no two the same. They are used again at the next call.
    fn spare_locals(&mut self, kinds: &[wasmparser::ValType]) -> Result<Vec<u32>, WasmError> {
        let mut locals = Vec::new();
        for &kind in kinds {
            let kind = kind.try_into()?;
            let is_free = |&at: &usize| self.types[at] == kind && !locals.contains(&(at as u32));
            let free = (self.first_spare..self.types.len()).find(is_free);
            locals.push(free.unwrap_or(self.types.len()) as u32);
            self.types.extend(free.is_none().then_some(kind));
        }
        Ok(locals)
    }

    fn call_at(&mut self, call: &Site, operator: Operator) -> Result<(), WasmError> {
        let (Globals { state, stack_used, resumed, .. }, site) = (*self.globals, self.site);
        let mut waiting = Vec::new();
        if !call.waiting.is_empty() {
            waiting = self.spare_locals(&[&call.waiting[..], &call.arguments].concat())?;
            waiting.iter().rev().for_each(|&local| _ = self.code().local_set(local));
            for argument in waiting.split_off(call.waiting.len()) {
                self.code().local_get(argument);
            }
            self.saved.retain(|local| !waiting.contains(local));
            self.saved.extend(&waiting);
        }
        self.code().local_get(site + 1).global_set(stack_used);
        self.copy(operator)?;
        let result = call.result.map(ValType::try_from).transpose()?;
        let result = result.map(|kind| self.result_local(kind));
        result.inspect(|&local| _ = self.code().local_set(local));
        let to_saving = self.depth;
        self.code().global_get(state).if_(BlockType::Empty);
        self.code().i32_const(call.number).local_set(site).br(to_saving).end();
        self.reach_stop();
        self.code().local_get(site).if_(BlockType::Empty);
        self.code().i32_const(0).local_set(site).call(resumed).end();
        waiting.into_iter().chain(result).for_each(|local| _ = self.code().local_get(local));
        Ok(())
    }

    /// Nothing within this call may be saved, so it is told that the stack is far from full.
    fn call_on_this_stack(&mut self, operator: Operator) -> Result<(), WasmError> {
        let stack_used = self.globals.stack_used;
        self.code().i32_const(i32::MIN).global_set(stack_used);
        self.copy(operator)
    }

    fn label(&self, original: u32) -> u32 {
        self.depth - self.labels[self.labels.len() - 1 - original as usize]
    }

    fn instruction(&mut self, operator: Operator, offset: u64) -> Result<(), WasmError> {
        use Operator::*;
        let (stops, site) = (self.sites.stops.get(&offset), self.site);
        let mut handlers = (self.first_caught..).zip(&self.sites.handlers);
        let handler =
            handlers.find(|(_, (start, handler))| [**start, handler.start].contains(&offset));
        if let End | Delegate { .. } = operator {
            self.labels.pop();
            self.depth -= 1;
        }
        let relabelled = match operator {
            Block { .. } | Loop { .. } | Try { .. } | If { .. } => {
                stops.inspect(|_| self.reach_stop());
                self.copy(operator)?;
                self.depth += 1;
                self.labels.push(self.depth);
                if let Some((caught, (_, handler))) = handler {
                    self.code().local_get(site).i32_const(handler.sites_before).i32_gt_u();
                    self.code().if_(BlockType::Empty).local_get(caught).throw(handler.tag).end();
                }
                self.begin_block(stops);
                return Ok(());
            }
            Catch { .. } if stops.is_some() => {
                let (caught, _) = handler.ok_or("a handler that was not listed")?;
                self.copy(operator)?;
                self.code().local_set(caught);
                self.begin_block(stops);
                self.code().local_get(caught);
                return Ok(());
            }
            BrTable { targets } => {
                let labels = targets.targets().map(|target| Ok(self.label(target?)));
                let labels = labels.collect::<Result<Vec<_>, WasmError>>()?;
                let default = self.label(targets.default());
                self.code().br_table(labels, default);
                return Ok(());
            }
            End if self.labels.is_empty() => {
                self.code().return_();
                End
            }
            Br { relative_depth } => Br { relative_depth: self.label(relative_depth) },
            BrIf { relative_depth } => BrIf { relative_depth: self.label(relative_depth) },
            Rethrow { relative_depth } => Rethrow { relative_depth: self.label(relative_depth) },
            Delegate { relative_depth } => Delegate { relative_depth: self.label(relative_depth) },
            other => other,
        };
        self.copy(relabelled)
    }

    fn copy(&mut self, operator: Operator) -> Result<(), WasmError> {
        wasm_encoder::Encode::encode(&RoundtripReencoder.instruction(operator)?, &mut self.code);
        Ok(())
    }
}
