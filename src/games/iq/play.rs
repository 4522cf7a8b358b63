//! A whole game: Hong's gestures played out, and the answer.

use super::gesture::{Gesture, spell};
use super::habit::{IqHabit, Situation};
use super::rules::Rules;
use super::solver::Solution;
use super::turn::{Ending, Position, Turn};
use crate::base::random::{Random, hash};
use crate::base::settings::Named;
use std::fmt;

/// Ming's gestures and the word after them, which a program may have left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub gestures: Vec<Gesture>,
    /// The winner, or `None` if the output names none.
    pub ending: Option<Ending>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", spell(&self.gestures))?;
        self.ending.map_or(Ok(()), |ending| writeln!(f, "{}", ending.name()))
    }
}

/// Hong's gestures played out.
#[derive(Clone, Debug)]
pub struct Game {
    /// Turn 1 is at index 0.
    pub turns: Vec<Turn>,
    pub ending: Ending,
    /// How many of Hong's gestures came after the end.
    pub ignored: usize,
}

impl Game {
    pub fn against_ming(hong: &[Gesture], rules: &Rules) -> Game {
        Game::run(hong, rules, &|position, gesture| position.play(rules, gesture))
    }

    /// Ming draws from the solved mix. A turn's draw depends only on the seed and the turn's
    /// number, so a link replays the same game.
    pub fn against_solver(hong: &[Gesture], rules: &Rules, solution: &Solution, seed: u32) -> Game {
        Game::run(hong, rules, &|position, gesture| {
            position.resolve(rules, solver_chooses(solution, position, seed), gesture)
        })
    }

    /// An opponent with a habit takes Ming's seat.
    pub fn against_habit(hong: &[Gesture], rules: &Rules, habit: IqHabit) -> Game {
        Game::run(hong, rules, &|position, gesture| {
            let (ming, rule) = habit.choose(rules, Situation::for_ming(position, hong));
            Turn { rule, ..position.resolve(rules, ming, gesture) }
        })
    }

    /// Two people play, for as long as both have gestures.
    pub fn between_people(hong: &[Gesture], ming: &[Gesture], rules: &Rules) -> Game {
        let game = Game::run(&hong[..hong.len().min(ming.len())], rules, &|position, gesture| {
            position.resolve(rules, ming[position.turns as usize], gesture)
        });
        Game { ignored: hong.len() - game.turns.len(), ..game }
    }

    fn run(hong: &[Gesture], rules: &Rules, play: &dyn Fn(&Position, Gesture) -> Turn) -> Game {
        let (mut turns, mut ending) = (Vec::new(), Ending::Undecided);
        let mut position = Position::default();
        for &gesture in hong {
            let turn = play(&position, gesture);
            position = turn.after;
            turns.push(turn);
            if ending == Ending::Undecided {
                ending = turn.clash.ending();
            }
            if ending != Ending::Undecided && !rules.play_on {
                break;
            }
        }
        Game { ignored: hong.len() - turns.len(), turns, ending }
    }

    /// How things stand after `at` turns, or at the end if there are fewer.
    pub fn position(&self, at: usize) -> Position {
        self.turns[..at.min(self.turns.len())].last().map_or(Position::default(), |t| t.after)
    }

    pub fn kill(&self) -> Option<usize> {
        self.turns.iter().position(|turn| turn.clash.ending() != Ending::Undecided).map(|i| i + 1)
    }

    pub fn answer(&self) -> Answer {
        let gestures = self.turns.iter().map(|turn| turn.ming).collect();
        Answer { gestures, ending: Some(self.ending) }
    }

    /// The first turn in which Ming's gesture or the result differs.
    pub fn parts_from(&self, other: &Game) -> Option<usize> {
        let shown = |game: &Game, i: usize| game.turns.get(i).map(|t| (t.ming, t.clash.ending()));
        let length = self.turns.len().max(other.turns.len());
        (0..length).find(|&i| shown(self, i) != shown(other, i)).map(|i| i + 1)
    }
}

/// The solver's gesture as Ming, in the turn after `position`.
pub fn solver_chooses(solution: &Solution, position: &Position, seed: u32) -> Gesture {
    let key = hash(&[seed.to_le_bytes(), position.turns.to_le_bytes()].concat());
    solution.draw(position.ming, position.hong, &mut Random::new(key, 0))
}

/// What the problem asks for.
pub fn solve(hong: &[Gesture], rules: &Rules) -> Answer {
    Game::against_ming(hong, rules).answer()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Gesture::*;

    #[test]
    fn two_people_play_until_a_kill_or_the_shorter_list_ends() {
        let play = |ming: &[Gesture]| {
            let game = Game::between_people(&[Iq, Iq, Iq], ming, &Rules::default());
            assert!(game.turns.iter().all(|turn| turn.rule.is_none()));
            (game.answer().to_string(), game.ignored)
        };
        assert_eq!(play(&[Iq, Attack1, Iq]), ("IQATTACK1\nMING\n".into(), 1));
        assert_eq!(play(&[Iq]), ("IQ\nUNDECIDED\n".into(), 2));
        assert_eq!(play(&[Iq; 4]), ("IQIQIQ\nUNDECIDED\n".into(), 0));
    }
}
