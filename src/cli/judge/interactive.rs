//! Judges a program that plays against a referee, line by line.

use super::judged::{Judged, Options};
use super::process::{End, Event};
use super::program::Program;
use super::scratch::ScratchFolder;
use crate::failure::Failure;
use crate::language::sentence;
use crate::links;
use leitai::game::{self, InteractiveTest, Referee, Response};
use leitai::homework::{Diagnosis, Verdict, passes};
use leitai::settings::Named;
use leitai::text::snippet;

pub fn judge(
    options: &Options,
    program: &Program,
    game: &str,
    tests: &[InteractiveTest],
) -> Result<Judged, Failure> {
    let (mut cases, mut link) = (Vec::new(), None);
    for (number, test) in (1..).zip(tests) {
        let mut referee = test.referee();
        let (verdict, detail) = play(options, program, &mut *referee)?;
        options.log_case(
            number,
            tests.len(),
            verdict,
            &format!("{} {detail}", sentence(&test.label)),
        );
        cases.push(verdict);
        if !passes(verdict) {
            link.get_or_insert_with(|| links::link(options.page, game, &referee.replay()));
        }
    }
    let passed: Vec<bool> = cases.iter().map(|verdict| passes(verdict)).collect();
    let verdict = if passed.contains(&false) { Verdict::Wrong } else { Verdict::Accepted };
    Ok(Judged {
        cases,
        points: game::score(tests, &passed),
        diagnosis: Diagnosis::plain(verdict),
        link,
    })
}

/// The verdict on one game, with a word on why.
fn play(
    options: &Options,
    program: &Program,
    referee: &mut dyn Referee,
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
            let at_line = || t!("judge-line", "line": snippet(&line));
            match referee.hear(&line) {
                Response::Say(text) => run.send(text),
                Response::End { say, verdict, detail } => {
                    run.send(say);
                    let (end, _) = run.finish()?;
                    return Ok((end.verdict().unwrap_or(verdict.name()), sentence(&detail)));
                }
                Response::Foul(foul) => return Ok((foul, at_line())),
                // It may be the first line of a flood, which has a verdict of its own.
                Response::Stray(foul) => {
                    let floods = run.finish()?.0 == End::OutputLimit;
                    return Ok((if floods { "output-limit" } else { foul }, at_line()));
                }
            }
        }
    }
}
