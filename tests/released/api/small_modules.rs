//! `leitai::csv`, `quiz`, `random`, `refusal` and `settings`, as released.

use super::checks::*;
use leitai::{csv, quiz, random, refusal, settings};

fn settings_functions_and_constants() {
    let _: usize = settings::FILE_LIMIT;
}

fn setting() {
    let _ = |key: String, value: String, choices: Vec<&'static str>, min: u32, max: u32| {
        settings::Setting { key, value, choices, min, max }
    };
    implements!(settings::Setting, AutoTraits + Clone + Debug + Default + PartialEq + Serialize);
}

fn bounded<'a>() {
    let _: fn(&'a mut i32, u32, u32) -> settings::Bounded<'a> = settings::Bounded;
    implements!(settings::Bounded<'static>, Send + Sync + Unpin + RefUnwindSafe + settings::Knob);
}

fn csv_functions_and_constants() {
    let _: &'static str = csv::BYTE_ORDER_MARK;
    let _: fn(&[String]) -> String = csv::row;
}

fn quiz() {
    let _ = |choices: Vec<String>, right: Vec<String>, reveal: usize| quiz::Quiz {
        choices,
        right,
        reveal,
    };
    implements!(quiz::Quiz, AutoTraits + Clone + Debug + PartialEq + Serialize);
    let _: fn(i64, usize) -> quiz::Quiz = quiz::Quiz::number;
    let _: fn(&[&str], &[&str], usize) -> quiz::Quiz = quiz::Quiz::choice;
    let _: fn(&[String], &str) -> bool = quiz::Quiz::accepts;
}

fn random_functions_and_constants() {
    let _: fn(&[u8]) -> u64 = random::hash;
}

fn random() {
    implements!(random::Random, AutoTraits);
    let _: fn(u64, u64) -> random::Random = random::Random::new;
    let _: fn(&mut random::Random, u32) -> u32 = random::Random::below;
    let _: fn(&mut random::Random, i32, i32) -> i32 = random::Random::between;
    fn choose<T: Copy>(this: &mut random::Random, items: &[T]) -> T {
        random::Random::choose(this, items)
    }
    fn shuffle<T>(this: &mut random::Random, items: &mut [T]) {
        random::Random::shuffle(this, items)
    }
}

fn refusal() {
    let _ = |line: Option<u32>, column: Option<u32>, cause: refusal::Cause| refusal::Refusal {
        line,
        column,
        cause,
    };
    implements!(
        refusal::Refusal,
        AutoTraits
            + Clone
            + Debug
            + PartialEq
            + Serialize
            + std::error::Error
            + Display
            + From<refusal::Cause>
    );
}

fn cause() {
    let _ = |it: refusal::Cause| match it {
        refusal::Cause::TooLarge { mib } => is::<u32>(mib),
        refusal::Cause::TooManyFiles { limit } => is::<u32>(limit),
        refusal::Cause::Binary => {}
        refusal::Cause::Encoding => {}
        refusal::Cause::Empty => {}
        refusal::Cause::Unopened => {}
        refusal::Cause::NotNumber { text } => is::<String>(text),
        refusal::Cause::NotWhole { text } => is::<String>(text),
        refusal::Cause::Rounded { text } => is::<String>(text),
        refusal::Cause::OutOfRange { name, text, min, max } => {
            is::<(String, String, u32, u32)>((name, text, min, max))
        }
        refusal::Cause::RowLength { found, needed } => is::<(u32, u32)>((found, needed)),
        refusal::Cause::StepsMissing => {}
        refusal::Cause::StepsNegative => {}
        refusal::Cause::StepsLimit { limit } => is::<u32>(limit),
        refusal::Cause::CasesLimit { limit } => is::<u32>(limit),
        refusal::Cause::FileStepsLimit { limit } => is::<u32>(limit),
        refusal::Cause::HeroExpected { text } => is::<String>(text),
        refusal::Cause::HeroMissing { hero } => is::<char>(hero),
        refusal::Cause::HeroTwice { hero } => is::<char>(hero),
        refusal::Cause::CellOutside { text, cells } => is::<(String, u32)>((text, cells)),
        refusal::Cause::Overflow => {}
        refusal::Cause::NoGestures => {}
        refusal::Cause::NotGesture { text, nearest } => is::<(String, String)>((text, nearest)),
        refusal::Cause::AttackLevel => {}
        refusal::Cause::DefenceLevel => {}
        refusal::Cause::GestureOff { gesture } => is::<String>(gesture),
        refusal::Cause::GesturesLimit { limit } => is::<u32>(limit),
        refusal::Cause::AfterEnding => {}
        refusal::Cause::NoBoard => {}
        refusal::Cause::SizeLimit { limit } => is::<u32>(limit),
        refusal::Cause::SizeZero => {}
        refusal::Cause::EmptyCell => {}
        refusal::Cause::Negative => {}
        refusal::Cause::CountLimit { text, limit } => is::<(String, u32)>((text, limit)),
        refusal::Cause::RowCount { found, needed } => is::<(u32, u32)>((found, needed)),
        refusal::Cause::RowLostToTitle { needed } => is::<u32>(needed),
        refusal::Cause::TwoReadings { separated, grouped } => {
            is::<(u32, u32)>((separated, grouped))
        }
        refusal::Cause::PickTaken { pick } => is::<u32>(pick),
        refusal::Cause::NotRules => {}
        refusal::Cause::NewerVersion { text } => is::<String>(text),
        refusal::Cause::OtherGame { text } => is::<String>(text),
        refusal::Cause::UnknownSetting { text } => is::<String>(text),
        refusal::Cause::BadChoice { name, text, choices } => {
            is::<(String, String, String)>((name, text, choices))
        }
        refusal::Cause::StepLine => {}
        refusal::Cause::StudentTwice { text } => is::<String>(text),
        refusal::Cause::NoStudentNumber => {}
    };
    implements!(refusal::Cause, AutoTraits + Clone + Debug + PartialEq + Serialize);
    let _: fn(refusal::Cause, u32) -> refusal::Refusal = refusal::Cause::at;
}
