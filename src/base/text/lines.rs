//! Splits text into lines, whichever line ends it uses.

use super::characters::{fold, is_separator};

/// One line of a text, with its number for a refusal to name.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1, counting blank lines too.
    pub number: u32,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The line from its first word on, or `None` if the line is blank.
    pub fn start(&self) -> Option<&'a str> {
        self.text.find(|c| !is_separator(fold(c))).map(|at| &self.text[at..])
    }
}

/// Splits at the line ends of any system, and at Unicode's.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Lines { rest: text, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let bytes = self.rest.as_bytes();
        let end_at = |at: usize| match bytes[at..] {
            // "\r\r\n" is what "\r\n" becomes in a Windows text-mode file.
            [b'\r', b'\r', b'\n', ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((at, 3)),
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => Some((at, 2)),
            [b'\r' | b'\n', ..] => Some((at, 1)),
            _ => None,
        };
        let (end, width) = (0..bytes.len())
            .filter(|&at| !(b' '..=b'~').contains(&bytes[at]))
            .find_map(end_at)
            .unwrap_or((bytes.len(), 0));
        let text = &self.rest[..end];
        self.rest = &self.rest[end + width..];
        self.number += 1;
        Some(Line { number: self.number, text })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let lines = Lines::new("a\r\nb\r\r\nc\rd\u{2028}\ne");
        let lines: Vec<_> = lines.map(|line| (line.number, line.text)).collect();
        assert_eq!(lines, [(1, "a"), (2, "b"), (3, "c"), (4, "d"), (5, ""), (6, "e")]);
    }
}
