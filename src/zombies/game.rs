//! The zombie grid's entry in the list of games.

use super::board::Board;
use super::clean::read_clean;
use super::exam::BoardTests;
use super::input::{SAMPLE, read};
use super::ladder::ZombiesLadder;
use super::marking::AgainstBilly;
use super::play::{Game, Pick};
use crate::game::{self, LogLine, Marking, Message, Solved};
use crate::judge::{Exam, Options};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;
use crate::text::{Read, snippet};
use std::{io, iter};

/// The zombie grid, as shared code sees it.
pub const GAME: &dyn game::Game = &Zombies;

struct Zombies;

impl game::Game for Zombies {
    fn name(&self) -> &'static str {
        "zombies"
    }

    fn sample(&self) -> &'static str {
        SAMPLE
    }

    fn solve(&self, input: &str, rules: &str) -> Result<Solved, Refusal> {
        refuse_rules(rules)?;
        read(input).map(solved)
    }

    fn solve_stream(&self, input: &mut dyn io::Read) -> Option<Solved> {
        read_clean(input).map(|board| solved(board.into()))
    }

    fn marking(&self) -> Marking {
        Marking::Interactive(&AgainstBilly)
    }

    fn exam(&self, options: &Options) -> Result<Exam, Refusal> {
        refuse_rules(&options.rules)?;
        Ok(Exam {
            tests: Box::new(BoardTests::new(options)?),
            ladder: Box::new(ZombiesLadder::new()),
        })
    }
}

fn refuse_rules(rules: &str) -> Result<(), Refusal> {
    if rules.is_empty() {
        Ok(())
    } else {
        Err(Cause::UnknownSetting { text: snippet(rules) }.into())
    }
}

fn solved(Read { value: board, notes }: Read<Board>) -> Solved {
    let answer = board.solve().to_string();
    Solved { answer, notes, cases: 1, steps: Box::new(iter::once(board).flat_map(best_play)) }
}

fn best_play(board: Board) -> impl Iterator<Item = LogLine> {
    let picks = board.ranking();
    let mut game = Game::new(board);
    (1..).zip(picks).filter_map(move |(step, x)| {
        let Pick { player, number, total, kills, scores: [first, second], .. } = game.pick(x)?;
        let message = Message::new("trace-pick")
            .number("step", step)
            .text("player", player.name())
            .number("number", number)
            .number("total", total)
            .number("kills", kills)
            .number("first", first)
            .number("second", second);
        Some(message.into())
    })
}
