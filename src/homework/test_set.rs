//! Test sets, and their files as each judge wants them.

use crate::random::Random;
use crate::zombies::{self, Board, BoardKind, SUBTASKS, Strategy};
use serde::Serialize;

named! {
    Format {
        /// `1.in`, `1.out` and so on.
        Plain = "plain",
        /// With Hydro's `config.yaml`.
        Hydro = "hydro",
        /// With Luogu's `config.yml`.
        Luogu = "luogu",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestCase {
    pub input: String,
    pub output: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestSet {
    pub cases: Vec<TestCase>,
    /// Known mistakes that no case catches.
    pub uncaught: Vec<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TestFile {
    pub name: String,
    pub text: String,
}

impl TestSet {
    pub const USUAL_SIZE: usize = 20;
    /// Both judges score in whole points out of 100.
    pub const LARGEST_SIZE: usize = 100;

    pub fn zombies(seed: u32) -> TestSet {
        let case = |TestBoard { board, .. }| TestCase {
            input: board.to_string(),
            output: board.solve().to_string(),
        };
        TestSet { cases: zombie_boards(seed).into_iter().map(case).collect(), uncaught: Vec::new() }
    }

    pub fn into_files(self, format: Format) -> Vec<TestFile> {
        let size = self.cases.len();
        let mut config = String::from(match format {
            Format::Hydro => {
                "type: default\ntime: 1s\nmemory: 256m\nchecker_type: default\nsubtasks:\n"
            }
            _ => "",
        });
        let mut files = Vec::new();
        for (i, TestCase { input, output }) in (1..).zip(self.cases) {
            let score = 100 * i / size - 100 * (i - 1) / size;
            config += &match format {
                Format::Hydro => format!(
                    "  - score: {score}\n    cases:\n      - input: {i}.in\n        output: {i}.out\n"
                ),
                _ => {
                    format!("{i}.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n  score: {score}\n")
                }
            };
            files.push(TestFile { name: format!("{i}.in"), text: input });
            files.push(TestFile { name: format!("{i}.out"), text: output });
        }
        match format {
            Format::Plain => {}
            Format::Hydro => files.push(TestFile { name: "config.yaml".into(), text: config }),
            Format::Luogu => files.push(TestFile { name: "config.yml".into(), text: config }),
        }
        files
    }
}

pub struct TestBoard {
    /// An index into [`SUBTASKS`].
    pub subtask: usize,
    pub kind: BoardKind,
    pub seed: u32,
    pub board: Board,
}

/// Three boards for each subtask. Every board defeats every wrong strategy, and one of the three
/// has an odd N, on which the first player picks last.
pub fn zombie_boards(seed: u32) -> Vec<TestBoard> {
    let mut random = Random::new(seed.into(), 2);
    let defeats_all = |test: &TestBoard| {
        Strategy::WRONG.iter().all(|&wrong| zombies::shortfall(test.board.clone(), wrong) > 0)
    };
    let mut boards = Vec::new();
    for (subtask, &(n, _)) in SUBTASKS.iter().enumerate() {
        for (kind, n) in
            [(BoardKind::Uniform, n), (BoardKind::Stripes, n - 1), (BoardKind::Sparse, n)]
        {
            let draw = || {
                let seed = random.below(1_000_000);
                Some(TestBoard {
                    subtask,
                    kind,
                    seed,
                    board: zombies::generate(kind, n, seed).ok()?,
                })
            };
            boards.extend(std::iter::from_fn(draw).find(defeats_all));
        }
    }
    boards
}
