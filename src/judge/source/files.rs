//! The files that a program names.

use super::language::Family;
use super::rewrite::Rewrite;
use crate::judge::run::INPUT_NAME;

pub fn rewrite(source: &mut Rewrite) {
    let (mut names_input, mut other) = (false, None);
    for at in 0..source.tokens.len() {
        let Some(path) = source.string(at).filter(|path| !path.contains('\n')) else { continue };
        let name = local_name(path, source.before(at, 1).eq_ignore_ascii_case("r"));
        if let Some(name) = &name {
            source.replace_inside(at, name);
            source.note_habit(at, "path", path);
        }
        let name = name.unwrap_or_else(|| path.into());
        if source.tokens[at].is_skipped {
            continue;
        } else if name.rsplit('/').next() == Some(INPUT_NAME) {
            names_input = true;
        } else if other.is_none() && is_opened_to_read(source, at) {
            other = Some((at, name));
        }
    }
    if let Some((at, name)) = other.filter(|_| !names_input) {
        source.note_habit(at, "reads-other-file", &name);
    }
}

/// What to open in place of a path on the student's own machine. `None` for any other string.
fn local_name(path: &str, is_raw: bool) -> Option<String> {
    let slashed = path.replace(if is_raw { "\\" } else { "\\\\" }, "/");
    let name = slashed.rsplit(['/', '\\']).next()?;
    let folder = &slashed[..slashed.len() - name.len()];
    let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase());
    let is_file = matches!(ending.as_deref(), Some("txt" | "in" | "out" | "ans" | "dat" | "log"));
    let drive = match folder.as_bytes() {
        [letter, b':', b'/' | b'\\', ..] => Some(letter.to_ascii_uppercase()),
        _ => None,
    };
    if !is_file {
        // The string may be a folder, to which a name will be joined. `"X:\t%d"` is not one.
        let is_folder = matches!(drive, Some(b'C'..=b'H')) && !slashed.contains(['\\', '%']);
        return is_folder.then(|| if name.is_empty() { "./" } else { "." }.into());
    }
    let is_elsewhere = drive.is_some() || !(folder.contains([' ', '\\']) || folder.is_empty());
    let name = if name.eq_ignore_ascii_case(INPUT_NAME) { INPUT_NAME } else { name };
    let local = match folder {
        "/" | "./" => format!("{folder}{name}"),
        _ if is_elsewhere || folder.is_empty() => name.into(),
        _ => return None,
    };
    (local != path).then_some(local)
}

/// Whether the string at `at` is the whole name in a call that opens a file to read.
fn is_opened_to_read(source: &Rewrite, at: usize) -> bool {
    let is_argument = |&back: &usize| source.before(at, back) == "(";
    let Some(open) = (1..=4).find(is_argument).map(|back| at - back) else { return false };
    let rest = at + 1..source.closing(open);
    let mode = rest.clone().find_map(|at| source.string(at).filter(|mode| mode.len() <= 3));
    let is_in =
        |stream: &str| stream == "ifstream" || rest.clone().any(|at| source.text(at) == "in");
    if !matches!(source.text(at + 1), "," | ")") || source.before(at, 1) == "+" {
        return false;
    }
    match source.before(open, 1) {
        "fopen" | "freopen" | "fopen_s" | "freopen_s" => mode.is_some_and(|m| m.starts_with('r')),
        "open" => match source.language.descriptor().family {
            Family::Python => !mode.is_some_and(|m| m.contains(['w', 'a', 'x'])),
            Family::C => {
                let declared = (0..open).find(|&at| source.text(at) == source.before(open, 3));
                declared.is_some_and(|at| is_in(source.before(at, 1)))
            }
        },
        _ => source.before(open, 2).ends_with("fstream") && is_in(source.before(open, 2)),
    }
}
