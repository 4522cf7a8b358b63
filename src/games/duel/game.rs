//! The duel's entry in the list of games.

use super::billion::BillionSteps;
use super::case::{Case, Hero};
use super::highlight::Highlight;
use super::ladder::DuelLadder;
use super::levels::levels;
use super::rules::{Blows, Rules, Wall};
use super::trace::Trace;
use crate::base::message::{LogLine, Message};
use crate::base::settings::Named;
use crate::games::shared::{BatchGame, BatchGameOf, Game, Level, WrongProgram, run_with_mistake};
use crate::judge::{Judgeable, Ladder};
use crate::problem::RuleChange;

/// The duel, as shared code sees it.
pub const GAME: &dyn Game = BatchGameOf::<Rules>::GAME;

impl BatchGame for Rules {
    const SAMPLE_ANSWER: &str = "X 11 10\nZ 4 -5\n";
    const COMPARISONS: &[RuleChange<Rules>] = &[
        RuleChange {
            id: "wall",
            forms: &[
                |r| r.wall = Wall::Bounce,
                |r| r.wall = Wall::TurnFirst,
                |r| r.wall = Wall::Stop,
            ],
        },
        RuleChange { id: "last-fight", forms: &[|r| r.last_fight = !r.last_fight] },
        RuleChange {
            id: "blows",
            forms: &[
                |r| r.blows = Blows::Together,
                |r| r.blows = Blows::XFirst,
                |r| r.blows = Blows::ZFirst,
            ],
        },
    ];
    const WRONG_PROGRAMS: &[WrongProgram] = &[
        WrongProgram {
            id: "truncate-early",
            run: |input| run_with_mistake::<Rules>(input, |r| r.truncate_early = true),
        },
        WrongProgram {
            id: "fight-after-last-move",
            run: |input| run_with_mistake::<Rules>(input, |r| r.last_fight = true),
        },
        WrongProgram {
            id: "zero-survives",
            run: |input| run_with_mistake::<Rules>(input, |r| r.zero_survives = true),
        },
    ];
    const HARDER: Option<&dyn Judgeable> = Some(&BillionSteps);

    fn ladder(readings: Vec<Rules>) -> Box<dyn Ladder> {
        Box::new(DuelLadder::new(&readings[0]))
    }

    fn levels() -> Vec<&'static dyn Level> {
        levels()
    }

    fn steps(&self, case: &Case) -> impl Iterator<Item = LogLine> + use<> {
        let all_steps = |trace: Trace| (0..=trace.length()).flat_map(move |n| lines(&trace, n));
        Trace::new(case, self).into_iter().flat_map(all_steps)
    }
}

/// The state after a step with its main event, then each blow's formula on a line below.
fn lines(trace: &Trace, number: usize) -> Vec<LogLine> {
    let step = trace.step(number);
    let state = trace.answer_at(number).to_string().trim_end().replace('\n', "  ");
    let highlight =
        LogLine { prefix: format!("{state:<20}  "), messages: vec![message(step.highlight)] };
    let blows = Hero::NAMES.iter().zip(step.fight.map_or([None; 2], |fight| fight.blows));
    let formulas = blows.filter_map(|(hero, blow)| {
        Some(LogLine { prefix: format!("{:24}{hero}: {}", "", blow?), messages: Vec::new() })
    });
    [highlight].into_iter().chain(formulas).collect()
}

fn message(highlight: Highlight) -> Message {
    let about = |id, step: usize| Message::new(id).number("step", step);
    match highlight {
        Highlight::Start { x, z } => Message::new("duel-start").number("x", x).number("z", z),
        Highlight::Fight { step, cell } => about("duel-fight", step).number("cell", cell),
        Highlight::Falls { step, cell, hero } => {
            about("duel-falls", step).number("cell", cell).text("hero", hero.name())
        }
        Highlight::BothFall { step, cell } => about("duel-both-fall", step).number("cell", cell),
        Highlight::Bounce { step, hero, from, wall, to } => about("duel-bounce", step)
            .text("hero", hero.name())
            .number("from", from)
            .number("wall", wall)
            .number("to", to),
        Highlight::Meet { step, cell } => about("duel-meet", step).number("cell", cell),
        Highlight::Cross { step } => about("duel-cross", step),
        Highlight::Walk { step, x, z } => about("duel-walk", step).number("x", x).number("z", z),
        Highlight::Alone { step, cell, hero } => {
            about("duel-alone", step).number("cell", cell).text("hero", hero.name())
        }
        Highlight::Still { step } => about("duel-still", step),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_main_events_message_is_the_one_that_the_page_shows() {
        let (step, cell, hero) = (1, 2, Hero::Z);
        for highlight in [
            Highlight::Start { x: 3, z: 4 },
            Highlight::Fight { step, cell },
            Highlight::Falls { step, cell, hero },
            Highlight::BothFall { step, cell },
            Highlight::Bounce { step, hero, from: 3, wall: 4, to: 5 },
            Highlight::Meet { step, cell },
            Highlight::Cross { step },
            Highlight::Walk { step, x: 3, z: 4 },
            Highlight::Alone { step, cell, hero },
            Highlight::Still { step },
        ] {
            let Message { id, args } = message(highlight);
            let mut fields = serde_json::json!(args);
            fields["kind"] = id.strip_prefix("duel-").into();
            assert_eq!(fields, serde_json::json!(highlight));
        }
    }

    #[test]
    fn formulas_line_up_under_the_main_event() {
        let steps = GAME.solve("1 X 5 50 40 54 Z 5 0 0 99", "").unwrap().steps;
        let prefixes: Vec<_> = steps.map(|line| line.prefix).collect();
        assert_eq!(prefixes[1], "X 6 54  Z 7 71        ");
        assert_eq!(
            prefixes[2],
            " ".repeat(24) + "X: (0.5×50 + 0.5×40) × (54 + 10) / 100 = 28.8 → 28"
        );
    }
}
