//! A source's tokens, with the edits and diagnostics made on them.

use super::language::Language;
use super::tokens::{Kind, Token, tokens};
use crate::judge::run::Diagnostic;
use std::ops::Range;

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

    /// The source from the first of the tokens to the last.
    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end()]
    }

    /// What the string at `at` holds.
    pub fn string(&self, at: usize) -> Option<&'a str> {
        self.tokens.get(at).filter(|token| token.kind == Kind::Quoted)?.inside()
    }

    /// Where the bracket that opens at `at` closes, or else the end.
    pub fn closing(&self, at: usize) -> usize {
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += i32::from(matches!(self.text(at), "(" | "{" | "["));
            depth -= i32::from(matches!(self.text(at), ")" | "}" | "]"));
            depth <= 0
        };
        (at..self.tokens.len()).find(closes).unwrap_or(self.tokens.len())
    }

    /// Whether the tokens from `at` on are these.
    pub fn reads(&self, at: usize, texts: &[&str]) -> bool {
        (at..).zip(texts).all(|(at, &text)| self.text(at) == text)
    }

    /// Whether the name at `at` follows `.` or `->`.
    pub fn is_member(&self, at: usize) -> bool {
        self.before(at, 1) == "." || [self.before(at, 2), self.before(at, 1)] == ["-", ">"]
    }

    /// Where the name at `at` begins, with any `std::` and the like before it.
    pub fn qualified_start(&self, mut at: usize) -> usize {
        while at >= 2 && self.reads(at - 2, &[":", ":"]) {
            let is_scope = !matches!(self.before(at, 3), "return" | "else")
                && at.checked_sub(3).is_some_and(|scope| self.tokens[scope].is_name());
            at -= 2 + usize::from(is_scope);
        }
        at
    }

    /// The tokens of each argument in the brackets that open at `open`.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let (end, mut arguments) = (self.closing(open), Vec::new());
        let (mut start, mut at) = (open + 1, open + 1);
        while at <= end && end < self.tokens.len() {
            if at == end || self.text(at) == "," {
                arguments.extend((start < at).then_some(start..at));
                start = at + 1;
            }
            at = 1 + if matches!(self.text(at), "(" | "{" | "[") { self.closing(at) } else { at };
        }
        arguments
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

    pub fn insert_after(&mut self, at: usize, text: &str) {
        let end = self.tokens[at].end();
        self.edits.push((end..end, text.into()));
    }

    /// Makes the tokens the last argument of `call`, which ends with its bracket or a comma.
    pub fn wrap(&mut self, tokens: Range<usize>, call: &str) {
        let start = self.tokens[tokens.start].start;
        self.edits.push((start..start, call.into()));
        self.insert_after(tokens.end - 1, ")");
    }

    /// Adds a directive above the first line, which stays line 1.
    pub fn prepend(&mut self, directive: &str) {
        self.edits.push((0..0, format!("{directive}\n#line 1\n")));
    }

    pub fn note_habit(&mut self, at: usize, code: &str, text: &str) {
        if !self.tokens[at].is_skipped && self.habits.iter().all(|habit| habit.code != code) {
            self.habits.push(self.diagnostic(at, code, text));
        }
    }

    pub fn diagnostic(&self, at: usize, code: &str, text: &str) -> Diagnostic {
        Diagnostic { line: Some(self.tokens[at].line), ..Diagnostic::new(code, text) }
    }

    /// The new text, and the habits in the order of their lines.
    pub fn finish(mut self) -> (String, Vec<Diagnostic>) {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.edits {
            if range.start >= done {
                text.extend([&self.source[done..range.start], new]);
                done = range.end;
            }
        }
        self.habits.sort_by_key(|habit| habit.line);
        (text + &self.source[done..], self.habits)
    }
}
