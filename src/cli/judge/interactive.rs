//! Judges a program that plays the zombie grid against Billy.

use super::judged::{Judged, Options, passes};
use super::process::{End, Event};
use super::program::Program;
use super::scratch::ScratchFolder;
use crate::failure::Failure;
use crate::links;
use leitai::homework::{Diagnosis, TestBoard, Verdict};
use leitai::settings::Named;
use leitai::text::snippet;
use leitai::zombies::{Foul, Referee, Reply, SUBTASKS};

pub fn judge(
    options: &Options,
    program: &Program,
    boards: &[TestBoard],
) -> Result<Judged, Failure> {
    let (mut cases, mut link) = (Vec::new(), None);
    let mut points = SUBTASKS.map(|(_, points)| points);
    for (number, test) in (1..).zip(boards) {
        let mut referee = Referee::new(test.board.clone());
        let (verdict, detail) = play(options, program, &mut referee)?;
        let board = t!("judge-board", "subtask": test.subtask + 1, "n": test.board.n());
        options.log_case(number, boards.len(), verdict, &format!("{board} {detail}"));
        cases.push(verdict);
        if !passes(verdict) {
            points[test.subtask] = 0;
            link.get_or_insert_with(|| replay(options.page, test, &referee));
        }
    }
    let verdict = if link.is_none() { Verdict::Accepted } else { Verdict::Wrong };
    Ok(Judged { cases, points: points.iter().sum(), diagnosis: Diagnosis::plain(verdict), link })
}

/// Opens at the first pick that gave something away.
fn replay(page: &str, test: &TestBoard, referee: &Referee) -> String {
    let picks = referee.game().picks();
    let line: Vec<String> = picks.iter().map(|pick| pick.number.to_string()).collect();
    let at = picks.iter().position(|pick| pick.loss > 0).map_or(picks.len(), |i| i + 1);
    let (n, seed) = (test.board.n().to_string(), test.seed.to_string());
    let params = [
        ("n", &*n),
        ("seed", &seed),
        ("kind", test.kind.name()),
        ("picks", &line.join(",")),
        ("at", &at.to_string()),
    ];
    links::link(page, "zombies", &params)
}

/// The verdict on one game, with a word on why.
fn play(
    options: &Options,
    program: &Program,
    referee: &mut Referee,
) -> Result<(&'static str, String), Failure> {
    let mut folder = ScratchFolder::new()?;
    let Some(mut run) = program.start(&mut folder, options.limits)? else {
        return Ok(("crash", String::new()));
    };
    let mut pending = Vec::new();
    loop {
        let bytes = match run.next_event()? {
            Event::End(end) => return Ok((end.verdict().unwrap_or("early-exit"), String::new())),
            Event::Output(bytes) => bytes,
        };
        for byte in bytes {
            if byte != b'\n' {
                pending.push(byte);
                continue;
            }
            let line = String::from_utf8_lossy(&std::mem::take(&mut pending)).into_owned();
            match referee.hear(&line) {
                Ok(Reply::Say(text)) => run.send(text),
                Ok(Reply::End { margin, target }) => {
                    run.send("END\n".into());
                    let verdict = if margin >= target { Verdict::Accepted } else { Verdict::Wrong };
                    let (end, _) = run.finish()?;
                    return Ok((
                        end.verdict().unwrap_or(verdict.name()),
                        t!("judge-margin", "margin": margin, "target": target),
                    ));
                }
                Err(foul) => {
                    // A stray line may be the first of a flood, which has a verdict of its own.
                    let flood = foul == Foul::BadLine && run.finish()?.0 == End::OutputLimit;
                    return Ok((
                        if flood { "output-limit" } else { foul.name() },
                        t!("judge-line", "line": snippet(&line)),
                    ));
                }
            }
        }
    }
}
