//! Rewrites includes of Windows headers, and adds headers that Windows compilers include
//! implicitly.

use super::c::is_declared;
use super::language::Language;
use super::rewrite::Rewrite;
use super::tokens::Kind;

const WINDOWS_HEADERS: [&str; 5] = ["stdafx.h", "pch.h", "conio.h", "windows.h", "tchar.h"];

/// A header, the others that bring it with them under g++, and its commonest functions.
const OFTEN_FORGOTTEN: [(&str, &str, &str); 4] = [
    (
        "algorithm",
        "functional random regex valarray",
        "sort stable_sort reverse max_element min_element next_permutation unique",
    ),
    (
        "string.h",
        "cstring memory.h",
        "strlen strcmp strncmp strcpy strncpy strcat strstr strchr strtok memset memcpy",
    ),
    ("math.h", "cmath complex random valarray", "floor ceil round trunc fabs sqrt pow"),
    ("stdlib.h", "cstdlib", "exit abs atoi malloc calloc free qsort rand srand"),
];

pub fn rewrite(source: &mut Rewrite) {
    let mut included = Vec::new();
    for at in 0..source.tokens.len() {
        let token = source.tokens[at];
        let Some(name) = token.inside().filter(|_| token.kind == Kind::Header) else { continue };
        // Windows minds neither the case of a name nor which way its slashes lean.
        let plain = name.to_ascii_lowercase().replace("\\\\", "/").replace('\\', "/");
        let plain = plain.rsplit_once('/').filter(|_| plain.contains(':')).map_or(&*plain, |p| p.1);
        let is_windows = WINDOWS_HEADERS.contains(&plain);
        if is_windows {
            source.note_habit(at, "windows-header", name);
        }
        // A header of the student's own is called whatever the student called it.
        let is_own = token.text.starts_with('"') && !is_windows && plain.eq_ignore_ascii_case(name);
        if plain != name && !is_own {
            source.replace_inside(at, plain);
            if !is_windows {
                source.note_habit(at, "path", name);
            }
        }
        included.extend((!token.is_skipped).then(|| plain.to_string()));
    }
    let has = |header: &str| included.iter().any(|name| name == header);
    let is_cpp = source.language == Language::Cpp;
    for (header, others, functions) in OFTEN_FORGOTTEN {
        if has(header) || has("bits/stdc++.h") || (header == "algorithm" && !is_cpp) {
            continue;
        }
        if let Some(at) = functions.split(' ').find_map(|name| library_call(source, name)) {
            source.prepend(&format!("#include <{header}>"));
            // A C compiler only warns, and nearly every header of C++ brings stdlib.h.
            if is_cpp && header != "stdlib.h" && !others.split(' ').any(has) {
                source.note_habit(at, "forgotten-header", header);
            }
        }
    }
}

/// Where `name` is first called, unless the student defines that name.
fn library_call(source: &Rewrite, name: &str) -> Option<usize> {
    let mut uses = (0..source.tokens.len()).filter(|&at| source.text(at) == name);
    let is_redefined = |at| {
        let is_defined =
            source.text(at + 1) == "(" && source.text(source.closing(at + 1) + 1) == "{";
        is_defined || is_declared(source, at)
    };
    let first = uses.clone().find(|&at| source.text(at + 1) == "(" && !source.is_member(at));
    first.filter(|_| !uses.any(is_redefined))
}
