//! `leitai::iq`, as released.

use super::checks::*;
use leitai::{iq, quiz, random, refusal, settings, text};

fn iq_functions_and_constants() {
    let _: fn(&iq::Rules) -> bool = iq::sample_holds;
    let _: usize = iq::GESTURES_LIMIT;
    let _: &'static str = iq::SAMPLE;
    let _: fn(&str, &iq::Rules) -> Result<text::Read<Vec<iq::Gesture>>, refusal::Refusal> =
        iq::read;
    let _: fn(&str) -> Result<text::Read<iq::Answer>, refusal::Refusal> = iq::read_answer;
    let _: fn(&[iq::Gesture]) -> String = iq::spell;
    let _: fn(&iq::Rules, iq::Gesture, iq::Gesture) -> iq::Clash = iq::clash;
    let _: fn(&[iq::Gesture], &iq::Rules) -> iq::Answer = iq::solve;
    let _: fn(&iq::Solution, &iq::Position, u32) -> iq::Gesture = iq::solver_chooses;
    let _: [(&'static str, &'static str); 3] = iq::PRESETS;
    let _: fn(&iq::Rules, iq::Position) -> Option<iq::Wins> = iq::shortest_wins;
    let _: i32 = iq::ENERGY_CAP;
}

fn iq_ask() {
    variants!(iq::IqAsk, [Ming, Winner, Fewest, Opening, Sound]);
    implements!(iq::IqAsk, NamedEnum);
}

fn ming() {
    let _ = |rules: [iq::MingRule; 6], order: [u8; 6], exactly: bool| iq::Ming {
        rules,
        order,
        exactly,
    };
    implements!(iq::Ming, AutoTraits + Clone + Debug + PartialEq + Default);
    let _: u32 = iq::Ming::LAST_TURN;
}

fn ming_rule() {
    let _ = |on: bool, at: i32, gesture: iq::Gesture| iq::MingRule { on, at, gesture };
    implements!(iq::MingRule, AutoTraits + Clone + Copy + Debug + PartialEq);
}

fn answer() {
    let _ =
        |gestures: Vec<iq::Gesture>, ending: Option<iq::Ending>| iq::Answer { gestures, ending };
    implements!(iq::Answer, AutoTraits + Clone + Debug + PartialEq + Display);
}

fn clash() {
    variants!(iq::Clash, [Calm, Cancel, MingBlocks, HongBlocks, MingKills, HongKills]);
    implements!(iq::Clash, NamedEnum);
    let _: fn(iq::Clash) -> iq::Ending = iq::Clash::ending;
}

fn ending() {
    variants!(iq::Ending, [Ming, Hong, Undecided]);
    implements!(iq::Ending, NamedEnum);
}

fn game() {
    let _ = |turns: Vec<iq::Turn>, ending: iq::Ending, ignored: usize| iq::Game {
        turns,
        ending,
        ignored,
    };
    implements!(iq::Game, AutoTraits + Clone + Debug);
    let _: fn(&iq::Game, &iq::Rules, iq::IqAsk, usize) -> quiz::Quiz = iq::Game::quiz;
    let _: fn(&[iq::Gesture], &iq::Rules) -> iq::Game = iq::Game::against_ming;
    let _: fn(&[iq::Gesture], &iq::Rules, &iq::Solution, u32) -> iq::Game =
        iq::Game::against_solver;
    let _: fn(&iq::Game, usize) -> iq::Position = iq::Game::position;
    let _: fn(&iq::Game) -> Option<usize> = iq::Game::kill;
    let _: fn(&iq::Game) -> iq::Answer = iq::Game::answer;
    let _: fn(&iq::Game, &iq::Game) -> Option<usize> = iq::Game::parts_from;
}

fn position() {
    let _ = |turns: u32, ming: i32, hong: i32, hong_charged: bool| iq::Position {
        turns,
        ming,
        hong,
        hong_charged,
    };
    implements!(iq::Position, AutoTraits + Clone + Copy + Debug + Default + PartialEq + Serialize);
    let _: fn(&iq::Position, &iq::Rules) -> (iq::Gesture, Option<u8>) = iq::Position::ming_chooses;
    let _: fn(&iq::Position, &iq::Rules, iq::Gesture) -> iq::Turn = iq::Position::play;
    let _: fn(&iq::Position, &iq::Rules, iq::Gesture, iq::Gesture) -> iq::Turn =
        iq::Position::resolve;
}

fn turn() {
    let _ =
        |ming: iq::Gesture,
         hong: iq::Gesture,
         rule: Option<u8>,
         clash: iq::Clash,
         overspent: [bool; 2],
         after: iq::Position| iq::Turn { ming, hong, rule, clash, overspent, after };
    implements!(iq::Turn, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn cover() {
    variants!(iq::Cover, [AndLower, OwnLevel]);
    implements!(iq::Cover, NamedEnum);
}

fn defence_cost() {
    variants!(iq::DefenceCost, [Always, OnBlock, Never]);
    implements!(iq::DefenceCost, NamedEnum);
}

fn gesture() {
    variants!(iq::Gesture, [Iq, Attack1, Attack2, Attack3, Defend1, Defend2, Defend3]);
    implements!(iq::Gesture, NamedEnum);
    let _: fn(iq::Gesture) -> u8 = iq::Gesture::attack;
    let _: fn(iq::Gesture) -> u8 = iq::Gesture::defence;
}

fn overspend() {
    variants!(iq::Overspend, [Debt, Floor, Skip]);
    implements!(iq::Overspend, NamedEnum);
}

fn rules() {
    let _ = |costs: [i32; 7],
             allowed: [bool; 7],
             defence_cost: iq::DefenceCost,
             cover: iq::Cover,
             overspend: iq::Overspend,
             play_on: bool,
             ming: iq::Ming,
             peeks: bool| iq::Rules {
        costs,
        allowed,
        defence_cost,
        cover,
        overspend,
        play_on,
        ming,
        peeks,
    };
    implements!(iq::Rules, AutoTraits + Clone + Debug + PartialEq + Default + settings::Settings);
    let _: fn(&iq::Rules, iq::Gesture) -> i32 = iq::Rules::cost;
    let _: fn(&iq::Rules, iq::Gesture) -> bool = iq::Rules::allows;
    let _: fn(&iq::Rules, i32, iq::Gesture) -> bool = iq::Rules::can_pay;
    fn gestures(this: &iq::Rules) -> impl Iterator<Item = iq::Gesture> {
        iq::Rules::gestures(this)
    }
    fn affordable(this: &iq::Rules, energy: i32) -> impl Iterator<Item = iq::Gesture> {
        iq::Rules::affordable(this, energy)
    }
}

fn wins() {
    let _ = |turns: usize, ways: u32, lines: Vec<Vec<iq::Gesture>>, openings: Vec<iq::Gesture>| {
        iq::Wins { turns, ways, lines, openings }
    };
    implements!(iq::Wins, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn solution() {
    implements!(iq::Solution, AutoTraits);
    let _: fn(&iq::Rules) -> iq::Solution = iq::Solution::new;
    let _: fn(&iq::Solution, i32, i32) -> f64 = iq::Solution::value;
    let _: fn(&iq::Solution, i32, i32, iq::Gesture) -> f64 = iq::Solution::chance;
    let _: fn(&iq::Solution, i32, i32, &mut random::Random) -> iq::Gesture = iq::Solution::draw;
    let _: fn(&iq::Solution, i32, i32) -> iq::Standoff = iq::Solution::standoff;
}

fn standoff() {
    let _ = |value: f64,
             mine: Vec<iq::Gesture>,
             theirs: Vec<iq::Gesture>,
             payoffs: Vec<Vec<f64>>,
             my_mix: Vec<f64>,
             their_mix: Vec<f64>| iq::Standoff {
        value,
        mine,
        theirs,
        payoffs,
        my_mix,
        their_mix,
    };
    implements!(iq::Standoff, AutoTraits + Clone + Debug + Serialize);
}
