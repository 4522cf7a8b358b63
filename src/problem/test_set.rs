//! Test sets, and their files as each judge wants them.

use serde::Serialize;

named! {
    Format {
        /// `1.in`, `1.out` and so on.
        Plain = "plain",
        /// With Hydro's `config.yaml`.
        Hydro = "hydro",
        /// With Luogu's `config.yml`.
        Luogu = "luogu",
    }
}

impl Format {
    /// The largest set that the judge takes, as it is usually set up. Hydro allows 100 files, of
    /// which one is the configuration, and 60 s of time limits.
    pub fn most_cases(self) -> Option<usize> {
        (self == Format::Hydro).then_some(49)
    }
}

/// What a judge gives a program, and what it expects back.
#[derive(Clone, Debug, PartialEq)]
pub struct TestCase {
    pub input: String,
    pub output: String,
}

/// Seeded cases, chosen to catch the known mistakes.
#[derive(Clone, Debug, PartialEq)]
pub struct TestSet {
    pub cases: Vec<TestCase>,
    /// Known mistakes that no case catches.
    pub uncaught: Vec<&'static str>,
}

/// A file for the page or the command to save or to zip.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TestFile {
    /// A relative path, with `/` after a folder.
    pub name: String,
    pub text: String,
}

impl TestSet {
    /// How many cases a set has unless the teacher asks otherwise.
    pub const USUAL_SIZE: usize = 20;
    /// Both judges score in whole points out of 100.
    pub const LARGEST_SIZE: usize = 100;

    /// Each case's two files, then any configuration, which shares out 100 points.
    pub fn into_files(self, format: Format) -> Vec<TestFile> {
        let size = self.cases.len();
        let mut config = String::from(match format {
            Format::Hydro => {
                "type: default\ntime: 1s\nmemory: 256m\nchecker_type: default\nsubtasks:\n"
            }
            _ => "",
        });
        let mut files = Vec::new();
        for (i, TestCase { input, output }) in (1..).zip(self.cases) {
            let score = 100 * i / size - 100 * (i - 1) / size;
            config += &match format {
                Format::Hydro => format!(
                    "  - score: {score}\n    cases:\n      - input: {i}.in\n        output: {i}.out\n"
                ),
                _ => {
                    format!("{i}.in:\n  timeLimit: 1000\n  memoryLimit: 262144\n  score: {score}\n")
                }
            };
            files.push(TestFile { name: format!("{i}.in"), text: input });
            files.push(TestFile { name: format!("{i}.out"), text: output });
        }
        match format {
            Format::Plain => {}
            Format::Hydro => files.push(TestFile { name: "config.yaml".into(), text: config }),
            Format::Luogu => files.push(TestFile { name: "config.yml".into(), text: config }),
        }
        files
    }
}
