//! The zombie grid's entry in the list of games.

use super::board::Board;
use super::board_tests::{BoardTests, board};
use super::clean::read_clean;
use super::input::{SAMPLE, read};
use super::ladder::ZombiesLadder;
use super::levels::levels;
use super::play::{Game, Pick};
use super::referee::Billy;
use super::test_boards::test_set;
use super::wrong_programs::WRONG_PROGRAMS;
use crate::base::message::{LogLine, Message};
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::Named;
use crate::base::text::{Read, snippet};
use crate::games::shared::{self, Level, Solved, WrongProgram};
use crate::judge::{Judgeable, Options, TestPlan};
use crate::problem::{Interactive, Problem, Referee, TestFile, TestSet};
use std::{io, iter};

/// The zombie grid, as shared code sees it.
pub const GAME: &dyn shared::Game = &Zombies;

struct Zombies;

impl Problem for Zombies {
    fn name(&self) -> &'static str {
        "zombies"
    }

    fn interactive(&self) -> Option<&'static dyn Interactive> {
        Some(&Zombies)
    }
}

impl Interactive for Zombies {
    fn libraries(&self) -> Vec<TestFile> {
        [("lib1859.h", include_str!("lib1859.h")), ("lib1859.py", include_str!("lib1859.py"))]
            .map(|(name, text)| TestFile { name: name.into(), text: text.into() })
            .into()
    }

    fn referee(&self, input: &str) -> Result<Box<dyn Referee>, Refusal> {
        Ok(Box::new(Billy::new(board(input)?)))
    }

    fn test_set(&self, seed: u32) -> TestSet {
        test_set(seed)
    }
}

impl shared::Game for Zombies {
    fn sample(&self) -> &'static str {
        SAMPLE
    }

    fn levels(&self) -> Vec<&'static dyn Level> {
        levels()
    }

    fn wrong_programs(&self) -> &'static [WrongProgram] {
        WRONG_PROGRAMS
    }

    fn solve(&self, input: &str, rules: &str) -> Result<Solved, Refusal> {
        refuse_rules(rules)?;
        read(input).map(solved)
    }

    fn solve_stream(&self, input: &mut dyn io::Read) -> Option<Solved> {
        read_clean(input).map(|board| solved(board.into()))
    }
}

impl Judgeable for Zombies {
    fn test_plan(&self, options: &Options) -> Result<TestPlan, Refusal> {
        refuse_rules(&options.rules)?;
        Ok(TestPlan {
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
