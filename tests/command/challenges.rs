//! What follows a pass: the wrong programs to break, and the duel with N up to a billion.

#![cfg(unix)]

use crate::Folder;
use leitai::game::{self, GAMES, Game};
use leitai::judge::{Build, Effort, End, Judge, Judgement, Options, Request, Run};
use leitai::problem::Response;
use leitai::verdict::Verdict;
use leitai::zombies::{self, BoardKind};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A source, built and ready to run.
struct Program {
    folder: Folder,
    command: [&'static str; 2],
}

impl Program {
    fn new(path: &str) -> Program {
        let (folder, source) = (Folder::new(), std::fs::read(format!("{ROOT}/{path}")).unwrap());
        for library in game::libraries() {
            folder.write(&library.name, library.text);
        }
        if path.ends_with(".py") {
            folder.write("main.py", source);
            return Program { folder, command: ["python3", "-Smmain"] };
        }
        let built = folder.write("main.cpp", source).shell("g++ -o main main.cpp");
        assert_eq!(built.code, 0, "{path}: {}", built.err);
        Program { folder, command: ["env", "./main"] }
    }

    fn start(&self) -> Child {
        let mut command = self.folder.program(self.command[0]);
        command.arg(self.command[1]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    fn output(&self, input: &str) -> String {
        let mut child = self.start();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
    }

    /// Its kills less Billy's, counted cell by cell from the numbers that it picked.
    fn margin(&self, input: &str) -> i64 {
        let mut referee = zombies::GAME.interactive().unwrap().referee(input).unwrap();
        let (mut child, mut picks) = (self.start(), Vec::new());
        let mut stdin = child.stdin.take().unwrap();
        for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
            picks.extend(line.strip_prefix("PICK ").map(|pick| pick.parse::<usize>().unwrap()));
            let (Response::Say(reply) | Response::End(reply)) = referee.respond(&line) else {
                panic!("{line} is a foul on {input}")
            };
            stdin.write_all(reply.as_bytes()).unwrap();
        }
        assert!(child.wait().unwrap().success());
        let board = zombies::read(input).unwrap().value;
        let sign = |x| if picks.contains(&x) { 1 } else { -1 };
        let cells = (1..=board.n()).flat_map(|i| (1..=board.n()).map(move |j| (i, j)));
        cells.map(|(i, j)| board.cell(i, j) * (sign(i) + sign(j)) / 2).sum()
    }
}

fn seeded_inputs(game: &dyn Game) -> Vec<String> {
    let Some(problem) = game.batch() else {
        let board = |seed| zombies::generate(BoardKind::Digits, 1 + seed as usize % 6, seed);
        return (0..300).map(|seed| board(seed).unwrap().to_string()).collect();
    };
    let set = |seed| problem("").unwrap().test_set(seed, 100, false).cases;
    (0..3).flat_map(set).map(|case| case.input).collect()
}

#[test]
fn each_wrong_program_passes_the_sample_and_does_what_the_core_says() {
    for &game in GAMES.iter().filter(|game| !game.wrong_programs().is_empty()) {
        let inputs = seeded_inputs(game);
        for wrong in game.wrong_programs() {
            let breakage = |input: &str| (wrong.run)(input).unwrap();
            assert!(!breakage(game.sample()).is_broken, "{}", wrong.id);
            let (breaking, harmless): (Vec<&str>, Vec<&str>) =
                inputs.iter().map(String::as_str).partition(|input| breakage(input).is_broken);
            assert!(!breaking.is_empty() && !harmless.is_empty(), "{}", wrong.id);
            for ending in ["cpp", "py"] {
                let path = format!("www/games/{}/wrong/{}.{ending}", game.name(), wrong.id);
                let program = Program::new(&path);
                let tried = breaking.iter().take(8).chain(harmless.iter().take(8)).copied();
                for input in tried.chain([game.sample()]) {
                    let right = game.solve(input, "").unwrap().answer;
                    let (expected, got) = match game.interactive() {
                        Some(_) => {
                            (right.lines().next().unwrap(), program.margin(input).to_string())
                        }
                        None => (&*right, program.output(input)),
                    };
                    let said = breakage(input);
                    assert_eq!(
                        (said.is_broken, &*said.expected, &said.got),
                        (got != expected, expected, &got),
                        "{path} on {input}"
                    );
                }
            }
        }
    }
}

fn judge_billion(mut run: impl FnMut(&Request) -> Run) -> Judgement {
    let harder = leitai::duel::GAME.harder().unwrap();
    let options = Options { effort: Effort::UntilFailure, ..Options::default() };
    let mut trial = Judge::new(harder, options).unwrap().trial(Build::default());
    while let Some(request) = trial.wanted() {
        trial.supply(run(&request));
    }
    trial.judgement()
}

#[test]
fn a_program_that_finds_the_period_passes_a_billion_steps() {
    for path in ["tests/cases/billion.cpp", "tests/cases/billion.py"] {
        let program = Program::new(path);
        let judgement = judge_billion(|request| Run {
            printed: program.output(&request.input),
            ..Run::default()
        });
        assert_eq!((judgement.verdict, judgement.findings), (Verdict::Accepted, vec![]), "{path}");
    }
}

/// A right simulation of `steps(N)` steps in place of N, which runs out of time if they are many.
fn simulating(steps: fn(u32) -> u32) -> impl Fn(&Request) -> Run {
    move |request| {
        let (n, heroes) = request.input.split_once('\n').unwrap();
        let input = format!("{}\n{heroes}", steps(n.parse().unwrap()));
        match leitai::duel::GAME.solve(&input, "") {
            Ok(solved) => Run { printed: solved.answer, ..Run::default() },
            Err(_) => Run { end: End::TimeLimit, ..Run::default() },
        }
    }
}

#[test]
fn each_tempting_short_cut_to_a_billion_steps_is_named() {
    let found =
        |steps| judge_billion(simulating(steps)).findings.first().map(|f| f.what.id.clone());
    assert_eq!(found(|n| n).unwrap(), "billion-found-time");
    assert_eq!(found(|n| n % 36).unwrap(), "billion-found-short");
    assert_eq!(found(|n| n.min(1000)).unwrap(), "billion-found-harmless");
    assert_eq!(found(|n| n.min(1008 + n % 36)).unwrap(), "billion-found-worn");
    assert_eq!(found(|n| n.min(3240 + n % 36)).unwrap(), "billion-found-fallen");
    assert_eq!(found(|n| n.min(7200 + n % 36)), None);
}

#[test]
fn a_plain_loop_is_stopped_once_and_not_waited_for_again() {
    let (plain, mut time_outs) = (simulating(|n| n), 0);
    judge_billion(|request| {
        let run = plain(request);
        time_outs += usize::from(run.end == End::TimeLimit);
        run
    });
    assert_eq!(time_outs, 1);
}
