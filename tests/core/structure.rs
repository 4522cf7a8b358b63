//! The shape of `src/`: no file imports itself by way of others, and shared code names no game.

use leitai::game::GAMES;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// The shared modules whose job is to name games.
const MAY_NAME_GAMES: &[&str] = &["game::list", "deprecated"];

/// Each file's code, less its comments and unit tests, by module path. The command's is under `cli`.
type Sources = BTreeMap<String, String>;

fn sources() -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Sources::new();
    for path in WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let Some(stem) = file.strip_suffix(".rs") else { continue };
        let parts: Vec<_> =
            stem.split('/').filter(|p| !["lib", "main", "mod"].contains(p)).collect();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
        let code: Vec<_> = lines.map(|line| line.split("//").next().unwrap()).collect();
        sources.insert(parts.join("::"), code.join("\n"));
    }
    sources
}

fn join(module: &str, name: &str) -> String {
    if module.is_empty() { name.into() } else { format!("{module}::{name}") }
}

/// Every path that `code` spells, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let (mut paths, mut prefixes) = (Vec::new(), vec![String::new()]);
    for piece in code.split_inclusive(|c| !is_in_path(c)) {
        let word = piece.trim_end_matches(|c| !is_in_path(c));
        let path = prefixes.last().unwrap().clone() + word;
        if piece.ends_with("::{") {
            prefixes.push(path);
        } else if path.contains("::") && !word.is_empty() {
            paths.push(path.trim_end_matches("::self").into());
        }
        if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    paths
}

/// The `use` statements of `code`, and whether each is a re-export.
fn uses(code: &str) -> impl Iterator<Item = (&str, bool)> {
    code.match_indices("use ").filter_map(|(at, _)| {
        let before = code[..at].rsplit('\n').next()?.trim();
        let statement = code[at..].split(';').next()?;
        let is_reexport = ["pub", "pub(crate)", "pub(super)"].contains(&before);
        (before.is_empty() || is_reexport).then_some((statement, is_reexport))
    })
}

/// The module that defines what `path` names in `module`, through any imports and re-exports.
fn definer(sources: &Sources, module: &str, path: &str) -> String {
    let (name, rest) = path.split_once("::").unwrap_or((path, ""));
    let is_import = |import: &String| import.ends_with(&format!("::{name}"));
    let code = sources.get(module).map_or("", String::as_str);
    let next = match name {
        "" => return module.into(),
        "crate" if module.split("::").next() == Some("cli") => "cli".into(),
        "crate" => String::new(),
        "super" => module.rsplit_once("::").map_or("", |(parent, _)| parent).into(),
        _ if sources.contains_key(&join(module, name)) && !rest.is_empty() => join(module, name),
        _ => match uses(code).flat_map(|(statement, _)| paths(statement)).find(is_import) {
            Some(import) if !import.starts_with(name) => definer(sources, module, &import),
            _ if sources.contains_key(&join(module, name)) => join(module, name),
            _ => return module.into(),
        },
    };
    definer(sources, &next, rest)
}

/// The modules whose items `module` uses. A re-export is no use.
fn imports(sources: &Sources, module: &str) -> BTreeSet<String> {
    let mut code = sources[module].clone();
    for (statement, _) in uses(&sources[module]).filter(|&(_, is_reexport)| is_reexport) {
        code = code.replace(statement, "");
    }
    let definers = paths(&code).into_iter().map(|path| definer(sources, module, &path));
    definers.filter(|other| other != module && sources.contains_key(other)).collect()
}

/// The modules that are on a circle or between two, with their imports. Empty if there is none.
fn circles(sources: &Sources) -> BTreeMap<String, BTreeSet<String>> {
    let mut graph: BTreeMap<_, _> =
        sources.keys().map(|module| (module.clone(), imports(sources, module))).collect();
    loop {
        let before = graph.clone();
        graph.retain(|module, imports| {
            imports.retain(|other| before.contains_key(other));
            !imports.is_empty() && before.values().any(|imports| imports.contains(module))
        });
        if graph == before {
            return graph;
        }
    }
}

/// Each module with a game that it names, unless the module is that game's own.
fn named_games(sources: &Sources) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    for (module, code) in sources.iter().filter(|(module, _)| !MAY_NAME_GAMES.contains(&&***module))
    {
        // A module must be declared, and a deprecated alias re-exported.
        let is_exempt = |line: &&str| line.contains("mod ") || line.contains("crate::deprecated::");
        let words: Vec<String> =
            code.lines().filter(|line| !is_exempt(line)).flat_map(words).collect();
        for game in GAMES.iter().map(|game| game.name()) {
            let is_named = words.iter().any(|word| word == game || format!("{word}s") == game);
            if is_named && !module.split("::").any(|part| part == game) {
                found.push((module.as_str(), game));
            }
        }
    }
    found
}

/// The lower-case words of `snake_case`, `kebab-case` and `CamelCase` alike.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in line.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn sources_with(module: &str, line: &str) -> Sources {
    let mut sources = sources();
    *sources.get_mut(module).unwrap() += &format!("\n{line}");
    sources
}

#[test]
fn no_imports_form_a_circle() {
    assert_eq!(circles(&sources()), BTreeMap::new());
}

#[test]
fn a_circle_is_found_however_it_is_spelt() {
    for (module, line) in [
        ("homework::checker", "use super::assignment::Assignment;"),
        ("homework::checker", "use super::{Status, Verdict};"),
        ("refusal", "use crate::{csv, text::{Line, Word}};"),
        ("refusal", "use crate::text::{self};\nconst LIMIT: usize = text::MIB;"),
        ("random", "fn first() { crate::game::GAMES[0] }"),
    ] {
        assert!(circles(&sources_with(module, line)).contains_key(module), "{line}");
    }
}

#[test]
fn shared_code_names_no_game() {
    assert_eq!(named_games(&sources()), []);
}

#[test]
fn a_games_name_is_found_however_it_is_spelt() {
    for line in ["use crate::iq;", "struct IqLog;", "const IQ_LIMIT: u8 = 1;", "t!(\"iq-calm\")"] {
        assert_eq!(named_games(&sources_with("csv", line)), [("csv", "iq")], "{line}");
    }
    assert_eq!(named_games(&sources_with("csv", "fn zombie_boards() {}")), [("csv", "zombies")]);
}

/// Elsewhere a type may only be marked for the page, by a derive that exists in the wasm alone.
#[test]
fn only_the_wasm_folder_calls_javascript() {
    let crates = ["wasm_bindgen", "js_sys", "web_sys", "JsValue"];
    let sources = sources();
    let users = sources.iter().filter(|(_, code)| crates.iter().any(|name| code.contains(name)));
    let folders: BTreeSet<_> = users.filter_map(|(module, _)| module.split("::").next()).collect();
    assert_eq!(folders, BTreeSet::from(["wasm"]));
}
