//! Makes a beginner's source build and run anywhere.

use super::language::{Family, Language};
use super::rewrite::Rewrite;
use super::unset::UnsetVariable;
use super::{c, chance, files, includes, prompts, python, unset};
use crate::base::random::hash;
use crate::judge::run::Diagnostic;
use serde::{Deserialize, Serialize};

/// A source that is ready to build.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Prepared {
    /// The rewritten text, in which every line keeps its number.
    pub text: String,
    /// What we tolerate although a real judge would reject it: each kind once, at its first line.
    pub habits: Vec<Diagnostic>,
    pub traits: Traits,
}

/// What the judge must know of a program to run it and to read its output.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    /// Not known of a program that the user built.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub language: Option<Language>,
    /// A hash of its tokens, which seeds cases that it cannot have been written for.
    pub fingerprint: u32,
    /// Whether it can be built again with optimisation.
    pub can_optimise: bool,
    /// Whether it reads a clock or takes a random seed.
    pub uses_chance: bool,
    pub unset: Vec<UnsetVariable>,
    /// A regular expression for each text with which it asks for input.
    pub prompts: Vec<String>,
    /// Each file that it plainly opens to read, named in `text`.
    pub files_read: Vec<Diagnostic>,
    /// Whether it has nothing that could open a file, plainly or not.
    pub opens_no_file: bool,
}

impl Prepared {
    /// For a contest that requires files of given names. Such a contest does not define
    /// `ONLINE_JUDGE`, and contestants rely on that to open their files there alone.
    pub fn for_named_files(mut self, language: Language) -> Prepared {
        if language.descriptor().family == Family::C && self.text.contains("ONLINE_JUDGE") {
            self.text.insert_str(0, "#undef ONLINE_JUDGE\n#line 1\n");
        }
        self
    }
}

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
    let unset = match family {
        Family::C => {
            includes::rewrite(&mut source);
            c::rewrite(&mut source);
            unset::rewrite(&mut source)
        }
        Family::Python => {
            python::rewrite(&mut source);
            Vec::new()
        }
    };
    let words: Vec<&str> = source.tokens.iter().map(|token| token.text).collect();
    let traits = Traits {
        language: Some(language),
        opens_no_file: !words.iter().any(|word| files::may_open(word)),
        fingerprint: hash(words.join(" ").as_bytes()) as u32,
        can_optimise: family == Family::C,
        files_read: files::rewrite(&mut source),
        uses_chance: chance::rewrite(&mut source),
        unset,
        prompts: prompts::prompts(&source),
    };
    let (text, habits) = source.finish();
    Prepared { text, habits, traits }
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
        let Prepared { text, habits, .. } = prepare(language, source);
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
            (C, "#include \"Hero.h\"", "#include \"Hero.h\"", ""),
            (C, "#include \"StdAfx.h\"", "#include \"stdafx.h\"", "windows-header@1"),
            (Cpp, r"#include<bits\stdc++.h>", "#include<bits/stdc++.h>", "path@1"),
            (
                C,
                r#"fopen("D:\\作业\\In.txt", m)"#,
                r#"fopen(leitai_path("D:\\作业\\In.txt"), m)"#,
                "path@1",
            ),
            (
                Cpp,
                r#"p = "D:/a/"; ifstream f(p + n);"#,
                r#"p = "D:/a/"; ifstream f(leitai_path(p + n));"#,
                "path@1",
            ),
            (Python, r"open(r'C:\Users\a\in.txt')", r"open(r'C:\Users\a\in.txt')", "path@1"),
            (Cpp, "#define int long\nmain(){}", "#define int long\nsigned main(){}", ""),
            (
                Cpp,
                "srand(std::time(0));",
                "#include <stdlib.h>\n#line 1\nsrand(leitai_time(0, std::time(0)));",
                "",
            ),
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
            (Cpp, "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif"),
            (C, r#"printf("X:\t%d\n", x); puts("docs/a.txt"); puts("D:\\a.txt");"#),
            (Cpp, "int time(int t); void open(int door) { time(0); box.open(2); }"),
            (Python, "n = input('N: ')  # os.system('pause')\nopen('1.txt', mode='w')"),
        ] {
            assert_eq!(prepared(language, source), (source.into(), String::new()));
        }
    }

    #[test]
    fn the_files_that_are_opened_to_read_are_listed() {
        for (language, source, expected) in [
            (C, r#"fopen_s(&f, "a.txt", "r");"#, "a.txt"),
            (C, r#"fopen("a.txt", "w");"#, ""),
            (C, r#"fopen("a.txt", "r"); fopen("d/IN.txt", "r");"#, "a.txt in.txt"),
            (Cpp, r#"ifstream in("a.txt");"#, "a.txt"),
            (Cpp, r#"ifstream f; f.open("a.txt");"#, "a.txt"),
            (Cpp, r#"ofstream f; f.open("a.txt");"#, ""),
            (Python, "open('a.txt', encoding='gbk')", "a.txt"),
        ] {
            let read = prepare(language, source).traits.files_read;
            let names: Vec<_> = read.iter().map(|file| &*file.text).collect();
            assert_eq!(names.join(" "), expected, "{source}");
        }
    }

    #[test]
    fn a_prompt_is_a_question_that_is_followed_by_reading() {
        for (language, source, count) in [
            (Python, "n = int(input('N'))\nprint('Sum:', n)", 1),
            (Python, "print('请输入')\nn = input()", 1),
            (C, r#"printf("Item %d: ", i); scanf("%d", &a); printf("Sum: "); puts(s);"#, 1),
            (C, r#"puts("NO"); scanf("n=", &a); scanf("%d", &b);"#, 0),
        ] {
            assert_eq!(prepare(language, source).traits.prompts.len(), count, "{source}");
        }
    }

    proptest! {
        #[test]
        fn any_text_keeps_its_lines(pieces in prop::collection::vec(prop::sample::select(vec![
            "void", " main", "(", ")", "{", "}", "\n", "\"", "'", "\\", "system(\"pause\"", "return",
            ";", "#include", "<", "D:", "in.txt", "open", ".", "::", "R", "/*", "，", "getch", "%I64",
            "int x", ",", "[", "]", "for", "struct", "time(", "fopen(", "printf(", "=", "*",
        ]), 0..24)) {
            let source = pieces.concat();
            for language in [C, Cpp, Python] {
                let text = prepare(language, &source).text;
                let text = super::super::like_gcc(language, &text);
                prop_assert_eq!(text.matches('\n').count(), source.matches('\n').count());
            }
        }
    }
}
