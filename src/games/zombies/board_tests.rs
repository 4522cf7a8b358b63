//! Judges programs for the zombie grid. Each run is a game against Billy.

use super::board::Board;
use super::generate::{BoardKind, generate};
use super::input::read;
use super::play::Game;
use super::referee::{Billy, Reply};
use super::strategy::Strategy;
use super::test_boards::{SUBTASKS, TestBoard, test_boards};
use crate::base::message::Message;
use crate::base::refusal::Refusal;
use crate::base::settings::Named;
use crate::base::text::snippet;
use crate::base::verdict::Verdict;
use crate::judge::source::Traits;
use crate::judge::{
    Effort, End, Options, Outcome, Replay, Request, Run, Runs, SubtaskScore, Tests,
};

/// Larger boards are not written out in a finding.
pub const LARGEST_SHOWN: usize = 20;

/// Names a test board by its kind, N and seed, since its text runs to megabytes.
fn recipe_of(test: &TestBoard) -> String {
    format!("{} {} {}", test.kind.name(), test.board.n(), test.seed)
}

/// The kind, N and seed, if the input names a generated board.
pub fn recipe(input: &str) -> Option<(BoardKind, usize, u32)> {
    let [kind, n, seed] = input.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    Some((BoardKind::named("kind", kind).ok()?, n.parse().ok()?, seed.parse().ok()?))
}

/// The board of a recipe, or of a text.
pub fn board(input: &str) -> Result<Board, Refusal> {
    match recipe(input) {
        Some((kind, n, seed)) => generate(kind, n, seed),
        None => Ok(read(input)?.value),
    }
}

fn known_board(input: &str) -> Board {
    board(input).expect("the judge asks only about valid inputs")
}

/// The game of a run, as far as it went.
pub fn played(input: &str, outcome: &Outcome) -> Game {
    let mut game = Game::new(known_board(input));
    let picks = outcome.answer.iter().flat_map(|picks| picks.split(' '));
    picks.filter_map(|pick| pick.parse().ok()).for_each(|pick| _ = game.pick(pick));
    game
}

/// The parameters of a link to `game`, open where it first went wrong.
pub fn replay(input: &str, game: &Game) -> Replay {
    let picks = game.picks();
    let numbers: Vec<String> = picks.iter().map(|pick| pick.number.to_string()).collect();
    let at = picks.iter().position(|pick| pick.loss > 0).map_or(picks.len(), |i| i + 1);
    let mut replay = match recipe(input) {
        Some((kind, n, seed)) => {
            vec![("n", n.to_string()), ("seed", seed.to_string()), ("kind", kind.name().into())]
        }
        None => vec![("in", input.into())],
    };
    replay.extend([("picks", numbers.join(",")), ("at", at.to_string())]);
    replay
}

/// What a program prints without a line end runs into the library's next message.
fn students_part(line: &str) -> &str {
    let message = regex!(r"(START|EARLY|PICK -?\d+|OUTSIDE -?\d+ -?\d+)\s*$").find(line);
    let before = message.map(|message| line[..message.start()].trim_end());
    before.filter(|before| !before.is_empty()).unwrap_or(line)
}

pub struct BoardTests {
    inputs: Vec<String>,
    /// The subtask of each, from 0.
    subtasks: Vec<usize>,
    is_by_hand: bool,
}

impl BoardTests {
    pub fn new(options: &Options) -> Result<BoardTests, Refusal> {
        let (inputs, subtasks) = match &options.input {
            Some(input) => board(input).map(|_| (vec![input.clone()], vec![0]))?,
            None => {
                test_boards(options.seed).iter().map(|test| (recipe_of(test), test.subtask)).unzip()
            }
        };
        Ok(BoardTests { inputs, subtasks, is_by_hand: options.effort == Effort::ByHand })
    }

    /// Replays the run's lines to Billy. Returns the verdict, and the line that settled it.
    fn reply_to<'a>(&self, referee: &mut Billy, run: &'a Run) -> (Verdict, &'a str) {
        let is_whole = |line: &&str| line.ends_with('\n') || self.is_by_hand;
        for line in run.printed.split_inclusive('\n').filter(is_whole) {
            // A pasted window also shows what was typed into it.
            if self.is_by_hand && (line.trim() == "END" || !line.contains(char::is_alphabetic)) {
                continue;
            }
            let verdict = match referee.reply_to(line) {
                // The replies were written out beforehand, and fit only best play.
                Ok(_)
                    if self.is_by_hand
                        && referee.game().picks().iter().any(|pick| pick.loss > 0) =>
                {
                    Verdict::Wrong
                }
                Ok(Reply::End { margin, target }) => {
                    let verdict = if margin >= target { Verdict::Accepted } else { Verdict::Wrong };
                    run.end.verdict().unwrap_or(verdict)
                }
                Ok(_) => continue,
                Err(Verdict::BadLine) if run.end == End::OutputLimit => Verdict::OutputLimit,
                Err(Verdict::BadLine) => return (Verdict::BadLine, students_part(line)),
                Err(foul) => foul,
            };
            return (verdict, line);
        }
        (run.end.verdict().unwrap_or(Verdict::EarlyExit), "")
    }
}

impl Tests for BoardTests {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        if !self.is_by_hand {
            return Request::new(input, true);
        }
        let board = known_board(input);
        let replies = board.ranking().into_iter().take(board.n() - 1).skip(1).step_by(2);
        let replies: String = replies.map(|reply| format!("{reply}\n")).collect();
        Request::new(&format!("{board}{replies}END\n"), false)
    }

    fn outcome(&self, input: &str, run: Run, _: &Traits) -> Outcome {
        let mut referee = Billy::new(known_board(input));
        let (verdict, line) = self.reply_to(&mut referee, &run);
        let game = referee.game();
        let numbers: Vec<String> =
            game.picks().iter().map(|pick| pick.number.to_string()).collect();
        let (n, picks) = (game.board().n(), numbers.join(" "));
        let subtask = SUBTASKS.iter().take_while(|&&(largest, _)| largest < n).count() + 1;
        let mut detail =
            vec![Message::new("judge-board").number("subtask", subtask).number("n", n)];
        let margin = game.reachable(game.picks().len());
        if game.is_over() {
            detail.push(
                Message::new("judge-margin")
                    .number("margin", margin)
                    .number("target", game.target()),
            );
        } else if !line.is_empty() && !matches!(verdict, Verdict::Wrong | Verdict::OutputLimit) {
            detail.push(Message::new("judge-line").quote("line", &snippet(line)));
        }
        let shown = snippet(line);
        Outcome {
            verdict,
            answer: Some(picks),
            shown,
            format_error: None,
            fault: run.fault,
            detail,
        }
    }

    fn solved(&self, input: &str) -> Option<(String, String)> {
        let is_small = recipe(input).is_none_or(|(_, n, _)| n <= LARGEST_SHOWN);
        let board =
            is_small.then(|| known_board(input)).filter(|board| board.n() <= LARGEST_SHOWN)?;
        Some((board.to_string(), String::new()))
    }

    fn replay(&self, input: &str, outcome: &Outcome) -> Replay {
        replay(input, &played(input, outcome))
    }

    fn fresh_inputs(&self, seed: u32) -> Vec<String> {
        let board = |n| generate(BoardKind::Uniform, n, seed % 1_000_000).ok();
        (5..=8).filter_map(board).map(|board| board.to_string()).collect()
    }

    fn is_trivial(&self, input: &str) -> bool {
        known_board(input).n() <= 10
    }

    fn is_small(&self) -> bool {
        false
    }

    fn known_mistake(&self, runs: &Runs) -> Option<&'static str> {
        let small = runs.made.iter().filter(|(input, _)| recipe(input).is_none());
        let games: Vec<Game> = small.map(|(input, outcome)| played(input, outcome)).collect();
        let follows = |strategy: Strategy, game: &Game| {
            let mut program_picks = game.picks().iter().enumerate().step_by(2);
            program_picks.all(|(at, pick)| strategy.could_choose(game, at, pick.number))
        };
        let fits = |&&strategy: &&Strategy| games.iter().all(|game| follows(strategy, game));
        let has_lost = games.iter().any(|game| game.picks().iter().any(|pick| pick.loss > 0));
        let mut fitting = Strategy::WRONG.iter().filter(fits).filter(|_| has_lost);
        fitting.next().filter(|_| fitting.next().is_none()).map(|strategy| strategy.name())
    }

    fn score(&self, passed: &[bool]) -> u32 {
        self.subtask_scores(passed).iter().map(|subtask| subtask.earned).sum()
    }

    /// The small boards belong to the first subtask.
    fn subtask_scores(&self, passed: &[bool]) -> Vec<SubtaskScore> {
        let subtask_of = |index: usize| self.subtasks.get(index).copied().unwrap_or(0);
        let is_lost =
            |subtask| (0..passed.len()).any(|index| !passed[index] && subtask_of(index) == subtask);
        let score = |(subtask, &(largest_n, points)): (usize, &(usize, u32))| SubtaskScore {
            largest_n,
            earned: if is_lost(subtask) { 0 } else { points },
            points,
        };
        SUBTASKS.iter().enumerate().map(score).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::SAMPLE;

    #[test]
    fn a_failed_board_costs_its_whole_subtask() {
        let tests = BoardTests::new(&Options::default()).unwrap();
        let score_without = |lost| tests.score(&(0..12).map(|at| at != lost).collect::<Vec<_>>());
        let scores: Vec<u32> = (0..=12).map(score_without).collect();
        assert_eq!(scores, [90, 90, 90, 80, 80, 80, 50, 50, 50, 80, 80, 80, 100]);
        let passed: Vec<bool> = (0..12).map(|at| at != 7).collect();
        let earned: Vec<u32> = tests.subtask_scores(&passed).iter().map(|s| s.earned).collect();
        assert_eq!(earned, [10, 20, 0, 20]);
    }

    #[test]
    fn a_lost_game_is_wrong_and_replays_from_the_first_bad_pick() {
        let options = Options { input: Some(SAMPLE.into()), ..Options::default() };
        let tests = BoardTests::new(&options).unwrap();
        let run = Run { printed: "START\nPICK 2\nPICK 3\n".into(), ..Run::default() };
        let outcome = tests.outcome(SAMPLE, run, &Traits::default());
        assert_eq!(outcome.verdict, Verdict::Wrong);
        let replay = tests.replay(SAMPLE, &outcome);
        assert_eq!(replay[1..], [("picks", "2,1,3".into()), ("at", "1".into())]);
    }
}
