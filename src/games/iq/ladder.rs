//! The IQ game's rungs, and the smallest input on which a program fails.
//!
//! In the rungs Hong pays for all that she shows, and no attacks cancel, since the problem does not
//! say what happens otherwise. Any of the listed readings is accepted.

use super::gesture::{Gesture, spell};
use super::hidden_cause::SeenGame;
use super::play::Game;
use super::rules::Rules;
use super::turn::{Clash, Ending, Position};
use super::wrong_turn::{WrongTurn, WrongTurnKind, explain};
use crate::base::random::Random;
use crate::base::settings::Named;
use crate::judge::{Finding, Ladder, MissingRun, RungCases, Runs};
use crate::problem::BatchRules;

// Hong's gestures: `.` is `IQ`, 1 to 3 are attacks, and a to c defences.
const INPUT: &[&str] = &[".1.1", ".a.1"];
const OUTPUT: &[&str] = &[".1.a.."];
const CHOICE: &[&str] = &["...3", ".1..2.1", ".1...3", ".1..2..2"];
const ENERGY: &[&str] =
    &[".1.b..", "..2.1", ".1..c...", ".1..2..c...3", ".1....2.", ".1..2..c.a.a.."];
const RESULT: &[&str] =
    &[".1.a.1", ".1.a.a", ".1.a.b", "..1.3", ".1.1....", ".1.a..1.1", ".1.a...a.1"];
/// Rule 3 differs from rule 5 only once Hong has overspent; then two more such games.
const OVERSPENT: &[&str] = &["a..3", "1", ".2"];

/// Beyond this many gestures, an input is cut off after the wrong turn.
const SHORT: usize = 14;

pub struct IqLadder {
    /// The teacher's rules first.
    readings: Vec<Rules>,
    rungs: Vec<RungCases>,
    others: Vec<String>,
}

impl IqLadder {
    pub fn new(readings: Vec<Rules>) -> IqLadder {
        let inputs = |games: &[&str]| {
            games.iter().filter_map(|game| input(parse(game), &readings)).collect()
        };
        let rung = |topic, games, needs| RungCases { topic, inputs: inputs(games), needs };
        let rungs = vec![
            rung("input", INPUT, &[]),
            rung("output", OUTPUT, &[]),
            rung("choice", CHOICE, &["input", "output"]),
            rung("energy", ENERGY, &["input", "output", "choice"]),
            rung("result", RESULT, &["input", "output"]),
        ];
        let mut random = Random::new(0, 3);
        let paying = (0..16).map(|number| paying_game(&readings[0], 6 + number, &mut random));
        let games = paying.chain([vec![Gesture::Iq; 120]]);
        let mut others: Vec<String> = games.filter_map(|game| input(game, &readings)).collect();
        others.extend::<Vec<_>>(inputs(OVERSPENT));
        IqLadder { readings, rungs, others }
    }

    /// Runs every input of the ladder, since one wrong gesture seldom shows whether a rule or the
    /// energy is at fault.
    fn run_all(&self, runs: &Runs) -> Result<(), MissingRun> {
        let all = self.rungs.iter().flat_map(|rung| &rung.inputs).chain(&self.others);
        for input in all.filter(|_| !runs.is_manual) {
            if runs.of(input)?.timed_out() {
                break;
            }
        }
        Ok(())
    }
}

fn parse(game: &str) -> Vec<Gesture> {
    game.chars().filter_map(|c| ".123abc".find(c)).map(|index| Gesture::ALL[index]).collect()
}

/// The input for `hong`, with grenades added until every reading has a winner, since the problem
/// defines no output for a draw. Returns `None` if the teacher's rules lack one of the gestures.
fn input(mut hong: Vec<Gesture>, readings: &[Rules]) -> Option<String> {
    let rules = &readings[0];
    let strongest = rules.gestures().max_by_key(|gesture| gesture.attack())?;
    for _ in 0..4 {
        if readings
            .iter()
            .all(|reading| Game::against_ming(&hong, reading).ending != Ending::Undecided)
        {
            return hong.iter().all(|&gesture| rules.allows(gesture)).then(|| spell(&hong) + "\n");
        }
        hong.push(strongest);
    }
    None
}

/// A game in which Hong never overspends and, if she can, survives for `turns` turns.
fn paying_game(rules: &Rules, turns: u32, random: &mut Random) -> Vec<Gesture> {
    let (mut hong, mut position) = (Vec::new(), Position::default());
    loop {
        let playable: Vec<_> =
            rules.affordable(position.hong).map(|g| position.play(rules, g)).collect();
        let goes_on = position.turns < turns;
        let mut wanted = playable.clone();
        // Once she holds 4, Ming would only ever defend.
        wanted.retain(|turn| turn.clash != Clash::Cancel && turn.after.hong < 4);
        wanted.retain(|turn| (turn.clash.ending() == Ending::Undecided) == goes_on);
        let turn = if wanted.is_empty() { playable[0] } else { random.choose(&wanted) };
        hong.push(turn.hong);
        position = turn.after;
        if turn.clash.ending() != Ending::Undecided || position.turns > turns + 8 {
            return hong;
        }
    }
}

impl Ladder for IqLadder {
    fn rungs(&self) -> &[RungCases] {
        &self.rungs
    }

    fn others(&self) -> &[String] {
        &self.others
    }

    fn shrink(&self, runs: &Runs, input: &str) -> Result<String, MissingRun> {
        let wrong_turn = |input| WrongTurn::of(&self.readings, runs, input);
        let Some(original) = wrong_turn(input) else { return Ok(input.into()) };
        if !original.is_open() {
            self.run_all(runs)?;
        }
        let is_alike = |other: &WrongTurn| {
            other.kind == original.kind && other.is_open() == original.is_open()
        };
        let failures = runs.made.iter().filter(|(_, outcome)| !outcome.passes());
        let alike = failures.filter_map(|(input, _)| wrong_turn(input)).filter(is_alike);
        let smallest = alike.min_by_key(|other| (other.turn, other.hong.len())).unwrap_or(original);
        let cut = spell(&smallest.hong[..smallest.turn.min(smallest.hong.len())]) + "\n";
        let is_cut = smallest.hong.len() > SHORT && !runs.of(&cut)?.passes();
        Ok(match wrong_turn(&cut) {
            Some(shorter) if is_cut && shorter.kind == smallest.kind => cut.clone(),
            _ => spell(&smallest.hong) + "\n",
        })
    }

    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun> {
        let wrong_turn = WrongTurn::of(&self.readings, runs, input).expect("there is an answer");
        if !wrong_turn.is_open() {
            self.run_all(runs)?;
        }
        Ok(explain(&wrong_turn, &self.readings, runs))
    }

    /// Right gestures pass the earlier rungs even if the student has yet to print the winner.
    fn is_right_on(&self, rung: &str, runs: &Runs, input: &str) -> bool {
        let has_right_gestures =
            |wrong: WrongTurn| matches!(wrong.kind, WrongTurnKind::GoesOn | WrongTurnKind::Winner);
        rung != "result"
            && WrongTurn::of(&self.readings, runs, input).is_some_and(has_right_gestures)
    }

    /// Leaving out rule 3 looks like one reading, in which Ming skips what he cannot pay for, until
    /// the program's other games rule that reading out.
    fn review(&self, runs: &Runs) -> Option<(&str, Finding)> {
        let allows = |reading: &Rules, input: &str| {
            let seen =
                runs.of(input).ok().and_then(|outcome| SeenGame::of(reading, input, outcome));
            seen.is_none_or(|SeenGame { hong, given }| reading.allows_answer(&hong, &given))
        };
        let climbed = || self.rungs.iter().flat_map(|rung| &rung.inputs);
        let mut followed = self.readings.clone();
        followed.retain(|reading| climbed().all(|input| allows(reading, input)));
        // The expected answer itself is nothing to show a student.
        let is_at_odds = |input: &&String| {
            !followed.iter().chain(&self.readings[..1]).any(|reading| allows(reading, input))
        };
        self.others.iter().filter(|_| !followed.is_empty()).filter(is_at_odds).find_map(|input| {
            let wrong_turn = WrongTurn::of(&followed, runs, input).filter(WrongTurn::is_open)?;
            Some((input.as_str(), explain(&wrong_turn, &self.readings, runs)))
        })
    }
}
