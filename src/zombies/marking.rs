//! How a program for the zombie grid is judged: by its play against Billy on each test board.

use super::generate::BoardKind;
use super::referee::{Foul, HEADER, Referee, Reply};
use super::strategy::Strategy;
use super::test_boards::{SUBTASKS, TestBoard, test_boards, test_set};
use crate::game::{self, Interactive, InteractiveTest, Message, Response};
use crate::homework::{TestFile, TestSet, Verdict};
use crate::refusal::Refusal;
use crate::settings::Named;

pub struct AgainstBilly;

impl Interactive for AgainstBilly {
    fn header(&self) -> TestFile {
        TestFile { name: "lib1859.h".into(), text: HEADER.into() }
    }

    fn libraries(&self) -> Vec<TestFile> {
        let module =
            TestFile { name: "lib1859.py".into(), text: include_str!("lib1859.py").into() };
        vec![self.header(), module]
    }

    fn referee(&self, input: &str) -> Result<Box<dyn game::Referee>, Refusal> {
        let referee = Referee::new(super::input::read(input)?.value);
        Ok(Box::new(TestReferee { referee, kind: BoardKind::Uniform, seed: 0 }))
    }

    fn tests(&self, seed: u32) -> Vec<InteractiveTest> {
        let test = |TestBoard { subtask, kind, seed, board }| InteractiveTest {
            subtask,
            points: SUBTASKS[subtask].1,
            label: Message::new("judge-board")
                .number("subtask", subtask + 1)
                .number("n", board.n()),
            new_referee: Box::new(move || {
                Box::new(TestReferee { referee: Referee::new(board.clone()), kind, seed })
            }),
        };
        test_boards(seed).into_iter().map(test).collect()
    }

    fn test_set(&self, seed: u32) -> TestSet {
        test_set(seed)
    }
}

/// A referee, with what a link needs to make its board again.
struct TestReferee {
    referee: Referee,
    kind: BoardKind,
    seed: u32,
}

impl game::Referee for TestReferee {
    fn hear(&mut self, line: &str) -> Response {
        match self.referee.hear(line) {
            Ok(Reply::Say(text)) => Response::Say(text),
            Ok(Reply::End { margin, target }) => Response::End {
                say: "END\n".into(),
                verdict: if margin >= target { Verdict::Accepted } else { Verdict::Wrong },
                detail: Message::new("judge-margin")
                    .number("margin", margin)
                    .number("target", target),
            },
            Err(foul @ Foul::BadLine) => Response::Stray(foul.name()),
            Err(foul) => Response::Foul(foul.name()),
        }
    }

    fn best_line(&self) -> String {
        match Strategy::Best.choose(self.referee.game()) {
            Some(x) if self.referee.has_started() => format!("PICK {x}"),
            _ => "START".into(),
        }
    }

    fn replay(&self) -> Vec<(&'static str, String)> {
        let (board, picks) = (self.referee.game().board(), self.referee.game().picks());
        let numbers: Vec<String> = picks.iter().map(|pick| pick.number.to_string()).collect();
        let at = picks.iter().position(|pick| pick.loss > 0).map_or(picks.len(), |i| i + 1);
        vec![
            ("n", board.n().to_string()),
            ("seed", self.seed.to_string()),
            ("kind", self.kind.name().into()),
            ("picks", numbers.join(",")),
            ("at", at.to_string()),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Referee as _;
    use crate::zombies::{SAMPLE, read};

    #[test]
    fn a_lost_game_is_wrong_and_replays_from_the_first_bad_pick() {
        let referee = Referee::new(read(SAMPLE).unwrap().value);
        let mut referee = TestReferee { referee, kind: BoardKind::Digits, seed: 7 };
        let [.., end] = ["START", "PICK 2", "PICK 3"].map(|line| referee.hear(line));
        assert!(matches!(end, Response::End { verdict: Verdict::Wrong, .. }));
        assert_eq!(referee.replay()[3..], [("picks", "2,1,3".into()), ("at", "1".into())]);
    }
}
