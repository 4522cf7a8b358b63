//! The IQ game's handle.

mod arena;

use crate::base::quiz::{Poll, Quiz};
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::settings::{Named, Settings};
use crate::base::text::Note;
use crate::games::iq::{
    self, Clash, ENERGY_CAP, Ending, Game, Gesture, IqAsk, IqHabit, Position, Rules, Situation,
    Solution, Standoff, Tape, Turn, Wins,
};
use crate::wasm::{arguments, js};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Rules are as a link holds them. The second run follows other rules, or a program's log.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct IqOptions {
    rules: String,
    /// With a seed, the solver plays Ming.
    solver_seed: Option<u32>,
    /// With these, a second person plays Ming.
    #[tsify(optional)]
    ming_gestures: Option<String>,
    /// With this, an opponent who has that habit takes Ming's seat.
    #[tsify(optional, type = "IqHabit | undefined")]
    habit: Option<String>,
    compared_rules: Option<String>,
    compared_log: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct IqSummary {
    length: usize,
    /// How many gestures the input has, played or not.
    gestures: usize,
    /// What `leitai solve` prints.
    answer: String,
    ending: Ending,
    kill: Option<usize>,
    notes: Vec<Note>,
    compared_answer: Option<String>,
    first_difference: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Offer {
    gesture: Gesture,
    cost: i32,
    affordable: bool,
}

/// The turn that is about to be played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Coming {
    over: bool,
    hong_offers: Vec<Offer>,
    ming_offers: Vec<Offer>,
    /// What the computer would show.
    ming: Gesture,
}

/// One run at one turn. A run that has already ended has no `turn`.
#[derive(Serialize, Tsify)]
pub struct Exchange {
    turn: Option<Turn>,
    before: Position,
    after: Position,
}

#[derive(Serialize, Tsify)]
pub struct Preset {
    name: &'static str,
    rules: &'static str,
}

#[wasm_bindgen(js_name = iqPresets)]
pub fn presets() -> Vec<Ts<Preset>> {
    iq::PRESETS.iter().map(|&(name, rules)| js(&Preset { name, rules })).collect()
}

/// Every live move opens the game again, so the last solution is kept.
fn solution(rules: &Rules) -> Rc<Solution> {
    thread_local!(static LAST: RefCell<Option<(Rules, Rc<Solution>)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(solved, _)| solved != rules);
        last.get_or_insert_with(|| (rules.clone(), Rc::new(Solution::new(rules)))).1.clone()
    })
}

/// A second person's gestures, as far as Hong's `turns` go. Any beyond are not played, so `rules`
/// need not allow them.
fn read_ming(text: &str, turns: usize, rules: &Rules) -> Result<Vec<Gesture>, Refusal> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let mut ming = iq::read(text, &Rules::default())?.value;
    ming.truncate(turns);
    match ming.iter().find(|&&gesture| !rules.allows(gesture)) {
        Some(gesture) => Err(Cause::GestureOff { gesture: gesture.name().into() }.into()),
        None => Ok(ming),
    }
}

/// Hong's gestures played out, perhaps beside a second run of them.
#[wasm_bindgen]
pub struct IqGame {
    rules: Rules,
    hong: Vec<Gesture>,
    /// Ming's gestures, if a second person plays him.
    ming: Option<Vec<Gesture>>,
    notes: Vec<Note>,
    solver_seed: Option<u32>,
    habit: Option<IqHabit>,
    game: Game,
    compared: Option<Game>,
    first_difference: Option<usize>,
}

#[wasm_bindgen]
impl IqGame {
    /// An empty `input` is a live game that has not begun.
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str, options: Ts<IqOptions>) -> Result<IqGame, Refusal> {
        let IqOptions { rules, solver_seed, ming_gestures, habit, compared_rules, compared_log } =
            arguments(options);
        let rules = Rules::from_link(&rules)?;
        let read = (!input.is_empty()).then(|| iq::read(input, &rules)).transpose()?;
        let (hong, mut notes) = read.map(|read| (read.value, read.notes)).unwrap_or_default();
        let ming = ming_gestures.map(|text| read_ming(&text, hong.len(), &rules)).transpose()?;
        let habit = habit.map(|name| IqHabit::named("opponent", &name)).transpose()?;
        let play = |rules: &Rules| match (&ming, habit) {
            (None, None) => Game::against_ming(&hong, rules),
            (None, Some(habit)) => Game::against_habit(&hong, rules, habit),
            (Some(ming), _) => Game::between_people(&hong, ming, rules),
        };
        let game = match solver_seed {
            None => play(&rules),
            Some(seed) => Game::against_solver(&hong, &rules, &solution(&rules), seed),
        };
        notes.extend((game.ignored > 0).then(|| Note::Ignored { count: count(game.ignored) }));
        let (first_difference, compared) = match (compared_rules, compared_log) {
            (Some(other), _) => {
                let other = play(&Rules::from_link(&other)?);
                (game.parts_from(&other), Some(other))
            }
            (None, Some(log)) => {
                (game.first_wrong_turn(&log)?, Some(Game::from_log(&hong, &rules, &log)?))
            }
            (None, None) => (None, None),
        };
        Ok(IqGame {
            rules,
            hong,
            ming,
            notes,
            solver_seed,
            habit,
            game,
            compared,
            first_difference,
        })
    }

    pub fn summary(&self) -> Ts<IqSummary> {
        let (game, compared) = (&self.game, self.compared.as_ref());
        js(&IqSummary {
            gestures: self.hong.len(),
            length: game.turns.len().max(compared.map_or(0, |other| other.turns.len())),
            answer: game.answer().to_string(),
            ending: game.ending,
            kill: game.kill(),
            notes: self.notes.clone(),
            compared_answer: compared.map(|other| other.answer().to_string()),
            first_difference: self.first_difference,
        })
    }

    pub fn attacks(&self) -> Vec<u32> {
        self.game
            .turns
            .iter()
            .filter(|turn| turn.clash != Clash::Calm)
            .map(|turn| turn.after.turns)
            .collect()
    }

    pub fn turn(&self, number: usize) -> Option<Ts<Turn>> {
        self.game.turns.get(number.checked_sub(1)?).map(js)
    }

    /// Turn `at` of the game, and then of the second run if there is one.
    pub fn exchanges(&self, at: usize) -> Vec<Ts<Exchange>> {
        let exchange = |game: &Game| Exchange {
            turn: at.checked_sub(1).and_then(|index| game.turns.get(index).copied()),
            before: game.position(at.saturating_sub(1)),
            after: game.position(at),
        };
        [&self.game].into_iter().chain(&self.compared).map(|game| js(&exchange(game))).collect()
    }

    pub fn coming(&self, at: usize) -> Ts<Coming> {
        let (rules, position) = (&self.rules, self.game.position(at));
        let offers = |energy| {
            let offer = |gesture| Offer {
                gesture,
                cost: rules.cost(gesture),
                affordable: rules.can_pay(energy, gesture),
            };
            rules.gestures().map(offer).collect()
        };
        let ming = match (self.solver_seed, self.habit) {
            (None, None) => position.ming_chooses(rules).0,
            (None, Some(habit)) => {
                habit.choose(rules, Situation::for_ming(&position, &self.hong)).0
            }
            (Some(seed), _) => iq::solver_chooses(&solution(rules), &position, seed),
        };
        let over = self.game.kill().is_some_and(|kill| kill <= at);
        let (hong_offers, ming_offers) = (offers(position.hong), offers(position.ming));
        js(&Coming { over, hong_offers, ming_offers, ming })
    }

    /// Hong's first `at` gestures, run together.
    #[wasm_bindgen(js_name = gesturesUpTo)]
    pub fn gestures_up_to(&self, at: usize) -> String {
        iq::spell(&self.hong[..at.min(self.hong.len())])
    }

    /// Ming's first `at` gestures, run together.
    #[wasm_bindgen(js_name = outputUpTo)]
    pub fn output_up_to(&self, at: usize) -> String {
        self.game.turns.iter().take(at).map(|turn| turn.ming.name()).collect()
    }

    pub fn tape(&self, at: usize) -> Ts<Tape> {
        js(&self.game.tape(&self.hong, at))
    }

    /// The input up to the first gesture that `rules` switch off, or `None` if there is no such
    /// gesture.
    #[wasm_bindgen(js_name = inputFor)]
    pub fn input_for(&self, rules: &str) -> Result<Option<String>, Refusal> {
        let rules = Rules::from_link(rules)?;
        let first_off = |shown: &Vec<Gesture>| shown.iter().position(|&g| !rules.allows(g));
        let at = self.ming.iter().chain([&self.hong]).filter_map(first_off).min();
        Ok(at.map(|at| self.gestures_up_to(at)))
    }

    #[wasm_bindgen(js_name = shortestWins)]
    pub fn shortest_wins(&self) -> Option<Ts<Wins>> {
        iq::shortest_wins(&self.rules, Position::default()).as_ref().map(js)
    }

    /// Row by row: the value to the player who holds the row's energy, against the column's.
    pub fn values(&self) -> Vec<f64> {
        let (solution, side) = (solution(&self.rules), ENERGY_CAP + 1);
        (0..side * side).map(|i| solution.value(i / side, i % side)).collect()
    }

    /// The turn after `at`, from Hong's side.
    pub fn standoff(&self, at: usize) -> Ts<Standoff> {
        let position = self.game.position(at);
        js(&solution(&self.rules).standoff(position.hong, position.ming))
    }

    pub fn quiz(&self, ask: &str, at: usize) -> Result<Ts<Quiz>, Refusal> {
        Ok(js(&self.game.quiz(&self.rules, IqAsk::named("ask", ask)?, at)))
    }

    pub fn poll(&self, ask: &str, at: usize) -> Result<Ts<Poll>, Refusal> {
        let by_chance = self.solver_seed.is_some() || self.ming.is_some() || self.habit.is_some();
        Ok(js(&self.game.poll(&self.rules, IqAsk::named("ask", ask)?, at, by_chance)))
    }
}
