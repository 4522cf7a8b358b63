//! What a teacher drops on a class in the course of a term, and what becomes of it.

mod belonging;
mod contents;

use leitai::classroom::delivery::Mismatch::{self, *};
use leitai::classroom::delivery::*;
use leitai::classroom::{ClassFile, Flaw, Pack, Student, read_roster, teachers_packs};
use leitai::duel;
use std::ops::Range;

const RIGHT: &str = "X 11 10\nZ 4 -5";
const INPUT: &str = "3\nX 2 10 10 50\nZ 9 10 10 50";
const NEXT_INPUT: &str = "4\nX 3 10 10 50\nZ 8 10 10 50";

/// The name of student 0 to 99. Two classes of 50 share none.
fn name(student: usize) -> String {
    let character = |all: &str, at: usize| all.chars().nth(at % 10).unwrap();
    String::from_iter([
        character("赵钱孙李周吴郑王冯陈", student),
        character("芳雷伟静磊洋勇艳杰涛", student + student / 10),
    ])
}

fn on(day: u32, path: &str, text: &str) -> ClassFile {
    ClassFile::new(path, &format!("2026-12-{day:02} 09:30:00"), Ok(text.into()))
}

fn file(path: &str, text: &str) -> ClassFile {
    on(1, path, text)
}

fn program(problem: &str, student: usize) -> String {
    let lines = (0..5).map(|line| format!("  int {problem}{line} = {student};\n"));
    format!("#include <stdio.h>\nint main() {{\n{}}}\n", lines.collect::<String>())
}

/// A program for each student. In `pattern`, `ID` is their number, `SEAT` their seat and `NAME` their name.
fn class(pattern: &str, students: Range<usize>, problem: &str, day: u32) -> Vec<ClassFile> {
    students.map(|student| on(day, &fill(pattern, student), &program(problem, student))).collect()
}

/// Students 0 to 49 are one class, and 50 to 99 another.
fn fill(pattern: &str, student: usize) -> String {
    let seat = format!("{:02}", student % 50 + 1);
    let number = format!("15010{}{seat}", student / 50 + 1);
    pattern.replace("ID", &number).replace("SEAT", &seat).replace("NAME", &name(student))
}

fn list(row: &str, students: Range<usize>) -> Vec<ClassFile> {
    let rows: Vec<_> = students.map(|student| fill(row, student)).collect();
    vec![file("名单.csv", &format!("学号,姓名\n{}", rows.join("\n")))]
}

fn tests(folder: &str, numbers: Range<u32>, salt: u32) -> Vec<ClassFile> {
    let test = |n| {
        ["in", "out"].map(|end| file(&format!("{folder}{n}.{end}"), &format!("{end} {n} {salt}")))
    };
    numbers.flat_map(test).collect()
}

fn paths(files: &[ClassFile]) -> Vec<&str> {
    let mut paths: Vec<_> = files.iter().map(|file| &*file.path).collect();
    paths.sort();
    paths
}

/// What the page holds, with every drop merged in.
#[derive(Clone, Default)]
struct Desk {
    setting: DropSetting,
    hand_ins: Vec<ClassFile>,
    tests: Vec<ClassFile>,
}

impl Desk {
    fn new(game: &str) -> Desk {
        Desk { setting: DropSetting { game: game.into(), ..Default::default() }, ..Desk::default() }
    }

    fn sort(&self, parts: &[Vec<ClassFile>]) -> Delivery {
        sort_drop(&self.setting, &self.hand_ins, &self.tests, &parts.concat()).unwrap()
    }

    #[track_caller]
    fn with(mut self, parts: &[Vec<ClassFile>]) -> Desk {
        let delivery = self.sort(parts);
        assert_eq!(delivery.mismatch, None);
        self.hand_ins = delivery.hand_ins;
        self.tests = delivery.tests.unwrap_or(self.tests);
        self.setting.roster = delivery.list.unwrap_or(self.setting.roster);
        self.setting.input = delivery.input.map(|input| input.text).or(self.setting.input);
        self
    }

    fn asks(&self, parts: &[Vec<ClassFile>]) -> Option<Mismatch> {
        self.sort(parts).mismatch
    }

    /// Each pack's tests, as the texts of their inputs.
    fn inputs(&self) -> Vec<Vec<String>> {
        let packs = teachers_packs(&self.tests);
        let inputs = |pack: &Pack| {
            pack.problem(&self.tests).tests.into_iter().map(|test| test.input).collect()
        };
        packs.iter().map(inputs).collect()
    }
}
