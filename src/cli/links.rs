//! Links that replay a failure in the page.

use crate::inputs::Homework;
use leitai::homework::{Diagnosis, Explanation};

pub fn link(page: &str, route: &str, params: &[(&str, impl AsRef<str>)]) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(params).finish();
    format!("{}#/{route}?{query}", page.split('#').next().unwrap_or(page))
}

/// Replays `input`, beside the student's rules from where they part if those are known.
pub fn replay(page: &str, homework: &Homework, input: &str, why: Option<&Explanation>) -> String {
    let step = why.map(|why| why.step.to_string()).unwrap_or_default();
    let mut params = vec![("in", input)];
    params.extend((!homework.rules.is_empty()).then_some(("rules", &*homework.rules)));
    params.extend(why.into_iter().flat_map(|why| [("vs", &*why.rules), ("at", &*step)]));
    link(page, homework.game.name(), &params)
}

pub fn replay_of(page: &str, homework: &Homework, diagnosis: &Diagnosis) -> Option<String> {
    let difference = diagnosis.difference.as_ref().filter(|d| !d.input.is_empty())?;
    let why = diagnosis.mistakes.iter().chain(&diagnosis.readings).next();
    Some(replay(page, homework, &difference.input, why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_replaces_the_pages_own_route_and_encodes_its_values() {
        let link =
            link("https://example.org/a/#/old?at=1", "new", &[("in", "1 2\n&#"), ("at", "3")]);
        assert_eq!(link, "https://example.org/a/#/new?in=1+2%0A%26%23&at=3");
    }
}
