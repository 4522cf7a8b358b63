//! Cuts a source into tokens, so that nothing in a comment or a string is taken for code.

use super::language::{Language, Syntax};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string or a character, with its quotes.
    Quoted,
    /// What follows `#include`, with its brackets or quotes.
    Header,
    /// Any other character.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub line: u32,
    /// Whether a real judge's preprocessor leaves the token out.
    pub is_skipped: bool,
    /// Whether it is part of a directive, such as `#define`.
    pub is_in_directive: bool,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.kind == Kind::Word && !self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    /// What is between the quotes or brackets, if they are closed and not tripled.
    pub fn inside(&self) -> Option<&'a str> {
        let is_wrapped = matches!(self.kind, Kind::Quoted | Kind::Header);
        let inside = self.text.strip_prefix(['"', '\'', '<'])?.strip_suffix(['"', '\'', '>'])?;
        Some(inside).filter(|inside| is_wrapped && !inside.starts_with(['"', '\'']))
    }
}

pub fn tokens(language: Language, source: &str) -> Vec<Token<'_>> {
    let syntax = &language.descriptor().syntax;
    let (mut tokens, mut start, mut line) = (Vec::<Token>::new(), 0, 1);
    let mut is_in_directive = false;
    while start < source.len() {
        let before = |back: usize| tokens.len().checked_sub(back).map_or("", |at| tokens[at].text);
        let (kind, length) = next(syntax, &source[start..], [before(2), before(1)]);
        let text = &source[start..start + length];
        is_in_directive |= syntax.has_preprocessor && text == "#";
        is_in_directive &= text != "\n" || source[..start].ends_with('\\');
        let token = |kind| Token { kind, text, start, line, is_skipped: false, is_in_directive };
        tokens.extend(kind.map(token));
        line += text.matches('\n').count() as u32;
        start += length;
    }
    if syntax.has_preprocessor {
        mark_skipped(&mut tokens);
    }
    tokens
}

/// The kind and length of what `rest` begins with. Space and comments have no kind.
fn next(syntax: &Syntax, rest: &str, before: [&str; 2]) -> (Option<Kind>, usize) {
    let first = rest.chars().next().unwrap_or_default();
    let line_end = || rest.find('\n').unwrap_or(rest.len());
    let through =
        |from, end: &str| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
    // Full-width letters and digits are no part of a name that anyone meant.
    let is_in_word = |c: char| c == '_' || (c.is_alphanumeric() && c < '\u{ff00}');
    if first.is_ascii_whitespace() {
        (None, 1)
    } else if rest.starts_with(syntax.line_comment) {
        (None, line_end())
    } else if syntax.has_block_comments && rest.starts_with("/*") {
        (None, through(2, "*/"))
    } else if before == ["#", "include"] && matches!(first, '<' | '"') {
        (Some(Kind::Header), through(1, if first == '<' { ">" } else { "\"" }).min(line_end()))
    } else if syntax.has_raw_strings && rest.starts_with("R\"") {
        let fence = rest[2..].split('(').next().unwrap_or_default();
        (Some(Kind::Quoted), through(2, &format!("){fence}\"")))
    } else if matches!(first, '"' | '\'') {
        let is_tripled =
            syntax.has_triple_quotes && (rest.starts_with("\"\"\"") || rest.starts_with("'''"));
        (Some(Kind::Quoted), quoted_length(rest, &rest[..if is_tripled { 3 } else { 1 }]))
    } else if is_in_word(first) {
        let has_separators = syntax.has_digit_separators && first.is_ascii_digit();
        let end = rest.find(|c| !(is_in_word(c) || (has_separators && c == '\'')));
        (Some(Kind::Word), end.unwrap_or(rest.len()))
    } else {
        (Some(Kind::Mark), first.len_utf8())
    }
}

fn quoted_length(rest: &str, quote: &str) -> usize {
    let mut chars = rest.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if quote.len() == 1 => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

/// Follows conditions on one macro. Under any other condition, both branches count.
fn mark_skipped(tokens: &mut [Token]) {
    let mut defined = vec!["ONLINE_JUDGE", "__GNUC__", "__linux__", "__cplusplus"];
    let mut conditions: Vec<Option<bool>> = Vec::new();
    for line in tokens.chunk_by_mut(|a, b| a.line == b.line) {
        let is_skipped = conditions.contains(&Some(false));
        line.iter_mut().for_each(|token| token.is_skipped = is_skipped);
        let words: Vec<&str> =
            line.iter().map(|token| token.text).filter(|text| !["(", ")"].contains(text)).collect();
        match words[..] {
            ["#", "define", name, ..] if !is_skipped => defined.push(name),
            ["#", "ifdef", name] | ["#", "if", "defined", name] => {
                conditions.push(Some(defined.contains(&name)));
            }
            ["#", "ifndef", name] | ["#", "if", "!", "defined", name] => {
                conditions.push(Some(!defined.contains(&name)));
            }
            ["#", "if", "0"] => conditions.push(Some(false)),
            ["#", "if" | "ifdef" | "ifndef", ..] => conditions.push(None),
            ["#", "else" | "elif", ..] => {
                let last = conditions.pop();
                conditions.extend(last.map(|holds| holds.map(|holds| !holds)));
            }
            ["#", "endif", ..] => drop(conditions.pop()),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(language: Language, source: &str) -> Vec<&str> {
        let tokens = tokens(language, source);
        tokens.iter().filter(|token| !token.is_skipped).map(|token| token.text).collect()
    }

    #[test]
    fn comments_and_strings_hide_what_is_in_them() {
        let source = "a /* \" */ \"b\\\" // c\" '\"' R\"x(\")x\" 1'000 // d";
        let expected = ["a", "\"b\\\" // c\"", "'\"'", "R\"x(\")x\"", "1'000"];
        assert_eq!(counted(Language::Cpp, source), expected);
        let expected = ["a", "/", "/", "'''#\n'b'''"];
        assert_eq!(counted(Language::Python, "a // '''#\n'b''' # c"), expected);
    }

    #[test]
    fn a_branch_for_the_students_own_machine_is_skipped() {
        let source = "#ifndef ONLINE_JUDGE\nhome\n#if A > 1\nx\n#endif\n#else\njudge\n#endif\nboth";
        let counted = counted(Language::C, source);
        let found = ["home", "x", "judge", "both"].map(|word| counted.contains(&word));
        assert_eq!(found, [false, false, true, true]);
    }
}
