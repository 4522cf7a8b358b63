//! A game made from what a student's program printed.

use super::gesture::Gesture;
use super::log::{check_log, read_log};
use super::play::Game;
use super::rules::Rules;
use super::turn::{Ending, Position, Turn};
use crate::base::refusal::Refusal;
use crate::base::text::check_size;
use crate::problem::OUTPUT_LIMIT;
use crate::problem::StepCheck;

/// A logged energy is clamped to this, which leaves room to play on without overflow.
const LARGEST_ENERGY: i64 = 1_000_000_000;

impl Game {
    /// The game in which Ming shows `ming`, for as long as both lists last, even past a kill. A
    /// turn has a `rule` only if that rule gives his gesture.
    pub fn from_gestures(hong: &[Gesture], ming: &[Gesture], rules: &Rules) -> Game {
        let mut turns: Vec<Turn> = Vec::new();
        for (&hong, &ming) in hong.iter().zip(ming) {
            turns.push(next_turn(&turns, rules, ming, hong));
        }
        Game::of_turns(turns, hong)
    }

    /// A program's game from a log with a line per turn, read as for
    /// [`AnswerKey::check_steps`](crate::problem::AnswerKey::check_steps). Hong's gesture and the
    /// energies are the log's where it gives them, and of two lines for one turn the first counts.
    ///
    /// The game stops before the first turn that the log leaves out, so a result of
    /// [`Game::parts_from`] beyond its turns means only that the log says no more.
    pub fn from_log(hong: &[Gesture], rules: &Rules, log: &str) -> Result<Game, Refusal> {
        check_size(log.len() as u64, OUTPUT_LIMIT)?;
        let mut turns: Vec<Turn> = Vec::new();
        for entry in read_log(log)? {
            let Some(&given) = hong.get(turns.len()) else { break };
            if entry.step != turns.len() + 1 {
                continue;
            }
            let (gestures, energies) = (entry.state.gestures, entry.state.energies);
            let mut turn =
                next_turn(&turns, rules, gestures[0], *gestures.get(1).unwrap_or(&given));
            let held = [&mut turn.after.ming, &mut turn.after.hong];
            for (energy, logged) in held.into_iter().zip(energies) {
                *energy = logged.clamp(-LARGEST_ENERGY, LARGEST_ENERGY) as i32;
            }
            turns.push(turn);
        }
        Ok(Game::of_turns(turns, hong))
    }

    /// The first turn that a program's log of this game gets wrong, as marking finds it.
    pub fn first_wrong_turn(&self, log: &str) -> Result<Option<usize>, Refusal> {
        Ok(match check_log(self, log)? {
            StepCheck::Right { .. } => None,
            StepCheck::Wrong { step, .. } => Some(step),
            StepCheck::Beyond { step, .. } => Some(step + 1),
        })
    }

    fn of_turns(turns: Vec<Turn>, hong: &[Gesture]) -> Game {
        let kill = turns.iter().map(|turn| turn.clash.ending()).find(|&e| e != Ending::Undecided);
        Game { ending: kill.unwrap_or(Ending::Undecided), ignored: hong.len() - turns.len(), turns }
    }
}

fn next_turn(earlier: &[Turn], rules: &Rules, ming: Gesture, hong: Gesture) -> Turn {
    let position = earlier.last().map_or(Position::default(), |turn| turn.after);
    let by_rules = position.play(rules, hong);
    if by_rules.ming == ming { by_rules } else { position.resolve(rules, ming, hong) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::iq::{SAMPLE, read};

    fn hong() -> Vec<Gesture> {
        read(SAMPLE, &Rules::default()).unwrap().value
    }

    #[test]
    fn a_right_programs_game_is_the_rules_own() {
        let right = Game::against_ming(&hong(), &Rules::default());
        let program = Game::from_gestures(&hong(), &right.answer().gestures, &Rules::default());
        assert_eq!((program.turns, program.ending), (right.turns, Ending::Ming));
    }

    #[test]
    fn a_log_goes_wrong_at_an_energy_as_at_a_gesture() {
        let right = Game::against_ming(&hong(), &Rules::default());
        let wrong_at =
            |second: &str| right.first_wrong_turn(&format!("IQ 1 IQ 1\n{second}")).unwrap();
        assert_eq!(wrong_at("DEFEND1 0 ATTACK1 0"), None);
        assert_eq!(wrong_at("DEFEND1 1 ATTACK1 0"), Some(2));
        assert_eq!(wrong_at("DEFEND1 0 ATTACK1 1"), Some(2));
    }

    #[test]
    fn a_wrong_gesture_has_no_rule_and_the_first_kill_stands() {
        let ming = [Gesture::Iq, Gesture::Iq, Gesture::Attack1];
        let program = Game::from_gestures(&hong(), &ming, &Rules::default());
        let rules: Vec<_> = program.turns.iter().map(|turn| turn.rule).collect();
        assert_eq!((rules, program.ending), (vec![Some(1), None, None], Ending::Hong));
        assert_eq!(program.parts_from(&Game::against_ming(&hong(), &Rules::default())), Some(2));
    }

    #[test]
    fn a_log_gives_its_own_energies_and_ends_at_a_gap() {
        let log = "1 IQ -99999999999\n2 DEFEND1\n3 IQ 7 IQ 8\n5 DEFEND2";
        let program = Game::from_log(&hong(), &Rules::default(), log).unwrap();
        let energies: Vec<_> = program.turns.iter().map(|t| (t.after.ming, t.after.hong)).collect();
        assert_eq!(energies, [(-1_000_000_000, 1), (-1_000_000_001, 0), (7, 8)]);
    }
}
