//! `judge custom`: any problem, from its `.in` and `.out` files.

#![cfg(unix)]

use crate::classroom::zip;
use crate::{Folder, summary};

const SUM: &str = "a, b = map(int, input().split())\n";

fn class() -> Folder {
    let folder = Folder::new();
    folder
        .write("tests/1.in", "1 2\r\n")
        .write("tests/1.out", "\u{feff}3\r\n-1 \r\n\r\n")
        .write("tests/10.in", "5 0")
        .write("tests/10.ans", "5\n5")
        .write("tests/10.out", "a program's own output")
        .write("tests/2.in", "2 2\n")
        .write("tests/2.out", "4\n0\n")
        .write("tests/3.in", "no answer")
        .write("all/100001.py", format!("{SUM}print(a + b, '')\nprint(a - b, end='')"))
        .write("all/100002/main.py", format!("{SUM}print(a + b)\nprint(abs(a - b))"))
        .write("all/100002/1.in", "9 9")
        .write("all/100002/1.out", "0")
        .write("all/100003.py", format!("{SUM}print(a + b)"))
        .write("all/100004.py", format!("{SUM}print(a + b)\nprint((a - b) * b // b)"))
        .write("all/100005.py.txt", format!("{SUM}print('', a + b)\nprint(a - b)"))
        .write("all/100006.docx", "x")
        .write("all/100007/a.py", "from util import add\nprint(add(input()))")
        .write("all/100007/util.py", "def add(line): pass");
    folder
}

#[test]
fn outputs_are_compared_as_judges_do_and_the_first_differing_line_is_shown() {
    let result = class().run("judge custom --tests tests --each all --json");
    let entries = result.json();
    let marked = |entry: &serde_json::Value| format!("{} {}", entry["score"], summary(entry));
    assert_eq!(
        entries.as_array().unwrap().iter().map(marked).collect::<Vec<_>>(),
        [
            "100 accepted",
            "66 wrong found-line-differs",
            "0 wrong found-line-missing",
            "66 crash source-divide-by-zero@3",
            "0 wrong found-line-differs",
            "null unreadable",
            "null not-judged",
        ]
    );
    let first = &entries[1]["findings"][0];
    assert_eq!(first["message"], "On 1.in, line 2 of the output is “1”, but should be “-1”.");
    assert!(first["input"] == "1 2\n" && first["link"].is_null() && entries[1]["link"].is_null());
    assert!(result.code == 1 && result.err.contains("3.in has no answer"), "{}", result.err);
}

#[test]
fn tests_may_be_zipped_or_lie_among_the_hand_ins_but_a_students_are_never_used() {
    let folder = class();
    folder.write("set.zip", zip(&[("a/1.in", "1 2", 1), ("a/1.out", "3\n-1", 1)]));
    let one = folder.run("judge custom all/100001.py --tests set.zip");
    assert!(one.code == 0 && one.out.contains("100 / 100"), "{}{}", one.out, one.err);
    let none = folder.run("judge custom --each all");
    assert!(none.code == 2 && none.err.contains("no tests found"), "{}", none.err);
    folder.write("tests/std.py", "").write("all/100001.in", "").write("all/100001.out", "1");
    folder.shell("mv tests all/");
    assert_eq!(folder.judged("custom --each all")["main.py"]["score"], 66);
    assert_eq!(folder.run("judge duel all/100001.py --tests set.zip").code, 2);
}

#[test]
fn a_program_that_reads_the_keyboard_is_told_of_the_file_in_its_own_language() {
    let folder = class();
    let programs = [
        ("1.py", SUM, "open()"),
        ("2.py", "import sys\nprint(int(sys.stdin.readline()))", "open()"),
        ("3.c", "int a;\nint main() { scanf(\"%d\", &a); return 7 / a; }", "freopen"),
    ];
    programs.iter().for_each(|(name, source, _)| _ = folder.write(&format!("new/{name}"), source));
    let entries = folder.judged("custom --tests tests --files sum --each new");
    for (name, _, advice) in programs {
        assert_eq!(summary(&entries[name]), "wrong found-no-input-file", "{name}");
        let hint = entries[name]["findings"][0]["hints"][0].as_str().unwrap();
        assert!(hint.contains(advice), "{name}: {hint}");
    }
}
