//! Gathers the command's sentences from `locales/`, so that a game's folder there needs no mention here.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];
const CATALOGUES: [&str; 4] = ["core.ftl", "command.ftl", "judge.ftl", "source.ftl"];

fn sentences(folder: &Path) -> io::Result<String> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    let mut text = String::new();
    for path in paths {
        if path.is_dir() {
            text += &sentences(&path)?;
        } else if CATALOGUES.iter().any(|name| path.ends_with(name)) {
            text += &fs::read_to_string(&path)?;
        }
    }
    Ok(text)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut catalogues = Vec::new();
    for tag in LANGUAGES {
        catalogues.push((tag, sentences(&Path::new("locales").join(tag))?));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("catalogues.rs"), format!("{catalogues:?}"))
}
