//! Command lines as 0.1.0 answered them, replayed against today's command.
//!
//! Each line of `cases.jsonl` was recorded from that release's binary, in a copy of `files/`. Add
//! cases, but change one only where the released result was wrong.

// The recorded paths have forward slashes, and the judged programs need `sh`.
#![cfg(unix)]

use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use walkdir::WalkDir;

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/commands/files");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    line: String,
    /// The file on standard input.
    stdin: Option<String>,
    status: i32,
    /// The [`digest`] of an output that is all data.
    stdout: Option<String>,
    /// The answer that ends a trace.
    ending: Option<String>,
    json: Option<Value>,
    /// The links in an output that is otherwise prose.
    links: Option<Vec<String>>,
    /// The digest of each new file, folder and zip.
    written: BTreeMap<String, String>,
}

/// Short data as it is, and long data by its hash.
fn digest(bytes: &[u8]) -> String {
    if bytes.len() <= 1000 {
        return String::from_utf8_lossy(bytes).into();
    }
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} bytes, FNV-1a {:016x}", bytes.len(), bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn files_in_folder(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
    paths.filter(|path| path.is_file()).map(|path| (name(&path), fs::read(path).unwrap())).collect()
}

fn files_in_zip(path: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        files.insert(String::from_utf8(entry.name_raw().into()).unwrap(), bytes);
    }
    files
}

/// A zip counts by what it holds, however that is packed.
fn digest_of(path: &Path) -> String {
    let files = match path.extension() {
        _ if path.is_dir() => files_in_folder(path),
        Some(extension) if extension == "zip" => files_in_zip(path),
        _ => return digest(&fs::read(path).unwrap()),
    };
    let parts = files.iter().flat_map(|(name, bytes)| [name.as_bytes(), b"\n", bytes, b"\n"]);
    digest(&parts.collect::<Vec<_>>().concat())
}

/// `today` without what may change: fields that the release lacked, and the wording of `message`.
fn released_part(today: &Value, released: &Value) -> Value {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            let field = |(key, old): (&String, &Value)| match today.get(key)? {
                Value::String(_) if key == "message" => Some((key.clone(), old.clone())),
                new => Some((key.clone(), released_part(new, old))),
            };
            released.iter().filter_map(field).collect()
        }
        (Value::Array(today), Value::Array(released)) if today.len() == released.len() => {
            today.iter().zip(released).map(|(new, old)| released_part(new, old)).collect()
        }
        _ => today.clone(),
    }
}

fn run(case: &Case, folder: &Path) -> Output {
    let leitai = Path::new(env!("CARGO_BIN_EXE_leitai"));
    let path = format!("{}:{}", leitai.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let stdin = case.stdin.as_ref().map(|name| File::open(folder.join(name)).unwrap());
    Command::new(leitai)
        .args(shell_words::split(&case.line).unwrap())
        .current_dir(folder)
        .stdin(stdin.map_or(Stdio::null(), Stdio::from))
        .env("PATH", path)
        .env_remove("LANGUAGE")
        .env("LC_ALL", "en_GB.UTF-8")
        .output()
        .unwrap()
}

fn replay(case: &Case) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files_in_folder(Path::new(FILES)) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let Output { status, stdout, stderr } = run(case, folder.path());
    let stdout = String::from_utf8(stdout).unwrap();
    let about = format!("leitai {}\n{}", case.line, String::from_utf8_lossy(&stderr));

    assert_eq!(status.code(), Some(case.status), "{about}");
    if let Some(released) = &case.stdout {
        assert_eq!(&digest(stdout.as_bytes()), released, "{about}");
    }
    if let Some(answer) = &case.ending {
        assert!(stdout.ends_with(&format!("\n{answer}")), "{about}{stdout}");
    }
    if let Some(released) = &case.json {
        let today = serde_json::from_str(&stdout).unwrap();
        assert_eq!(&released_part(&today, released), released, "{about}");
    }
    if let Some(released) = &case.links {
        let words = stdout.split(|c: char| !c.is_ascii_graphic());
        assert_eq!(
            &words.filter(|word| word.contains("#/")).collect::<Vec<_>>(),
            released,
            "{about}"
        );
    }
    let written: BTreeMap<_, _> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| !Path::new(FILES).join(name).exists())
        .map(|name| (name.clone(), digest_of(&folder.path().join(name))))
        .collect();
    assert!(written.keys().eq(case.written.keys()), "{about}");
    for (name, released) in &case.written {
        let today = &written[name];
        if name.ends_with(".csv") {
            let (today, released) = (columns(today), with_one_row_each(released, today));
            columns(&released)
                .iter()
                .for_each(|column| assert!(today.contains(column), "{about}{column:?}"));
        } else {
            assert_eq!(today, released, "{about}");
        }
    }
}

/// A released table also had the hand-ins that did not count. Each student keeps the one that does.
fn with_one_row_each(released: &str, today: &str) -> String {
    let rows = || released.split_inclusive("\r\n");
    let student = |row: &str| row.split(',').next().unwrap().to_owned();
    let counts = |row: &&str| {
        let is_only = rows().filter(|other| student(other) == student(row)).count() == 1;
        is_only
            || today
                .contains(&format!(",{},", row.split(',').find(|cell| cell.contains('/')).unwrap()))
    };
    rows().filter(counts).collect()
}

/// A table may gain columns, so each that was released is looked for, heading and all.
fn columns(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> =
        table.split_terminator("\r\n").map(|row| row.split(',').collect()).collect();
    (0..rows[0].len()).map(|index| rows.iter().map(|row| row[index]).collect()).collect()
}

fn replay_all(chosen: impl Fn(&str) -> bool) {
    let cases = include_str!("cases.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let cases: Vec<Case> = cases.filter(|case: &Case| chosen(&case.line)).collect();
    assert!(!cases.is_empty());
    cases.iter().for_each(replay);
}

#[test]
fn judging_is_as_released() {
    replay_all(|line| line.starts_with("judge"));
}

#[test]
fn every_other_command_is_as_released() {
    replay_all(|line| !line.starts_with("judge"));
}
