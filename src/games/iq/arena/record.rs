//! A match as it is kept: the gestures and the fouls, from which all else follows.

use super::foul::Foul;
use super::referee::{is_played_out, killer, next_turn};
use super::seat::{Call, code_of, gesture_of};
use crate::games::iq::{Gesture, Position, Situation, Turn};
use serde::{Deserialize, Serialize};

/// A class plays thousands, so it is kept small.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MatchRecord {
    /// Each has two digits a turn: the codes of the seats' gestures.
    pub games: Vec<String>,
    pub fouls: Vec<Foul>,
    /// Whether the last game waits for a person's gesture.
    pub is_waiting: bool,
}

/// A match, from the side of one of its players.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SeatedMatch {
    pub record: MatchRecord,
    pub seat: usize,
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Bout {
    /// Seat 0 has Ming's side of each.
    pub turns: Vec<Turn>,
    pub fouls: Vec<Foul>,
    pub is_over: bool,
    /// The seat that won, unless the game is drawn or still on.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub winner: Option<usize>,
}

/// One player's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Games won less games lost.
    pub points: i32,
}

impl Tally {
    pub(super) fn add(&mut self, bout: &Bout, seat: usize) {
        match bout.winner {
            _ if !bout.is_over => {}
            None => self.drawn += 1,
            Some(winner) if winner == seat => self.won += 1,
            Some(_) => self.lost += 1,
        }
        self.points = self.won as i32 - self.lost as i32;
    }

    pub(super) fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

/// What each seat knows after the turn `last`.
pub(super) fn situations(last: Option<&Turn>) -> [Situation; 2] {
    let Position { turns, ming, hong, .. } = last.map_or(Position::default(), |turn| turn.after);
    let known = |mine, theirs, their_last| Situation { turn: turns + 1, mine, theirs, their_last };
    [known(ming, hong, last.map(|turn| turn.hong)), known(hong, ming, last.map(|turn| turn.ming))]
}

/// One seat's side of a turn.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub situation: Situation,
    pub gesture: Gesture,
    /// What the other seat showed.
    pub answer: Gesture,
}

impl Bout {
    /// The game in which these pairs of gestures were shown, and which these fouls then ended.
    pub fn new(gestures: impl IntoIterator<Item = [Gesture; 2]>, fouls: Vec<Foul>) -> Bout {
        let mut turns: Vec<Turn> = Vec::new();
        for [first, second] in gestures {
            if !is_played_out(&turns) {
                turns.push(next_turn(turns.last(), first, second));
            }
        }
        let winner = match &fouls[..] {
            [] => turns.last().and_then(killer),
            [only] => Some(1 - only.seat),
            _ => None,
        };
        Bout { is_over: is_played_out(&turns) || !fouls.is_empty(), turns, fouls, winner }
    }

    fn situation(&self, seat: usize, turns_played: usize) -> Situation {
        situations(self.turns[..turns_played].last())[seat]
    }

    pub(super) fn choices(&self, seat: usize) -> impl Iterator<Item = Choice> {
        self.turns.iter().enumerate().map(move |(at, turn)| {
            let shown = [turn.ming, turn.hong];
            Choice {
                situation: self.situation(seat, at),
                gesture: shown[seat],
                answer: shown[1 - seat],
            }
        })
    }

    /// Every call of that seat's `choose`. Both seats are called in the turn of a foul.
    pub fn calls(&self, seat: usize) -> Vec<Call> {
        let count = self.turns.len() + usize::from(!self.fouls.is_empty());
        (0..count).map(|at| self.situation(seat, at).into()).collect()
    }

    /// The code that each of those calls returned, as far as the game was played.
    pub fn codes(&self, seat: usize) -> Vec<i32> {
        self.choices(seat).map(|choice| code_of(Some(choice.gesture))).collect()
    }
}

impl MatchRecord {
    pub(super) fn add_game(&mut self, turns: &[Turn]) {
        let gestures = turns.iter().flat_map(|turn| [turn.ming, turn.hong]);
        self.games.push(gestures.map(|gesture| code_of(Some(gesture)).to_string()).collect());
    }

    pub fn bouts(&self) -> impl Iterator<Item = Bout> {
        self.games.iter().enumerate().map(|(game, digits)| {
            let gesture = |digit: u8| gesture_of(i32::from(digit) - i32::from(b'0'));
            let pairs = digits.as_bytes().chunks_exact(2);
            let gestures = pairs.map_while(|pair| Some([gesture(pair[0])?, gesture(pair[1])?]));
            let fouls = self.fouls.iter().filter(|foul| foul.game == game);
            Bout::new(gestures, fouls.cloned().collect())
        })
    }

    pub fn tallies(&self) -> [Tally; 2] {
        let mut tallies = [Tally::default(); 2];
        for bout in self.bouts() {
            tallies.iter_mut().enumerate().for_each(|(seat, tally)| tally.add(&bout, seat));
        }
        tallies
    }
}
