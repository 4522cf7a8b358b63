//! Finds code that builds but is seldom what the student meant. It is shown only beside a failure.

use super::c::string_into_char;
use super::language::{Family, Language};
use super::prepare::plain;
use super::rewrite::Rewrite;
use crate::judge::run::Diagnostic;

/// Each code, with the phrases by which GCC and Clang warn of it, separated by `|`. The likeliest
/// cause comes first.
const WARNINGS: [(&str, &str); 5] = [
    ("unset", "uninitialized]"),
    ("assigns", "assignment as a condition|assignment used as truth value"),
    ("only-compares", "equality comparison result unused"),
    ("wrong-format", "has type 'int *'|has type 'double'|has type 'float'"),
    ("no-return", "does not return a value"),
];

/// The suspicious lines of `source`, as the student wrote it, the likeliest first. `tool_output` is all
/// that its compiler printed, in English.
pub fn suspects(language: Language, source: &str, tool_output: &str) -> Vec<Diagnostic> {
    let source = plain(source);
    let source = Rewrite::new(language, &source);
    let is_live = source.tokens.iter().any(|token| token.text.contains("lib1859"));
    let in_text = (0..source.tokens.len()).filter(|&at| !source.tokens[at].is_skipped);
    let in_text = in_text.filter_map(|at| {
        let (code, text) = suspect_at(&source, at, is_live)?;
        Some(source.diagnostic(at, code, text))
    });
    let tool_output = tool_output.replace(['‘', '’'], "'");
    let warned = WARNINGS.iter().filter_map(|&(code, phrases)| {
        let fits = |line: &&str| phrases.split('|').any(|words| line.contains(words));
        tool_output.lines().filter(fits).find_map(|text| {
            let line = Some(language.line_named(text)?);
            let text = text.split_once("warning: ")?.1.split('\'').nth(1).unwrap_or_default();
            Some(Diagnostic {
                code: code.into(),
                line,
                text: text.into(),
                tool_output: String::new(),
            })
        })
    });
    in_text.chain(warned).collect()
}

/// The code and subject of a suspicious construct that begins at the token `at`.
fn suspect_at<'a>(
    source: &Rewrite<'a>,
    at: usize,
    is_live: bool,
) -> Option<(&'static str, &'a str)> {
    let (word, family) = (source.text(at), source.language.descriptor().family);
    let is_call = source.text(at + 1) == "(";
    if source.string(at).is_some_and(|text| text.ends_with("/n") || text.contains("%d/n")) {
        return Some(("slash-n", ""));
    }
    match word {
        "cin" if is_live && source.text(at + 1) == ">" => Some(("reads-keyboard", word)),
        "scanf" | "input" if is_live && is_call => Some(("reads-keyboard", word)),
        "if" | "for" if is_call && family == Family::C => {
            let end = source.closing(at + 1);
            let is_cut_off = word == "if" || source.text(end + 2) == "{";
            (source.text(end + 1) == ";" && is_cut_off).then_some(("empty-body", word))
        }
        _ => string_into_char(source, at).map(|name| ("string-into-char", name)),
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn suspects_are_found_in_the_text_and_in_warnings() {
        for (language, source, tool_output, expected) in [
            (C, "for (;;);\n{ if (a) b(); }", "", "empty-body@1 for"),
            (C, "for (; a[i]; i++);\nb();", "", ""),
            (C, "char c, s[9];\nscanf(\"%d%s\", &n, &c);", "", "string-into-char@2 c"),
            (C, "char s[9]; scanf(\"%s\", &s); char c; scanf(\"%c\", &c);", "", ""),
            (Cpp, "#include \"lib1859.h\"\ncin >> n;", "", "reads-keyboard@2 cin"),
            (Python, "n = input()\nprint('a/n')", "", "slash-n@2"),
            (
                C,
                "",
                "main.c:7:2: warning: ‘d’ is used uninitialized [-Wuninitialized]",
                "unset@7 d",
            ),
            (C, "", "stdio.h:7:2: warning: ‘d’ is used uninitialized [-Wuninitialized]", ""),
        ] {
            let show = |suspect: &Diagnostic| {
                format!("{}@{} {}", suspect.code, suspect.line.unwrap(), suspect.text)
            };
            let found: String = suspects(language, source, tool_output).iter().map(show).collect();
            assert_eq!(found.trim(), expected, "{source}{tool_output}");
        }
    }
}
