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
    pub cause: Cause,
}

/// What is wrong with an input. Any text that it quotes is short, and safe to print.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    // Files
    TooLarge {
        mib: u32,
    },
    TooManyFiles {
        limit: u32,
    },
    TooManyBots {
        found: u32,
        limit: u32,
    },
    /// The file has bytes that no text has.
    Binary,
    /// The text is in none of UTF-8, UTF-16, GBK and Big5.
    Encoding,
    Empty,
    /// The file is damaged, locked or encrypted.
    Unopened,
    // Numbers
    NotNumber {
        text: String,
    },
    /// A number has a fraction, or marks that could mean one.
    NotWhole {
        text: String,
    },
    Rounded {
        text: String,
    },
    OutOfRange {
        name: String,
        text: String,
        min: u32,
        max: u32,
    },
    RowLength {
        found: u32,
        needed: u32,
    },
    // The duel
    /// A case does not begin with N.
    StepsMissing,
    StepsNegative,
    StepsLimit {
        limit: u32,
    },
    CasesLimit {
        limit: u32,
    },
    /// A file begins with a count of cases, and holds another number.
    CaseCount {
        stated: u32,
        found: u32,
    },
    /// A file's cases are too long together.
    FileStepsLimit {
        limit: u32,
    },
    HeroExpected {
        text: String,
    },
    HeroMissing {
        hero: char,
    },
    HeroTwice {
        hero: char,
    },
    CellOutside {
        text: String,
        cells: u32,
    },
    /// The run leaves 32-bit integers, as some mistakes make it do.
    Overflow,
    // The IQ game
    NoGestures,
    NotGesture {
        text: String,
        nearest: String,
    },
    /// `ATTACK` is not followed by 1, 2 or 3.
    AttackLevel,
    /// `DEFEND` is not followed by 1, 2 or 3.
    DefenceLevel,
    GestureOff {
        gesture: String,
    },
    GesturesLimit {
        limit: u32,
    },
    /// An output goes on after the winner.
    AfterEnding,
    // The zombie grid
    NoBoard,
    SizeLimit {
        limit: u32,
    },
    SizeZero,
    /// A spreadsheet's row has a gap.
    EmptyCell,
    Negative,
    CountLimit {
        text: String,
        limit: u32,
    },
    RowCount {
        found: u32,
        needed: u32,
    },
    /// The board is one row short, and the line before it was skipped as a title.
    RowLostToTitle {
        needed: u32,
    },
    /// The commas can be read in two ways, and each gives a board.
    TwoReadings {
        /// N if they separate numbers.
        separated: u32,
        /// N if they mark thousands.
        grouped: u32,
    },
    PickTaken {
        pick: u32,
    },
    // Rules and links
    /// The file lacks the two opening lines of a rules file.
    NotRules,
    NewerVersion {
        text: String,
    },
    OtherGame {
        text: String,
    },
    UnknownSetting {
        text: String,
    },
    BadChoice {
        name: String,
        text: String,
        choices: String,
    },
    // Levels
    /// An attempt changes a parameter or a figure that is not the player's to set.
    LevelFixes {
        name: String,
    },
    PointsLimit {
        used: u32,
        limit: u32,
    },
    /// The player shows a gesture that she cannot pay for.
    Unaffordable {
        turn: u32,
        gesture: String,
    },
    /// The gestures that Ming is to be mended against do not beat him.
    NotAWin,
    /// An attempt has the opponent make a pick that he would not make.
    NotBestReply {
        pick: u32,
    },
    // Homework
    NotScore {
        text: String,
    },
    /// A line of a log cannot be read as a step.
    StepLine,
    StudentTwice {
        text: String,
    },
    NoStudentNumber,
    /// Moodle takes grades only on its own worksheet, and the class list is not one.
    NotMoodleWorksheet,
    /// The worksheet's assignment is graded in words, and not in points.
    MoodleScale,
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
