//! Finds the answer among whatever else a program printed.

use super::gesture::Gesture;
use super::play::Answer;
use super::turn::Ending;
use crate::settings::Named;
use crate::text::folded;

/// The longest run of gestures, with the first winner named after it.
pub fn find_answer(text: &str) -> Option<Answer> {
    let text: String = folded(text).filter(|&c| !c.is_whitespace() && !",'".contains(c)).collect();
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
        let places =
            Ending::ALL.iter().filter_map(|&ending| Some((text.find(ending.name())?, ending)));
        places.min_by_key(|&(at, _)| at).map(|(_, ending)| ending)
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
        let found = |text| find_answer(text).map(|answer| answer.to_string());
        let prompted = "Hong (IQ/ATTACK1): Ming: ['IQ', 'DEFEND1']\n胜者：Hong beats Ming";
        assert_eq!(found(prompted).as_deref(), Some("IQDEFEND1\nHONG\n"));
        assert_eq!(found("MING\nIQIQ").as_deref(), Some("IQIQ\nMING\n"));
        assert_eq!(found("Ming: IQIQ\nDRAW").as_deref(), Some("IQIQ\n"));
        assert_eq!(found("MING"), None);
    }
}
