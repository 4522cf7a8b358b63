//! The languages that a student may write in, each with one descriptor.

use crate::base::settings::Named;

/// The most bytes in a program's source.
pub const SOURCE_LIMIT: usize = 256 << 10;

named! {
    #[derive(serde::Deserialize)]
    Language {
        /// C17, with GNU's extensions.
        C = "c",
        /// C++17, with GNU's extensions.
        Cpp = "cpp",
        Python = "python",
    }
}

/// Languages of one family share their rewriting, their tools' messages and their way of being run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// Compiled by GCC or Clang.
    C,
    /// Run by CPython.
    Python,
}

/// All that differs from one language to another.
pub struct Descriptor {
    /// The language's family. Code matches on it exhaustively, so the compiler lists what a new one
    /// needs.
    pub family: Family,
    /// What the student's file is called while it is built and run.
    pub main_file: &'static str,
    /// The endings of its files, in lower case.
    pub endings: &'static [&'static str],
    /// The command's compilers or interpreters, of which the first that works is used.
    pub tools: &'static [&'static str],
    /// Compiler flags, each passed only if the compiler accepts it. Of two standards, the later
    /// holds.
    pub flags: &'static [&'static str],
    /// A whole program has one of these, unlike a module or an IDE's untouched `main.py`.
    pub program_markers: &'static [&'static str],
    pub(super) syntax: Syntax,
}

/// What the tokenizer must know.
pub(super) struct Syntax {
    pub line_comment: &'static str,
    pub has_block_comments: bool,
    pub has_preprocessor: bool,
    /// `R"(text)"`.
    pub has_raw_strings: bool,
    pub has_triple_quotes: bool,
    /// `1'000'000`.
    pub has_digit_separators: bool,
}

const C: Descriptor = Descriptor {
    family: Family::C,
    main_file: "main.c",
    endings: &["c"],
    tools: &["gcc", "clang", "cc"],
    flags: &["-std=gnu11", "-std=gnu17"],
    program_markers: &["main"],
    syntax: Syntax {
        line_comment: "//",
        has_block_comments: true,
        has_preprocessor: true,
        has_raw_strings: false,
        has_triple_quotes: false,
        has_digit_separators: false,
    },
};

const CPP: Descriptor = Descriptor {
    main_file: "main.cpp",
    endings: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    flags: &["-std=gnu++1y", "-std=gnu++17"],
    syntax: Syntax { has_raw_strings: true, has_digit_separators: true, ..C.syntax },
    ..C
};

const PYTHON: Descriptor = Descriptor {
    family: Family::Python,
    main_file: "main.py",
    endings: &["py", "pyw"],
    tools: &["python3", "python", "py"],
    flags: &[],
    program_markers: &["input", "stdin", "open(", "import *"],
    syntax: Syntax {
        line_comment: "#",
        has_block_comments: false,
        has_preprocessor: false,
        has_raw_strings: false,
        has_triple_quotes: true,
        has_digit_separators: false,
    },
};

impl Language {
    pub fn descriptor(self) -> &'static Descriptor {
        match self {
            Language::C => &C,
            Language::Cpp => &CPP,
            Language::Python => &PYTHON,
        }
    }

    /// The language of a file, by its extension, ignoring case.
    pub fn of_file(name: &str) -> Option<Language> {
        let ending = name.rsplit_once('.')?.1.to_ascii_lowercase();
        let has_ending = |language: &Language| language.descriptor().endings.contains(&&*ending);
        Language::ALL.iter().copied().find(has_ending)
    }

    /// Guesses the language of a program that was handed in as plain text. C is taken for C++.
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

    /// The line of the student's file that a compiler, a sanitizer or a traceback names in `tool_output`.
    pub(super) fn line_named(self, tool_output: &str) -> Option<u32> {
        let (before, after) = tool_output.split_once(self.descriptor().main_file)?;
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
        let tool_output =
            ["/tmp/main.c:7:2: error", "main.cpp:7", "domain.c:7", "main.c:(.text+0x9)"];
        assert_eq!(
            tool_output.map(|tool_output| C.line_named(tool_output)),
            [Some(7), None, None, None]
        );
    }
}
