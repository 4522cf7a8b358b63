//! Which of a logged step's four numbers is which, as far as their labels tell.

use super::case::Answer;

const CELL: usize = 0;
const LIFE: usize = 1;
const CELL_WORDS: [&str; 6] = ["POS", "CELL", "LOC", "PLACE", "位", "格"];
const LIFE_WORDS: [&str; 6] = ["LIFE", "HP", "HEALTH", "BLOOD", "命", "血"];

/// The place of each number in an [`Answer`], for the orders in which X comes first. The usual one leads.
const ORDERS: [[(usize, usize); 4]; 4] = [
    [(0, CELL), (0, LIFE), (1, CELL), (1, LIFE)],
    [(0, CELL), (1, CELL), (0, LIFE), (1, LIFE)],
    [(0, LIFE), (0, CELL), (1, LIFE), (1, CELL)],
    [(0, LIFE), (1, LIFE), (0, CELL), (1, CELL)],
];

/// The hero that a label such as `X:`, `zpos=` or `life_x` names last: 0 for X and 1 for Z.
fn hero_in(label: &str) -> Option<usize> {
    let is_figure = |word: &str| word.is_empty() || figure_in(word).is_some();
    label.rsplit(|c: char| !c.is_ascii_alphabetic()).find_map(|word| {
        ['X', 'Z'].iter().position(|&letter| {
            word.strip_prefix(letter).or(word.strip_suffix(letter)).is_some_and(is_figure)
        })
    })
}

fn figure_in(label: &str) -> Option<usize> {
    let names = |words: [&str; 6]| words.iter().any(|word| label.contains(word));
    match (names(CELL_WORDS), names(LIFE_WORDS)) {
        (true, false) => Some(CELL),
        (false, true) => Some(LIFE),
        _ => None,
    }
}

/// `labels` are the folded texts before the numbers. The first order that none contradicts is taken.
pub fn by_labels(numbers: [i64; 4], labels: &[String], is_z_first: bool) -> Answer {
    let orders = [is_z_first, !is_z_first].into_iter().flat_map(|is_swapped| {
        ORDERS.map(|order| order.map(|(hero, figure)| (hero ^ usize::from(is_swapped), figure)))
    });
    let fits = |order: &[(usize, usize); 4]| {
        order.iter().zip(labels).all(|(&(hero, figure), label)| {
            hero_in(label).is_none_or(|named| named == hero)
                && figure_in(label).is_none_or(|named| named == figure)
        })
    };
    let order = orders.clone().find(fits).or(orders.clone().next()).unwrap_or(ORDERS[0]);
    let mut state = [[0; 2]; 2];
    for ((hero, figure), number) in order.into_iter().zip(numbers) {
        state[hero][figure] = number;
    }
    Answer(state)
}
