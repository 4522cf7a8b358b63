use super::js;
use crate::iq::{
    self, Clash, ENERGY_CAP, Ending, Game, Gesture, IqAsk, Position, Rules, Solution, Standoff,
    Turn, Wins,
};
use crate::quiz::Quiz;
use crate::refusal::{Refusal, count};
use crate::settings::{Named, Settings};
use crate::text::{Note, number_in};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

named! {
    Opponent { Ming = "ming", Solver = "solver" }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct IqSummary {
    opponent: Opponent,
    length: usize,
    /// What `leitai solve` prints.
    answer: String,
    ending: Ending,
    /// The turn with the first kill.
    kill: Option<usize>,
    notes: Vec<Note>,
    ghost_answer: Option<String>,
    parts_at: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Offer {
    gesture: Gesture,
    cost: i32,
    affordable: bool,
}

/// The turn that is about to be played.
#[derive(Serialize, Tsify)]
pub struct Coming {
    position: Position,
    over: bool,
    offers: Vec<Offer>,
    ming: Gesture,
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

/// Every live move opens a new replay, so the last solution is kept.
fn solution(rules: &Rules) -> Rc<Solution> {
    thread_local!(static LAST: RefCell<Option<(Rules, Rc<Solution>)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(solved, _)| solved != rules);
        last.get_or_insert_with(|| (rules.clone(), Rc::new(Solution::new(rules)))).1.clone()
    })
}

/// Hong's gestures played out, perhaps beside a ghost that follows other rules.
#[wasm_bindgen]
pub struct IqReplay {
    rules: Rules,
    hong: Vec<Gesture>,
    notes: Vec<Note>,
    opponent: Opponent,
    seed: u32,
    game: Game,
    ghost: Option<Game>,
}

#[wasm_bindgen]
impl IqReplay {
    /// An empty `input` is a live game that has not begun.
    #[wasm_bindgen(constructor)]
    pub fn new(
        input: &str,
        rules: &str,
        opponent: &str,
        seed: &str,
        ghost: Option<String>,
    ) -> Result<IqReplay, Refusal> {
        let (rules, opponent) = (Rules::from_link(rules)?, Opponent::named("opponent", opponent)?);
        let seed = number_in("seed", seed, 0, u32::MAX)?;
        let read = (!input.is_empty()).then(|| iq::read(input, &rules)).transpose()?;
        let (hong, mut notes) = read.map(|read| (read.value, read.notes)).unwrap_or_default();
        let game = match opponent {
            Opponent::Ming => Game::against_ming(&hong, &rules),
            Opponent::Solver => Game::against_solver(&hong, &rules, &solution(&rules), seed),
        };
        notes.extend((game.ignored > 0).then(|| Note::Ignored { count: count(game.ignored) }));
        let ghost = ghost.map(|ghost| Rules::from_link(&ghost)).transpose()?;
        let ghost = ghost.map(|rules| Game::against_ming(&hong, &rules));
        Ok(IqReplay { rules, hong, notes, opponent, seed, game, ghost })
    }

    pub fn summary(&self) -> Ts<IqSummary> {
        let (game, ghost) = (&self.game, self.ghost.as_ref());
        js(&IqSummary {
            opponent: self.opponent,
            length: game.turns.len().max(ghost.map_or(0, |ghost| ghost.turns.len())),
            answer: game.answer().to_string(),
            ending: game.ending,
            kill: game.kill(),
            notes: self.notes.clone(),
            ghost_answer: ghost.map(|ghost| ghost.answer().to_string()),
            parts_at: ghost.and_then(|ghost| game.parts_from(ghost)),
        })
    }

    /// The turns in which someone attacks.
    pub fn attacks(&self) -> Vec<u32> {
        self.game
            .turns
            .iter()
            .filter(|turn| turn.clash != Clash::Calm)
            .map(|turn| turn.after.turns)
            .collect()
    }

    pub fn turn(&self, number: usize, of_ghost: bool) -> Option<Ts<Turn>> {
        let game = if of_ghost { self.ghost.as_ref()? } else { &self.game };
        game.turns.get(number.checked_sub(1)?).map(js)
    }

    pub fn coming(&self, at: usize) -> Ts<Coming> {
        let (rules, position) = (&self.rules, self.game.position(at));
        let offer = |gesture| Offer {
            gesture,
            cost: rules.cost(gesture),
            affordable: rules.can_pay(position.hong, gesture),
        };
        let ming = match self.opponent {
            Opponent::Ming => position.ming_chooses(rules).0,
            Opponent::Solver => iq::solver_chooses(&solution(rules), &position, self.seed),
        };
        let over = self.game.kill().is_some_and(|kill| kill <= at);
        js(&Coming { position, over, offers: rules.gestures().map(offer).collect(), ming })
    }

    /// Hong's first `at` gestures, run together.
    #[wasm_bindgen(js_name = gesturesUpTo)]
    pub fn gestures_up_to(&self, at: usize) -> String {
        iq::spell(&self.hong[..at.min(self.hong.len())])
    }

    /// The input up to the first gesture that `rules` switch off; nothing if there is none.
    pub fn refit(&self, rules: &str) -> Result<Option<String>, Refusal> {
        let rules = Rules::from_link(rules)?;
        Ok(self
            .hong
            .iter()
            .position(|&gesture| !rules.allows(gesture))
            .map(|at| self.gestures_up_to(at)))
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
}
