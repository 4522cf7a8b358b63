use super::*;
use leitai::iq::arena::{Challenger, SeatedMatch, Weakness, way_to_win};
use leitai::random::Random;
use leitai::settings::Named;

/// A fixed rule: a gesture for each pair of energies.
fn by_energies(seed: u64) -> impl Fn(Call) -> i32 {
    move |Call(_, mine, theirs, _)| {
        let choices = [IQ, DEFEND1, ATTACK1, ATTACK2, ATTACK3];
        let mut random = Random::new(seed, (10 * mine.min(3) + theirs.min(3)) as u64);
        if mine + theirs == 0 { IQ } else { random.choose(&choices[..2 + mine.min(3) as usize]) }
    }
}

#[test]
fn taking_the_advice_never_does_worse_in_the_turn_that_it_names() {
    let mut advised = 0;
    for seed in 0..40 {
        for &player in HousePlayer::ALL {
            let record = against(player, &mut Bot(by_energies(seed)));
            let Some(weakness) = Weakness::of(&record, 0) else { continue };
            let bout = record.bouts().nth(weakness.game).unwrap();
            let at = weakness.turn as usize - 1;
            let (Call(_, mine, theirs, _), turn) = (bout.calls(0)[at], bout.turns[at]);
            assert_eq!(bout.winner, Some(1));
            assert_eq!((mine, theirs), (weakness.mine, weakness.theirs));
            assert_eq!((turn.ming, turn.hong), (weakness.gesture, weakness.answer));
            assert_eq!(weakness.times, weakness.chances);
            if [HousePlayer::Hothead, HousePlayer::Turtle].contains(&player) {
                // These two go by the energies alone, so the answer would be the same.
                let better = weakness.better;
                assert!(weakness.answer.attack() <= better.attack().max(better.defence()));
                advised += 1;
            }
        }
    }
    assert!(advised > 20, "{advised}");
}

#[test]
fn a_bot_that_only_charges_is_told_to_guard_or_strike() {
    let weakness = Weakness::of(&against(HousePlayer::Hothead, &mut Bot(|_| IQ)), 0).unwrap();
    let named = (weakness.mine, weakness.theirs, weakness.cost.name(), weakness.better.name());
    assert_eq!(named, (1, 1, "killed", "DEFEND1"));
    assert_eq!(Weakness::of(&against(HousePlayer::Hothead, &mut Bot(|_| DEFEND1)), 0), None);
}

#[test]
fn a_student_who_adds_each_way_to_win_as_told_reaches_the_top() {
    let fixed = &HousePlayer::ALL[..6];
    for seed in 0..60 {
        let mut added: Vec<(Call, i32)> = Vec::new();
        let is_at_top = (0..=fixed.len()).any(|_| {
            let mut chance = Random::new(seed, 1);
            let mut bot = Bot(|call| {
                let rule = added.iter().rev().find(|(when, _)| *when == call);
                // Every other student began with a bot that flits between two fixed rules.
                let first = by_energies(seed + u64::from(chance.below(1 + seed as u32 % 2)));
                rule.map_or(first(call), |&(_, gesture)| gesture)
            });
            let played = |&player| SeatedMatch { record: against(player, &mut bot), seat: 0 };
            let ladder: Vec<_> = fixed.iter().map(played).collect();
            let stuck = ladder.iter().position(|one| one.record.tallies()[0].points <= 0);
            for turn in stuck.iter().flat_map(|&at| way_to_win(fixed[at], &ladder)) {
                let last = turn.their_last.map_or(0, |gesture| gesture.index() as i32 + 1);
                let call = Call(turn.turn, turn.mine, turn.theirs, last);
                added.extend(turn.is_change.then_some((call, turn.gesture.index() as i32 + 1)));
            }
            stuck.is_none()
        });
        assert!(is_at_top, "{seed}");
    }
    assert_eq!(way_to_win(HousePlayer::Solver, &[]), []);
}

fn points_of_a_challenger_to(new_seat: impl Fn(u32) -> Box<dyn Seat>) -> i32 {
    let watched =
        |(seed, &player)| SeatedMatch { record: against(player, &mut *new_seat(seed)), seat: 0 };
    let studied: Vec<_> = (10..).zip(HousePlayer::ALL).map(watched).collect();
    play_match([&mut *new_seat(99), &mut Challenger::new(&studied)]).tallies()[1].points
}

#[test]
fn a_challenger_beats_a_fixed_rule_but_not_best_play() {
    for &player in HousePlayer::ALL {
        let points = points_of_a_challenger_to(|seed| Box::new(HouseSeat::new(player, seed)));
        let expected = if player == HousePlayer::Solver { -12..=12 } else { 30..=30 };
        assert!(expected.contains(&points), "{player:?} {points}");
    }
}
