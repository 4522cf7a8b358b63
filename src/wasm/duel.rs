use super::js;
use crate::duel::{self, Case, DuelAsk, Rules, Step, Survivors, Trace};
use crate::quiz::Quiz;
use crate::refusal::{Cause, Refusal, count};
use crate::settings::{Named, Settings};
use crate::text::{Note, number_in};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DuelSummary {
    /// How many cases the input has, and which is shown.
    cases: usize,
    number: usize,
    case: Case,
    cells: i32,
    strides: [i32; 2],
    length: usize,
    /// What `leitai solve` prints for the whole input.
    answer: String,
    notes: Vec<Note>,
    ghost_answer: Option<String>,
    parts_at: Option<usize>,
}

/// One case of an input, perhaps beside a ghost that follows other rules.
#[wasm_bindgen]
pub struct DuelReplay {
    cases: Vec<Case>,
    index: usize,
    notes: Vec<Note>,
    trace: Trace,
    ghost: Option<Trace>,
}

#[wasm_bindgen]
impl DuelReplay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        input: &str,
        rules: &str,
        case: &str,
        ghost: Option<String>,
    ) -> Result<DuelReplay, Refusal> {
        let rules = Rules::from_link(rules)?;
        let read = duel::read(input, &rules)?;
        let index = number_in("case", case, 1, count(read.value.len()))? as usize - 1;
        let case = &read.value[index];
        // The ghost walks on the same board.
        let ghost = ghost.map(|ghost| Rules::from_link(&format!("{ghost},cells:{}", rules.cells)));
        let ghost = ghost.map(|rules| Trace::new(case, &rules?)).transpose()?;
        Ok(DuelReplay {
            trace: Trace::new(case, &rules)?,
            ghost,
            index,
            cases: read.value,
            notes: read.notes,
        })
    }

    pub fn summary(&self) -> Result<Ts<DuelSummary>, Refusal> {
        let (trace, ghost, rules) = (&self.trace, self.ghost.as_ref(), self.trace.rules());
        let answer = |case| duel::solve(case, rules).map(|answer| answer.to_string());
        Ok(js(&DuelSummary {
            cases: self.cases.len(),
            number: self.index + 1,
            case: *trace.case(),
            cells: rules.cells,
            strides: rules.styles.map(|style| style.stride),
            length: trace.length().max(ghost.map_or(0, Trace::length)),
            answer: self.cases.iter().map(answer).collect::<Option<_>>().ok_or(Cause::Overflow)?,
            notes: self.notes.clone(),
            ghost_answer: ghost.map(|ghost| ghost.answer().to_string()),
            parts_at: ghost.and_then(|ghost| trace.parts_from(ghost)),
        }))
    }

    pub fn fights(&self) -> Vec<u32> {
        self.trace.fights().into()
    }

    pub fn step(&self, number: usize) -> Ts<Step> {
        js(&self.trace.step(number))
    }

    #[wasm_bindgen(js_name = ghostStep)]
    pub fn ghost_step(&self, number: usize) -> Option<Ts<Step>> {
        self.ghost.as_ref().map(|ghost| js(&ghost.step(number)))
    }

    /// A hero's attack in a step, written out with its numbers.
    pub fn formula(&self, number: usize, hero: usize, of_ghost: bool) -> Option<String> {
        let trace = if of_ghost { self.ghost.as_ref()? } else { &self.trace };
        Some(trace.step(number).fight?.blows[hero % 2]?.to_string())
    }

    /// The input with the shown case replaced by `text`.
    pub fn replacing(&self, text: &str) -> Result<String, Refusal> {
        let mut cases = self.cases.clone();
        cases[self.index] = duel::read(text, self.trace.rules())?.value[0];
        Ok(cases.iter().map(Case::to_string).collect())
    }

    /// The input with its heroes moved onto the board of `rules`; nothing if they are on it.
    pub fn refit(&self, rules: &str) -> Result<Option<String>, Refusal> {
        let (cells, mut cases) = (Rules::from_link(rules)?.cells, self.cases.clone());
        cases
            .iter_mut()
            .flat_map(|case| &mut case.heroes)
            .for_each(|hero| hero.cell = hero.cell.min(cells));
        Ok((cases != self.cases).then(|| cases.iter().map(Case::to_string).collect()))
    }

    #[wasm_bindgen(js_name = nextAsk)]
    pub fn next_ask(&self, at: usize) -> Ts<DuelAsk> {
        js(&self.trace.next_ask(at))
    }

    pub fn quiz(&self, ask: &str, at: usize) -> Result<Ts<Quiz>, Refusal> {
        Ok(js(&self.trace.quiz(DuelAsk::named("ask", ask)?, at)))
    }

    /// Who survives when X starts on `x_cell`, for each cell of Z's.
    #[wasm_bindgen(js_name = survivorsFrom)]
    pub fn survivors_from(&self, x_cell: i32) -> Result<Vec<Ts<Survivors>>, Refusal> {
        Ok(duel::survivors_from(self.trace.case(), self.trace.rules(), x_cell)?
            .iter()
            .map(js)
            .collect())
    }
}
