//! What a step does to the heroes: blows and strides.

use serde::Serialize;
use std::fmt;

/// A hero at one moment of a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fighter {
    /// From 1. In a program's run it may be off the board.
    pub cell: i32,
    pub life: i32,
    /// 1 to the right, −1 to the left.
    pub facing: i8,
    /// Whether the hero is alive. This is stored because some mistakes count 0 life as alive.
    pub alive: bool,
}

/// One attack with every number of its formula. Weights are in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Blow {
    /// Of force, then of skill.
    pub weights: [i32; 2],
    pub force: i32,
    pub skill: i32,
    /// The striker's life, as the formula takes it.
    pub life: i32,
    /// The weighted sum lost its fraction, by a known mistake.
    pub truncated: bool,
    /// The formula's value before its fraction is dropped.
    pub thousandths: i32,
    pub damage: i32,
}

/// `(0.5×50 + 0.5×40) × (54 + 10) / 100 = 28.8 → 28`
impl fmt::Display for Blow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let decimal = |thousandths: i32| {
            let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
            let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        };
        let Blow { force, skill, life, damage, .. } = self;
        let [a, b] = self.weights.map(|tenths| decimal(100 * tenths));
        let sum = format!("({a}×{force} + {b}×{skill})");
        let sum = if self.truncated { format!("⌊{sum}⌋") } else { sum };
        write!(f, "{sum} × ({life} + 10) / 100 = {} → {damage}", decimal(self.thousandths))
    }
}

/// One exchange of blows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fight {
    pub cell: i32,
    /// X's blow, then Z's. A hero who fell before replying has `None`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[Blow | undefined, Blow | undefined]"))]
    pub blows: [Option<Blow>; 2],
}

/// One hero's move in one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stride {
    pub from: i32,
    /// The end cell that the hero bounced off in mid-move.
    pub bounce: Option<i32>,
    /// His cell after, which a bounce can make the same.
    pub to: i32,
}

/// What one step did.
#[derive(Default)]
pub(super) struct Events {
    pub fight: Option<Fight>,
    pub strides: [Option<Stride>; 2],
}

impl Events {
    /// Infers the simplest events that lead from one state to the next, whatever the rules.
    pub fn between(before: [Fighter; 2], after: [Fighter; 2]) -> Events {
        let stride = |hero: usize| {
            let (from, to) = (before[hero].cell, after[hero].cell);
            (after[hero].alive || from != to).then_some(Stride { from, bounce: None, to })
        };
        let is_hurt = |hero: usize| before[hero].life != after[hero].life;
        let shared = |[x, z]: [Fighter; 2]| (x.cell == z.cell).then_some(x.cell);
        let cell = shared(before).or(shared(after)).unwrap_or(before[0].cell);
        let fight = (is_hurt(0) || is_hurt(1)).then_some(Fight { cell, blows: [None; 2] });
        Events { fight, strides: [0, 1].map(stride) }
    }
}
