//! For a student who is stuck on the ladder: a whole game that beats one of our fixed players.

use super::record::{Choice, SeatedMatch, situations};
use super::referee::{killer, next_turn, rules};
use super::seat::{Call, HousePlayer};
use crate::base::settings::Named;
use crate::games::iq::{Gesture, Situation, Turn};
use serde::Serialize;
use std::collections::HashMap;

/// Every level is won within so many.
const MOST_TURNS: u32 = 8;

/// One turn of it: the arguments of `choose`, and what to return.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WinningTurn {
    pub turn: u32,
    pub mine: i32,
    pub theirs: i32,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub their_last: Option<Gesture>,
    pub gesture: Gesture,
    /// False if the bot has been seen there, and always returns that already.
    pub is_change: bool,
}

/// A way to beat some of the players, from some turn on.
#[derive(Default)]
struct Plan {
    changes: usize,
    turns: usize,
    /// Its turns against the one player who is asked about, the last first.
    shown: Vec<WinningTurn>,
}

struct Planner {
    shown_player: HousePlayer,
    /// What the bot has returned to each call, or nothing where that has varied.
    habits: HashMap<Call, Option<Gesture>>,
}

/// The game against `player`, out of a plan that beats every fixed player with the fewest changes
/// to what the bot did on the `ladder`. Wins that were planned apart could undo each other
/// in turn. It is empty against best play, which no one game is sure to beat.
pub fn way_to_win(player: HousePlayer, ladder: &[SeatedMatch]) -> Vec<WinningTurn> {
    let mut habits = HashMap::new();
    for SeatedMatch { record, seat } in ladder {
        for bout in record.bouts() {
            for Choice { situation, gesture, .. } in bout.choices(*seat) {
                let habit = habits.entry(situation.into()).or_insert(Some(gesture));
                *habit = habit.filter(|&usual| usual == gesture);
            }
        }
    }
    let plan = Planner { shown_player: player, habits }.plan(HousePlayer::ALL, None);
    plan.into_iter().flat_map(|plan| plan.shown).rev().collect()
}

impl Planner {
    /// `players` are those who have all played alike up to the turn `last`. The bot has seat 0.
    fn plan(&self, players: &[HousePlayer], last: Option<&Turn>) -> Option<Plan> {
        let [situation, _] = situations(last);
        match last.and_then(killer) {
            Some(0) => Some(Plan::default()),
            None if situation.turn <= MOST_TURNS => rules()
                .affordable(situation.mine)
                .filter_map(|gesture| self.plan_with(gesture, players, last))
                .min_by_key(|plan| (plan.changes, plan.turns)),
            _ => None,
        }
    }

    fn plan_with(
        &self,
        gesture: Gesture,
        players: &[HousePlayer],
        last: Option<&Turn>,
    ) -> Option<Plan> {
        let [situation, opponents] = situations(last);
        let Situation { turn, mine, theirs, their_last } = situation;
        let is_change = self.habits.get(&situation.into()) != Some(&Some(gesture));
        let mut plan = Plan { changes: is_change.into(), turns: 1, shown: Vec::new() };
        let answers: Vec<_> =
            players.iter().map(|player| player.fixed_gesture(opponents)).collect();
        for &answer in Gesture::ALL.iter().filter(|&&answer| answers.contains(&Some(answer))) {
            let alike = players.iter().zip(&answers).filter(|(_, its)| **its == Some(answer));
            let alike: Vec<HousePlayer> = alike.map(|(&player, _)| player).collect();
            let rest = self.plan(&alike, Some(&next_turn(last, gesture, answer)))?;
            plan.changes += rest.changes;
            plan.turns += rest.turns;
            if alike.contains(&self.shown_player) {
                plan.shown = rest.shown;
                plan.shown.push(WinningTurn { turn, mine, theirs, their_last, gesture, is_change });
            }
        }
        Some(plan)
    }
}
