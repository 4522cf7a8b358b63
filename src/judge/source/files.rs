//! The files that a program opens. `leitai_path`, in `include/`, decides as it runs what each means.

use super::language::Family;
use super::rewrite::Rewrite;
use crate::judge::run::{Diagnostic, INPUT_NAME};
use std::ops::Range;

/// One call that opens a file.
struct Opening {
    /// The tokens of the argument that names the file.
    path: Range<usize>,
    is_for_reading: bool,
}

/// Passes each opened path through `leitai_path`. Returns the names that are plainly opened to read.
pub fn rewrite(source: &mut Rewrite) -> Vec<Diagnostic> {
    let openings: Vec<_> = (0..source.tokens.len()).filter_map(|at| opening(source, at)).collect();
    let (mut read, mut computes_a_path) = (Vec::new(), false);
    for Opening { path, is_for_reading } in openings {
        let literal = source.string(path.start).filter(|_| path.len() == 1);
        computes_a_path |= literal.is_none();
        if source.language.descriptor().family == Family::C && literal != Some(INPUT_NAME) {
            source.wrap(path.clone(), "leitai_path(");
        }
        let Some(literal) = literal.filter(|text| !text.starts_with("/dev/")) else { continue };
        let name = literal.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_input = name.eq_ignore_ascii_case(INPUT_NAME);
        if name != literal.trim_start_matches("./") || (is_input && name != INPUT_NAME) {
            source.note_habit(path.start, "path", literal);
        }
        if is_for_reading && !source.tokens[path.start].is_skipped {
            let name = if is_input { INPUT_NAME } else { name };
            read.push(source.diagnostic(path.start, "reads-other-file", name));
        }
    }
    for at in (0..source.tokens.len()).filter(|_| computes_a_path) {
        match source.string(at) {
            Some(text) if regex!(r"^[C-Hc-h]:(\\\\|/|\\[^nt])").is_match(text) => {
                source.note_habit(at, "path", text)
            }
            Some(INPUT_NAME) => read.push(source.diagnostic(at, "reads-other-file", INPUT_NAME)),
            _ => {}
        }
    }
    read
}

/// Whether a program that has this word may open a file, by any means.
pub fn may_open(word: &str) -> bool {
    regex!("open|fstream|filebuf|Path|FileIO|fileinput|loadtxt|fromfile").is_match(word)
}

/// The call whose name is at `at`, if it opens a file.
fn opening(source: &Rewrite, at: usize) -> Option<Opening> {
    let name = source.text(at);
    let is_stream = |name: &str| matches!(name, "ifstream" | "ofstream" | "fstream");
    let (open, index) = match name {
        "fopen" | "freopen" | "open" => (at + 1, 0),
        "fopen_s" | "freopen_s" => (at + 1, 1),
        _ if is_stream(name) => (at + 1 + usize::from(source.tokens.get(at + 1)?.is_name()), 0),
        _ => return None,
    };
    matches!(source.text(open), "(" | "{").then_some(())?;
    let arguments = source.arguments(open);
    let (mut path, rest) = arguments.get(index..)?.split_first().map(|(p, r)| (p.clone(), r))?;
    let mode = rest.iter().flat_map(Range::clone).find_map(|at| source.string(at));
    let mode = mode.filter(|mode| mode.len() <= 3);
    if source.language.descriptor().family == Family::Python {
        path.start += usize::from(source.text(path.start).eq_ignore_ascii_case("r"));
        let is_for_reading = !mode.is_some_and(|mode| mode.contains(['w', 'a', 'x']));
        return Some(Opening { path, is_for_reading });
    }
    // The student may declare a function of that name, or one that returns a stream.
    let is_declaration = source.text(source.closing(open) + 1) == "{"
        || (source.tokens.get(path.start + 1)?.is_name() && source.tokens[path.start].is_name())
        || regex!("^(char|string|std|void)$").is_match(source.text(path.start))
            && source.tokens[path.end - 1].is_name();
    let stream = match name {
        "open" if source.is_member(at) => {
            let declared = (0..at).find(|&first| source.text(first) == source.before(at, 2))?;
            Some(source.before(declared, 1)).filter(|kind| is_stream(kind) || *kind == ",")?
        }
        "open" => {
            rest.first().map(|flags| source.text(flags.start)).filter(|f| f.starts_with("O_"))?
        }
        other => other,
    };
    let is_for_reading = matches!(stream, "ifstream" | "O_RDONLY")
        || mode.is_some_and(|mode| mode.starts_with('r'))
        || rest.iter().flat_map(Range::clone).any(|at| source.text(at) == "in");
    (!is_declaration).then_some(Opening { path, is_for_reading })
}
