//! `leitai solve`.

use crate::destination::FileDestination;
use crate::failure::{Failure, InFile, Outcome, STDIN, printable};
use crate::language::say;
use crate::{args, console, files, inputs};
use clap::ArgMatches;
use leitai::refusal::{Cause, Refusal};
use leitai::settings::Named;
use leitai::text::{self, INPUT_LIMIT, Note, Read};
use leitai::{duel, iq, zombies};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// An answer, and a way to print the steps that lead to it.
type Solved = (String, Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>);

pub fn run(args: &ArgMatches) -> Outcome {
    let path = args.get_one::<PathBuf>("file").map_or(Path::new(STDIN), PathBuf::as_path);
    let name = args.get_one::<String>("id").map(|id| hand_in_name(id)).transpose()?;
    let read = [inputs::named(args), vec![path.into()]].concat();
    let hand_in = name.as_ref().map(|name| FileDestination::check(name, &read)).transpose()?;
    let (answer, print_trace) = match args::game(args) {
        "duel" => solve_duel(path, inputs::rules(args)?)?,
        "iq" => solve_iq(path, &inputs::rules(args)?)?,
        _ => inputs::refuse_rules(args).and_then(|()| solve_zombies(path))?,
    };
    if let Some((name, hand_in)) = name.zip(hand_in) {
        hand_in.write(&answer)?;
        console::log(&t!("wrote", "file": printable(name)));
    }
    console::print(|out| {
        if args.get_flag("trace") {
            print_trace(out)?;
        }
        out.write_all(answer.as_bytes())
    })?;
    Ok(true)
}

fn hand_in_name(id: &str) -> Result<PathBuf, Failure> {
    let number = leitai::homework::hand_in_name(id);
    number
        .map(PathBuf::from)
        .ok_or_else(|| Failure::Message(t!("bad-student-number", "text": text::snippet(id))))
}

fn noted<T>(read: Result<Read<T>, Refusal>, path: &Path) -> Result<T, Failure> {
    let read = read.in_file(path)?;
    console::log_notes(&read.notes);
    Ok(read.value)
}

fn solve_duel(path: &Path, rules: duel::Rules) -> Result<Solved, Failure> {
    let cases = noted(duel::read(&files::read(path, INPUT_LIMIT)?, &rules), path)?;
    let mut answers = String::new();
    for case in &cases {
        answers += &duel::solve(case, &rules)
            .ok_or(Refusal::from(Cause::Overflow))
            .in_file(path)?
            .to_string();
    }
    let print_trace = move |out: &mut dyn Write| {
        for (number, case) in (1..).zip(&cases) {
            if cases.len() > 1 {
                writeln!(out, "{}", t!("case-number", "case": number))?;
            }
            let trace = duel::Trace::new(case, &rules).map_err(io::Error::other)?;
            for step in (0..=trace.length()).map(|number| trace.step(number)) {
                let state = trace.answer_at(step.number).to_string().trim_end().replace('\n', "  ");
                writeln!(out, "{state:<20}  {}", say("duel", &step.gist))?;
                let blows =
                    duel::Hero::NAMES.iter().zip(step.fight.map_or([None; 2], |fight| fight.blows));
                for (hero, blow) in blows.filter_map(|(hero, blow)| Some((hero, blow?))) {
                    writeln!(out, "{:<22}  {hero}: {blow}", "")?;
                }
            }
        }
        Ok(())
    };
    Ok((answers, Box::new(print_trace)))
}

fn solve_iq(path: &Path, rules: &iq::Rules) -> Result<Solved, Failure> {
    let hong = noted(iq::read(&files::read(path, INPUT_LIMIT)?, rules), path)?;
    let game = iq::Game::against_ming(&hong, rules);
    if game.ignored > 0 {
        console::log_notes(&[Note::Ignored { count: game.ignored as u32 }]);
    }
    let answer = game.answer().to_string();
    let print_trace = move |out: &mut dyn Write| {
        for iq::Turn { ming, hong, rule, clash, overspent, after } in &game.turns {
            let what =
                t!(format!("iq-{}", clash.name()), "turn": after.turns, "ming": ming, "hong": hong);
            let mark =
                |overspent: bool| if overspent { t!("trace-overspent") } else { String::new() };
            let why = t!("trace-turn", "rule": rule.unwrap_or(0), "ming": format!("{}{}", after.ming, mark(overspent[0])), "hong": format!("{}{}", after.hong, mark(overspent[1])));
            writeln!(out, "{what} {why}")?;
        }
        Ok(())
    };
    Ok((answer, Box::new(print_trace)))
}

fn solve_zombies(path: &Path) -> Result<Solved, Failure> {
    // Only a file can be read twice, should it turn out not to be clean.
    let fits =
        |file: &File| file.metadata().is_ok_and(|m| m.is_file() && m.len() <= INPUT_LIMIT as u64);
    let file = File::open(path).ok().filter(|file| path != Path::new(STDIN) && fits(file));
    let read = match file.and_then(zombies::read_clean) {
        Some(board) => Ok(board.into()),
        None => zombies::read(&files::read(path, INPUT_LIMIT)?),
    };
    let board = noted(read, path)?;
    let answer = board.solve();
    let text = answer.to_string();
    let print_trace = move |out: &mut dyn Write| {
        let mut game = zombies::Game::new(board);
        for (step, pick) in (1..).zip(answer.picks.iter().filter_map(|&x| game.pick(x))) {
            let zombies::Pick { player, number, total, kills, scores: [first, second], .. } = pick;
            let line = t!("trace-pick", "step": step, "player": player, "number": number, "total": total, "kills": kills, "first": first, "second": second);
            writeln!(out, "{line}")?;
        }
        Ok(())
    };
    Ok((text, Box::new(print_trace)))
}
