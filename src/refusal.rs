//! Why an input was refused, and where.

use serde::Serialize;

/// A refused input. Each [`Cause`] has a message `error-<kind>` that takes its fields.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("{cause:?} (line {line:?}, column {column:?})")]
pub struct Refusal {
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    // Files
    TooLarge { mib: u32 },
    TooManyFiles { limit: u32 },
    Binary,
    Encoding,
    Empty,
    Unopened,
    // Numbers
    NotNumber { text: String },
    NotWhole { text: String },
    Rounded { text: String },
    OutOfRange { name: String, text: String, min: u32, max: u32 },
    RowLength { found: u32, needed: u32 },
    // The duel
    StepsMissing,
    StepsNegative,
    StepsLimit { limit: u32 },
    CasesLimit { limit: u32 },
    FileStepsLimit { limit: u32 },
    HeroExpected { text: String },
    HeroMissing { hero: char },
    HeroTwice { hero: char },
    CellOutside { text: String, cells: u32 },
    Overflow,
    // The IQ game
    NoGestures,
    NotGesture { text: String, nearest: String },
    AttackLevel,
    DefenceLevel,
    GestureOff { gesture: String },
    GesturesLimit { limit: u32 },
    AfterEnding,
    // The zombie grid
    NoBoard,
    SizeLimit { limit: u32 },
    SizeZero,
    EmptyCell,
    Negative,
    CountLimit { text: String, limit: u32 },
    RowCount { found: u32, needed: u32 },
    RowLostToTitle { needed: u32 },
    TwoReadings { separated: u32, grouped: u32 },
    PickTaken { pick: u32 },
    // Rules and links
    NotRules,
    NewerVersion { text: String },
    OtherGame { text: String },
    UnknownSetting { text: String },
    BadChoice { name: String, text: String, choices: String },
    // Homework
    StepLine,
    StudentTwice { text: String },
    NoStudentNumber,
}

impl Cause {
    pub fn at(self, line: u32) -> Refusal {
        Refusal { line: Some(line), column: None, cause: self }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Refusal { line: None, column: None, cause }
    }
}

/// A count as a field of a message.
pub(crate) fn count(n: usize) -> u32 {
    u32::try_from(n).unwrap_or(u32::MAX)
}
