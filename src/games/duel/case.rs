//! What goes into a duel, and what comes out.

use crate::base::settings::Named;
use serde::Serialize;
use std::fmt;

named! {
    /// Every pair in the duel has X's first.
    Hero {
        /// 小许飞刀, who strides one cell.
        X = "X",
        /// 朱留香, who strides two.
        Z = "Z",
    }
}

named! {
    Survivors {
        Both = "both",
        X = "x",
        Z = "z",
        Neither = "neither",
    }
}

/// A hero's line of the input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stats {
    pub cell: i32,
    /// 内力, from 0 to 100.
    pub force: i32,
    /// 武艺, from 0 to 100.
    pub skill: i32,
    /// 生命力, from 1 to 100.
    pub life: i32,
}

/// One duel of an input. `Display` writes it in the format of `in.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Case {
    /// The problem's N.
    pub steps: u32,
    /// X, then Z.
    pub heroes: [Stats; 2],
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.steps)?;
        Hero::NAMES.iter().zip(self.heroes).try_for_each(|(letter, hero)| {
            writeln!(f, "{letter} {} {} {} {}", hero.cell, hero.force, hero.skill, hero.life)
        })
    }
}

/// The cell and life of X, then of Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer(pub [[i64; 2]; 2]);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = Hero::NAMES.iter().zip(self.0);
        lines.try_for_each(|(letter, [cell, life])| writeln!(f, "{letter} {cell} {life}"))
    }
}
