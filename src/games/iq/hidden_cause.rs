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

/// An input, with the answer that a program gave for it.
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
    /// The energy is miscounted. The hint names the gesture, if a simple miscount explains every
    /// game.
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
    // A threshold that is one too high, or never met, looks like a miscount too, and is far
    // likelier.
    let with_thresholds = |reading: &Rules| {
        [(0, 0), (1, 0), (0, 1), (0, -1), (0, ENERGY_CAP)].into_iter().any(
            |(ming_shift, hong_shift)| {
                let mut rules = reading.clone();
                rules.ming.rules[3].at += ming_shift;
                rules.ming.rules[4].at += hong_shift;
                Miscount::default().gives(&rules, &turns)
            },
        )
    };
    if readings().any(with_thresholds) {
        return HiddenCause::Choice;
    }
    let fits = |miscount: &Miscount| readings().any(|reading| miscount.gives(reading, &turns));
    if let Some(miscount) = Miscount::likely().into_iter().find(fits) {
        return HiddenCause::Energy(miscount.hint());
    }
    // A wrong rule still gives the same gesture in the same state, however that state was reached.
    let is_consistent = |reading, peeks| is_consistent(reading, games, peeks);
    match readings().any(|reading| is_consistent(reading, false) || is_consistent(reading, true)) {
        true => HiddenCause::Choice,
        false => HiddenCause::Energy(None),
    }
}

fn is_consistent(rules: &Rules, games: &[SeenGame], peeks: bool) -> bool {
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

/// One way in which a program may miscount energy.
#[derive(Clone, Copy, Default)]
struct Miscount {
    /// Whether Ming's energy is miscounted, and whether Hong's is.
    whose: [bool; 2],
    gestures: &'static [Gesture],
    /// What the program charges for those gestures, or `None` if it charges each its level.
    cost: Option<i32>,
    /// What those players hold at the start.
    start: i32,
}

impl Miscount {
    /// The likely miscounts, the simplest first. Two are left out because a wrong rule explains
    /// them better: a costlier `DEFEND1` for Ming alone looks like a grenade one turn late, and an
    /// `IQ` that gains nothing looks like a missing rule.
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
                    _ => &[Some(0), Some(1), Some(2), Some(3), Some(-1), None, Some(ENERGY_CAP)],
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

    /// Whether Ming's right rules, with this miscount, give every gesture of these games.
    fn gives(&self, rules: &Rules, games: &[Vec<Turn>]) -> bool {
        let [for_ming, for_hong] = self.whose.map(|is_miscounted| {
            let mut miscounted = rules.clone();
            for &gesture in self.gestures.iter().filter(|_| is_miscounted) {
                let level = gesture.attack().max(gesture.defence());
                miscounted.costs[gesture.index()] = self.cost.unwrap_or(level.into());
            }
            miscounted
        });
        games.iter().all(|turns| {
            let mut position =
                Position { ming: self.start, hong: self.start, ..Position::default() };
            turns.iter().all(|&Turn { ming, hong, .. }| {
                let is_chosen = position.ming_chooses(&for_ming).0 == ming;
                let hers = position.resolve(&for_hong, ming, hong).after.hong;
                position = Position { hong: hers, ..position.resolve(&for_ming, ming, hong).after };
                for (energy, shown) in [(&mut position.ming, ming), (&mut position.hong, hong)] {
                    if self.cost == Some(ENERGY_CAP) && self.gestures.contains(&shown) {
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
