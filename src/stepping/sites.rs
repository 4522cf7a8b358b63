//! The instructions before which a program reports that it has reached a line.

use super::dwarf::Position;
use serde::Serialize;
use tsify::Tsify;
use wasmparser::Operator;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub line: u32,
    /// From 0, in the UTF-16 units by which the page indexes the line.
    pub column: usize,
    pub scope: usize,
    /// Whether the site is a closing brace, where the last line is over and variables may be
    /// destroyed.
    pub is_closing: bool,
    /// Whether it is a branch or a destructor's call, with which no statement begins. Clang may put
    /// either on the last statement of a loop, whether or not that has run.
    pub only_continues: bool,
}

/// A plain jump stands for a line only at one of these. Clang also puts jumps on lines that did not run.
const JUMPS: [&str; 6] = ["break", "continue", "goto", "return", "for", "while"];

/// The program's text, by line.
pub struct Lines<'a>(Vec<&'a str>);

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        // The includes that we added for the student stand before this directive.
        Lines(
            text.rsplit_once("\n#line 1\n")
                .map_or(text, |(_, original)| original)
                .lines()
                .collect(),
        )
    }

    /// The line's text before the position, and from it on.
    fn split_at(&self, at: Position) -> (&'a str, &'a str) {
        let line = self.0.get(at.line as usize - 1);
        line.and_then(|line| line.split_at_checked(at.column as usize - 1)).unwrap_or(("", ""))
    }

    pub fn is_closing(&self, at: Position) -> bool {
        self.split_at(at).1.starts_with('}')
    }

    /// Returns `None` if the instruction does no work that a student would attribute to its line.
    pub fn site(
        &self,
        operator: &Operator,
        touches_memory: bool,
        at: Position,
        scope: usize,
    ) -> Option<Site> {
        use Operator::*;
        let (before, written) = self.split_at(at);
        let word = written.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or("");
        let works = match operator {
            _ if word == "leitai_unset" => false,
            Br { .. } => JUMPS.contains(&word) || self.is_closing(at),
            BrIf { .. }
            | BrTable { .. }
            | Call { .. }
            | CallIndirect { .. }
            | Return
            | Unreachable => true,
            _ => touches_memory,
        };
        works.then(|| {
            let column = before.encode_utf16().count();
            Site {
                line: at.line,
                column,
                scope,
                is_closing: self.is_closing(at),
                only_continues: matches!(operator, BrIf { .. } | BrTable { .. }),
            }
        })
    }
}
