//! Every level can be won, and is hard to win by accident. `--nocapture` prints the winning shares.

mod duel;
mod iq;
mod zombies;

use crate::catalogue::{assert_has_sentence, assert_says, sentences};
use leitai::game::{self, GAMES, LevelInfo, LevelOutcome, Parameter};
use leitai::refusal::{Cause, Refusal};

/// A game's name, and the number of one of its levels.
#[derive(Clone, Copy, Debug)]
struct Level(&'static str, usize);

impl Level {
    fn info(self) -> LevelInfo {
        game::named(self.0).unwrap().levels()[self.1 - 1].info()
    }

    /// A parameter of the opening scene.
    fn opening(self, name: &str) -> String {
        self.info().scene.into_iter().find(|(key, _)| key == name).unwrap().1
    }

    fn attempt(self, given: &[(&str, &str)]) -> Result<Option<LevelOutcome>, Refusal> {
        let given: Vec<Parameter> =
            given.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        game::named(self.0).unwrap().level_outcome(self.1, &given)
    }

    fn is_won(self, given: &[(&str, &str)]) -> bool {
        matches!(self.attempt(given), Ok(Some(outcome)) if outcome.is_won)
    }

    /// The id of the reason for a loss, which every language can say.
    fn loss(self, given: &[(&str, &str)]) -> String {
        let outcome = self.attempt(given).unwrap().unwrap();
        assert!(!outcome.is_won, "{self:?} is won by {given:?}");
        assert_says(&outcome.reason);
        outcome.reason.id
    }

    fn refusal(self, given: &[(&str, &str)]) -> Cause {
        self.attempt(given).unwrap_err().cause
    }

    fn assert_fixes(self, name: &str, given: &[(&str, &str)]) {
        assert_eq!(self.refusal(given), Cause::LevelFixes { name: name.into() }, "{self:?}");
    }

    fn assert_goal_states(self, number: impl ToString) {
        for goal in sentences(&format!("level-{}-{}-goal", self.0, self.1)) {
            let mut numbers = goal.split(|c: char| !c.is_ascii_alphanumeric());
            assert!(numbers.any(|stated| stated == number.to_string()), "{self:?}: {goal}");
        }
    }

    fn assert_share(self, share: f64, most: f64) {
        println!("{self:?}: {:.3}% win", 100.0 * share);
        assert!(share > 0.0 && share <= most, "{self:?}: {share}");
    }
}

#[test]
fn every_level_opens_unwon_and_its_solution_wins() {
    for game in GAMES {
        for (number, level) in (1..).zip(game.levels()) {
            let LevelInfo { scene, solution, .. } = level.info();
            let opening = game.level_outcome(number, &scene).unwrap();
            assert!(opening.is_none_or(|outcome| !outcome.is_won), "{} {number}", game.name());
            let unknown = vec![("lang".into(), "en".into())];
            let solved = game.level_outcome(number, &[scene, solution, unknown].concat());
            let solved = solved.unwrap().unwrap();
            assert!(solved.is_won, "{} {number}: {:?}", game.name(), solved.reason);
            assert_says(&solved.reason);
        }
    }
}

#[test]
fn every_level_has_its_sentences() {
    for game in GAMES {
        for number in 1..=game.levels().len() {
            for part in ["name", "goal", "hint", "idea", "answer"] {
                assert_has_sentence(&format!("level-{}-{number}-{part}", game.name()));
            }
        }
    }
}

#[test]
fn levels_count_from_one_to_eight() {
    for game in ["duel", "iq", "zombies"] {
        for number in [0, 9] {
            let cause = Level(game, number).refusal(&[]);
            assert!(matches!(cause, Cause::OutOfRange { min: 1, max: 8, .. }), "{cause:?}");
        }
    }
}
