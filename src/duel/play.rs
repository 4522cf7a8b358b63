//! The one simulator of the duel.

use super::rules::{Action, Blows, DivideFirst, Rules, StepCount, Wall};
use crate::settings::Named;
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
    /// Who is alive at the end.
    Survivors {
        /// No fight was fatal.
        Both = "both",
        /// Z has fallen.
        X = "x",
        /// X has fallen.
        Z = "z",
        /// Both have fallen.
        Neither = "neither",
    }
}

/// A hero's line of the input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stats {
    /// Where he starts, from 1.
    pub cell: i32,
    /// 内力, from 0 to 100.
    pub force: i32,
    /// 武艺, from 0 to 100.
    pub skill: i32,
    /// 生命力, from 1 to 100.
    pub life: i32,
}

/// One duel of an input. It is displayed as `in.txt` has it.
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

/// A hero at one moment of a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fighter {
    /// From 1. In a program's run it may be off the board.
    pub cell: i32,
    /// It can be negative.
    pub life: i32,
    /// 1 to the right, −1 to the left.
    pub facing: i8,
    /// Follows from life, but some mistakes draw the line elsewhere.
    pub alive: bool,
}

/// One attack with every number of its formula. Weights are in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Blow {
    /// Of force, then of skill.
    pub weights: [i32; 2],
    /// The striker's, as in the input.
    pub force: i32,
    /// The striker's, as in the input.
    pub skill: i32,
    /// The striker's, as the formula takes it.
    pub life: i32,
    /// The weighted sum lost its fraction, by a known mistake.
    pub truncated: bool,
    /// The formula's value before its fraction is dropped.
    pub thousandths: i32,
    /// What the other hero loses.
    pub damage: i32,
}

impl Blow {
    /// The weights of force and skill as the problem writes them, such as 0.2 and 0.8.
    pub fn decimal_weights(&self) -> [f64; 2] {
        self.weights.map(|tenths| f64::from(tenths) / 10.0)
    }

    /// The formula's value before its fraction is dropped, such as 28.8.
    pub fn exact(&self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }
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
    /// Where both heroes stand.
    pub cell: i32,
    /// What X deals, then what Z deals; nothing from a hero who fell before replying.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[Blow | undefined, Blow | undefined]"))]
    pub blows: [Option<Blow>; 2],
}

/// One hero's move in one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Stride {
    /// His cell before.
    pub from: i32,
    /// The end cell that the hero bounced off in mid-move.
    pub bounce: Option<i32>,
    /// His cell after, which a bounce can make the same.
    pub to: i32,
}

/// A life or an attack left a 32-bit integer, as some mistakes make it do.
#[derive(Debug)]
pub(super) struct Overflow;

/// What one step did.
#[derive(Default)]
pub(super) struct Events {
    pub fight: Option<Fight>,
    pub strides: [Option<Stride>; 2],
}

impl Events {
    /// The least that must have happened between two states, by whatever rules.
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

#[derive(Clone, Copy)]
pub(super) struct Duel<'a> {
    pub case: &'a Case,
    pub rules: &'a Rules,
    pub fighters: [Fighter; 2],
}

impl<'a> Duel<'a> {
    pub fn new(case: &'a Case, rules: &'a Rules) -> Self {
        let start = |Stats { cell, life, .. }| Fighter { cell, life, facing: 1, alive: true };
        Duel { case, rules, fighters: case.heroes.map(start) }
    }

    pub fn steps(&self) -> usize {
        let steps = self.case.steps as usize;
        match self.rules.step_count {
            StepCount::Exact => steps,
            StepCount::OneMore => steps + 1,
            StepCount::OneLess => steps.saturating_sub(1),
        }
    }

    /// Whether step `number` is the fight that some readings put after the last move.
    pub fn is_last_fight(&self, number: usize) -> bool {
        self.rules.last_fight && number == self.steps() + 1
    }

    /// Plays the next step, which is step `number`.
    pub fn play(&mut self, number: usize) -> Result<Events, Overflow> {
        if self.is_last_fight(number) {
            Ok(Events { fight: self.fight()?, ..Events::default() })
        } else {
            self.step()
        }
    }

    #[inline]
    fn step(&mut self) -> Result<Events, Overflow> {
        // A loop over the two actions would make marking a tenth slower.
        let (fight, strides) = match self.rules.actions() {
            [Action::Fight, _] => (self.fight()?, [self.stride(0), self.stride(1)]),
            [Action::Move, _] => {
                let strides = [self.stride(0), self.stride(1)];
                (self.fight()?, strides)
            }
        };
        Ok(Events { fight, strides })
    }

    pub fn finish(mut self) -> Result<Self, Overflow> {
        for _ in 0..self.steps() {
            self.step()?;
        }
        if self.rules.last_fight {
            self.fight()?;
        }
        Ok(self)
    }

    pub fn answer(&self) -> Answer {
        let floor = if self.rules.life_floor { 0 } else { i32::MIN };
        Answer(self.fighters.map(|fighter| [fighter.cell.into(), fighter.life.max(floor).into()]))
    }

    pub fn survivors(&self) -> Survivors {
        match self.fighters.map(|fighter| fighter.alive) {
            [true, true] => Survivors::Both,
            [true, false] => Survivors::X,
            [false, true] => Survivors::Z,
            [false, false] => Survivors::Neither,
        }
    }

    #[inline]
    fn fight(&mut self) -> Result<Option<Fight>, Overflow> {
        let [x, z] = self.fighters;
        if x.cell != z.cell || !(self.rules.corpse_fights || (x.alive && z.alive)) {
            return Ok(None);
        }
        self.exchange_blows().map(Some)
    }

    /// Few steps have a fight, so it is kept out of the loop over the steps.
    #[cold]
    fn exchange_blows(&mut self) -> Result<Fight, Overflow> {
        let [x, z] = self.fighters;
        let mut blows = [None; 2];
        let order = if self.rules.blows == Blows::ZFirst { [1, 0] } else { [0, 1] };
        let together = self.rules.blows == Blows::Together;
        for hero in order {
            let striker = if together { [x, z][hero] } else { self.fighters[hero] };
            if striker.alive || together || hero == order[0] || self.rules.dying_blow {
                let blow = self.blow(hero, striker.life).ok_or(Overflow)?;
                let target = &mut self.fighters[1 - hero];
                target.life = target.life.checked_sub(blow.damage).ok_or(Overflow)?;
                target.alive = self.rules.is_alive(target.life);
                blows[hero] = Some(blow);
            }
        }
        Ok(Fight { cell: x.cell, blows })
    }

    fn blow(&self, hero: usize, life: i32) -> Option<Blow> {
        let (rules, style) = (self.rules, self.rules.styles[hero]);
        let Stats { force, skill, .. } = self.case.heroes[hero];
        let mut tenths = style.force * force + style.skill * skill;
        let mut sum = f64::from(style.force) / 10.0 * f64::from(force)
            + f64::from(style.skill) / 10.0 * f64::from(skill);
        if rules.truncate_early {
            tenths -= tenths % 10;
            sum = f64::from(tenths / 10);
        }
        let life_factor = life.checked_add(10)?;
        let thousandths = tenths.checked_mul(life_factor)?;
        let from_double =
            |attack: f64| if rules.round { (attack + 0.5).floor() } else { attack } as i32;
        let damage = match rules.divide_first {
            DivideFirst::Life => from_double(sum * (f64::from(life_factor) / 100.0)),
            DivideFirst::Sum => from_double(sum / 100.0 * f64::from(life_factor)),
            DivideFirst::Neither if rules.round => thousandths.checked_add(500)?.div_euclid(1000),
            DivideFirst::Neither => thousandths / 1000,
        };
        let (weights, truncated) = ([style.force, style.skill], rules.truncate_early);
        Some(Blow { weights, force, skill, life, truncated, thousandths, damage })
    }

    #[inline]
    fn stride(&mut self, hero: usize) -> Option<Stride> {
        let Rules { cells, wall, .. } = *self.rules;
        let fighter = &mut self.fighters[hero];
        if !fighter.alive && !self.rules.corpse_walks {
            return None;
        }
        let (from, length) = (fighter.cell, self.rules.styles[hero].stride);
        let aim = |facing: i8| from + i32::from(facing) * length;
        let ahead = aim(fighter.facing);
        if (1..=cells).contains(&ahead) {
            fighter.cell = ahead;
            return Some(Stride { from, bounce: None, to: ahead });
        }
        let faces_wall = ahead.clamp(1, cells) == from;
        if faces_wall || wall == Wall::TurnFirst {
            fighter.facing = -fighter.facing;
        }
        // A stride is shorter than the board, so it meets at most one more wall.
        let target = aim(fighter.facing);
        let reach = target.clamp(1, cells);
        let bounce = (reach != target && wall != Wall::Stop).then_some(reach);
        fighter.cell = bounce.map_or(reach, |end| 2 * end - target);
        if bounce.is_some() {
            fighter.facing = -fighter.facing;
        }
        Some(Stride { from, bounce, to: fighter.cell })
    }
}

/// What the problem asks for; nothing if the run overflows.
pub fn solve(case: &Case, rules: &Rules) -> Option<Answer> {
    Duel::new(case, rules).finish().ok().map(|duel| duel.answer())
}
