//! What is left of a program without its comments and layout.

use crate::base::random::hash;
use crate::judge::source::{Family, Kind, Language, Token, tokens};

#[rustfmt::skip]
const C_KEYWORDS: &[&str] = &[
    "break", "case", "class", "continue", "default", "delete", "do", "else", "enum", "false", "for",
    "goto", "if", "namespace", "new", "operator", "return", "sizeof", "struct", "switch", "template",
    "true", "typedef", "using", "while",
];
/// One may replace another, or a run of them, with no thought for what the program does.
#[rustfmt::skip]
const C_TYPES: &[&str] = &[
    "auto", "bool", "char", "const", "double", "float", "inline", "int", "long", "short", "signed",
    "static", "unsigned", "void",
];
#[rustfmt::skip]
const PYTHON_KEYWORDS: &[&str] = &[
    "False", "None", "True", "and", "as", "break", "class", "continue", "def", "del", "elif", "else",
    "except", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal", "not", "or",
    "pass", "raise", "return", "try", "while", "with", "yield",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    /// A name that its author may have chosen, by its hash.
    Name(u64),
    /// A keyword, a number or a mark, by its hash.
    Fixed(u64),
    Type,
    Quoted,
}

/// Each symbol with its line.
pub fn symbols(language: Language, source: &str) -> Vec<(Symbol, u32)> {
    let family = language.descriptor().family;
    let read = |token: &Token| Some((symbol(family, token)?, token.line));
    let mut symbols: Vec<_> = tokens(language, source).iter().filter_map(read).collect();
    symbols.dedup_by(|next, last| next.0 == Symbol::Type && last.0 == Symbol::Type);
    symbols
}

fn symbol(family: Family, token: &Token) -> Option<Symbol> {
    let (keywords, types, layout): (_, &[&str], &[&str]) = match family {
        Family::C => (C_KEYWORDS, C_TYPES, &["{", "}", ";", "\\"]),
        Family::Python => (PYTHON_KEYWORDS, &[], &[";", "\\"]),
    };
    let text = token.text;
    let is_docstring = text.starts_with("\"\"\"") || text.starts_with("'''");
    let is_space = text.trim().is_empty() || text == "\u{feff}";
    if token.is_skipped
        || token.is_in_directive
        || is_docstring
        || is_space
        || layout.contains(&text)
    {
        None
    } else if token.kind == Kind::Quoted {
        Some(Symbol::Quoted)
    } else if types.contains(&text) {
        Some(Symbol::Type)
    } else if token.is_name() && !keywords.contains(&text) {
        Some(Symbol::Name(hash(text.as_bytes())))
    } else {
        Some(Symbol::Fixed(hash(text.as_bytes())))
    }
}
