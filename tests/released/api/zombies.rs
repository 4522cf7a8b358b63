//! `leitai::zombies`, as released.

use super::checks::*;
use leitai::{quiz, refusal, text, zombies};

fn zombies_functions_and_constants() {
    let _: usize = zombies::SIZE_LIMIT;
    fn read_clean(source: impl std::io::Read) -> Option<zombies::Board> {
        zombies::read_clean(source)
    }
    let _: fn(zombies::BoardKind, usize, u32) -> Result<zombies::Board, refusal::Refusal> =
        zombies::generate;
    let _: fn(&zombies::Game, usize, zombies::Viewport, &zombies::Palette, &mut Vec<u8>) =
        zombies::paint;
    let _: &'static str = zombies::SAMPLE;
    let _: fn(&str) -> Result<text::Read<zombies::Board>, refusal::Refusal> = zombies::read;
    let _: fn(&zombies::Board) -> zombies::Proof = zombies::proof;
    let _: &'static str = zombies::HEADER;
    let _: usize = zombies::SEARCH_LIMIT;
    let _: fn(&zombies::Board) -> Option<zombies::Search> = zombies::full_search;
    let _: fn(&zombies::Game, usize) -> Option<zombies::Branch> = zombies::tree;
    let _: fn() -> Vec<zombies::Work> = zombies::work;
    let _: fn(zombies::Board, zombies::Strategy) -> i64 = zombies::shortfall;
    let _: fn(zombies::Strategy) -> Option<zombies::Board> = zombies::trap;
    let _: [(usize, u32); 4] = zombies::SUBTASKS;
}

fn answer() {
    let _ = |target: i64, picks: Vec<usize>| zombies::Answer { target, picks };
    implements!(zombies::Answer, AutoTraits + Clone + Debug + PartialEq + Display);
}

fn board() {
    implements!(zombies::Board, AutoTraits + Clone + Debug + PartialEq + Display);
    let _: fn(usize, Vec<u16>) -> Result<zombies::Board, refusal::Refusal> = zombies::Board::new;
    let _: fn(usize) -> Result<(), refusal::Cause> = zombies::Board::check_size;
    let _: fn(zombies::Board, &str) -> Result<zombies::Board, refusal::Refusal> =
        zombies::Board::edited;
    let _: fn(&zombies::Board) -> usize = zombies::Board::n;
    let _: fn(&zombies::Board) -> u16 = zombies::Board::max;
    fn rows(this: &zombies::Board) -> impl Iterator<Item = &[u16]> {
        zombies::Board::rows(this)
    }
    let _: fn(&zombies::Board, usize) -> &[u16] = zombies::Board::row;
    fn kills(this: &zombies::Board, x: usize, own: impl Iterator<Item = usize>) -> i64 {
        zombies::Board::kills(this, x, own)
    }
    let _: fn(&zombies::Board, usize, usize) -> i64 = zombies::Board::cell;
    let _: fn(&zombies::Board, usize) -> i64 = zombies::Board::row_sum;
    let _: fn(&zombies::Board, usize) -> i64 = zombies::Board::total;
    let _: fn(&zombies::Board) -> Vec<usize> = zombies::Board::ranking;
    let _: fn(&zombies::Board, &[usize]) -> i64 = zombies::Board::margin;
    let _: fn(&zombies::Board) -> zombies::Answer = zombies::Board::solve;
}

fn board_kind() {
    variants!(zombies::BoardKind, [Uniform, Digits, Sparse, Stripes, Crowds]);
    implements!(zombies::BoardKind, NamedEnum);
}

fn palette() {
    let _ = |low: u32, high: u32, players: [u32; 2], out: u32| zombies::Palette {
        low,
        high,
        players,
        out,
    };
    implements!(zombies::Palette, AutoTraits + Clone + Copy);
}

fn viewport() {
    let _ = |x: usize, y: usize, width: usize, height: usize, left: f64, top: f64, scale: f64| {
        zombies::Viewport { x, y, width, height, left, top, scale }
    };
    implements!(zombies::Viewport, AutoTraits + Clone + Copy);
}

fn cell_state() {
    variants!(
        zombies::CellState,
        [Open, HitByFirst, HitBySecond, KilledByFirst, KilledBySecond, OutOfReach]
    );
    implements!(zombies::CellState, NamedEnum);
    let _: fn(Option<zombies::Player>, Option<zombies::Player>) -> zombies::CellState =
        zombies::CellState::of;
}

fn game() {
    implements!(zombies::Game, AutoTraits);
    let _: fn(zombies::Board) -> zombies::Game = zombies::Game::new;
    let _: fn(&zombies::Game) -> &zombies::Board = zombies::Game::board;
    let _: fn(&zombies::Game) -> i64 = zombies::Game::target;
    let _: fn(&zombies::Game) -> &[zombies::Pick] = zombies::Game::picks;
    let _: fn(&zombies::Game) -> bool = zombies::Game::is_over;
    let _: fn(&zombies::Game, usize) -> i64 = zombies::Game::reachable;
    let _: fn(&zombies::Game, zombies::Seat) -> bool = zombies::Game::reached_target;
    let _: fn(&zombies::Game, usize, usize) -> Option<zombies::Player> = zombies::Game::owner;
    fn free(this: &zombies::Game, at: usize) -> impl Iterator<Item = usize> {
        zombies::Game::free(this, at)
    }
    let _: fn(&zombies::Game, usize, usize) -> i64 = zombies::Game::kills;
    let _: fn(&zombies::Game, usize, usize, usize, usize) -> bool = zombies::Game::would_kill;
    fn losses(this: &zombies::Game, at: usize) -> impl Iterator<Item = (usize, i64)> {
        zombies::Game::losses(this, at)
    }
    let _: fn(&mut zombies::Game, usize) -> Option<zombies::Pick> = zombies::Game::pick;
    let _: fn(&mut zombies::Game, usize) = zombies::Game::rewind;
    let _: fn(
        &mut zombies::Game,
        &str,
        zombies::Seat,
        zombies::Strategy,
    ) -> Result<(), refusal::Refusal> = zombies::Game::follow;
    let _: fn(&zombies::Game, zombies::ZombiesAsk, usize) -> quiz::Quiz = zombies::Game::quiz;
}

fn pick() {
    let _ = |player: zombies::Player,
             number: usize,
             total: i64,
             kills: i64,
             scores: [i64; 2],
             loss: i64,
             best: usize,
             reachable: i64| zombies::Pick {
        player,
        number,
        total,
        kills,
        scores,
        loss,
        best,
        reachable,
    };
    implements!(zombies::Pick, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn player() {
    variants!(zombies::Player, [First, Second]);
    implements!(zombies::Player, NamedEnum);
    let _: fn(usize) -> zombies::Player = zombies::Player::to_move;
}

fn seat() {
    variants!(zombies::Seat, [First, Second, Neither]);
    implements!(zombies::Seat, NamedEnum);
    let _: fn(zombies::Seat, zombies::Player) -> bool = zombies::Seat::plays;
}

fn zombies_ask() {
    variants!(zombies::ZombiesAsk, [Best, Kills, Total, Margin]);
    implements!(zombies::ZombiesAsk, NamedEnum);
}

fn proof() {
    let _ =
        |shares: Vec<_>,
         totals: [i64; 2],
         contested: i64,
         kills: [i64; 2],
         target: i64,
         swaps: Vec<_>| zombies::Proof { shares, totals, contested, kills, target, swaps };
    implements!(zombies::Proof, AutoTraits + Clone + Debug + Serialize);
    // A share and a swap have no public name, but their fields can be reached.
    fn derives(_: impl AutoTraits + Clone + Debug + Serialize) {}
    let _ = |proof: zombies::Proof| {
        for it in proof.shares {
            derives(it.clone());
            is::<(usize, usize, zombies::Player, i64, Vec<i64>)>((
                it.number, it.rank, it.owner, it.total, it.cells,
            ));
        }
        for it in proof.swaps {
            derives(it.clone());
            is::<(zombies::Player, usize, usize, i64, i64)>((
                it.player, it.gives, it.takes, it.margin, it.loss,
            ));
        }
    };
}

fn foul() {
    variants!(zombies::Foul, [NotStarted, RepeatedPick, PickOutOfRange, CellOutOfRange, BadLine]);
    implements!(zombies::Foul, NamedEnum);
}

fn referee() {
    implements!(zombies::Referee, AutoTraits);
    let _: fn(zombies::Board) -> zombies::Referee = zombies::Referee::new;
    let _: fn(&zombies::Referee) -> &zombies::Game = zombies::Referee::game;
    let _: fn(&mut zombies::Referee, &str) -> Result<zombies::Reply, zombies::Foul> =
        zombies::Referee::hear;
}

fn reply() {
    let _ = |it: zombies::Reply| match it {
        zombies::Reply::Say(a) => is::<String>(a),
        zombies::Reply::End { margin, target } => is::<(i64, i64)>((margin, target)),
    };
    implements!(zombies::Reply, AutoTraits + Debug + PartialEq);
}

fn branch() {
    let _ = |pick: usize, margin: i64, branches: Vec<zombies::Branch>| zombies::Branch {
        pick,
        margin,
        branches,
    };
    implements!(zombies::Branch, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn search() {
    let _ = |margin: i64, positions: u32| zombies::Search { margin, positions };
    implements!(zombies::Search, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn work() {
    let _ = |n: usize, counted: Option<u32>, calculated: (f64, u32), cells: usize, looks: usize| {
        zombies::Work { n, counted, calculated, cells, looks }
    };
    implements!(zombies::Work, AutoTraits + Clone + Debug + Serialize);
}

fn strategy() {
    variants!(zombies::Strategy, [Best, Diagonal, Row, Kills]);
    implements!(zombies::Strategy, NamedEnum);
    let _: [zombies::Strategy; 3] = zombies::Strategy::WRONG;
    let _: fn(zombies::Strategy, &zombies::Game) -> Option<usize> = zombies::Strategy::choose;
}
