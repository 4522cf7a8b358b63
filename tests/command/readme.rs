#![cfg(unix)]

use crate::{Desk, Ran};
use std::path::Path;
use std::process::Command;

#[test]
fn the_readmes_commands_print_what_it_shows() {
    let readme = include_str!("../../README.md");
    let transcript = readme.split("```console\n$ ").nth(1).unwrap().split("```").next().unwrap();
    let folder = Path::new(env!("CARGO_BIN_EXE_leitai")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let desk = Desk::new();
    for entry in transcript.split("\n$ ") {
        let (line, shown) = entry.split_once('\n').unwrap_or((entry, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", line])
            .current_dir(desk.path(""))
            .env("PATH", &path)
            .env("LANGUAGE", "en");
        let ran = Ran::from(&mut shell);
        assert_eq!(
            (ran.out.trim_end(), ran.code),
            (shown.trim_end(), shown.contains("Wrong").into()),
            "{line}: {}",
            ran.err
        );
    }
}
