//! The one simulator of the duel.

use super::case::{Answer, Case, Stats, Survivors};
use super::events::{Blow, Events, Fight, Fighter, Stride};
use super::rules::{Action, Blows, DivideFirst, Rules, StepCount, Wall};

/// A life or an attack left a 32-bit integer, as some mistakes make it do.
#[derive(Debug)]
pub(super) struct Overflow;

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
    pub fn fight(&mut self) -> Result<Option<Fight>, Overflow> {
        let [x, z] = self.fighters;
        if x.cell != z.cell || !(self.rules.corpse_fights || (x.alive && z.alive)) {
            return Ok(None);
        }
        self.exchange_blows().map(Some)
    }

    /// Kept out of line, since few steps have a fight and the loop over the steps is hot.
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

    pub fn blow(&self, hero: usize, life: i32) -> Option<Blow> {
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

/// The answer to `case`, or `None` if the run overflows.
pub fn solve(case: &Case, rules: &Rules) -> Option<Answer> {
    Duel::new(case, rules).finish().ok().map(|duel| duel.answer())
}
