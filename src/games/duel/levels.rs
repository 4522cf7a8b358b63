//! The duel's levels: seven in which the player sets up one hero, and a question.

use super::billion::{BILLION, solve_by_period};
use super::case::{Case, Hero, Stats};
use super::input::read;
use super::level_goal::Goal;
use super::rules::Rules;
use super::trace::Trace;
use crate::base::message::Message;
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::{Named, Settings};
use crate::base::text::number_in;
use crate::games::shared::{Attempt, Level, LevelInfo, LevelOutcome, require_fixed};
use serde::Serialize;

named! {
    DuelStat {
        Force = "force",
        Skill = "skill",
        Life = "life",
    }
}

impl DuelStat {
    pub fn of(self, hero: Stats) -> i32 {
        match self {
            DuelStat::Force => hero.force,
            DuelStat::Skill => hero.skill,
            DuelStat::Life => hero.life,
        }
    }
}

/// What the player may set in a level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DuelLevelChoices {
    /// The player's hero: 0 for X, 1 for Z.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "0 | 1"))]
    pub side: usize,
    /// The first and last cell on which he may start, or `None` if his cell is fixed.
    pub cells: Option<[i32; 2]>,
    /// What his points go to.
    pub stats: &'static [DuelStat],
    /// The most that those stats may add up to.
    pub points: i32,
}

impl DuelLevelChoices {
    const fn any_cell(hero: Hero) -> Self {
        DuelLevelChoices { side: hero as usize, cells: Some([1, 19]), stats: &[], points: 0 }
    }

    const fn share(hero: Hero, points: i32, stats: &'static [DuelStat]) -> Self {
        DuelLevelChoices { side: hero as usize, cells: None, stats, points }
    }

    /// Refuses a case that differs from the `opening` in more than these choices.
    fn check(&self, case: &Case, opening: &Case) -> Result<(), Refusal> {
        let (side, other) = (self.side, 1 - self.side);
        require_fixed("N", case.steps == opening.steps)?;
        require_fixed(Hero::NAMES[other], case.heroes[other] == opening.heroes[other])?;
        let (hero, fixed) = (case.heroes[side], opening.heroes[side]);
        let [first, last] = self.cells.unwrap_or([fixed.cell; 2]);
        require_fixed("cell", (first..=last).contains(&hero.cell))?;
        for stat in DuelStat::ALL.iter().filter(|stat| !self.stats.contains(stat)) {
            require_fixed(stat.name(), stat.of(hero) == stat.of(fixed))?;
        }
        let used: i32 = self.stats.iter().map(|stat| stat.of(hero)).sum();
        if used > self.points {
            return Err(Cause::PointsLimit { used: used as u32, limit: self.points as u32 }.into());
        }
        Ok(())
    }
}

/// A level in which the player sets up one hero.
struct Setup {
    goal: Goal,
    opening: Case,
    choices: DuelLevelChoices,
    /// The player's hero in one win.
    solution: Stats,
}

/// A level that asks where two harmless heroes stand after more steps than anyone can watch.
struct Forecast {
    /// The first steps, to look through.
    shown: Case,
    steps: u32,
}

const fn hero(cell: i32, force: i32, skill: i32, life: i32) -> Stats {
    Stats { cell, force, skill, life }
}

/// A hero of the problem's sample, who survives one fight.
const fn on_cell(cell: i32) -> Stats {
    hero(cell, 50, 40, 100)
}

static SETUPS: [Setup; 7] = [
    Setup {
        goal: Goal::FightOn { cell: 10 },
        opening: Case { steps: 8, heroes: [on_cell(7), on_cell(6)] },
        choices: DuelLevelChoices::any_cell(Hero::Z),
        solution: on_cell(4),
    },
    Setup {
        goal: Goal::PassIn { step: 5 },
        opening: Case { steps: 7, heroes: [on_cell(12), on_cell(17)] },
        choices: DuelLevelChoices::any_cell(Hero::X),
        solution: on_cell(8),
    },
    Setup {
        goal: Goal::EndOn { cell: 12 },
        opening: Case { steps: 6, heroes: [on_cell(1), on_cell(9)] },
        choices: DuelLevelChoices::any_cell(Hero::Z),
        solution: on_cell(14),
    },
    Setup {
        goal: Goal::EndTogether,
        opening: Case { steps: 7, heroes: [on_cell(10), on_cell(13)] },
        choices: DuelLevelChoices::any_cell(Hero::X),
        solution: on_cell(4),
    },
    Setup {
        goal: Goal::Win,
        opening: Case { steps: 5, heroes: [hero(9, 90, 90, 20), hero(6, 30, 30, 40)] },
        choices: DuelLevelChoices::share(Hero::Z, 100, DuelStat::ALL),
        solution: hero(6, 0, 60, 40),
    },
    Setup {
        goal: Goal::BothFall,
        opening: Case { steps: 5, heroes: [hero(9, 30, 30, 100), hero(6, 100, 100, 30)] },
        choices: DuelLevelChoices::share(Hero::X, 160, DuelStat::ALL),
        solution: hero(9, 60, 60, 40),
    },
    Setup {
        goal: Goal::Leave { life: 1 },
        opening: Case { steps: 5, heroes: [hero(9, 20, 20, 30), hero(6, 0, 25, 50)] },
        choices: DuelLevelChoices::share(Hero::Z, 100, &[DuelStat::Skill]),
        solution: hero(6, 0, 61, 50),
    },
];

static FORECAST: Forecast = Forecast {
    shown: Case { steps: 80, heroes: [hero(3, 0, 0, 100), hero(5, 0, 0, 100)] },
    steps: BILLION,
};

pub(super) fn levels() -> Vec<&'static dyn Level> {
    SETUPS.iter().map(|setup| setup as &dyn Level).chain([&FORECAST as &dyn Level]).collect()
}

/// What the player sets in level `number`, from 1, or `None` if there is no hero to set.
pub fn level_choices(number: usize) -> Option<DuelLevelChoices> {
    Some(SETUPS.get(number.checked_sub(1)?)?.choices)
}

/// The attempt's one case, which is played under the problem's rules.
fn attempted_case(attempt: &Attempt) -> Result<Case, Refusal> {
    let rules = Rules::default();
    require_fixed("rules", Rules::from_link(attempt.value("rules"))? == rules)?;
    match read(attempt.value("in"), &rules)?.value[..] {
        [case] => Ok(case),
        _ => Err(Cause::CasesLimit { limit: 1 }.into()),
    }
}

impl Level for Setup {
    fn info(&self) -> LevelInfo {
        let mut solved = self.opening;
        solved.heroes[self.choices.side] = self.solution;
        LevelInfo::new(&[("in", &self.opening.to_string())], &[("in", &solved.to_string())])
    }

    fn outcome(&self, attempt: &Attempt) -> Result<Option<LevelOutcome>, Refusal> {
        let case = attempted_case(attempt)?;
        self.choices.check(&case, &self.opening)?;
        let trace = Trace::new(&case, &Rules::default())?;
        Ok(Some(self.goal.outcome(&trace, self.choices.side)))
    }
}

impl Forecast {
    /// Where X and Z end.
    fn cells(&self) -> [u32; 2] {
        solve_by_period(Case { steps: self.steps, ..self.shown }).0.map(|[cell, _]| cell as u32)
    }
}

impl Level for Forecast {
    fn info(&self) -> LevelInfo {
        let [x, z] = self.cells();
        LevelInfo::new(&[("in", &self.shown.to_string())], &[("guess", &format!("{x},{z}"))])
    }

    fn outcome(&self, attempt: &Attempt) -> Result<Option<LevelOutcome>, Refusal> {
        require_fixed("in", attempted_case(attempt)? == self.shown)?;
        let guess = attempt.value("guess");
        if guess.is_empty() {
            return Ok(None);
        }
        let (x, z) = guess.split_once([',', '，']).unwrap_or((guess, ""));
        let cell =
            |hero: Hero, text| number_in(hero.name(), text, 1, Rules::default().cells as u32);
        let (x, z) = (cell(Hero::X, x)?, cell(Hero::Z, z)?);
        let about_both = |id| Message::new(id).number("x", x).number("z", z);
        // Saying which hero is wrong would let each be guessed alone.
        Ok(Some(if [x, z] == self.cells() {
            LevelOutcome::won(about_both("outcome-duel-both-right"))
        } else {
            LevelOutcome::lost(about_both("outcome-duel-not-both"))
        }))
    }
}
