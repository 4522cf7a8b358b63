//! How a program for the zombie grid is judged: by its play against Billy on each test board.

use super::exam::{board, recipe_of, replay};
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
        Ok(Box::new(TestReferee { referee: Referee::new(board(input)?), input: input.into() }))
    }

    fn tests(&self, seed: u32) -> Vec<InteractiveTest> {
        let test = |test: TestBoard| InteractiveTest {
            subtask: test.subtask,
            points: SUBTASKS[test.subtask].1,
            label: Message::new("judge-board")
                .number("subtask", test.subtask + 1)
                .number("n", test.board.n()),
            new_referee: Box::new(move || {
                Box::new(TestReferee {
                    referee: Referee::new(test.board.clone()),
                    input: recipe_of(&test),
                })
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
    input: String,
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
        replay(&self.input, self.referee.game())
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
        let mut referee = TestReferee { referee, input: "digits 3 7".into() };
        let [.., end] = ["START", "PICK 2", "PICK 3"].map(|line| referee.hear(line));
        assert!(matches!(end, Response::End { verdict: Verdict::Wrong, .. }));
        assert_eq!(referee.replay()[3..], [("picks", "2,1,3".into()), ("at", "1".into())]);
    }
}
