//! `leitai::duel`, as released.

use super::checks::*;
use leitai::{duel, quiz, refusal, settings, text};

fn duel_functions_and_constants() {
    let _: fn(&duel::Rules) -> bool = duel::sample_holds;
    let _: fn(&duel::Case, &duel::Rules, i32) -> Result<Vec<duel::Survivors>, refusal::Refusal> =
        duel::survivors_from;
    let _: &'static str = duel::SAMPLE;
    let _: u32 = duel::STEPS_LIMIT;
    let _: fn(&str, &duel::Rules) -> Result<text::Read<Vec<duel::Case>>, refusal::Refusal> =
        duel::read;
    let _: fn(&str) -> Result<text::Read<Vec<duel::Answer>>, refusal::Refusal> = duel::read_answers;
    let _: fn(&duel::Case, &duel::Rules) -> Option<duel::Answer> = duel::solve;
}

fn duel_ask() {
    variants!(duel::DuelAsk, [XCell, ZCell, XLife, ZLife, Fight, Survivors]);
    implements!(duel::DuelAsk, NamedEnum);
}

fn gist() {
    let _ = |it: duel::Gist| match it {
        duel::Gist::Start { x, z } => is::<(i32, i32)>((x, z)),
        duel::Gist::Fight { step, cell } => is::<(usize, i32)>((step, cell)),
        duel::Gist::Falls { step, cell, hero } => {
            is::<(usize, i32, duel::Hero)>((step, cell, hero))
        }
        duel::Gist::BothFall { step, cell } => is::<(usize, i32)>((step, cell)),
        duel::Gist::Bounce { step, hero, from, wall, to } => {
            is::<(usize, duel::Hero, i32, i32, i32)>((step, hero, from, wall, to))
        }
        duel::Gist::Meet { step, cell } => is::<(usize, i32)>((step, cell)),
        duel::Gist::Cross { step } => is::<usize>(step),
        duel::Gist::Walk { step, x, z } => is::<(usize, i32, i32)>((step, x, z)),
        duel::Gist::Alone { step, cell, hero } => {
            is::<(usize, i32, duel::Hero)>((step, cell, hero))
        }
        duel::Gist::Still { step } => is::<usize>(step),
    };
    implements!(duel::Gist, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn answer() {
    let _: fn([[i64; 2]; 2]) -> duel::Answer = duel::Answer;
    implements!(duel::Answer, AutoTraits + Clone + Copy + Debug + PartialEq + Display);
}

fn blow() {
    let _ = |weights: [i32; 2],
             force: i32,
             skill: i32,
             life: i32,
             truncated: bool,
             thousandths: i32,
             damage: i32| duel::Blow {
        weights,
        force,
        skill,
        life,
        truncated,
        thousandths,
        damage,
    };
    implements!(duel::Blow, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize + Display);
}

fn case() {
    let _ = |steps: u32, heroes: [duel::Stats; 2]| duel::Case { steps, heroes };
    implements!(duel::Case, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize + Display);
}

fn fight() {
    let _ = |cell: i32, blows: [Option<duel::Blow>; 2]| duel::Fight { cell, blows };
    implements!(duel::Fight, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn fighter() {
    let _ =
        |cell: i32, life: i32, facing: i8, alive: bool| duel::Fighter { cell, life, facing, alive };
    implements!(duel::Fighter, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn hero() {
    variants!(duel::Hero, [X, Z]);
    implements!(duel::Hero, NamedEnum);
}

fn stats() {
    let _ = |cell: i32, force: i32, skill: i32, life: i32| duel::Stats { cell, force, skill, life };
    implements!(duel::Stats, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn stride() {
    let _ = |from: i32, bounce: Option<i32>, to: i32| duel::Stride { from, bounce, to };
    implements!(duel::Stride, AutoTraits + Clone + Copy + Debug + PartialEq + Serialize);
}

fn survivors() {
    variants!(duel::Survivors, [Both, X, Z, Neither]);
    implements!(duel::Survivors, NamedEnum);
}

fn blows() {
    variants!(duel::Blows, [Together, XFirst, ZFirst]);
    implements!(duel::Blows, NamedEnum);
}

fn divide_first() {
    variants!(duel::DivideFirst, [Neither, Life, Sum]);
    implements!(duel::DivideFirst, NamedEnum);
}

fn rules() {
    let _ = |cells: i32,
             styles: [duel::Style; 2],
             wall: duel::Wall,
             last_fight: bool,
             blows: duel::Blows,
             dying_blow: bool,
             move_first: bool,
             round: bool,
             truncate_early: bool,
             divide_first: duel::DivideFirst,
             corpse_walks: bool,
             corpse_fights: bool,
             zero_survives: bool,
             life_floor: bool,
             step_count: duel::StepCount| duel::Rules {
        cells,
        styles,
        wall,
        last_fight,
        blows,
        dying_blow,
        move_first,
        round,
        truncate_early,
        divide_first,
        corpse_walks,
        corpse_fights,
        zero_survives,
        life_floor,
        step_count,
    };
    implements!(duel::Rules, AutoTraits + Clone + Debug + PartialEq + Default + settings::Settings);
}

fn step_count() {
    variants!(duel::StepCount, [Exact, OneMore, OneLess]);
    implements!(duel::StepCount, NamedEnum);
}

fn style() {
    let _ = |stride: i32, force: i32, skill: i32| duel::Style { stride, force, skill };
    implements!(duel::Style, AutoTraits + Clone + Copy + Debug + PartialEq);
}

fn wall() {
    variants!(duel::Wall, [Bounce, TurnFirst, Stop]);
    implements!(duel::Wall, NamedEnum);
}

fn step() {
    let _ = |number: usize,
             before: [duel::Fighter; 2],
             fight: Option<duel::Fight>,
             fight_first: bool,
             strides: [Option<duel::Stride>; 2],
             after: [duel::Fighter; 2],
             gist: duel::Gist| duel::Step {
        number,
        before,
        fight,
        fight_first,
        strides,
        after,
        gist,
    };
    implements!(duel::Step, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

fn trace() {
    implements!(duel::Trace, AutoTraits);
    let _: fn(&duel::Trace, usize) -> duel::DuelAsk = duel::Trace::next_ask;
    let _: fn(&duel::Trace, duel::DuelAsk, usize) -> quiz::Quiz = duel::Trace::quiz;
    let _: fn(&duel::Case, &duel::Rules) -> Result<duel::Trace, refusal::Refusal> =
        duel::Trace::new;
    let _: fn(&duel::Trace) -> &duel::Case = duel::Trace::case;
    let _: fn(&duel::Trace) -> &duel::Rules = duel::Trace::rules;
    let _: fn(&duel::Trace) -> usize = duel::Trace::length;
    let _: fn(&duel::Trace) -> &[u32] = duel::Trace::fights;
    let _: fn(&duel::Trace, usize) -> duel::Step = duel::Trace::step;
    let _: fn(&duel::Trace, usize) -> duel::Answer = duel::Trace::answer_at;
    let _: fn(&duel::Trace) -> duel::Answer = duel::Trace::answer;
    let _: fn(&duel::Trace) -> duel::Survivors = duel::Trace::survivors;
    let _: fn(&duel::Trace, &duel::Trace) -> Option<usize> = duel::Trace::parts_from;
}
