//! The zombie grid's test set before the judge: each run is a game against Billy.

use super::board::Board;
use super::generate::{BoardKind, generate};
use super::input::read;
use super::play::Game;
use super::referee::{Foul, Referee, Reply};
use super::strategy::Strategy;
use super::test_boards::{SUBTASKS, TestBoard, test_boards};
use crate::game::Message;
use crate::homework::{Diagnosis, Verdict, passes};
use crate::judge::{CaseResult, Effort, End, Options, Outcome, Replay, Request, Run, Runs, Tests};
use crate::refusal::Refusal;
use crate::settings::Named;
use crate::text::snippet;

/// Larger boards are not written out in a finding.
const LARGEST_SHOWN: usize = 20;

/// A test board goes by its kind, N and seed, since its text runs to megabytes.
pub fn recipe_of(test: &TestBoard) -> String {
    format!("{} {} {}", test.kind.name(), test.board.n(), test.seed)
}

/// Those three, if the input is a recipe.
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

    /// Hears the program's lines again. Gives the verdict, and the line that settled it.
    fn hear<'a>(&self, referee: &mut Referee, run: &'a Run) -> (&'static str, &'a str) {
        let is_whole = |line: &&str| line.ends_with('\n') || self.is_by_hand;
        for line in run.printed.split_inclusive('\n').filter(is_whole) {
            // A pasted window also shows what was typed into it.
            if self.is_by_hand && (line.trim() == "END" || !line.contains(char::is_alphabetic)) {
                continue;
            }
            let verdict = match referee.hear_quietly(line) {
                // The replies were written out beforehand, and fit only best play.
                Ok(_)
                    if self.is_by_hand
                        && referee.game().picks().iter().any(|pick| pick.loss > 0) =>
                {
                    Verdict::Wrong.name()
                }
                Ok(Reply::Say(_)) => continue,
                Ok(Reply::End { margin, target }) => {
                    let verdict = if margin >= target { Verdict::Accepted } else { Verdict::Wrong };
                    run.end.verdict().unwrap_or(verdict.name())
                }
                Err(Foul::BadLine) if run.end == End::OutputLimit => "output-limit",
                Err(foul) => foul.name(),
            };
            return (verdict, line);
        }
        (run.end.verdict().unwrap_or("early-exit"), "")
    }
}

impl Tests for BoardTests {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        if !self.is_by_hand {
            return Request { input: input.into(), is_live: true };
        }
        let board = known_board(input);
        let replies = board.ranking().into_iter().take(board.n() - 1).skip(1).step_by(2);
        let replies: String = replies.map(|reply| format!("{reply}\n")).collect();
        Request { input: format!("{board}{replies}END\n"), is_live: false }
    }

    fn outcome(&self, input: &str, run: Run) -> Outcome {
        let mut referee = Referee::new(known_board(input));
        let (verdict, line) = self.hear(&mut referee, &run);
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
        } else if Foul::NAMES.contains(&verdict) {
            detail.push(Message::new("judge-line").quote("line", &snippet(line)));
        }
        let shown = snippet(line);
        Outcome { verdict, answer: Some(picks), shown, flaw: None, fault: run.fault, detail }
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

    /// The first of the second subtask: large enough for the heatmap, and short enough to watch.
    fn showpiece(&self) -> usize {
        self.subtasks.iter().position(|&subtask| subtask == 1).unwrap_or(0)
    }

    fn known_mistake(&self, runs: &Runs) -> Option<&'static str> {
        let small = runs.made.iter().filter(|(input, _)| recipe(input).is_none());
        let games: Vec<Game> = small.map(|(input, outcome)| played(input, outcome)).collect();
        let follows = |strategy: Strategy, game: &Game| {
            let mut own = game.picks().iter().enumerate().step_by(2);
            own.all(|(at, pick)| strategy.could_choose(game, at, pick.number))
        };
        let fits = |&&strategy: &&Strategy| games.iter().all(|game| follows(strategy, game));
        let has_lost = games.iter().any(|game| game.picks().iter().any(|pick| pick.loss > 0));
        let mut fitting = Strategy::WRONG.iter().filter(fits).filter(|_| has_lost);
        fitting.next().filter(|_| fitting.next().is_none()).map(|strategy| strategy.name())
    }

    fn diagnose(&self, _: &Runs, cases: &mut [CaseResult]) -> Diagnosis {
        let has_passed = cases.iter().all(|case| passes(case.verdict));
        Diagnosis::plain(if has_passed { Verdict::Accepted } else { Verdict::Wrong })
    }

    /// The small boards belong to the first subtask.
    fn score(&self, passed: &[bool]) -> u32 {
        let subtask_of = |place: usize| self.subtasks.get(place).copied().unwrap_or(0);
        let is_lost =
            |subtask| (0..passed.len()).any(|place| !passed[place] && subtask_of(place) == subtask);
        (0..SUBTASKS.len())
            .filter(|&subtask| !is_lost(subtask))
            .map(|subtask| SUBTASKS[subtask].1)
            .sum()
    }
}
