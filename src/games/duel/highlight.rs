//! The main event of a step, which its caption describes.

use super::case::Hero;
use super::events::{Fight, Fighter, Stride};
use serde::Serialize;

/// A step's main event. Each has a message `duel-<kind>` that takes its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Highlight {
    Start {
        x: i32,
        z: i32,
    },
    Fight {
        step: usize,
        cell: i32,
    },
    /// A fight that kills one hero.
    Falls {
        step: usize,
        cell: i32,
        hero: Hero,
    },
    BothFall {
        step: usize,
        cell: i32,
    },
    /// A hero turns in mid-move.
    Bounce {
        step: usize,
        /// The hero who turns; Z if both do.
        hero: Hero,
        from: i32,
        /// The end cell on which he turns.
        wall: i32,
        to: i32,
    },
    /// Both land on one cell, alive.
    Meet {
        step: usize,
        cell: i32,
    },
    /// They pass each other, which is no fight.
    Cross {
        step: usize,
    },
    /// Both move, and nothing more.
    Walk {
        step: usize,
        x: i32,
        z: i32,
    },
    /// Only one hero moves.
    Alone {
        step: usize,
        cell: i32,
        hero: Hero,
    },
    /// Nobody moves: both are dead, or the run is over.
    Still {
        step: usize,
    },
}

impl Highlight {
    pub(super) fn of(
        step: usize,
        before: [Fighter; 2],
        fight: Option<Fight>,
        strides: [Option<Stride>; 2],
        after: [Fighter; 2],
    ) -> Highlight {
        let [x, z] = after.map(|hero| hero.cell);
        if step == 0 {
            return Highlight::Start { x, z };
        }
        if let Some(Fight { cell, .. }) = fight {
            return match [0, 1].map(|hero| before[hero].alive && !after[hero].alive) {
                [false, false] => Highlight::Fight { step, cell },
                [true, false] => Highlight::Falls { step, cell, hero: Hero::X },
                [false, true] => Highlight::Falls { step, cell, hero: Hero::Z },
                [true, true] => Highlight::BothFall { step, cell },
            };
        }
        let bounce = |hero, stride: Option<Stride>| {
            let Stride { from, bounce, to } = stride?;
            Some(Highlight::Bounce { step, hero, from, wall: bounce?, to })
        };
        let both_live = after.iter().all(|hero| hero.alive);
        let crossed = x != z && before[0].cell.cmp(&before[1].cell) == z.cmp(&x);
        bounce(Hero::Z, strides[1]).or(bounce(Hero::X, strides[0])).unwrap_or(match strides {
            [None, None] => Highlight::Still { step },
            [Some(_), None] => Highlight::Alone { step, cell: x, hero: Hero::X },
            [None, Some(_)] => Highlight::Alone { step, cell: z, hero: Hero::Z },
            _ if both_live && x == z => Highlight::Meet { step, cell: x },
            _ if both_live && crossed => Highlight::Cross { step },
            _ => Highlight::Walk { step, x, z },
        })
    }
}
