//! The pieces of a path, and the paths that are nobody's work.

use crate::judge::source::Language;

#[rustfmt::skip]
const CLUTTER_FOLDERS: &[&str] = &[
    "__macosx", "__pycache__", "cmakefiles", "site-packages", "node_modules", "venv", "ipch",
    ".git", ".vs", ".vscode", ".idea", ".venv", ".cmake",
];
#[rustfmt::skip]
const CLUTTER_FILES: &[&str] = &[
    "thumbs.db", "desktop.ini", "cmakelists.txt", "cmakecache.txt", "makefile.win", "stdafx.cpp",
    "stdafx.h", "pch.cpp", "pch.h", "targetver.h",
];
#[rustfmt::skip]
const CLUTTER_ENDINGS: &[&str] = &[
    "o", "obj", "pdb", "ilk", "idb", "pch", "ncb", "sdf", "suo", "opt", "plg", "dsp", "dsw", "sln",
    "slnx", "vcxproj", "vcproj", "filters", "user", "tlog", "lastbuildstate", "recipe", "dev",
    "layout", "cbp", "depend", "iml", "pyc", "cmake", "ninja", "dll",
];

/// What systems and programmers' tools leave in a folder. `path` is within what was handed in.
pub fn is_clutter(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    let mut names = path.rsplit(['/', '\\']);
    let name = names.next().unwrap_or("");
    name.is_empty()
        || (name.starts_with('.') && name != ".timelimit")
        || ["~$", "tempcoderunnerfile."].iter().any(|start| name.starts_with(start))
        || name.ends_with(".filelistabsolute.txt")
        || CLUTTER_FILES.contains(&name)
        || has_ending(name, CLUTTER_ENDINGS)
        || names.any(|folder| CLUTTER_FOLDERS.contains(&folder) || folder.ends_with(".dsym"))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The ending keeps its dot, and is empty if the file has none.
pub fn split_ending(path: &str) -> (&str, &str) {
    let name = file_name(path);
    path.split_at(path.len() - name.rfind('.').map_or(0, |dot| name.len() - dot))
}

/// In lower case, without its dot.
pub fn ending_of(path: &str) -> String {
    split_ending(path).1.trim_start_matches('.').to_ascii_lowercase()
}

pub fn has_ending(path: &str, endings: &[&str]) -> bool {
    endings.contains(&&*ending_of(path))
}

/// The file's name without its ending, or the two of `main.cpp.txt` and `out.txt.txt`.
pub fn stem_of(path: &str) -> &str {
    let stem = split_ending(file_name(path)).0;
    let is_doubled = Language::of_file(stem).is_some() || ending_of(stem) == "txt";
    if is_doubled { split_ending(stem).0 } else { stem }
}

/// `a (2)` is the second `a` that a browser saved.
pub fn without_copy_mark(name: &str) -> &str {
    let marked = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let copy = marked.filter(|(original, copy)| !original.is_empty() && copy.parse::<u8>().is_ok());
    copy.map_or(name, |(original, _)| original.trim_end())
}
