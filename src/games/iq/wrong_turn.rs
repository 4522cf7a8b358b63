//! The first turn in which a program's game differs from every reading, and what went wrong there.

use super::gesture::Gesture;
use super::hidden_cause::{HiddenCause, SeenGame, hidden_cause};
use super::play::{Answer, Game};
use super::rules::Rules;
use super::skipped::is_skipped;
use super::turn::{Clash, Ending, Turn};
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::judge::{Finding, Runs};

/// A program that is right for this many turns knows the rules, and has probably overrun an array.
const MANY_TURNS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum WrongTurnKind {
    Gesture,
    StopsEarly,
    GoesOn,
    Winner,
}

pub struct WrongTurn {
    input: String,
    pub hong: Vec<Gesture>,
    given: Answer,
    /// The right game, under the reading that the program follows for longest.
    right: Game,
    /// From 1.
    pub turn: usize,
    pub kind: WrongTurnKind,
}

impl WrongTurn {
    /// Returns `None` if the program has not been run on `input`, or gave no answer.
    pub fn of(readings: &[Rules], runs: &Runs, input: &str) -> Option<WrongTurn> {
        let SeenGame { hong, given } = SeenGame::of(&readings[0], input, runs.of(input).ok()?)?;
        let under = |reading: &Rules| {
            let right = Game::against_ming(&hong, &Rules { play_on: false, ..reading.clone() });
            let pairs = right.turns.iter().zip(&given.gestures);
            let alike = pairs.take_while(|&(turn, &gesture)| turn.ming == gesture).count();
            let (turn, kind) = match (alike < right.turns.len(), alike < given.gestures.len()) {
                (true, true) => (alike + 1, WrongTurnKind::Gesture),
                (true, false) => (alike.max(1), WrongTurnKind::StopsEarly),
                (false, true) if given.ending == Some(right.ending) => {
                    (alike, WrongTurnKind::GoesOn)
                }
                (false, _) => (alike, WrongTurnKind::Winner),
            };
            (alike, right, turn, kind)
        };
        // `max_by_key` takes the last of equals, so the teacher's own reading goes last.
        let (_, right, turn, kind) =
            readings.iter().rev().map(under).max_by_key(|&(alike, ..)| alike)?;
        Some(WrongTurn { input: input.into(), hong, given, right, turn, kind })
    }

    fn played(&self) -> Turn {
        self.right.turns[self.turn - 1]
    }

    /// Whether the turn follows an event that the problem leaves open: Hong overspends, or attacks
    /// cancel.
    pub fn is_open(&self) -> bool {
        let Turn { ming, overspent, .. } = self.played();
        // The problem does state that nobody loses for overspending.
        let disqualifies = overspent[1]
            && ming.attack() == 0
            && self.kind != WrongTurnKind::Gesture
            && self.given.ending == Some(Ending::Ming);
        let settled =
            &self.right.turns[..self.turn - usize::from(self.kind == WrongTurnKind::Gesture)];
        !disqualifies && settled.iter().any(|turn| turn.overspent[1] || turn.clash == Clash::Cancel)
    }

    /// A sentence about this turn, with every figure that one may need.
    fn message(&self, id: &str) -> Message {
        let (turn, before) = (self.played(), self.right.position(self.turn - 1));
        Message::new(format!("iq-{id}"))
            .number("turn", self.turn)
            .text("ming", turn.ming.name())
            .text("hong", turn.hong.name())
            .number("rule", turn.rule.unwrap_or(0))
            .number("mingHolds", before.ming)
            .number("hongHolds", before.hong)
            .text(
                "given",
                self.given.gestures.get(self.turn - 1).map_or("", |gesture| gesture.name()),
            )
            .text("winner", self.given.ending.map_or("", Ending::name))
    }

    fn finding(&self, topic: &'static str, what: &str, why: &str) -> Finding {
        Finding::new(topic, self.message(what))
            .why(self.message(why))
            .hints(&format!("iq-{topic}"), 2)
    }

    /// A gesture that is lost in reading shifts all the later ones, which can look like any mistake.
    fn skipped_gesture(&self, readings: &[Rules], games: &[SeenGame]) -> Option<Finding> {
        // The program may stop just before it.
        let mut shown = self.hong.iter().take(self.turn + 1);
        let at = shown.position(|&gesture| is_skipped(gesture, readings, games))?;
        let message =
            |id| Message::new(id).text("hong", self.hong[at].name()).number("turn", at + 1);
        let finding = Finding::new("input", message("iq-found-skips"));
        Some(finding.why(message("iq-rule-skipped")).hints("iq-input", 2))
    }

    fn wrong_gesture(&self, readings: &[Rules], games: &[SeenGame]) -> Finding {
        let shows = |topic| self.finding(topic, "found-gesture", "rule-applies");
        let has_hers = |SeenGame { hong, given }: &SeenGame| {
            let every_other: Vec<_> = given.gestures.iter().copied().skip(1).step_by(2).collect();
            hong.starts_with(&given.gestures)
                || (!every_other.is_empty() && hong.starts_with(&every_other))
        };
        if self.turn > MANY_TURNS {
            return shows("input");
        } else if games.iter().all(has_hers) {
            return self.finding("output", "found-echo", "rule-applies");
        } else if games.iter().all(|game| game.given.gestures.len() == 1) {
            return self.finding("output", "found-only-one", "rule-applies");
        }
        match hidden_cause(readings, games, self.turn) {
            HiddenCause::Choice => shows("choice"),
            HiddenCause::Energy(None) => shows("energy"),
            HiddenCause::Energy(Some(hint)) => {
                let mut finding = shows("energy");
                finding.hints.push(hint);
                finding
            }
        }
    }

    fn wrong_end(&self, games: &[SeenGame]) -> Finding {
        let is_named = |given: &Answer| matches!(given.ending, Some(Ending::Ming | Ending::Hong));
        let ever_names = games.iter().any(|game| is_named(&game.given));
        let (count, clash) = (self.given.gestures.len(), self.played().clash.name());
        let lacks_last = games.iter().all(|game| game.given.gestures.len() < game.hong.len())
            && count + 1 == self.right.turns.len()
            && self.given.ending == Some(self.right.ending);
        match self.kind {
            _ if count > self.hong.len() => self.finding("input", "found-too-many", clash),
            WrongTurnKind::StopsEarly if lacks_last => {
                self.finding("output", "found-lacks-last", "rule-last")
            }
            WrongTurnKind::StopsEarly
                if !is_named(&self.given) || count == 0 || self.turn > MANY_TURNS =>
            {
                self.finding(
                    if count == 0 { "output" } else { "input" },
                    "found-stops",
                    "rule-goes-on",
                )
            }
            WrongTurnKind::StopsEarly => self.finding("result", "found-ends", clash),
            WrongTurnKind::GoesOn => self.finding("result", "found-goes-on", clash),
            _ if is_named(&self.given) => self.finding("result", "found-winner", clash),
            _ => {
                self.finding(if ever_names { "result" } else { "output" }, "found-no-winner", clash)
            }
        }
    }
}

pub fn explain(wrong_turn: &WrongTurn, readings: &[Rules], runs: &Runs) -> Finding {
    let seen = |(input, outcome): &(String, _)| SeenGame::of(&readings[0], input, outcome);
    let games: Vec<SeenGame> = runs.made.iter().filter_map(seen).collect();
    let misread = wrong_turn.skipped_gesture(readings, &games);
    let mut finding = misread.unwrap_or_else(|| match wrong_turn.kind {
        WrongTurnKind::Gesture => wrong_turn.wrong_gesture(readings, &games),
        _ => wrong_turn.wrong_end(&games),
    });
    if wrong_turn.is_open() && readings.len() > 1 {
        finding.fails = false;
        finding.hints.clear();
        finding.why = Some(wrong_turn.message("rule-open"));
    }
    let log: String =
        wrong_turn.given.gestures.iter().map(|gesture| format!("{}\n", gesture.name())).collect();
    let mut replay = vec![("in", wrong_turn.input.clone()), ("at", wrong_turn.turn.to_string())];
    replay.extend((!log.is_empty()).then_some(("log", log)));
    let shown = wrong_turn.given.gestures.get(wrong_turn.turn - 1);
    let wrong_change = shown
        .filter(|_| wrong_turn.kind == WrongTurnKind::Gesture)
        .map(|gesture| (None, gesture.name().into()));
    Finding { step: Some(wrong_turn.turn), replay: Some(replay), wrong_change, ..finding }
}
