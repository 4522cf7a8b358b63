//! The page gives a C++ program every standard header, for speed. This finds one that GCC would miss.

use super::c::is_declared;
use super::language::Language;
use super::rewrite::Rewrite;
use super::tokens::Kind;
use crate::judge::run::Diagnostic;

/// Names; the token that follows a use of one; and the headers that declare them under GCC 12, their own first.
const NEEDS: [(&str, &str, &str); 15] = [
    ("vector", "<", "vector functional memory_resource queue random regex"),
    ("map multimap", "<", "map regex"),
    ("set multiset", "<", "set"),
    ("queue priority_queue", "<", "queue"),
    ("stack", "<", "stack regex"),
    ("deque", "<", "deque queue regex stack"),
    ("list", "<", "list"),
    ("unordered_map", "<", "unordered_map functional"),
    ("unordered_set", "<", "unordered_set"),
    ("bitset", "<", "bitset regex"),
    ("setw setfill setprecision", "(", "iomanip filesystem"),
    ("cout", "<", "iostream"),
    ("cin", ">", "iostream"),
    ("accumulate iota", "(", "numeric random"),
    ("assert", "(", "cassert assert.h"),
];

/// The first name in the student's `text` whose header is not included.
pub fn missing_header(language: Language, text: &str) -> Option<Diagnostic> {
    let source = Rewrite::new(language, text);
    let headers = source.tokens.iter().filter(|token| token.kind == Kind::Header);
    let headers: Vec<_> =
        headers.filter_map(|token| Some(token.inside()?.to_lowercase())).collect();
    // A header in a folder, or one of Visual Studio's, may bring any other.
    let is_unknown =
        |name: &String| name.contains(['/', '\\']) || ["stdafx.h", "pch.h"].contains(&&**name);
    if language != Language::Cpp || headers.iter().any(is_unknown) {
        return None;
    }
    let is_students = |name: &str| {
        let mut mentions = (0..source.tokens.len()).filter(|&at| source.text(at) == name);
        mentions.any(|at| {
            is_declared(&source, at)
                || !matches!(source.text(at + 1), "<" | "(" | ">" | "." | ")")
                || matches!(source.before(at, 1), "struct" | "class" | ">")
        })
    };
    let mut used = source
        .tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| !token.is_skipped && !token.is_in_directive);
    used.find_map(|(at, token)| {
        let (_, _, declaring) = NEEDS.iter().find(|(names, next, _)| {
            source.text(at + 1) == *next && names.split(' ').any(|name| name == token.text)
        })?;
        let is_included =
            declaring.split(' ').any(|header| headers.iter().any(|name| name == header));
        let is_missing = !is_included && !source.is_member(at) && !is_students(token.text);
        is_missing.then(|| {
            source.diagnostic(
                at,
                "forgotten-header",
                declaring.split(' ').next().unwrap_or_default(),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_is_missed_unless_another_brings_it_or_the_name_is_the_students() {
        for (text, expected) in [
            ("#include <iostream>\nvector<int> v;", Some("vector")),
            ("#include <queue>\nvector<int> v;", None),
            ("#include <bits/stdc++.h>\nset<int> s;", None),
            ("int a, set; bool b = set < 3;", None),
            ("template <class T> struct stack {}; stack<int> s;", None),
        ] {
            assert_eq!(
                missing_header(Language::Cpp, text).map(|error| error.text).as_deref(),
                expected,
                "{text}"
            );
        }
    }
}
