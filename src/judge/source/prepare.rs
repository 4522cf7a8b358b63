//! Makes a beginner's source build and run anywhere.

use super::language::{Family, Language};
use super::rewrite::{Prepared, Rewrite};
use super::{c, files, includes, python};

/// Rewrites what only works on the student's own machine, and keeps every line's number.
/// The result is built with [`headers`](super::headers()).
///
/// ```
/// use leitai::judge::source::{Language, prepare};
///
/// let prepared = prepare(Language::C, "void main() { system(\"pause\"); }");
/// assert_eq!(prepared.text, "int main() { 0; }");
/// assert_eq!(prepared.habits.len(), 2);
/// ```
pub fn prepare(language: Language, text: &str) -> Prepared {
    let family = language.descriptor().family;
    let text = match family {
        Family::C => plain(text),
        Family::Python => python::without_declared_encoding(&plain(text)),
    };
    let mut source = Rewrite::new(language, &text);
    match family {
        Family::C => {
            includes::rewrite(&mut source);
            c::rewrite(&mut source);
        }
        Family::Python => python::rewrite(&mut source),
    }
    files::rewrite(&mut source);
    source.finish()
}

/// Drops a byte-order mark and DOS's end mark, and normalises line ends.
pub(super) fn plain(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;
    use proptest::prelude::*;

    /// The text, and each habit as `code@line`.
    fn prepared(language: Language, source: &str) -> (String, String) {
        let Prepared { text, habits } = prepare(language, source);
        let habits = habits.iter().map(|habit| format!("{}@{}", habit.code, habit.line.unwrap()));
        (text, habits.collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn what_only_windows_takes_is_rewritten_and_noted() {
        for (language, source, text, habits) in [
            (Cpp, "\u{feff}void main(){\r\nreturn;}", "int main(){\nreturn 0;}", "void-main@1"),
            (Cpp, "void\nmain(){}", "int main\\\n(){}", "void-main@2"),
            (Cpp, "#define N 5\nmain(){}", "#define N 5\nint main(){}", ""),
            (Cpp, "\nstd::system(\"PAUSE>nul\");", "\n0;", "console@2"),
            (C, "{getch(); c = getch();}", "{0; c = getch();}", "windows-function@1"),
            (C, "int getch(void); getch();", "int getch_(void); getch_();", ""),
            (C, "#include \"StdAfx.h\"", "#include \"stdafx.h\"", "windows-header@1"),
            (Cpp, r"#include<bits\stdc++.h>", "#include<bits/stdc++.h>", "path@1"),
            (C, r#"f("D:\\作业 1\\In.txt")"#, r#"f("in.txt")"#, "path@1"),
            (C, r#"f("D:\x\new.txt")"#, r#"f("new.txt")"#, "path@1"),
            (Python, r"open(r'C:\Users\a\in.txt')", "open(r'in.txt')", "path@1"),
            (Python, r"'D:\\hw' + '\\in.txt'", "'.' + '/in.txt'", "path@1"),
            (Python, "# coding: gbk\nos.system('cls')", "# coding  gbk\n0", "console@2"),
            (
                Cpp,
                "sort(a, b);",
                "#include <algorithm>\n#line 1\nsort(a, b);",
                "forgotten-header@1",
            ),
        ] {
            assert_eq!(prepared(language, source), (text.into(), habits.into()), "{source}");
        }
    }

    #[test]
    fn what_a_real_judge_takes_is_left_alone() {
        for (language, source) in [
            (Cpp, "// void main() {}\nputs(\"system(\\\"pause\\\") getch()\");"),
            (Cpp, "int main() { auto f = [&](int x) { return; }; }"),
            (Cpp, "void sort(int *a) {} int main() { sort(a); list.reverse(); }"),
            (Cpp, "#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", stdin);\n#endif"),
            (C, r#"printf("X:\t%d\n", x); puts("done\nsee a.txt"); fopen("./in.txt", "r");"#),
            (Python, "n = input('N: ')  # os.system('pause')\nopen('1.txt', mode='w')"),
        ] {
            assert_eq!(prepared(language, source), (source.into(), String::new()));
        }
    }

    #[test]
    fn reading_another_file_is_noted_unless_the_input_is_named_too() {
        for (language, source, is_noted) in [
            (C, r#"fopen_s(&f, "a.txt", "r");"#, true),
            (C, r#"fopen("a.txt", "w");"#, false),
            (C, r#"fopen("a.txt", "r"); fopen("in.txt", "r");"#, false),
            (Cpp, r#"ifstream in("a.txt");"#, true),
            (Cpp, r#"ifstream f; f.open("a.txt");"#, true),
            (Cpp, r#"ofstream f; f.open("a.txt");"#, false),
            (Python, "open('a.txt', encoding='gbk')", true),
        ] {
            let mut habits = prepare(language, source).habits;
            habits.retain(|habit| habit.code != "windows-function");
            let noted: Vec<_> = habits.iter().map(|habit| (&*habit.code, &*habit.text)).collect();
            let expected = is_noted.then_some(("reads-other-file", "a.txt"));
            assert_eq!(noted, Vec::from_iter(expected), "{source}");
        }
    }

    proptest! {
        #[test]
        fn any_text_keeps_its_lines(pieces in prop::collection::vec(prop::sample::select(vec![
            "void", " main", "(", ")", "{", "}", "\n", "\"", "'", "\\", "system(\"pause\"", "return",
            ";", "#include", "<", "D:", "in.txt", "open", ".", "::", "R", "/*", "，", "getch", "%I64",
        ]), 0..24)) {
            let source = pieces.concat();
            for language in [C, Cpp, Python] {
                let text = prepare(language, &source).text;
                prop_assert_eq!(text.matches('\n').count(), source.matches('\n').count());
            }
        }
    }
}
