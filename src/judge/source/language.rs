//! The languages that a student may write in.

named! {
    /// A programming language that the judge can build.
    Language {
        /// Built as `main.c`.
        C = "c",
        /// Built as `main.cpp`.
        Cpp = "cpp",
        /// Run as `main.py`.
        Python = "python",
    }
}

impl Language {
    /// Goes by the ending of a file's name, in any case.
    pub fn of_file(name: &str) -> Option<Language> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "py" | "pyw" => Some(Language::Python),
            _ => None,
        }
    }

    /// For a program that was handed in as plain text. C passes for C++.
    pub fn of_text(text: &str) -> Option<Language> {
        let starts = |words: &[&str]| {
            text.lines().any(|line| words.iter().any(|word| line.trim_start().starts_with(word)))
        };
        let reads = text.contains("input(") || text.contains("open(") || text.contains("stdin");
        if starts(&["#include"]) && text.contains("main") {
            Some(Language::Cpp)
        } else {
            (starts(&["print(", "def ", "import ", "from "]) && reads).then_some(Language::Python)
        }
    }

    /// What the student's file is called while it is built and run.
    pub fn main_file(self) -> &'static str {
        match self {
            Language::C => "main.c",
            Language::Cpp => "main.cpp",
            Language::Python => "main.py",
        }
    }

    /// The line of the student's file that a compiler, a sanitizer or a traceback names in `said`.
    pub(super) fn line_named(self, said: &str) -> Option<u32> {
        let (before, after) = said.split_once(self.main_file())?;
        let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        let number = number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        number.filter(|&line| line > 0 && !before.ends_with(|c: char| c.is_alphanumeric()))
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_file_goes_by_its_last_ending() {
        let found = ["a.C", "王.v2.CPP", "a.py", "a.cpp.txt", "c"].map(Language::of_file);
        assert_eq!(found, [Some(C), Some(Cpp), Some(Python), None, None]);
    }

    #[test]
    fn only_the_students_file_gives_a_line() {
        let said = ["/tmp/main.c:7:2: error", "main.cpp:7", "domain.c:7", "main.c:(.text+0x9)"];
        assert_eq!(said.map(|said| C.line_named(said)), [Some(7), None, None, None]);
    }
}
