//! The one referee of the arena.

use super::foul::{Foul, FoulCause};
use super::record::{MatchRecord, situations};
use super::seat::{Reply, Seat, gesture_of};
use crate::base::settings::Settings;
use crate::games::iq::rules::SCHOOLYARD;
use crate::games::iq::{Ending, Gesture, Position, Rules, Solution, Turn};
use std::sync::LazyLock;

pub const GAMES_A_MATCH: usize = 30;
pub const TURNS_A_GAME: usize = 50;

pub fn rules() -> &'static Rules {
    static RULES: LazyLock<Rules> =
        LazyLock::new(|| Rules::from_link(SCHOOLYARD).expect("a preset is valid"));
    &RULES
}

pub fn best_play() -> &'static Solution {
    static SOLUTION: LazyLock<Solution> = LazyLock::new(|| Solution::new(rules()));
    &SOLUTION
}

/// Plays a match to its end, or until a person has yet to choose. Seat 0 has Ming's side of each
/// [`Turn`], and seat 1 Hong's.
pub fn play_match(mut seats: [&mut dyn Seat; 2]) -> MatchRecord {
    let mut record = MatchRecord::default();
    while record.games.len() < GAMES_A_MATCH && !record.is_waiting {
        let turns = play_game(&mut seats, &mut record);
        record.add_game(&turns);
    }
    record
}

/// Notes in `record` a foul that ends the game, or a person who holds it up.
fn play_game(seats: &mut [&mut dyn Seat; 2], record: &mut MatchRecord) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    while !is_played_out(&turns) {
        let known = situations(turns.last());
        let replies = [0, 1].map(|seat| seats[seat].choose(known[seat]));
        // Even a foul is kept back until the person has chosen.
        if replies.contains(&Reply::Waiting) {
            record.is_waiting = true;
            break;
        }
        let mut gestures = Vec::new();
        for (seat, reply) in replies.into_iter().enumerate() {
            let (game, turn) = (record.games.len(), known[seat].turn);
            match gesture_in(reply, known[seat].mine) {
                Ok(gesture) => gestures.push(gesture),
                Err(found) => {
                    let (cause, line) = *found;
                    record.fouls.push(Foul { seat, game, turn, cause, line });
                }
            }
        }
        let [first, second] = gestures[..] else { break };
        turns.push(next_turn(turns.last(), first, second));
    }
    turns
}

pub(super) fn next_turn(last: Option<&Turn>, first: Gesture, second: Gesture) -> Turn {
    last.map_or(Position::default(), |turn| turn.after).resolve(rules(), first, second)
}

/// The seat that made a kill in this turn.
pub(super) fn killer(turn: &Turn) -> Option<usize> {
    [Ending::Ming, Ending::Hong].iter().position(|&ending| ending == turn.clash.ending())
}

pub(super) fn is_played_out(turns: &[Turn]) -> bool {
    turns.len() == TURNS_A_GAME || turns.last().and_then(killer).is_some()
}

/// The error has the foul's line too.
fn gesture_in(reply: Reply, energy: i32) -> Result<Gesture, Box<(FoulCause, Option<u32>)>> {
    Err(Box::new(match reply {
        Reply::Returned { code, line } => match gesture_of(code) {
            Some(gesture) if rules().can_pay(energy, gesture) => return Ok(gesture),
            Some(gesture) => {
                (FoulCause::Unaffordable { gesture, cost: rules().cost(gesture), energy }, line)
            }
            None if code == 0 => (FoulCause::NotAGesture { text: "NONE".into() }, line),
            None => (FoulCause::NotAGesture { text: code.to_string() }, line),
        },
        Reply::Fouled { cause, line } => (cause, line),
        Reply::Waiting => unreachable!("a turn is played only once both have chosen"),
    }))
}
