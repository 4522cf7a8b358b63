//! Finds the answer among whatever else a program printed.

use super::gesture::Gesture;
use super::play::Answer;
use super::turn::Ending;
use crate::base::settings::Named;
use crate::base::text::folded;

/// Finds one answer, or two if the program names a winner in the middle of its gestures.
pub fn find_answers(text: &str) -> Vec<Answer> {
    let text: String = folded(text).collect();
    // In `IQ0DEFEND1` the longest run of gestures is not the answer, but a part of a garbled one.
    let words = regex!(r"\b(?:(?:IQ|ATTACK|DEFEND)\d*)+\b").find_iter(&text);
    let names_in = |word: &str| regex!("IQ|ATTACK|DEFEND").find_iter(word).count();
    let most = words.map(|word| names_in(word.as_str())).max().unwrap_or(0);
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && !",'".contains(c)).collect();
    let names = || Gesture::ALL.iter().map(|gesture| gesture.name());
    let mut winners = Ending::ALL.iter().flat_map(|ending| text.match_indices(ending.name()));
    let cut = winners.find_map(|(at, winner)| {
        let end = at + winner.len();
        let is_between = names().any(|name| text[..at].ends_with(name))
            && names().any(|name| text[end..].starts_with(name));
        is_between.then_some(end)
    });
    let (first, rest) = text.split_at(cut.unwrap_or(0));
    let answers: Vec<Answer> = [first, rest].into_iter().filter_map(find_answer).collect();
    let is_whole = answers.iter().any(|answer| answer.gestures.len() >= most);
    if is_whole { answers } else { Vec::new() }
}

/// The longest run of gestures, with the first winner named after it. `text` has no spaces.
fn find_answer(text: &str) -> Option<Answer> {
    let (mut longest, mut span, mut at) = (Vec::new(), 0..0, 0);
    while let Some(next) = text[at..].chars().next() {
        let (start, mut gestures) = (at, Vec::new());
        while let Some(&gesture) = Gesture::ALL.iter().find(|g| text[at..].starts_with(g.name())) {
            gestures.push(gesture);
            at += gesture.name().len();
        }
        if gestures.is_empty() {
            at += next.len_utf8();
        } else if gestures.len() >= longest.len() {
            (longest, span) = (gestures, start..at);
        }
    }
    let first_in = |text: &str| {
        let found =
            Ending::ALL.iter().filter_map(|&ending| Some((text.find(ending.name())?, ending)));
        found.min_by_key(|&(at, _)| at).map(|(_, ending)| ending)
    };
    // Before the gestures, a name counts only if it stands alone: it may be a prompt's.
    let alone = Ending::ALL.iter().copied().find(|ending| ending.name() == &text[..span.start]);
    let ending = first_in(&text[span.end..]).or(alone);
    (!longest.is_empty()).then_some(Answer { gestures: longest, ending })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_after_a_prompt_that_names_gestures_and_players() {
        let found = |text| find_answers(text).pop().map(|answer| answer.to_string());
        let prompted = "Hong (IQ/ATTACK1): Ming: ['IQ', 'DEFEND1']\n胜者：Hong beats Ming";
        assert_eq!(found(prompted).as_deref(), Some("IQDEFEND1\nHONG\n"));
        assert_eq!(found("MING\nIQIQ").as_deref(), Some("IQIQ\nMING\n"));
        assert_eq!(found("Ming: IQIQ\nDRAW").as_deref(), Some("IQIQ\n"));
        assert_eq!(found("MING"), None);
    }

    #[test]
    fn a_part_of_a_garbled_answer_is_no_answer() {
        for text in ["IQ0DEFEND1\nHONG", "IQATTACK0DEFEND1\nHONG", "IQDEFEND1DEFEND4"] {
            assert_eq!(find_answers(text), [], "{text}");
        }
    }

    #[test]
    fn playing_on_after_naming_the_winner_is_a_second_answer() {
        assert_eq!(find_answers("IQDEFEND1IQIQ\nHONG\nIQ\nHONG\n").len(), 2);
        assert_eq!(find_answers("Hong: IQ IQ\nMing: IQ DEFEND1\nHONG\n").len(), 1);
    }
}
