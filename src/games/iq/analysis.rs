//! Questions about an IQ game beyond its answer.

use super::gesture::Gesture;
use super::play::Game;
use super::rules::Rules;
use super::search::shortest_wins;
use super::solver::Solution;
use super::turn::Ending;
use crate::base::quiz::{Poll, Quiz, Unfair};
use crate::base::settings::Named;

named! {
    IqAsk {
        Ming = "ming",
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

    /// [`Game::quiz`] for a show of hands. `by_chance` says that Ming follows no rules: the solver or a
    /// person plays him.
    pub fn poll(&self, rules: &Rules, ask: IqAsk, at: usize, by_chance: bool) -> Poll {
        /// More turns than this cannot be followed from one picture.
        const IN_SIGHT: usize = 8;
        let quiz = self.quiz(rules, ask, at);
        let left = self.turns.len().saturating_sub(at);
        let unfair = match ask {
            _ if self.kill().is_some_and(|kill| kill <= at) => Some(Unfair::Over),
            IqAsk::Sound => None,
            _ if by_chance => Some(Unfair::Chance),
            IqAsk::Ming | IqAsk::Winner if left == 0 => Some(Unfair::NoNextMove),
            IqAsk::Winner if left + self.ignored > IN_SIGHT => Some(Unfair::TooLarge),
            _ => None,
        };
        let tempting: Vec<String> = match ask {
            // What each of his other rules would have him show.
            IqAsk::Ming => {
                let gestures = rules.ming.rules.iter().rev().map(|rule| rule.gesture);
                gestures.filter(|&g| rules.allows(g)).map(|g| g.name().into()).collect()
            }
            IqAsk::Fewest => {
                let turns: u32 = quiz.right[0].parse().unwrap_or_default();
                let near = [turns.saturating_sub(1), 0, turns + 1, turns + 2, turns + 3];
                near.iter().map(u32::to_string).collect()
            }
            _ => Vec::new(),
        };
        Poll::new(&quiz, &tempting, unfair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::iq::{SAMPLE, read};

    fn poll(input: &str, ask: IqAsk, at: usize, by_chance: bool) -> Poll {
        let rules = Rules::default();
        let game = Game::against_ming(&read(input, &rules).unwrap().value, &rules);
        game.poll(&rules, ask, at, by_chance)
    }

    #[test]
    fn ming_is_asked_for_among_the_gestures_of_his_rules() {
        let choices = poll(SAMPLE, IqAsk::Ming, 3, false).choices;
        assert_eq!(choices, ["IQ", "ATTACK3", "DEFEND1", "DEFEND2"]);
    }

    #[test]
    fn a_question_that_the_picture_does_not_settle_is_unfair() {
        for (input, ask, at, by_chance, unfair) in [
            (SAMPLE, IqAsk::Fewest, 8, false, Some(Unfair::Over)),
            (SAMPLE, IqAsk::Ming, 2, true, Some(Unfair::Chance)),
            ("IQ", IqAsk::Ming, 1, false, Some(Unfair::NoNextMove)),
            (&"IQ".repeat(9), IqAsk::Winner, 0, false, Some(Unfair::TooLarge)),
            (SAMPLE, IqAsk::Opening, 1, false, Some(Unfair::NoWrongAnswer)),
            (SAMPLE, IqAsk::Winner, 0, false, None),
        ] {
            assert_eq!(poll(input, ask, at, by_chance).unfair, unfair, "{ask:?} at {at}");
        }
    }
}
