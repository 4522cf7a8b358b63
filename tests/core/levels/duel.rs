use super::Level;
use crate::catalogue::assert_says;
use leitai::duel::{self, Case, DuelStat, Rules, Stats};
use leitai::refusal::Cause;
use std::collections::HashSet;

fn opening(number: usize) -> Case {
    duel::read(&Level("duel", number).opening("in"), &Rules::default()).unwrap().value[0]
}

/// The level's input, with the player's hero replaced.
fn input(number: usize, [cell, force, skill, life]: [i32; 4]) -> String {
    let mut case = opening(number);
    case.heroes[duel::level_choices(number).unwrap().side] = Stats { cell, force, skill, life };
    case.to_string()
}

/// Every hero that the level's choices allow.
fn heroes(number: usize) -> Vec<Stats> {
    let choices = duel::level_choices(number).unwrap();
    let fixed = opening(number).heroes[choices.side];
    let values = |stat: DuelStat, least| {
        if choices.stats.contains(&stat) { least..=100 } else { stat.of(fixed)..=stat.of(fixed) }
    };
    let [first, last] = choices.cells.unwrap_or([fixed.cell; 2]);
    let mut heroes = Vec::new();
    for cell in first..=last {
        for force in values(DuelStat::Force, 0) {
            for skill in values(DuelStat::Skill, 0) {
                heroes.extend(values(DuelStat::Life, 1).map(|life| Stats {
                    cell,
                    force,
                    skill,
                    life,
                }));
            }
        }
    }
    heroes.retain(|&hero| {
        choices.stats.iter().map(|stat| stat.of(hero)).sum::<i32>() <= choices.points
    });
    heroes
}

#[test]
fn a_full_search_finds_just_the_wins_that_were_worked_out_on_paper() {
    let on_paper: [fn(Stats) -> bool; 7] = [
        |z| z.cell == 4,
        |x| x.cell == 7 || x.cell == 8,
        |z| z.cell == 14,
        |x| x.cell == 4,
        |z| z.life > 27 && (2 * z.force + 8 * z.skill) * (z.life + 10) >= 20_000,
        |x| x.life == 40 && x.force + x.skill == 120,
        |z| z.skill == 61 || z.skill == 62,
    ];
    for (number, wins) in (1..).zip(on_paper) {
        let (level, heroes, mut case) = (Level("duel", number), heroes(number), opening(number));
        let side = duel::level_choices(number).unwrap().side;
        let mut reasons = HashSet::new();
        for &hero in &heroes {
            case.heroes[side] = hero;
            let outcome = level.attempt(&[("in", &case.to_string())]).unwrap().unwrap();
            assert_eq!(outcome.is_won, wins(hero), "{level:?} {hero:?}");
            if reasons.insert(outcome.reason.id.clone()) {
                assert_says(&outcome.reason);
            }
        }
        let winners = heroes.iter().filter(|&&hero| wins(hero)).count();
        level.assert_share(winners as f64 / heroes.len() as f64, 0.11);
        assert!(case.steps <= 12, "a try is quick to watch");
    }
}

#[test]
fn the_obvious_tries_lose() {
    for (name, number, hero, reason) in [
        ("starting on the target", 1, [10, 50, 40, 100], "fought-elsewhere"),
        ("starting just ahead", 1, [8, 50, 40, 100], "no-fight"),
        ("reaching Z's cell in step 5", 2, [6, 50, 40, 100], "unwanted-fight"),
        ("turning before the wall", 3, [12, 50, 40, 100], "ended-elsewhere"),
        ("starting together", 4, [13, 50, 40, 100], "unwanted-fight"),
        ("an even split", 5, [6, 33, 33, 34], "still-stands"),
        ("all in skill", 5, [6, 0, 99, 1], "fell"),
        ("all in life", 5, [6, 0, 0, 100], "still-stands"),
        ("an even split", 6, [9, 53, 53, 54], "still-stands"),
        ("life just below Z's attack", 6, [9, 60, 61, 39], "still-stands"),
        ("rounding 28.8 up", 7, [6, 0, 60, 50], "left-other"),
    ] {
        let lost = Level("duel", number).loss(&[("in", &input(number, hero))]);
        assert_eq!(lost, format!("outcome-duel-{reason}"), "{name}");
    }
}

#[test]
fn the_goals_state_the_levels_numbers() {
    for (number, stated) in [(1, 10), (2, 5), (3, 12), (3, opening(3).steps), (7, 1)] {
        Level("duel", number).assert_goal_states(stated);
    }
    for number in [5, 6] {
        Level("duel", number).assert_goal_states(duel::level_choices(number).unwrap().points);
    }
}

#[test]
fn one_guess_is_right_after_a_billion_steps() {
    // With the corridor unfolded into a ring of 36, nobody turns.
    let after_a_billion = |hero: Stats, stride: i64| {
        let round_the_ring = (i64::from(hero.cell) - 1 + stride * 1_000_000_000) % 36;
        1 + round_the_ring.min(36 - round_the_ring)
    };
    let (level, shown) = (Level("duel", 8), opening(8));
    let right = [after_a_billion(shown.heroes[0], 1), after_a_billion(shown.heroes[1], 2)];
    for guess in (1..=19).flat_map(|x| (1..=19).map(move |z| [x, z])) {
        let text = format!("{},{}", guess[0], guess[1]);
        let outcome = level.attempt(&[("guess", &text)]).unwrap().unwrap();
        assert_eq!(outcome.is_won, guess == right);
        assert_says(&outcome.reason);
    }
    let last_shown = duel::solve(&shown, &Rules::default()).unwrap().0.map(|[cell, _]| cell);
    for obvious in [last_shown, shown.heroes.map(|hero| hero.cell.into())] {
        assert!(obvious[0] != right[0] && obvious[1] != right[1]);
    }
    assert_eq!((level.attempt(&[]), duel::level_choices(8)), (Ok(None), None));
    assert!(matches!(level.refusal(&[("guess", "7,20")]), Cause::OutOfRange { .. }));
}

#[test]
fn only_the_players_choices_may_change() {
    let level = Level("duel", 1);
    level.assert_fixes("N", &[("in", "9 X 7 50 40 100 Z 4 50 40 100")]);
    level.assert_fixes("X", &[("in", "8 X 8 50 40 100 Z 6 50 40 100")]);
    level.assert_fixes("life", &[("in", &input(1, [4, 50, 40, 99]))]);
    level.assert_fixes("rules", &[("rules", "z-stride:3")]);
    let twice = level.opening("in").repeat(2);
    assert_eq!(level.refusal(&[("in", &twice)]), Cause::CasesLimit { limit: 1 });
    let level = Level("duel", 5);
    level.assert_fixes("cell", &[("in", &input(5, [7, 0, 60, 40]))]);
    let over = level.refusal(&[("in", &input(5, [6, 1, 60, 40]))]);
    assert_eq!(over, Cause::PointsLimit { used: 101, limit: 100 });
    Level("duel", 8).assert_fixes("in", &[("in", duel::SAMPLE)]);
}
