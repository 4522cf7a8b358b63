//! A wrong gesture comes from a wrong rule or from a wrong count of energy. No program prints its
//! count, so the two are told apart by all of its games together.

use super::gesture::Gesture;
use super::input::{read, read_answer};
use super::ming::ENERGY_CAP;
use super::play::{Answer, Game};
use super::rules::Rules;
use super::turn::{Clash, Ending, Position, Turn};
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::judge::Outcome;

/// An input, with what a program made of it.
pub struct SeenGame {
    pub hong: Vec<Gesture>,
    pub given: Answer,
}

impl SeenGame {
    pub fn of(rules: &Rules, input: &str, outcome: &Outcome) -> Option<SeenGame> {
        let given = read_answer(outcome.answer.as_ref()?).ok()?.value;
        Some(SeenGame { hong: read(input, rules).ok()?.value, given })
    }

    /// The program's turns under `rules`, up to the first kill or the first point that is left open.
    fn turns(&self, rules: &Rules) -> Vec<Turn> {
        let mut turns = Game::from_gestures(&self.hong, &self.given.gestures, rules).turns;
        let is_last = |turn: &Turn| {
            turn.clash.ending() != Ending::Undecided
                || turn.clash == Clash::Cancel
                || turn.overspent[1]
        };
        turns.truncate(turns.iter().position(is_last).map_or(usize::MAX, |last| last + 1));
        turns
    }
}

pub enum HiddenCause {
    Choice,
    /// With the miscount that gives every game, if a simple one does.
    Energy(Option<Message>),
}

/// `turn` is the earliest in which a gesture is wrong.
pub fn hidden_cause(readings: &[Rules], games: &[SeenGame], turn: usize) -> HiddenCause {
    // The first two gestures depend on no energy.
    if turn <= 2 {
        return HiddenCause::Choice;
    }
    let turns: Vec<Vec<Turn>> = games.iter().map(|game| game.turns(&readings[0])).collect();
    let readings = || readings.iter().filter(|reading| !reading.play_on);
    // A threshold that is one too high, or never met, also looks like a dearer first move, and is far likelier.
    let with_thresholds = |reading: &Rules| {
        [(0, 0), (1, 0), (0, 1), (0, -1), (0, ENERGY_CAP)].into_iter().any(|(own, hers)| {
            let mut rules = reading.clone();
            rules.ming.rules[3].at += own;
            rules.ming.rules[4].at += hers;
            Miscount::default().gives(&rules, &turns)
        })
    };
    if readings().any(with_thresholds) {
        return HiddenCause::Choice;
    }
    let fits = |miscount: &Miscount| readings().any(|reading| miscount.gives(reading, &turns));
    if let Some(miscount) = Miscount::likely().into_iter().find(fits) {
        return HiddenCause::Energy(miscount.hint());
    }
    // A wrong rule still gives one gesture for one state of the game, however that was reached.
    let is_steady = |reading, peeks| is_steady(reading, games, peeks);
    match readings().any(|reading| is_steady(reading, false) || is_steady(reading, true)) {
        true => HiddenCause::Choice,
        false => HiddenCause::Energy(None),
    }
}

fn is_steady(rules: &Rules, games: &[SeenGame], peeks: bool) -> bool {
    let mut seen: Vec<(Position, Gesture)> = Vec::new();
    games.iter().all(|game| {
        let mut before = Position::default();
        game.turns(rules).iter().all(|turn| {
            let (hong, hong_charged) = match peeks {
                true => (turn.after.hong, turn.after.hong_charged),
                false => (before.hong, before.hong_charged),
            };
            let state =
                Position { turns: before.turns.min(3), ming: before.ming, hong, hong_charged };
            before = turn.after;
            let earlier =
                seen.iter().find(|(other, _)| *other == state).map(|&(_, gesture)| gesture);
            seen.extend(earlier.is_none().then_some((state, turn.ming)));
            earlier.is_none_or(|gesture| gesture == turn.ming)
        })
    })
}

/// Energy as a program may count it.
#[derive(Clone, Copy, Default)]
struct Miscount {
    /// Whether it is Ming's that is miscounted, and whether Hong's.
    whose: [bool; 2],
    gestures: &'static [Gesture],
    /// What those gestures take; nothing if each takes its level.
    cost: Option<i32>,
    /// What those players hold at the start.
    start: i32,
}

impl Miscount {
    /// The simplest first. Those that are the same as a likelier wrong rule are left out: a dearer
    /// `DEFEND1` for Ming alone is a grenade one turn late, and an `IQ` worth nothing a missing rule.
    fn likely() -> Vec<Miscount> {
        let all = Gesture::ALL;
        let groups = all.chunks(1).chain([&all[1..4], &all[4..], &all[1..]]);
        let mut likely = vec![Miscount { whose: [true; 2], start: 1, ..Miscount::default() }];
        for gestures in groups {
            for whose in [[true, false], [false, true], [true; 2]] {
                let costs: &[Option<i32>] = match gestures {
                    [Gesture::Iq] => &[Some(-2)],
                    [Gesture::Defend1] => &[Some(0), Some(-1)],
                    // The highest cost stands for taking all that there is.
                    _ => &[Some(0), Some(1), Some(2), Some(-1), None, Some(ENERGY_CAP)],
                };
                likely.extend(costs.iter().map(|&cost| Miscount {
                    whose,
                    gestures,
                    cost,
                    start: 0,
                }));
            }
        }
        likely
    }

    /// Whether Ming's right rules, on this count, give every gesture of these games.
    fn gives(&self, rules: &Rules, games: &[Vec<Turn>]) -> bool {
        let [for_ming, for_hong] = self.whose.map(|is_miscounted| {
            let mut own = rules.clone();
            for &gesture in self.gestures.iter().filter(|_| is_miscounted) {
                let level = gesture.attack().max(gesture.defence());
                own.costs[gesture.index()] = self.cost.unwrap_or(level.into());
            }
            own
        });
        games.iter().all(|turns| {
            let mut position =
                Position { ming: self.start, hong: self.start, ..Position::default() };
            turns.iter().all(|&Turn { ming, hong, .. }| {
                let is_chosen = position.ming_chooses(&for_ming).0 == ming;
                let hers = position.resolve(&for_hong, ming, hong).after.hong;
                position = Position { hong: hers, ..position.resolve(&for_ming, ming, hong).after };
                for (energy, own) in [(&mut position.ming, ming), (&mut position.hong, hong)] {
                    if self.cost == Some(ENERGY_CAP) && self.gestures.contains(&own) {
                        *energy = 0.max(*energy);
                    }
                }
                is_chosen
            })
        })
    }

    fn hint(&self) -> Option<Message> {
        let [gesture] = self.gestures else { return None };
        Some(Message::new("hint-iq-gesture").text("gesture", gesture.name()))
    }
}
