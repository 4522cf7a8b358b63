#![cfg(unix)]

use crate::Folder;

#[test]
fn the_readmes_commands_print_what_it_shows() {
    let readme = include_str!("../../README.md");
    let transcript = readme.split("```console\n$ ").nth(1).unwrap().split("```").next().unwrap();
    let folder = Folder::new();
    for entry in transcript.split("\n$ ") {
        let (line, shown) = entry.split_once('\n').unwrap_or((entry, ""));
        let result = folder.shell(line);
        assert_eq!(
            (result.out.trim_end(), result.code),
            (shown.trim_end(), shown.contains("Wrong").into()),
            "{line}: {}",
            result.err
        );
    }
}
