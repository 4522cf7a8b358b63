//! The public traits, as released: implemented from outside with only what they required, and used.

use leitai::homework::{Assignment, Checker, Diagnosis, StepCheck, Student, TestFile, TestSet};
use leitai::refusal::Refusal;
use leitai::settings::{Knob, Named, Setting, Settings, Visitor};
use leitai::text::Note;
use std::marker::PhantomData;

/// Has no auto trait and no derive that the traits did not ask for, so a new supertrait fails.
#[derive(Clone, Copy, Default, PartialEq)]
struct Outside(
    PhantomData<(*mut &'static mut (), std::cell::Cell<()>, std::marker::PhantomPinned)>,
);

impl Named for Outside {
    const ALL: &'static [Outside] = &[];
    const NAMES: &'static [&'static str] = &[];

    fn index(self) -> usize {
        0
    }
}

impl Settings for Outside {
    const GAME: &'static str = "outside";

    fn visit(&mut self, _: &mut (dyn FnMut(&str, &mut dyn Knob) + '_)) {}
}

/// Neither `'static` nor `Clone`, and hands on to a trait object.
struct Wrapper<'a, T: ?Sized>(&'a mut T);

impl Knob for Wrapper<'_, dyn Knob> {
    fn describe(&self, key: &str) -> Setting {
        self.0.describe(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        self.0.set(key, text)
    }
}

impl Checker for Wrapper<'_, dyn Checker> {
    fn notes(&self) -> &[Note] {
        self.0.notes()
    }

    fn check(&mut self, outputs: &[&str], strict: bool) -> Diagnosis {
        self.0.check(outputs, strict)
    }

    fn check_steps(&self, case: usize, log: &str) -> Result<StepCheck, Refusal> {
        self.0.check_steps(case, log)
    }
}

impl Assignment for Wrapper<'_, dyn Assignment> {
    fn checker(&self, inputs: &[&str]) -> Result<Box<dyn Checker + '_>, Refusal> {
        self.0.checker(inputs)
    }

    fn deal(&self, seed: &str, student: &str) -> String {
        self.0.deal(seed, student)
    }

    fn test_set(&self, seed: u32, size: usize, fair: bool) -> TestSet {
        self.0.test_set(seed, size, fair)
    }
}

fn assignment<T: Assignment>() {
    let _: fn(&T, &str, &[Student]) -> Vec<TestFile> = T::deal_all;
}

fn named<T: Named>() {
    implements!(T, Copy + Knob + 'static);
    implements!(bool, Named);
    let _: fn(T) -> &'static str = T::name;
    let _: fn(&str, &str) -> Result<T, Refusal> = T::named;
}

fn settings<T: Settings>() {
    implements!(T, Clone + Default + PartialEq);
    let _: fn(&mut T, &mut Visitor) = T::visit;
    let _: fn(&T) -> Vec<Setting> = T::settings;
    let _: fn(&T) -> String = T::to_link;
    let _: fn(&T) -> String = T::to_file;
    let _: fn(&str) -> Result<T, Refusal> = T::from_link;
    let _: fn(&str) -> Result<T, Refusal> = T::from_file;
}
