//! Lines under any line end, and characters as their plain ASCII twins.

use super::words::is_separator;

/// The upper-case ASCII character that `c` stands for, or `c` itself.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '、' | '﹐' | '﹑' | '､' => ',',
        '﹔' => ';',
        '。' => '.',
        '−' | '–' | '—' | '﹣' => '-',
        '“' | '”' => '"',
        _ => c,
    }
    .to_ascii_uppercase()
}

/// Byte-order marks, zero-width marks from web pages, and the end-of-file mark of DOS.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

pub fn folded(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !is_invisible(c)).map(fold)
}

/// A short piece of someone's text that is safe to quote in a message, on a terminal too.
pub fn snippet(text: &str) -> String {
    const LENGTH: usize = 32;
    let mut chars = text.trim().chars().filter(|&c| !is_invisible(c));
    let shown = chars.by_ref().take(LENGTH).map(|c| if c.is_control() { ' ' } else { c });
    let mut snippet: String = shown.collect();
    if chars.next().is_some() {
        snippet.push('…');
    }
    snippet
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The line from its first word on; nothing if it is blank.
    pub fn start(&self) -> Option<&'a str> {
        self.text.find(|c| !is_separator(fold(c))).map(|at| &self.text[at..])
    }
}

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
