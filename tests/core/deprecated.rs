//! The released paths that now only lead elsewhere.
#![allow(deprecated)]

use leitai::homework::{self, Subject, TestBoard, TestSet};
use leitai::settings::Named;
use leitai::{game, text, zombies};

#[test]
fn each_subject_is_its_game() {
    for &subject in Subject::ALL {
        let (old, new) = (homework::assignment(subject, ""), game::assignment(subject.name(), ""));
        assert_eq!(old.unwrap().deal("7", "1"), new.unwrap().deal("7", "1"));
    }
    assert!(homework::assignment(Subject::Iq, "wall:stop").is_err());
}

#[test]
fn the_zombie_set_is_the_test_boards() {
    let TestBoard { board, .. } = homework::zombie_boards(3).remove(0);
    assert_eq!(board, zombies::test_boards(3)[0].board);
    assert_eq!(board.to_string(), TestSet::zombies(3).cases[0].input);
}

#[test]
fn titles_still_end_at_any_released_games_data() {
    for data in ["40", "-1", "X 7", "z", "IQ", "ATACK1"] {
        let text = format!("Xu and Zhu\n{data}");
        assert_eq!(text::skip_titles(&text, &mut Vec::new()).next().unwrap().text, data);
    }
}
