//! The one simulator of the IQ game.

use super::input::spell;
use super::ming;
use super::rules::{Cover, DefenceCost, Gesture, Overspend, Rules};
use super::solver::Solution;
use crate::random::{Random, hash};
use crate::settings::Named;
use serde::Serialize;
use std::cmp::Ordering;
use std::fmt;

named! {
    /// What two gestures come to.
    Clash {
        /// Nobody attacks.
        Calm = "calm",
        /// Equal attacks.
        Cancel = "cancel",
        MingBlocks = "ming-blocks",
        HongBlocks = "hong-blocks",
        MingKills = "ming-kills",
        HongKills = "hong-kills",
    }
}

named! {
    Ending { Ming = "MING", Hong = "HONG", Undecided = "UNDECIDED" }
}

impl Clash {
    pub fn ending(self) -> Ending {
        match self {
            Clash::MingKills => Ending::Ming,
            Clash::HongKills => Ending::Hong,
            _ => Ending::Undecided,
        }
    }
}

pub fn clash(rules: &Rules, ming: Gesture, hong: Gesture) -> Clash {
    let stops = |guard: Gesture, attack: Gesture| match rules.cover {
        Cover::AndLower => guard.defence() >= attack.attack(),
        Cover::OwnLevel => guard.defence() == attack.attack(),
    };
    match ming.attack().cmp(&hong.attack()) {
        Ordering::Equal if ming.attack() == 0 => Clash::Calm,
        Ordering::Equal => Clash::Cancel,
        Ordering::Greater if stops(hong, ming) => Clash::HongBlocks,
        Ordering::Greater => Clash::MingKills,
        Ordering::Less if stops(ming, hong) => Clash::MingBlocks,
        Ordering::Less => Clash::HongKills,
    }
}

/// All that matters of the turns so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Position {
    pub turns: u32,
    /// Ming's energy.
    pub ming: i32,
    /// Hong's energy.
    pub hong: i32,
    /// Hong's last gesture was `IQ`.
    pub hong_charged: bool,
}

/// What happened in one turn, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Turn {
    pub ming: Gesture,
    pub hong: Gesture,
    /// The number of the rule that made Ming choose.
    pub rule: Option<u8>,
    pub clash: Clash,
    /// Whether Ming, then Hong, showed what they could not afford.
    pub overspent: [bool; 2],
    pub after: Position,
}

impl Position {
    /// Ming's gesture for the coming turn, and his rule.
    pub fn ming_chooses(&self, rules: &Rules) -> (Gesture, Option<u8>) {
        ming::choose(rules, self)
    }

    /// The next turn, with Ming following his rules.
    pub fn play(&self, rules: &Rules, hong: Gesture) -> Turn {
        let mut seen = *self;
        if rules.peeks {
            seen.hong = spend(rules, self.hong, hong, false);
        }
        let (ming, rule) = seen.ming_chooses(rules);
        Turn { rule, ..self.resolve(rules, ming, hong) }
    }

    /// The next turn, with both gestures given.
    pub fn resolve(&self, rules: &Rules, ming: Gesture, hong: Gesture) -> Turn {
        let clash = clash(rules, ming, hong);
        let after = Position {
            turns: self.turns + 1,
            ming: spend(rules, self.ming, ming, clash == Clash::MingBlocks),
            hong: spend(rules, self.hong, hong, clash == Clash::HongBlocks),
            hong_charged: hong == Gesture::Iq,
        };
        let overspent = [!rules.can_pay(self.ming, ming), !rules.can_pay(self.hong, hong)];
        Turn { ming, hong, rule: None, clash, overspent, after }
    }
}

fn spend(rules: &Rules, energy: i32, gesture: Gesture, blocked: bool) -> i32 {
    let waived = gesture.defence() > 0 && rules.defence_cost == DefenceCost::OnBlock && !blocked;
    let left = if waived { energy } else { energy - rules.cost(gesture) };
    if rules.overspend == Overspend::Floor { left.max(0) } else { left }
}

/// Ming's gestures and the word after them, which a program may have left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub gestures: Vec<Gesture>,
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
    pub turns: Vec<Turn>,
    pub ending: Ending,
    /// How many of Hong's gestures came after the end.
    pub ignored: usize,
}

impl Game {
    pub fn against_ming(hong: &[Gesture], rules: &Rules) -> Game {
        Game::run(hong, rules, |position, gesture| position.play(rules, gesture))
    }

    /// Ming draws from the solved mix. A turn's draw depends only on the seed and the turn's
    /// number, so a link replays the same game.
    pub fn against_solver(hong: &[Gesture], rules: &Rules, solution: &Solution, seed: u32) -> Game {
        Game::run(hong, rules, |position, gesture| {
            position.resolve(rules, solver_chooses(solution, position, seed), gesture)
        })
    }

    fn run(hong: &[Gesture], rules: &Rules, play: impl Fn(&Position, Gesture) -> Turn) -> Game {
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

    pub fn position(&self, at: usize) -> Position {
        self.turns[..at.min(self.turns.len())].last().map_or(Position::default(), |t| t.after)
    }

    /// The number of the turn with the first kill.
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
