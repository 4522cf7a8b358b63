//! The main event of a step, which its caption describes.

use super::case::Hero;
use super::events::{Fight, Fighter, Stride};
use serde::Serialize;

/// A step's main event. Each has a message `duel-<kind>` that takes its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gist {
    /// Step 0.
    Start {
        /// X's cell.
        x: i32,
        /// Z's cell.
        z: i32,
    },
    /// A fight in which nobody falls.
    Fight {
        /// From 1.
        step: usize,
        /// Where they fight.
        cell: i32,
    },
    /// A fight that kills one hero.
    Falls {
        /// From 1.
        step: usize,
        /// Where they fight.
        cell: i32,
        /// The hero who dies.
        hero: Hero,
    },
    /// A fight that kills both.
    BothFall {
        /// From 1.
        step: usize,
        /// Where they fight.
        cell: i32,
    },
    /// A hero turns in mid-move.
    Bounce {
        /// From 1.
        step: usize,
        /// The hero who turns; Z if both do.
        hero: Hero,
        /// His cell before.
        from: i32,
        /// The end cell on which he turns.
        wall: i32,
        /// His cell after.
        to: i32,
    },
    /// Both land on one cell, alive.
    Meet {
        /// From 1.
        step: usize,
        /// The cell that they share.
        cell: i32,
    },
    /// They pass each other, which is no fight.
    Cross {
        /// From 1.
        step: usize,
    },
    /// Both move, and nothing more.
    Walk {
        /// From 1.
        step: usize,
        /// X's new cell.
        x: i32,
        /// Z's new cell.
        z: i32,
    },
    /// Only one hero moves.
    Alone {
        /// From 1.
        step: usize,
        /// His new cell.
        cell: i32,
        /// The hero who moves.
        hero: Hero,
    },
    /// Nobody moves: both are dead, or the run is over.
    Still {
        /// From 1.
        step: usize,
    },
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
