//! Compares an output with a test's answer, as the test's judge would.

use super::output::visible;
use crate::base::message::Message;
use crate::problem::{Comparison, Layout};

/// The pieces that are compared, each with the index of its line.
fn pieces(text: &str, layout: Layout) -> impl Iterator<Item = (usize, &str)> {
    let is_space = |c: char| c.is_ascii_whitespace();
    let text = match layout {
        Layout::Exact => text.trim_end_matches(['\n', '\r']),
        _ => text.trim_end_matches(is_space),
    };
    let keeps_spaces = matches!(layout, Layout::Exact | Layout::Lines);
    text.lines().enumerate().flat_map(move |(index, line)| {
        let line = if layout == Layout::Exact { line } else { line.trim_end_matches(is_space) };
        let words = line.split(move |c| if keeps_spaces { c == ' ' } else { is_space(c) });
        words.filter(move |word| keeps_spaces || !word.is_empty()).map(move |word| (index, word))
    })
}

fn is_same(comparison: &Comparison, got: &str, expected: &str) -> bool {
    let Comparison { ignores_case, absolute_error, relative_error, .. } = *comparison;
    let is_near = || {
        let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
        let (got, expected) = (number(got)?, number(expected)?);
        let relative = relative_error.map(|error| error * expected.abs());
        // A difference of exactly the tolerance must not be lost to rounding.
        let is_within = |error: f64| (got - expected).abs() <= error * (1.0 + 1e-9);
        Some(absolute_error.into_iter().chain(relative).any(is_within))
    };
    got == expected
        || (ignores_case && got.eq_ignore_ascii_case(expected))
        || is_near() == Some(true)
}

/// Says where `output` first departs from `answer`, if it does. The message still needs its `test`.
pub fn difference(comparison: &Comparison, output: &str, answer: &str) -> Option<Message> {
    let layout = comparison.layout;
    let (mut outputs, mut answers) = (pieces(output, layout), pieces(answer, layout));
    let (got, expected) = loop {
        match (outputs.next(), answers.next()) {
            (None, None) => return None,
            (Some((line, got)), Some((answer_line, expected)))
                if (line == answer_line || layout == Layout::Words)
                    && is_same(comparison, got, expected) => {}
            (got, expected) => break (got.map(|(line, _)| line), expected.map(|(line, _)| line)),
        }
    };
    let first = got.into_iter().chain(expected).min()?;
    let [got_at, expected_at] =
        [got, expected].map(|line| line.filter(|_| layout == Layout::Words).unwrap_or(first));
    let line_of = |text, index| str::trim_end_matches(text, ['\n', '\r']).lines().nth(index);
    let (got, expected) = (line_of(output, got_at), line_of(answer, expected_at));
    let id = match (got, expected) {
        (None, _) => "found-line-missing",
        (_, None) => "found-line-extra",
        _ => "found-line-differs",
    };
    let [got, expected] = [got, expected].map(|line| {
        line.unwrap_or_default().trim_end_matches(|c| c == ' ' && layout != Layout::Exact)
    });
    let same = got.chars().zip(expected.chars()).take_while(|(a, b)| a == b).count();
    let message = Message::new(id).number("line", got_at + 1);
    Some(message.quote("got", &around(got, same)).quote("expected", &around(expected, same)))
}

/// The part of a long line that lies about its character number `at`.
fn around(line: &str, at: usize) -> String {
    const LENGTH: usize = 60;
    let skipped = if at < LENGTH * 3 / 4 { 0 } else { at - LENGTH / 3 };
    let mut rest = line.chars().skip(skipped).map(visible);
    let mut shown = String::from(if skipped > 0 { "…" } else { "" });
    shown.extend(rest.by_ref().take(LENGTH));
    shown.extend(rest.next().map(|_| '…'));
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_forgives_more_than_the_last() {
        for (output, forgiving) in [
            ("1 2\r\n3", 4),
            ("1 2 \n3\n \n", 3),
            (" 1  2\n3\n", 2),
            ("1\n2 3\n", 1),
            ("1 2\n3\n4\n", 0),
            ("1 2\n3\0\n", 0),
        ] {
            let layouts = [Layout::Words, Layout::WordsByLine, Layout::Lines, Layout::Exact];
            let accepts = |layout| {
                difference(&Comparison { layout, ..Comparison::default() }, output, "1 2\n3\n")
                    .is_none()
            };
            assert_eq!(
                layouts.map(accepts),
                [0, 1, 2, 3].map(|index| index < forgiving),
                "{output:?}"
            );
        }
    }

    #[test]
    fn a_number_may_be_off_by_either_tolerance() {
        let comparison = Comparison {
            absolute_error: Some(1e-3),
            relative_error: Some(1e-3),
            ..Comparison::default()
        };
        let accepts = |output| difference(&comparison, output, "0.5 2000 ok").is_none();
        assert!(accepts("0.501 2002 ok") && accepts("5e-1 2000.0 ok"));
        assert!(!accepts("0.502 2000 ok") && !accepts("nan 2000 ok") && !accepts("0.5 2000 OK"));
    }
}
