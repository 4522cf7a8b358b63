//! The one thing worth saying about a step.

use super::play::{Fight, Fighter, Hero, Stride};
use serde::Serialize;

/// Each has a message `duel-<kind>` that takes its fields. `x` and `z` are cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gist {
    Start { x: i32, z: i32 },
    Fight { step: usize, cell: i32 },
    Falls { step: usize, cell: i32, hero: Hero },
    BothFall { step: usize, cell: i32 },
    Bounce { step: usize, hero: Hero, from: i32, wall: i32, to: i32 },
    Meet { step: usize, cell: i32 },
    Cross { step: usize },
    Walk { step: usize, x: i32, z: i32 },
    Alone { step: usize, cell: i32, hero: Hero },
    Still { step: usize },
}

impl Gist {
    pub(super) fn of(
        step: usize,
        before: [Fighter; 2],
        fight: Option<Fight>,
        strides: [Option<Stride>; 2],
        after: [Fighter; 2],
    ) -> Gist {
        let [x, z] = after.map(|hero| hero.cell);
        if step == 0 {
            return Gist::Start { x, z };
        }
        if let Some(Fight { cell, .. }) = fight {
            return match [0, 1].map(|hero| before[hero].alive && !after[hero].alive) {
                [false, false] => Gist::Fight { step, cell },
                [true, false] => Gist::Falls { step, cell, hero: Hero::X },
                [false, true] => Gist::Falls { step, cell, hero: Hero::Z },
                [true, true] => Gist::BothFall { step, cell },
            };
        }
        let bounce = |hero, stride: Option<Stride>| {
            let Stride { from, bounce, to } = stride?;
            Some(Gist::Bounce { step, hero, from, wall: bounce?, to })
        };
        let both_live = after.iter().all(|hero| hero.alive);
        let crossed = x != z && before[0].cell.cmp(&before[1].cell) == z.cmp(&x);
        bounce(Hero::Z, strides[1]).or(bounce(Hero::X, strides[0])).unwrap_or(match strides {
            [None, None] => Gist::Still { step },
            [Some(_), None] => Gist::Alone { step, cell: x, hero: Hero::X },
            [None, Some(_)] => Gist::Alone { step, cell: z, hero: Hero::Z },
            _ if both_live && x == z => Gist::Meet { step, cell: x },
            _ if both_live && crossed => Gist::Cross { step },
            _ => Gist::Walk { step, x, z },
        })
    }
}
