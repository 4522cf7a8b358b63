//! Why an input was refused, and where.

use serde::Serialize;

/// A refused input. Each [`Cause`] has a message `error-<kind>` that takes its fields.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("{cause:?} (line {line:?}, column {column:?})")]
pub struct Refusal {
    /// The line at fault, from 1, or `None` if no single line is.
    pub line: Option<u32>,
    /// The column at fault, in visible characters from 1. Only inputs with long lines give one.
    pub column: Option<u32>,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with an input. Any text that it quotes is short, and safe to print.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    // Files
    /// A text, or a batch of them, has too many bytes.
    TooLarge {
        /// The limit, in MiB.
        mib: u32,
    },
    /// Too many hand-ins, or too long a class list.
    TooManyFiles {
        /// The most that are taken.
        limit: u32,
    },
    /// The file has bytes that no text has.
    Binary,
    /// The text is in none of UTF-8, UTF-16, GBK and Big5.
    Encoding,
    /// An output or a log has nothing in it.
    Empty,
    /// The file is damaged, locked or encrypted.
    Unopened,
    // Numbers
    /// A word stands where a number should.
    NotNumber {
        /// As typed.
        text: String,
    },
    /// A number has a fraction, or marks that could mean one.
    NotWhole {
        /// As typed.
        text: String,
    },
    /// A number such as `1.23E+03` has lost its last digits.
    Rounded {
        /// As typed.
        text: String,
    },
    /// A named value is not a number within its bounds.
    OutOfRange {
        /// The field, setting or parameter.
        name: String,
        /// As typed.
        text: String,
        /// The least allowed.
        min: u32,
        /// The greatest allowed.
        max: u32,
    },
    /// A line has too few numbers, or too many.
    RowLength {
        /// How many it has.
        found: u32,
        /// How many it should have.
        needed: u32,
    },
    // The duel
    /// A case does not begin with N.
    StepsMissing,
    /// N is below 0.
    StepsNegative,
    /// One case is too long.
    StepsLimit {
        /// The largest N.
        limit: u32,
    },
    /// One file has too many cases.
    CasesLimit {
        /// The most that are read.
        limit: u32,
    },
    /// A file's cases are too long together.
    FileStepsLimit {
        /// The largest sum of N.
        limit: u32,
    },
    /// Another word stands where a hero's letter should.
    HeroExpected {
        /// As typed.
        text: String,
    },
    /// A case lacks a hero's line.
    HeroMissing {
        /// His letter.
        hero: char,
    },
    /// A case has two lines for one hero.
    HeroTwice {
        /// His letter.
        hero: char,
    },
    /// A hero starts off the board.
    CellOutside {
        /// His cell, as typed.
        text: String,
        /// The length of the board.
        cells: u32,
    },
    /// The run leaves 32-bit integers, as some mistakes make it do.
    Overflow,
    // The IQ game
    /// The text is blank.
    NoGestures,
    /// A word is no gesture.
    NotGesture {
        /// As typed.
        text: String,
        /// The gesture that was probably meant.
        nearest: String,
    },
    /// `ATTACK` is not followed by 1, 2 or 3.
    AttackLevel,
    /// `DEFEND` is not followed by 1, 2 or 3.
    DefenceLevel,
    /// The rules leave this gesture out.
    GestureOff {
        /// Its name.
        gesture: String,
    },
    /// The game is too long.
    GesturesLimit {
        /// The most gestures that are read.
        limit: u32,
    },
    /// An output goes on after the winner.
    AfterEnding,
    // The zombie grid
    /// The text has no numbers.
    NoBoard,
    /// N, stated or counted, is too large.
    SizeLimit {
        /// The largest N.
        limit: u32,
    },
    /// N is stated as 0.
    SizeZero,
    /// A spreadsheet's row has a gap.
    EmptyCell,
    /// A cell's count is negative.
    Negative,
    /// A cell holds too many zombies.
    CountLimit {
        /// As typed.
        text: String,
        /// The most in one cell.
        limit: u32,
    },
    /// The board is not square.
    RowCount {
        /// How many rows it has.
        found: u32,
        /// N.
        needed: u32,
    },
    /// The board is one row short, and the line before it was skipped as a title.
    RowLostToTitle {
        /// N.
        needed: u32,
    },
    /// The commas can be read in two ways, and each gives a board.
    TwoReadings {
        /// N if they separate numbers.
        separated: u32,
        /// N if they mark thousands.
        grouped: u32,
    },
    /// A list of picks repeats one.
    PickTaken {
        /// The number that comes twice.
        pick: u32,
    },
    // Rules and links
    /// The file lacks the two opening lines of a rules file.
    NotRules,
    /// The file is in a format that this release does not know.
    NewerVersion {
        /// The version that it states.
        text: String,
    },
    /// The rules file is not for this game.
    OtherGame {
        /// The game that it names.
        text: String,
    },
    /// The game has no setting with this key.
    UnknownSetting {
        /// The key.
        text: String,
    },
    /// A named value is none of its choices.
    BadChoice {
        /// The setting or parameter.
        name: String,
        /// As typed.
        text: String,
        /// What it can be, with commas between.
        choices: String,
    },
    // Homework
    /// A line of a log cannot be read as a step.
    StepLine,
    /// A class list repeats a number.
    StudentTwice {
        /// That number.
        text: String,
    },
    /// A line of a class list, or the whole list, has no student number.
    NoStudentNumber,
}

impl Cause {
    /// A refusal that points to `line`, from 1.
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
