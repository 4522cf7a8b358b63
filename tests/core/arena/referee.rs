use super::*;
use leitai::iq::Gesture;
use leitai::iq::arena::{PersonSeat, seat_seed};
use leitai::random::Random;
use leitai::settings::Named;

/// By code: what a gesture costs, how hard it hits, and what it stops.
const COST: [i32; 8] = [0, -1, 1, 2, 3, 0, 1, 2];
const HIT: [i32; 8] = [0, 0, 1, 2, 3, 0, 0, 0];
const GUARD: [i32; 8] = [0, 0, 0, 0, 0, 1, 2, 3];

/// Each game's winner, and all that each bot was asked.
fn by_the_written_rules(
    mut bots: [impl FnMut(Call) -> i32; 2],
) -> (Vec<Option<usize>>, [Vec<Call>; 2]) {
    let mut asked = [Vec::new(), Vec::new()];
    let mut play = || {
        let (mut energy, mut last) = ([0, 0], [0, 0]);
        for turn in 1..=50 {
            let calls = [0, 1].map(|me| Call(turn, energy[me], energy[1 - me], last[1 - me]));
            (0..2).for_each(|me| asked[me].push(calls[me]));
            last = [0, 1].map(|me| bots[me](calls[me]));
            let is_foul =
                |me: usize| !(1..=7).contains(&last[me]) || COST[last[me] as usize] > energy[me];
            match [0, 1].map(is_foul) {
                [true, true] => return None,
                [false, false] => {}
                [first_fouled, _] => return Some(usize::from(first_fouled)),
            }
            for me in 0..2 {
                let (mine, theirs) = (last[me] as usize, last[1 - me] as usize);
                if HIT[mine] > HIT[theirs] + GUARD[theirs] {
                    return Some(me);
                }
                energy[me] -= COST[mine];
            }
        }
        None
    };
    ((0..30).map(|_| play()).collect(), asked)
}

/// Each seed has its own taste for guarding and for fouling, so that long games and double fouls occur.
fn erratic(seed: u64) -> impl FnMut(Call) -> i32 {
    let mut random = Random::new(seed, 0);
    let (carelessness, caution) = (random.choose(&[0, 2, 30]), random.choose(&[0, 60, 99]));
    move |Call(_, mine, ..)| {
        let affordable: Vec<i32> = (1..=7).filter(|&code| COST[code as usize] <= mine).collect();
        match random.below(100) {
            roll if roll < carelessness => random.between(-1, 8),
            roll if roll < caution => DEFEND1,
            _ => random.choose(&affordable),
        }
    }
}

#[test]
fn the_referee_agrees_with_one_written_from_the_rules() {
    let (mut long_draws, mut double_fouls, mut single_fouls, mut kills) = (0, 0, 0, 0);
    for seed in 0..300 {
        let seeds = [2 * seed, 2 * seed + 1];
        let record = play_match([&mut Bot(erratic(seeds[0])), &mut Bot(erratic(seeds[1]))]);
        let (winners, asked) = by_the_written_rules(seeds.map(erratic));
        assert_eq!(record.bouts().map(|bout| bout.winner).collect::<Vec<_>>(), winners, "{seed}");
        for (seat, asked) in asked.iter().enumerate() {
            let calls: Vec<Call> = record.bouts().flat_map(|bout| bout.calls(seat)).collect();
            assert_eq!(&calls, asked, "{seed}");
            let count = |winner| winners.iter().filter(|&&one| one == winner).count() as i32;
            assert_eq!(record.tallies()[seat].points, count(Some(seat)) - count(Some(1 - seat)));
        }
        for bout in record.bouts() {
            *match (bout.fouls.len(), bout.winner) {
                (0, None) => &mut long_draws,
                (0, _) => &mut kills,
                (1, _) => &mut single_fouls,
                _ => &mut double_fouls,
            } += 1;
        }
    }
    assert!([long_draws, double_fouls, single_fouls, kills].iter().all(|&count| count > 50));
}

#[test]
fn our_own_players_never_foul() {
    for &player in HousePlayer::ALL {
        for seed in 0..20 {
            let record = against(player, &mut Bot(erratic(seed)));
            assert!(record.fouls.iter().all(|foul| foul.seat == 0), "{player:?}");
        }
    }
}

#[test]
fn a_bots_foul_is_kept_back_until_the_person_has_chosen() {
    let play = |gestures: Vec<Gesture>| {
        play_match([&mut Bot(|_| ATTACK3), &mut PersonSeat(gestures.into_iter())])
    };
    assert_eq!((play(vec![]).fouls.len(), play(vec![]).tallies()[1].won), (0, 0));
    let after_one = play(vec![Gesture::Iq]);
    assert!(after_one.is_waiting);
    assert_eq!((after_one.games.len(), after_one.tallies()[1].won), (2, 1));
}

#[test]
fn each_seat_of_each_match_has_its_own_seed() {
    let seeds = [(1, "a", "b"), (1, "b", "a"), (2, "a", "b"), (1, "ab", ""), (1, "a", "c")];
    let mut seeds =
        seeds.map(|(seed, player, opponent)| seat_seed(seed, player, opponent)).to_vec();
    seeds.sort();
    seeds.dedup();
    assert_eq!(seeds.len(), 5);
}
