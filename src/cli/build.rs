//! Gathers the command's sentences from `locales/` and the starters from `www/games/`, so that a game's
//! folders there need no mention here.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];
const CATALOGUES: [&str; 4] = ["core.ftl", "command.ftl", "judge.ftl", "source.ftl"];

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

fn sentences(folder: &Path) -> io::Result<String> {
    let mut text = String::new();
    for path in paths_in(folder)? {
        if path.is_dir() {
            text += &sentences(&path)?;
        } else if CATALOGUES.iter().any(|name| path.ends_with(name)) {
            text += &fs::read_to_string(&path)?;
        }
    }
    Ok(text)
}

/// Each starter's game, file name and text. Their folders are not watched, or every edit of the page
/// would rebuild the crate: a new starter is found at the next change in `locales/`.
fn starters() -> io::Result<Vec<(String, String, String)>> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut starters = Vec::new();
    for game in paths_in(Path::new("www/games"))?.iter().filter(|path| path.is_dir()) {
        for path in paths_in(game)?.iter().filter(|path| name(path).starts_with("starter.")) {
            println!("cargo::rerun-if-changed={}", path.display());
            starters.push((name(game), name(path), fs::read_to_string(path)?));
        }
    }
    Ok(starters)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut catalogues = Vec::new();
    for tag in LANGUAGES {
        catalogues.push((tag, sentences(&Path::new("locales").join(tag))?));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("starters.rs"), format!("{:?}", starters()?))?;
    fs::write(out.join("catalogues.rs"), format!("{catalogues:?}"))
}
