//! Questions about an IQ game beyond its answer.

use super::gesture::Gesture;
use super::play::Game;
use super::rules::Rules;
use super::search::shortest_wins;
use super::solver::Solution;
use super::turn::Ending;
use crate::quiz::Quiz;
use crate::settings::Named;

named! {
    /// What a class can be asked to predict.
    IqAsk {
        /// Ming's next gesture.
        Ming = "ming",
        /// How the game ends.
        Winner = "winner",
        /// The fewest turns in which Hong can still win; 0 if she cannot.
        Fewest = "fewest",
        /// A gesture that begins one of those wins.
        Opening = "opening",
        /// A gesture that gives nothing away to a perfect opponent.
        Sound = "sound",
    }
}

impl Game {
    /// The question `ask`, put after turn `at`.
    pub fn quiz(&self, rules: &Rules, ask: IqAsk, at: usize) -> Quiz {
        let position = self.position(at);
        let (next, end) = ((at + 1).min(self.turns.len()), self.turns.len());
        let names = |gestures: Vec<Gesture>| gestures.iter().map(|g| g.name()).collect::<Vec<_>>();
        let affordable = names(rules.affordable(position.hong).collect());
        match ask {
            IqAsk::Ming => {
                let played = self.turns.get(at).map(|turn| turn.ming);
                let gesture = played.unwrap_or_else(|| position.ming_chooses(rules).0);
                Quiz::choice(&names(rules.gestures().collect()), &[gesture.name()], next)
            }
            IqAsk::Winner => Quiz::choice(Ending::NAMES, &[self.ending.name()], end),
            IqAsk::Fewest => {
                let turns = shortest_wins(rules, position).map_or(0, |wins| wins.turns);
                Quiz::number(turns as i64, end)
            }
            IqAsk::Opening => {
                let openings = shortest_wins(rules, position).map(|wins| wins.openings);
                Quiz::choice(&affordable, &names(openings.unwrap_or_default()), next)
            }
            IqAsk::Sound => {
                let game = Solution::new(rules).standoff(position.hong, position.ming);
                let holds = |payoffs: &[f64]| {
                    let expected: f64 =
                        payoffs.iter().zip(&game.their_mix).map(|(a, p)| a * p).sum();
                    expected > game.value - 1e-3
                };
                let sound = game.mine.iter().zip(&game.payoffs).filter(|(_, line)| holds(line));
                Quiz::choice(&affordable, &names(sound.map(|(&g, _)| g).collect()), next)
            }
        }
    }
}
