//! What a program prints only to ask for its input.

use super::language::Family;
use super::rewrite::Rewrite;

const READERS: [&str; 8] =
    ["scanf", "scanf_s", "cin", "gets", "gets_s", "fgets", "getline", "input"];

/// A regular expression for each prompt: a string that is given to `input`, or that reads like a
/// question and is printed just before something is read.
pub fn prompts(source: &Rewrite) -> Vec<String> {
    let prompt = |at: usize| {
        let text = source.string(at).filter(|text| !text.trim().is_empty())?;
        let prefix = usize::from(source.before(at, 1) == "f");
        let is_given =
            [source.before(at, 2 + prefix), source.before(at, 1 + prefix)] == ["input", "("];
        let asks =
            regex!(r"(?i)[:：?？=>]( |\\n)*$|[输輸]入|^(please|enter|input)\b").is_match(text);
        (is_given || (asks && precedes_reading(source, at))).then(|| pattern_of(text))
    };
    (0..source.tokens.len()).filter_map(prompt).collect()
}

/// Whether the statement after the one that holds `at` reads, or is a loop that begins by reading.
fn precedes_reading(source: &Rewrite, at: usize) -> bool {
    let is_end = |at: usize| match source.language.descriptor().family {
        Family::C => source.text(at) == ";",
        Family::Python => {
            source.tokens.get(at + 1).is_none_or(|next| next.line > source.tokens[at].line)
        }
    };
    let end_after = |start: usize| (start..source.tokens.len()).find(|&at| is_end(at));
    let Some(start) = end_after(at) else { return false };
    let is_loop = matches!(source.text(start + 1), "for" | "while");
    let end = (0..if is_loop { 3 } else { 1 }).try_fold(start, |end, _| end_after(end + 1));
    let reads = |range: std::ops::Range<usize>| {
        range.map(|at| source.text(at)).any(|name| READERS.contains(&name))
    };
    let first = (0..at).rev().find(|&at| is_end(at)).map_or(0, |end| end + 1);
    reads(start..end.unwrap_or(source.tokens.len())) && !reads(first..at)
}

/// A prompt may number what it asks for, as in `"Item %d: "`.
fn pattern_of(text: &str) -> String {
    let pieces = regex!(r"%l*d|\{[^{}]*\}").split(text);
    let plain = |piece: &str| regex_lite::escape(&piece.replace("\\n", "\n").replace("\\t", "\t"));
    pieces.map(plain).collect::<Vec<_>>().join(r"\d+") + "\n?"
}
