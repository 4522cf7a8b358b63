//! A source's tokens, with the edits and diagnostics made on them.

use super::language::Language;
use super::tokens::{Kind, Token, tokens};
use crate::judge::run::Diagnostic;
use serde::Serialize;
use std::ops::Range;

/// A source that is ready to build.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Prepared {
    /// The rewritten text, in which every line keeps its number.
    pub text: String,
    /// What we tolerate although a real judge would reject it: each kind once, at its first line.
    pub habits: Vec<Diagnostic>,
}

pub struct Rewrite<'a> {
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    source: &'a str,
    edits: Vec<(Range<usize>, String)>,
    habits: Vec<Diagnostic>,
}

impl<'a> Rewrite<'a> {
    pub fn new(language: Language, source: &'a str) -> Rewrite<'a> {
        let tokens = tokens(language, source);
        Rewrite { language, tokens, source, edits: Vec::new(), habits: Vec::new() }
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// The text of the token `count` before, which is empty before the start.
    pub fn before(&self, at: usize, count: usize) -> &'a str {
        at.checked_sub(count).map_or("", |at| self.text(at))
    }

    /// What the string at `at` holds.
    pub fn string(&self, at: usize) -> Option<&'a str> {
        self.tokens.get(at).filter(|token| token.kind == Kind::Quoted)?.inside()
    }

    /// Where the bracket that opens at `at` closes, or else the end.
    pub fn closing(&self, at: usize) -> usize {
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += i32::from(matches!(self.text(at), "(" | "{"));
            depth -= i32::from(matches!(self.text(at), ")" | "}"));
            depth <= 0
        };
        (at..self.tokens.len()).find(closes).unwrap_or(self.tokens.len())
    }

    /// Whether `at` is the name in a call such as `system("pause")`, which only controls the
    /// console.
    pub fn is_console_command(&self, at: usize) -> bool {
        const COMMANDS: [&str; 7] = ["pause", "cls", "clear", "color", "title", "mode", "chcp"];
        let command = self.string(at + 2).and_then(|text| text.trim().split([' ', '>']).next());
        [0, 1, 3].map(|ahead| self.text(at + ahead)) == ["system", "(", ")"]
            && command.is_some_and(|command| COMMANDS.contains(&&*command.to_ascii_lowercase()))
    }

    /// Puts `text` in place of the tokens `first` to `last`, keeping their line breaks.
    pub fn replace(&mut self, first: usize, last: usize, text: &str) {
        let range = self.tokens[first].start..self.tokens[last].end();
        let breaks = "\\\n".repeat(self.source[range.clone()].matches('\n').count());
        self.edits.push((range, format!("{text}{breaks}")));
    }

    /// Changes what is between the quotes or brackets of the token at `at`.
    pub fn replace_inside(&mut self, at: usize, inside: &str) {
        let text = self.text(at);
        self.replace(at, at, &format!("{}{inside}{}", &text[..1], &text[text.len() - 1..]));
    }

    /// Adds a directive above the first line, which stays line 1.
    pub fn prepend(&mut self, directive: &str) {
        self.edits.push((0..0, format!("{directive}\n#line 1\n")));
    }

    pub fn note_habit(&mut self, at: usize, code: &str, text: &str) {
        let Token { line, is_skipped, .. } = self.tokens[at];
        if !is_skipped && self.habits.iter().all(|habit| habit.code != code) {
            let (code, text) = (code.into(), text.into());
            self.habits.push(Diagnostic {
                code,
                line: Some(line),
                text,
                tool_output: String::new(),
            });
        }
    }

    pub fn finish(mut self) -> Prepared {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.edits {
            if range.start >= done {
                text.extend([&self.source[done..range.start], new]);
                done = range.end;
            }
        }
        self.habits.sort_by_key(|habit| habit.line);
        Prepared { text: text + &self.source[done..], habits: self.habits }
    }
}
