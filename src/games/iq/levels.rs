//! The IQ game's levels: Ming, a Ming to mend, five habits and best play. The player is Hong.

use super::gesture::Gesture::{self, *};
use super::gesture::spell;
use super::habit::IqHabit;
use super::input::read;
use super::play::Game;
use super::rules::{Rules, SCHOOLYARD};
use super::search::shortest_wins;
use super::solver::Solution;
use super::turn::{Ending, Position, Turn};
use crate::base::message::Message;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::settings::{Named, Settings};
use crate::base::text::number_in;
use crate::games::shared::{Attempt, Level, LevelInfo, LevelOutcome, require_fixed};
use std::sync::OnceLock;

/// Who is in Ming's seat.
#[derive(Clone, Copy)]
enum Opponent {
    Ming,
    Habit(IqHabit),
    /// Best play. The level opens with this seed, and an attempt may bring its own.
    Solver {
        seed: u32,
    },
}

/// A level that is won by beating an opponent.
struct Challenge {
    opponent: Opponent,
    /// The most turns that the game may take.
    turns: usize,
    /// The only attack that wins the level. Whoever goes by fixed rules falls to one of five lines of
    /// at most four turns, so without this the later habits would fall to the earlier levels' wins.
    finisher: Option<Gesture>,
    /// Whether play goes on after an attack that is stopped. Ming falls to mere persistence.
    may_miss: bool,
    solution: &'static [Gesture],
}

/// A level that is won by changing Ming's rules, so that a win of `challenge` fails.
struct Mend {
    challenge: &'static Challenge,
    /// Rules that stop the challenge's own solution, as a link holds them.
    solution: &'static str,
}

static BEAT_MING: Challenge = Challenge {
    opponent: Opponent::Ming,
    turns: 5,
    finisher: Some(Attack1),
    may_miss: false,
    solution: &[Iq, Defend1, Iq, Attack1],
};

static MEND_MING: Mend = Mend { challenge: &BEAT_MING, solution: "rule5-at:1" };

static LADDER: [Challenge; 6] = [
    Challenge {
        opponent: Opponent::Habit(IqHabit::Hothead),
        turns: 3,
        finisher: None,
        may_miss: true,
        solution: &[Iq, Defend1, Attack1],
    },
    Challenge {
        opponent: Opponent::Habit(IqHabit::Copycat),
        turns: 6,
        finisher: None,
        may_miss: true,
        solution: &[Iq, Defend1, Iq, Attack2],
    },
    Challenge {
        opponent: Opponent::Habit(IqHabit::Drummer),
        turns: 8,
        finisher: Some(Attack3),
        may_miss: true,
        solution: &[Iq, Defend1, Iq, Iq, Attack3],
    },
    Challenge {
        opponent: Opponent::Habit(IqHabit::Turtle),
        turns: 8,
        finisher: Some(Attack3),
        may_miss: true,
        solution: &[Iq, Iq, Defend1, Iq, Attack3],
    },
    Challenge {
        opponent: Opponent::Habit(IqHabit::Fox),
        turns: 8,
        finisher: Some(Attack3),
        may_miss: true,
        solution: &[Iq, Defend1, Iq, Iq, Defend1, Attack3],
    },
    Challenge {
        opponent: Opponent::Solver { seed: 8 },
        turns: 30,
        finisher: None,
        may_miss: true,
        solution: &[Iq, Defend1, Attack1],
    },
];

pub(super) fn levels() -> Vec<&'static dyn Level> {
    let ladder = LADDER.iter().map(|challenge| challenge as &dyn Level);
    [&BEAT_MING as &dyn Level, &MEND_MING].into_iter().chain(ladder).collect()
}

impl Opponent {
    /// As a link names him.
    fn name(self) -> &'static str {
        match self {
            Opponent::Ming => "ming",
            Opponent::Habit(habit) => habit.name(),
            Opponent::Solver { .. } => "solver",
        }
    }

    /// The rules that he plays under, as a link holds them.
    fn rules(self) -> &'static str {
        if matches!(self, Opponent::Ming) { "" } else { SCHOOLYARD }
    }
}

impl Challenge {
    /// Plays the attempt's gestures, which must be within the limit and paid for.
    fn play(&self, attempt: &Attempt, rules: &Rules) -> Result<Game, Refusal> {
        attempt.require_unchanged("opponent", Opponent::Ming.name())?;
        let input = attempt.value("in");
        let hong = if input.is_empty() { Vec::new() } else { read(input, rules)?.value };
        if hong.len() > self.turns {
            return Err(Cause::GesturesLimit { limit: count(self.turns) }.into());
        }
        let game = match self.opponent {
            Opponent::Ming => Game::against_ming(&hong, rules),
            Opponent::Habit(habit) => Game::against_habit(&hong, rules, habit),
            Opponent::Solver { .. } => {
                // Every move is judged afresh, and the solver always has the same rules.
                static SOLUTION: OnceLock<Solution> = OnceLock::new();
                let seed = number_in("seed", attempt.value("seed"), 0, u32::MAX)?;
                let solution = SOLUTION.get_or_init(|| Solution::new(rules));
                Game::against_solver(&hong, rules, solution, seed)
            }
        };
        match game.turns.iter().find(|turn| matches!(turn.overspent, [_, true])) {
            Some(Turn { hong, after, .. }) => {
                Err(Cause::Unaffordable { turn: after.turns, gesture: hong.name().into() }.into())
            }
            None => Ok(game),
        }
    }
}

impl Level for Challenge {
    fn info(&self) -> LevelInfo {
        let (opponent, gestures) = (self.opponent, spell(self.solution));
        let scene = [
            ("in", ""),
            ("seat", "hong"),
            ("opponent", opponent.name()),
            ("rules", opponent.rules()),
        ];
        let solution = ("in", gestures.as_str());
        match opponent {
            Opponent::Solver { seed } => {
                let seed = ("seed", &*seed.to_string());
                LevelInfo::new(&[&scene[..], &[seed]].concat(), &[solution, seed])
            }
            _ => LevelInfo::new(&scene, &[solution]),
        }
    }

    fn outcome(&self, attempt: &Attempt) -> Result<Option<LevelOutcome>, Refusal> {
        let rules = Rules::from_link(self.opponent.rules())?;
        require_fixed("rules", Rules::from_link(attempt.value("rules"))? == rules)?;
        let game = self.play(attempt, &rules)?;
        let Some(last) = game.turns.last() else { return Ok(None) };
        let is_miss =
            |turn: &&Turn| turn.hong.attack() > 0 && turn.clash.ending() == Ending::Undecided;
        if let Some(miss) = game.turns.iter().find(is_miss).filter(|_| !self.may_miss) {
            return Ok(Some(LevelOutcome::lost(describe("outcome-iq-missed", miss))));
        }
        Ok(match (game.ending, self.finisher) {
            (Ending::Hong, Some(wanted)) if last.hong != wanted => Some(LevelOutcome::lost(
                describe("outcome-iq-wrong-finisher", last).text("wanted", wanted.name()),
            )),
            (Ending::Hong, _) => Some(LevelOutcome::won(describe("outcome-iq-hit", last))),
            (Ending::Ming, _) => Some(LevelOutcome::lost(describe("outcome-iq-was-hit", last))),
            (Ending::Undecided, _) => (game.turns.len() == self.turns)
                .then(|| LevelOutcome::lost(describe("outcome-iq-out-of-turns", last))),
        })
    }
}

impl Level for Mend {
    fn info(&self) -> LevelInfo {
        let win = ("in", &*spell(self.challenge.solution));
        LevelInfo::new(&[win, ("rules", "")], &[win, ("rules", self.solution)])
    }

    fn outcome(&self, attempt: &Attempt) -> Result<Option<LevelOutcome>, Refusal> {
        let (original, mended) = (Rules::default(), Rules::from_link(attempt.value("rules"))?);
        let allowed = Rules { ming: mended.ming.clone(), ..original.clone() }.settings();
        for (setting, allowed) in mended.settings().iter().zip(allowed) {
            require_fixed(&setting.key, setting.value == allowed.value)?;
        }
        let win = self.challenge.play(attempt, &original)?;
        if win.ending != Ending::Hong {
            return Err(Cause::NotAWin.into());
        }
        let hong: Vec<Gesture> = win.turns.iter().map(|turn| turn.hong).collect();
        let turns = Game::against_ming(&hong, &mended).turns;
        let kill = turns.iter().find(|turn| turn.clash.ending() == Ending::Hong);
        let debt = turns.iter().find(|turn| matches!(turn.overspent, [true, _]));
        Ok(Some(match (kill, debt) {
            (Some(turn), _) => LevelOutcome::lost(describe("outcome-iq-still-wins", turn)),
            (None, Some(turn)) => LevelOutcome::lost(describe("outcome-iq-on-credit", turn)),
            (None, None) => LevelOutcome::won(match shortest_wins(&mended, Position::default()) {
                Some(wins) => Message::new("outcome-iq-mended").number("turns", wins.turns),
                None => Message::new("outcome-iq-unbeatable"),
            }),
        }))
    }
}

fn describe(id: &str, turn: &Turn) -> Message {
    Message::new(id)
        .number("turn", turn.after.turns)
        .text("ming", turn.ming.name())
        .text("hong", turn.hong.name())
}
