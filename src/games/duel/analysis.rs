//! Questions about a duel beyond its answer.

use super::case::Survivors;
use super::events::Fighter;
use super::play::Duel;
use super::rules::{Blows, Rules, Wall};
use super::trace::Trace;
use crate::base::quiz::{Poll, Quiz, Unfair};
use crate::base::settings::Named;

named! {
    DuelAsk {
        XCell = "x-cell",
        ZCell = "z-cell",
        XLife = "x-life",
        ZLife = "z-life",
        Fight = "fight",
        /// Who is alive at the end.
        Survivors = "survivors",
    }
}

impl Trace {
    /// The most telling question about the step that follows `at`.
    pub fn next_ask(&self, at: usize) -> DuelAsk {
        let step = self.step(at + 1);
        match (step.fight, step.strides) {
            (Some(_), _) => DuelAsk::ZLife,
            (None, [_, None]) => DuelAsk::XCell,
            (None, _) => DuelAsk::ZCell,
        }
    }

    pub fn quiz(&self, ask: DuelAsk, at: usize) -> Quiz {
        let next = (at + 1).min(self.length());
        let step = self.step(at + 1);
        let [x, z] = step.after;
        let cell = |cell: i32| Quiz {
            choices: (1..=self.rules().cells).map(|cell| cell.to_string()).collect(),
            ..Quiz::number(cell.into(), next)
        };
        match ask {
            DuelAsk::XCell => cell(x.cell),
            DuelAsk::ZCell => cell(z.cell),
            DuelAsk::XLife => Quiz::number(x.life.into(), next),
            DuelAsk::ZLife => Quiz::number(z.life.into(), next),
            DuelAsk::Fight => {
                Quiz::choice(&["yes", "no"], &[step.fight.map_or("no", |_| "yes")], next)
            }
            DuelAsk::Survivors => {
                Quiz::choice(Survivors::NAMES, &[self.survivors().name()], self.length())
            }
        }
    }

    /// [`Trace::quiz`] for a show of hands.
    pub fn poll(&self, ask: DuelAsk, at: usize) -> Poll {
        let tempting = match ask {
            DuelAsk::XCell => self.tempting_cells(0, at),
            DuelAsk::ZCell => self.tempting_cells(1, at),
            DuelAsk::XLife => self.tempting_lives(0, at),
            DuelAsk::ZLife => self.tempting_lives(1, at),
            DuelAsk::Fight | DuelAsk::Survivors => Vec::new(),
        };
        let tempting: Vec<_> = tempting.iter().map(i32::to_string).collect();
        Poll::new(&self.quiz(ask, at), &tempting, (at >= self.length()).then_some(Unfair::Over))
    }

    /// The heroes after step `at + 1`, had that step alone been played with `mistake`.
    fn after_mistake(&self, at: usize, mistake: fn(&mut Rules)) -> Option<[Fighter; 2]> {
        let mut rules = self.rules().clone();
        mistake(&mut rules);
        let mut duel = Duel { rules: &rules, ..self.after(at) };
        duel.play(at + 1).ok().map(|_| duel.fighters)
    }

    fn tempting_cells(&self, hero: usize, at: usize) -> Vec<i32> {
        let mistakes: [fn(&mut Rules); 3] = [
            |rules| rules.wall = Wall::TurnFirst,
            |rules| rules.wall = Wall::Stop,
            |rules| rules.corpse_walks = true,
        ];
        let mistaken = mistakes
            .iter()
            .filter_map(|&mistake| Some(self.after_mistake(at, mistake)?[hero].cell));
        let Fighter { cell, facing, .. } = self.step(at).after[hero];
        let stride = self.rules().styles[hero].stride;
        // Through the wall, a cell short, a cell too far, and the wrong way.
        let miscounted = [stride, stride - 1, stride + 1, -stride];
        mistaken.chain(miscounted.map(|cells| cell + i32::from(facing) * cells)).collect()
    }

    fn tempting_lives(&self, hero: usize, at: usize) -> Vec<i32> {
        let mistakes: [fn(&mut Rules); 5] = [
            |rules| rules.round = true,
            |rules| rules.blows = Blows::XFirst,
            |rules| rules.blows = Blows::ZFirst,
            |rules| rules.move_first = true,
            |rules| rules.corpse_fights = true,
        ];
        let mistaken = mistakes
            .iter()
            .filter_map(|&mistake| Some(self.after_mistake(at, mistake)?[hero].life));
        let duel = self.after(at);
        let life = duel.fighters[hero].life;
        let attack = |striker: usize| Some(duel.blow(striker, duel.fighters[striker].life)?.damage);
        // His own attack taken from his life, a fight where there is none, and no fight.
        let misread = [attack(hero), attack(1 - hero), Some(0)];
        let misread = misread.into_iter().flatten().map(|lost| life.saturating_sub(lost));
        mistaken.chain(misread).chain([0]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::{SAMPLE, read};

    fn sample() -> Trace {
        let rules = Rules::default();
        Trace::new(&read(SAMPLE, &rules).unwrap().value[0], &rules).unwrap()
    }

    #[test]
    fn the_wrong_choices_are_what_students_get() {
        assert_eq!(sample().poll(DuelAsk::ZCell, 4).choices, ["16", "18", "19", "20"]);
        assert_eq!(sample().poll(DuelAsk::ZLife, 7).choices, ["50", "51", "72", "100"]);
    }

    #[test]
    fn nothing_is_asked_after_the_last_step() {
        let unfair = [39, 40].map(|at| sample().poll(DuelAsk::XCell, at).unfair);
        assert_eq!(unfair, [None, Some(Unfair::Over)]);
    }
}
