//! Programs that do not build, crash or pass a limit.

#![cfg(unix)]

use crate::{Folder, summary};

/// Each source's verdict and first finding are as expected.
fn assert_first(flags: &str, sources: &[(&str, &str, &str)]) {
    let folder = Folder::new();
    for (name, source, _) in sources {
        folder.write(&format!("all/{name}"), source);
    }
    let entries = folder.judged(&format!("iq --each all --count 1 {flags}"));
    let first =
        |name: &str| summary(&entries[name]).split(' ').take(2).collect::<Vec<_>>().join(" ");
    let found: Vec<_> = sources.iter().map(|(name, ..)| first(name)).collect();
    assert_eq!(found, sources.iter().map(|(.., expected)| *expected).collect::<Vec<_>>());
}

#[test]
fn a_build_error_is_explained_at_its_line() {
    let too_long = format!("int main() {{}}{}", " ".repeat(256 << 10));
    assert_first(
        "",
        &[
            ("1.c", "int main() {\n  int a；\n}", "build-failed source-full-width@2"),
            ("2.cpp", "int main() {\n  int a = 1\n  int b;\n}", "build-failed source-semicolon@2"),
            (
                "3.cpp",
                "int main() {\n  strlen(\"\");\n  n = 1;\n}",
                "build-failed source-undeclared@3",
            ),
            ("4.c", "int main() {\n  if (1) {\n}", "build-failed source-brace@3"),
            ("5.cpp", "#include \"hero.h\"", "build-failed source-missing-header@1"),
            ("6.cpp", "int mian() { return 0; }", "build-failed source-no-main"),
            ("7.py", "a = 1\nif a\n  pass", "build-failed source-colon@2"),
            ("8.py", "if 1:\npass", "build-failed source-indentation@2"),
            (
                "a.c",
                "struct H { int a; } h;\nint main() { h.dir; }",
                "build-failed source-no-member@2",
            ),
            ("b.cpp", "struct H { int a; } *h;\nint n = h.a;", "build-failed source-needs-arrow@2"),
            ("9.c", &too_long, "unreadable"),
        ],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_says_what_and_on_which_line() {
    let vector = "#include <vector>\nint main() {\n  std::vector<int> v;\n  return v[0];\n}";
    let no_file = "int main() {\n  FILE *file = NULL;\n  return fgetc(file);\n}";
    assert_first(
        "",
        &[
            ("1.c", "int a[5], n = 1 << 28;\nint main() {\n  a[n] = 1;\n}", "crash source-index@3"),
            ("2.c", "int n;\nint main() {\n  return 7 / n;\n}", "crash source-divide-by-zero@3"),
            ("3.cpp", vector, "crash source-index@4"),
            ("4.c", no_file, "crash source-null-pointer@3"),
            (
                "5.c",
                "int f(int n) { return f(n + 1) % 7 + f(n + 2); }\nint main() { return f(1); }",
                "crash source-stack@1",
            ),
            ("6.c", "int main() { return 3; }", "crash source-exit-status"),
            ("7.py", "a = []\n\na[0]", "crash source-index@3"),
            ("8.py", "def f():\n  int('x')\nf()", "crash source-exception@2"),
            ("9.py", "class Hero: pass\nHero().dir", "crash source-no-attribute@2"),
        ],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_fault_is_named_and_fails_a_program_only_where_it_would_under_gcc() {
    let iq = |top: &str, start: &str| {
        let main = format!("int main() {{ {start}");
        format!("{top}\n{}", include_str!("../programs/iq.cpp").replace("int main() {", &main))
    };
    assert_first(
        "",
        &[
            ("1.cpp", &iq("int f() {}", "f();"), "crash source-no-return@1"),
            ("2.cpp", &iq("int a[2][2], n = 2, b = a[0][n];", ""), "accepted source-index@1"),
            ("3.cpp", &iq("", "std::string s; char c = s[3];"), "accepted source-index@14"),
        ],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_flood_of_memory_is_stopped() {
    let grows = "int main() { for (;;) memset(malloc(1 << 20), 1, 1 << 20); }";
    assert_first(
        " --memory-limit 32",
        &[
            ("1.c", grows, "memory-limit found-memory"),
            ("2.py", "a = [0] * 10 ** 15", "memory-limit found-memory"),
        ],
    );
}

#[test]
fn only_an_output_that_nothing_else_explains_is_unreadable() {
    let unset = "int main() {\n  int done;\n  if (!done) puts(\"IQ\\nMING\");\n}";
    assert_first(
        "",
        &[
            ("1.c", unset, "wrong source-depends-on@2"),
            ("2.py", "print(1)", "unreadable found-no-answer"),
        ],
    );
}

#[test]
fn an_endless_loop_is_stopped() {
    let endless = "int main() { for (volatile int i = 0;; i = 1); }";
    let recursion = "int f(int n) { return f(n) + 1; }\nint main() { return f(1); }";
    assert_first(
        "--time-limit 300",
        &[
            ("1.c", endless, "time-limit found-time"),
            ("2.c", recursion, "time-limit source-long-recursion@1"),
        ],
    );
}

#[test]
fn the_table_and_the_csv_say_why_a_build_failed_on_whichever_stream() {
    let folder = Folder::new();
    folder.write("all/101.c", "").write("all/102.java", "");
    folder.write("compile.sh", "echo no such luck; exit 1");
    let result =
        folder.run("judge duel --each all --build 'sh compile.sh {src} {exe}' --csv marks.csv");
    for table in [result.out, folder.read("marks.csv")] {
        assert_eq!(table.matches("no such luck").count(), 2, "{table}");
    }
}
