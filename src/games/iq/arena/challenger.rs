//! A player who has studied another's games, and plays the best reply to its habits.

use super::record::SeatedMatch;
use super::referee::{TURNS_A_GAME, best_play, killer, rules};
use super::seat::{Reply, Seat};
use crate::base::settings::Named;
use crate::games::iq::{ENERGY_CAP, Gesture, Position, Situation};
use std::collections::HashMap;

/// A later win is worth a little less, so that the challenger does not put one off until the draw.
const DISCOUNT: f64 = 0.98;
/// A bot is taken to have turn-by-turn openings for so many turns, and then to go by the energies.
const OPENING_TURNS: u32 = 8;

/// What the studied player sees when it chooses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct View {
    turn: u32,
    energies: [i32; 2],
    /// The index of the challenger's last gesture.
    last: Option<usize>,
}

impl View {
    fn new(turn: u32, mine: i32, theirs: i32, their_last: Option<Gesture>) -> View {
        let energies = [mine, theirs].map(|energy| energy.min(ENERGY_CAP));
        View { turn: turn.min(OPENING_TURNS), energies, last: their_last.map(Gesture::index) }
    }

    /// From the most to the least particular, for a view that the games studied do not have.
    fn with_vaguer(self) -> [View; 3] {
        [self, View { turn: 0, ..self }, View { turn: 0, last: None, ..self }]
    }
}

pub struct Challenger {
    /// How often each gesture was shown.
    habits: HashMap<View, [u32; 7]>,
    /// The best gesture and its value, by how many turns are left.
    plans: HashMap<(View, usize), (Gesture, f64)>,
    last: Option<Gesture>,
}

impl Challenger {
    pub fn new(studied: &[SeatedMatch]) -> Challenger {
        let mut habits: HashMap<View, [u32; 7]> = HashMap::new();
        for SeatedMatch { record, seat } in studied {
            for bout in record.bouts() {
                for choice in bout.choices(*seat) {
                    let Situation { turn, mine, theirs, their_last } = choice.situation;
                    for view in View::new(turn, mine, theirs, their_last).with_vaguer() {
                        habits.entry(view).or_default()[choice.gesture.index()] += 1;
                    }
                }
            }
        }
        Challenger { habits, plans: HashMap::new(), last: None }
    }

    /// How likely each gesture is. Where the player was never seen, it is taken to play at its best.
    fn chances(&self, view: View) -> Vec<(Gesture, f64)> {
        let counts = view.with_vaguer().into_iter().find_map(|view| self.habits.get(&view));
        let chance = |gesture: Gesture| match counts {
            Some(counts) => {
                f64::from(counts[gesture.index()]) / f64::from(counts.iter().sum::<u32>())
            }
            None => best_play().chance(view.energies[0], view.energies[1], gesture),
        };
        let all = Gesture::ALL.iter().map(|&gesture| (gesture, chance(gesture)));
        all.filter(|&(_, chance)| chance > 0.0).collect()
    }

    fn plan(&mut self, view: View, turns_left: usize) -> (Gesture, f64) {
        if let Some(&known) = self.plans.get(&(view, turns_left)) {
            return known;
        }
        let [ming, hong] = view.energies;
        let (position, chances) =
            (Position { ming, hong, ..Position::default() }, self.chances(view));
        let mut best = (Gesture::Iq, f64::MIN);
        for gesture in rules().affordable(hong) {
            let mut value = 0.0;
            for &(theirs, chance) in &chances {
                let turn = position.resolve(rules(), theirs, gesture);
                let next =
                    View::new(view.turn + 1, turn.after.ming, turn.after.hong, Some(gesture));
                value += chance
                    * match killer(&turn) {
                        Some(seat) => [-1.0, 1.0][seat],
                        None if turns_left == 1 => 0.0,
                        None => DISCOUNT * self.plan(next, turns_left - 1).1,
                    };
            }
            if value > best.1 {
                best = (gesture, value);
            }
        }
        self.plans.insert((view, turns_left), best);
        best
    }
}

impl Seat for Challenger {
    fn choose(&mut self, Situation { turn, mine, theirs, .. }: Situation) -> Reply {
        let view = View::new(turn, theirs, mine, self.last.filter(|_| turn > 1));
        let (gesture, _) = self.plan(view, TURNS_A_GAME + 1 - turn as usize);
        self.last = Some(gesture);
        gesture.into()
    }
}
