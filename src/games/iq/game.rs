//! The IQ game's entry in the list of games.

use super::gesture::Gesture;
use super::ladder::IqLadder;
use super::levels::levels;
use super::play::{Answer, Game};
use super::rules::Rules;
use super::turn::Turn;
use crate::base::message::{LogLine, Message};
use crate::base::refusal::count;
use crate::base::settings::Named;
use crate::base::text::Note;
use crate::games::shared::{self, BatchGame, BatchGameOf, Level, WrongProgram, run_with_mistake};
use crate::judge::Ladder;

/// The IQ game, as shared code sees it.
pub const GAME: &dyn shared::Game = BatchGameOf::<Rules>::GAME;

impl BatchGame for Rules {
    const SAMPLE_ANSWER: &str = "IQDEFEND1IQIQDEFEND2IQIQATTACK3\nMING\n";
    const WRONG_PROGRAMS: &[WrongProgram] = &[
        WrongProgram {
            id: "no-third-turn-guard",
            run: |input| run_with_mistake::<Rules>(input, |r| r.ming.rules[2].on = false),
        },
        WrongProgram {
            id: "cheap-attack3",
            run: |input| {
                run_with_mistake::<Rules>(input, |r| r.costs[Gesture::Attack3.index()] = 2)
            },
        },
    ];

    fn ladder(readings: Vec<Rules>) -> Box<dyn Ladder> {
        Box::new(IqLadder::new(readings))
    }

    fn levels() -> Vec<&'static dyn Level> {
        levels()
    }

    fn steps(&self, hong: &Vec<Gesture>) -> impl Iterator<Item = LogLine> + use<> {
        Game::against_ming(hong, self).turns.into_iter().map(line)
    }

    fn note(hong: &Vec<Gesture>, answer: &Answer) -> Option<Note> {
        let ignored = hong.len() - answer.gestures.len();
        (ignored > 0).then(|| Note::Ignored { count: count(ignored) })
    }
}

fn line(Turn { ming, hong, rule, clash, overspent, after }: Turn) -> LogLine {
    let what = Message::new(format!("iq-{}", clash.name()))
        .number("turn", after.turns)
        .text("ming", ming.name())
        .text("hong", hong.name());
    let [ming_paid, hong_paid] = overspent.map(|over| if over { "overspent" } else { "paid" });
    let why = Message::new("iq-rule-and-energy")
        .number("rule", rule.unwrap_or(0))
        .number("ming", after.ming)
        .number("hong", after.hong)
        .text("mingPaid", ming_paid)
        .text("hongPaid", hong_paid);
    LogLine { prefix: String::new(), messages: vec![what, why] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gestures_after_the_end_are_noted() {
        assert_eq!(GAME.solve("ATTACK1IQIQ", "").unwrap().notes, [Note::Ignored { count: 2 }]);
    }
}
