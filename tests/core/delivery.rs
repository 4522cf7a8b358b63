//! What a teacher drops on a class in the course of a term, and what becomes of it.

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

/// How a class's files are named, with the row of its list if it has one.
const HABITS: [(&str, Option<&str>); 13] = [
    ("ID.cpp", None),
    ("ID.cpp", Some("ID,NAME")),
    ("ID_NAME/main.cpp", None),
    ("ID-NAME.zip/main.cpp", Some("ID,NAME")),
    ("NAME.cpp", None),
    ("NAME的作业.cpp", Some("ID,NAME")),
    ("SEATNAME.cpp", None),
    ("SEATNAME.cpp", Some("SEAT,NAME")),
    ("SEAT_NAME_第三次作业/a.cpp", Some("SEAT,")),
    ("SEAT.cpp", None),
    ("SEAT.cpp", Some("SEAT,NAME")),
    ("NAME_7SEAT_assignsubmission_file/main.cpp", None),
    ("NAME_7SEAT_assignsubmission_file/main.cpp", Some("ID,NAME")),
];

/// Runs `story` on a class of 40, of whom 36 have handed in, for each way of naming files.
fn for_each_habit(
    story: impl Fn(&Desk, &dyn Fn(&str, Range<usize>, &str, u32) -> Vec<ClassFile>) -> bool,
) {
    let fails = |&(pattern, row): &(&str, Option<&str>)| {
        let files = |folder: &str, students, problem: &str, day| {
            class(&format!("{folder}{pattern}"), students, problem, day)
        };
        let list = row.map_or(Vec::new(), |row| list(row, 0..40));
        let desk = Desk::new("custom").with(&[
            list,
            tests("data/", 1..4, 0),
            files("hw.zip/", 0..36, "sum", 1),
        ]);
        !story(&desk, &files)
    };
    assert_eq!(HABITS.into_iter().filter(fails).collect::<Vec<_>>(), []);
}

#[test]
fn late_students_are_merged() {
    for (folder, students) in [("", 36..37), ("补交/", 36..37), ("late.zip/", 36..40), ("", 37..39)]
    {
        for_each_habit(|desk, files| {
            let delivery = desk.sort(&[files(folder, students.clone(), "sum", 9)]);
            delivery.mismatch.is_none()
                && delivery.has_work
                && delivery.hand_ins.len() == 36 + students.len()
        });
    }
}

#[test]
fn a_few_corrections_are_merged_however_they_differ() {
    for_each_habit(|desk, files| {
        let delivery = desk.sort(&[files("订正/", 3..8, "rewritten", 12)]);
        delivery.mismatch.is_none() && delivery.hand_ins.len() == 41
    });
    let desk =
        Desk::new("custom").with(&[list("SEAT,NAME", 0..9), class("SEAT.c", 0..9, "sum", 1)]);
    let named = ["01订正.c", "02修改.c", "03_fixed.c"].map(|path| on(2, path, "int main() {}"));
    assert_eq!(desk.asks(&[named.into()]), None);
}

#[test]
fn a_whole_class_may_correct_a_line_the_next_day() {
    for_each_habit(|desk, files| {
        let mut corrected = files("hw.zip/", 0..36, "sum", 2);
        corrected.iter_mut().for_each(|file| file.text = file.text.replace("sum4", "total"));
        desk.asks(&[corrected]).is_none()
    });
}

#[test]
fn the_same_zip_again_changes_nothing() {
    for_each_habit(|desk, files| {
        let delivery = desk.sort(&[tests("data/", 1..4, 0), files("hw.zip/", 0..36, "sum", 1)]);
        (delivery.mismatch, delivery.tests, &delivery.hand_ins) == (None, None, &desk.hand_ins)
    });
}

#[test]
fn a_second_download_adds_only_what_is_new_whatever_its_name_and_dates() {
    for folder in ["hw.zip/", "hw (1).zip/", "export-1209.zip/"] {
        for_each_habit(|desk, files| {
            let delivery =
                desk.sort(&[files(folder, 1..39, "sum", 9), files(folder, 0..1, "fixed", 9)]);
            delivery.mismatch.is_none() && delivery.hand_ins.len() == 40
        });
    }
}

#[test]
fn a_second_download_does_not_bring_back_what_the_teacher_settled() {
    let download = |zip: &str| class(&format!("{zip}/ID.c"), 0..5, "sum", 1);
    let mut desk = Desk::new("custom").with(&[download("a.zip")]);
    desk.hand_ins[0].counts = Some(false);
    desk.hand_ins[1].owner = Some("15010140".into());
    assert_eq!(desk.sort(&[download("b.zip")]).hand_ins, desk.hand_ins);
}

#[test]
fn a_late_students_right_answer_is_no_repeat_of_a_classmates() {
    for late in ["15010103/out.txt", "carol/out.txt"] {
        let desk = Desk::new("duel")
            .with(&[vec![file("alice/out.txt", RIGHT), file("15010102/out.txt", RIGHT)]]);
        assert_eq!(desk.with(&[vec![file(late, RIGHT)]]).hand_ins.len(), 3);
    }
}

#[test]
fn another_class_is_asked_about() {
    for_each_habit(|desk, files| {
        desk.asks(&[files("other.zip/", 50..88, "sum", 1)]) == Some(OtherClass)
    });
    for_each_habit(|desk, files| {
        let again = [
            tests("data/", 1..4, 0),
            files("hw.zip/", 50..88, "sum", 1),
            list("SEAT,NAME", 50..90),
        ];
        // Seats alone, in a zip of the same name, show only that the programs differ.
        desk.asks(&again).is_some()
    });
}

#[test]
fn another_class_is_asked_about_however_small_the_classes() {
    for (pattern, row) in [("ID.c", None), ("SEATNAME.c", None), ("SEAT.c", Some("SEAT,NAME"))] {
        let drop = |students: Range<usize>| {
            [
                row.map_or(Vec::new(), |row| list(row, students.clone())),
                class(pattern, students, "sum", 1),
            ]
        };
        assert_eq!(
            Desk::new("duel").with(&drop(0..2)).asks(&drop(50..52)),
            Some(OtherClass),
            "{pattern}"
        );
    }
}

#[test]
fn the_same_seats_are_told_apart_by_their_classes_folders_though_all_answers_are_alike() {
    let answers = |folder: &str, seats: Range<usize>, day| -> Vec<_> {
        seats.map(|seat| on(day, &fill(&format!("{folder}/SEAT.txt"), seat), RIGHT)).collect()
    };
    let desk = Desk::new("duel").with(&[answers("高一(3)班", 0..30, 1)]);
    assert_eq!(desk.asks(&[answers("高一(4)班", 0..30, 1)]), Some(OtherClass));
    assert_eq!(desk.asks(&[answers("4班补交", 33..34, 2)]), Some(OtherClass));
    assert_eq!(desk.asks(&[answers("三班补交", 30..34, 2)]), None);
    assert_eq!(desk.asks(&[answers("tuesday.zip", 0..30, 2)]), Some(OtherClass));
}

#[test]
fn a_list_is_asked_about_only_if_it_is_of_another_class() {
    for_each_habit(|desk, _| {
        let row = if desk.hand_ins[0].path.contains("/01") { "SEAT,NAME" } else { "ID,NAME" };
        desk.asks(&[list(row, 2..43)]).is_none()
    });
    let by_list = Desk::new("duel").with(&[list("SEAT,NAME", 0..40)]);
    assert_eq!(by_list.asks(&[list("SEAT,NAME", 50..90)]), Some(OtherClass));
    assert_eq!(by_list.asks(&[list("ID,NAME", 0..40)]), None);
    assert_eq!(by_list.asks(&[class("SEATNAME.c", 50..90, "sum", 1)]), Some(OtherClass));
    let by_files = Desk::new("duel").with(&[class("ID.c", 0..30, "sum", 1)]);
    assert_eq!(by_files.asks(&[list("ID,NAME", 50..90)]), Some(OtherClass));
}

#[test]
fn the_rest_of_a_class_is_merged_with_the_first_few() {
    let desk = Desk::new("duel").with(&[class("ID.c", 0..3, "sum", 1)]);
    assert_eq!(desk.asks(&[class("all.zip/ID.c", 3..40, "sum", 2)]), None);
    let listed =
        Desk::new("duel").with(&[list("ID,NAME", 0..40), class("NAME.c", 0..20, "sum", 1)]);
    assert_eq!(listed.asks(&[class("NAME.c", 20..40, "sum", 2)]), None);
}

#[test]
fn next_weeks_programs_are_asked_about() {
    for_each_habit(|desk, files| {
        desk.asks(&[files("hw.zip/", 1..38, "max", 2)]) == Some(OtherWeek)
    });
    for_each_habit(|desk, files| {
        desk.asks(&[files("hw.zip/", 0..12, "max", 8)]) == Some(OtherWeek)
    });
    for_each_habit(|desk, files| desk.asks(&[files("week2.zip/", 0..36, "max", 8)]).is_some());
    let desk = Desk::new("custom").with(&[class("ID/sum.c", 0..9, "sum", 1)]);
    for (pattern, day) in [("ID/max.c", 2), ("ID/sum.c", 8)] {
        let mut alike = class(pattern, 0..9, "sum", day);
        alike.iter_mut().for_each(|file| file.text += "// new");
        assert_eq!(desk.asks(&[alike]), Some(OtherWeek));
    }
}

#[test]
fn other_tests_that_come_with_work_are_asked_about_and_never_thrown_away() {
    let desk = Desk::new("custom").with(&[tests("data/", 1..4, 0), class("ID.c", 0..9, "sum", 1)]);
    for (folder, numbers, students) in [("w2.zip/data/", 1..4, 0..9), ("w2.zip/", 5..7, 0..1)] {
        let next = tests(folder, numbers, 1);
        let delivery = desk.sort(&[next.clone(), class("w2.zip/ID.c", students, "max", 2)]);
        assert_eq!((delivery.mismatch, delivery.tests), (Some(OtherWeek), Some(next)));
        assert!(delivery.hand_ins.iter().all(|file| file.path.ends_with(".c")));
    }
    let unmarked = Desk::new("custom").with(&[tests("data/", 1..4, 0)]);
    assert_eq!(
        unmarked.asks(&[tests("data/", 1..4, 1), class("ID.c", 0..9, "max", 1)]),
        Some(OtherWeek)
    );
}

#[test]
fn the_same_zip_again_does_not_undo_a_mended_test_unasked() {
    let zip = [tests("data/", 1..4, 0), class("ID.c", 0..9, "sum", 1)];
    let desk = Desk::new("custom").with(&zip).with(&[tests("", 4..5, 0)]).with(&zip);
    assert_eq!(desk.inputs()[0].len(), 4);
    assert_eq!(desk.with(&[vec![file("2.out", "mended")]]).asks(&zip), Some(OtherWeek));
}

#[test]
fn a_late_students_own_tests_are_not_the_teachers() {
    let desk = Desk::new("custom").with(&[tests("data/", 1..4, 0), class("ID.c", 0..9, "sum", 1)]);
    for (folder, salt) in [("15010120.zip/", 7), ("homework/", 0)] {
        let delivery = desk.sort(&[
            tests(folder, 1..2, salt),
            vec![file(&format!("{folder}a.c"), &program("sum", 20))],
        ]);
        assert_eq!((delivery.mismatch, delivery.tests), (None, None), "{folder}");
    }
}

#[test]
fn a_zip_of_tests_and_one_student_is_sorted() {
    for folder in ["w.zip/", "w.zip/data/", "w.zip/P1001/"] {
        for student in ["15010101.c", "15010101/a.c", "王芳.c", "src/alice/main.c", "07.c"] {
            let teachers =
                [tests(folder, 1..3, 0), vec![file(&format!("{folder}problem.md"), "# Sum")]]
                    .concat();
            let work = vec![file(&format!("w.zip/{student}"), &program("sum", 0))];
            let delivery = Desk::new("custom").sort(&[teachers.clone(), work.clone()]);
            assert_eq!(
                (delivery.hand_ins, delivery.tests),
                (work, Some(teachers)),
                "{folder} {student}"
            );
            assert!(delivery.has_work);
        }
    }
}

#[test]
fn a_set_of_tests_replaces_and_a_single_test_is_added() {
    let desk = Desk::new("custom").with(&[tests("sum/", 1..4, 0), class("ID.c", 0..9, "sum", 1)]);
    let after = |fresh| desk.clone().with(&[fresh]).inputs();
    assert_eq!(after(tests("", 5..7, 1)), [["in 5 1", "in 6 1"]]);
    assert_eq!(after(tests("sum/", 1..3, 0)), [["in 1 0", "in 2 0"]]);
    assert_eq!(after(tests("max/", 1..2, 1)), [["in 1 1"]]);
    assert_eq!(after(tests("", 2..3, 1)), [["in 1 0", "in 2 1", "in 3 0"]]);
    for folder in ["", "extra/", "sum/"] {
        assert_eq!(after(tests(folder, 4..5, 1)), [["in 1 0", "in 2 0", "in 3 0", "in 4 1"]]);
    }
    let mended = desk.clone().with(&[vec![file("2.out", "mended")]]);
    assert_eq!(paths(&mended.tests), paths(&desk.tests));
    assert!(mended.tests.contains(&file("sum/2.out", "mended")));
    assert!(!desk.sort(&[tests("", 5..7, 1)]).has_work);
}

#[test]
fn a_refused_pack_is_replaced_by_a_single_test_or_by_tests_with_work() {
    let desk = Desk::new("custom")
        .with(&[tests("data/", 1..4, 0), vec![file("data/checker.cpp", "int main() {}")]]);
    for work in [Vec::new(), class("ID.c", 0..3, "sum", 1)] {
        assert_eq!(
            paths(&desk.clone().with(&[tests("", 9..10, 1), work]).tests),
            ["9.in", "9.out"]
        );
    }
}

#[test]
fn a_statement_stays_with_the_tests_until_another_problems_come() {
    let desk = Desk::new("custom")
        .with(&[tests("sum/", 1..3, 0)])
        .with(&[vec![file("problem.md", "# Sum")]]);
    assert_eq!((desk.hand_ins.len(), desk.tests.len()), (0, 5));
    assert!(paths(&desk.clone().with(&[tests("sum/", 1..4, 1)]).tests).contains(&"problem.md"));
    assert!(!paths(&desk.with(&[tests("max/", 1..4, 1)]).tests).contains(&"problem.md"));
}

#[test]
fn a_contests_problems_are_named_by_its_tests_or_else_by_its_programs() {
    let programs = |pattern: &str| -> Vec<_> {
        ["sum", "max"].iter().flat_map(|p| class(&pattern.replace('P', p), 0..4, p, 1)).collect()
    };
    let problems = |parts: &[Vec<ClassFile>]| Desk::new("custom").sort(parts).problems;
    for pattern in ["c.zip/ID/P/P.c", "ID/P.c", "NAME/P/P.c"] {
        assert_eq!(problems(&[programs(pattern)]), ["max", "sum"], "{pattern}");
    }
    for [sum, max] in [["data/sum/", "data/max/"], ["data/sum", "data/max"]] {
        let all = [tests(sum, 1..3, 0), tests(max, 1..3, 1), programs("ID/P.c")];
        assert_eq!(problems(&all), ["max", "sum"]);
        assert_eq!(Desk::new("custom").with(&all).with(&all).inputs().len(), 2);
    }
    let tries =
        ["15010101/a/a.c", "15010101/b/b.c", "15010102/Project1/Project1.c", "15010103/a.c"];
    assert_eq!(problems(&[tries.map(|path| file(path, "int main() {}")).into()]), [""; 0]);
}

fn answers(folder: &str, students: Range<usize>, text: &str) -> Vec<ClassFile> {
    students.map(|student| file(&fill(&format!("{folder}ID.txt"), student), text)).collect()
}

#[test]
fn an_input_is_taken_if_it_comes_alone_or_the_teacher_has_given_none() {
    let input = |text| vec![file("hw/in.txt", text)];
    let all = [input(INPUT), answers("hw/", 0..4, "X 1 1\nZ 2 2")];
    let desk = Desk::new("duel").with(&all);
    assert_eq!((desk.setting.input.as_deref(), desk.hand_ins.len()), (Some(INPUT), 4));
    let again = desk.sort(&all);
    assert_eq!((again.input, again.hand_ins.len(), again.mismatch), (None, 4, None));
    assert_eq!(desk.clone().with(&[input(NEXT_INPUT)]).setting.input.unwrap(), NEXT_INPUT);

    let next = desk.sort(&[input(NEXT_INPUT), answers("hw/", 4..5, RIGHT)]);
    assert_eq!((next.mismatch, next.input, next.hand_ins.len()), (Some(OtherWeek), None, 6));
    for folder in ["15010120/", "alice/"] {
        let own = ["in.txt", "out.txt"].iter().zip([NEXT_INPUT, RIGHT]);
        assert_eq!(
            desk.asks(&[own.map(|(name, text)| file(&format!("{folder}{name}"), text)).collect()]),
            None
        );
    }
}

#[test]
fn an_input_is_not_taken_if_it_is_in_doubt_or_unreadable_or_inputs_are_dealt() {
    let mut desk = Desk::new("duel");
    assert_eq!(
        desk.sort(&[vec![file("in.txt", INPUT), file("input.txt", NEXT_INPUT)]]).input,
        None
    );
    assert_eq!(desk.sort(&[vec![file("in.txt", "hello")]]).input, None);
    desk.setting.is_dealt = true;
    assert_eq!(desk.sort(&[vec![file("in.txt", INPUT)]]).input, None);
}

#[test]
fn an_input_that_comes_late_is_asked_about_only_if_the_class_was_right_on_the_sample() {
    let asks = |answer, input| {
        let desk = Desk::new("duel").with(&[answers("", 0..5, answer)]);
        desk.asks(&[vec![file("in.txt", input)], answers("", 5..7, "X 3 3\nZ 4 4")])
    };
    let found = [asks(RIGHT, INPUT), asks(RIGHT, duel::SAMPLE), asks("X 1 1\nZ 2 2", INPUT)];
    assert_eq!(found, [Some(OtherWeek), None, None]);
}

#[test]
fn lists_are_joined_and_kept_out_of_the_hand_ins() {
    let lists = vec![
        ClassFile::new("旧名单.xls", "", Err(Flaw::OldSheet)),
        file("a.csv", "学号,姓名,班级\n15010101,王芳,1\n15010102,李雷,1"),
        file("名单.txt", "15010103 Ann Lee\n15010104 张伟"),
    ];
    let alone = Desk::new("duel").sort(&[lists[1..2].into()]);
    assert_eq!((alone.list.as_ref(), alone.has_work), (Some(&lists[1].text), false));
    let delivery = Desk::new("duel").sort(&[lists, answers("", 0..1, RIGHT)]);
    let students = read_roster(&delivery.list.unwrap()).unwrap().value;
    assert_eq!(
        Vec::from_iter(students.iter().map(|s| &s.name)),
        ["王芳", "李雷", "Ann Lee", "张伟"]
    );
    assert_eq!(delivery.refused_lists, [(0, Flaw::OldSheet.into())]);
    assert_eq!(paths(&delivery.hand_ins), ["15010101.txt"]);
}

#[test]
fn a_choice_lapses_when_its_student_sends_a_later_file() {
    let tries = vec![on(2, "15010101.txt", RIGHT), on(3, "15010101 (1).txt", "X 1 1\nZ 1 1")];
    let mut desk = Desk::new("duel").with(&[tries.clone(), answers("", 1..5, RIGHT)]);
    desk.hand_ins[0].counts = Some(true);
    for later in [on(4, "15010101.txt", "X 2 2\nZ 2 2"), on(4, "15010101.c", "int main() {}")] {
        let delivery = desk.sort(&[vec![later]]);
        assert_eq!(
            (&delivery.reopened[..], delivery.hand_ins[0].counts),
            (&["15010101.txt".into()][..], None)
        );
    }
    let others = [
        on(1, "15010101.c", "int main() {}"),
        on(4, "15010102.txt", "X 2 2\nZ 2 2"),
        on(4, "15010101/readme.md", "Hi"),
    ];
    let delivery = desk.sort(&[others.into(), tries]);
    assert_eq!((delivery.reopened.len(), delivery.hand_ins[0].counts), (0, Some(true)));
}

#[test]
fn a_class_that_grows_too_large_is_refused() {
    let held: Vec<_> = (0..5000).map(|n| file(&format!("15010101/{n}.md"), "")).collect();
    assert!(sort_drop(&Desk::new("duel").setting, &held, &[], &answers("", 1..2, RIGHT)).is_err());
}

#[test]
fn a_drops_owners_pick_out_its_class() {
    let students = |row, range| read_roster(&list(row, range)[0].text).unwrap().value;
    for (pattern, row) in [
        ("ID.c", "ID,NAME"),
        ("hw/NAME的作业.c", "ID,NAME"),
        ("SEATNAME.c", "SEAT,NAME"),
        ("ID_NAME/a.c", "SEAT,NAME"),
    ] {
        let (files, lists) =
            (class(pattern, 3..9, "sum", 1), [students(row, 0..40), students(row, 50..90)]);
        for roster in [&[][..], &lists[0], &lists[1]] {
            let owners = owners_of(roster, &files);
            assert_eq!(
                lists.each_ref().map(|list| is_same_class(list, &owners)),
                [true, false],
                "{pattern}"
            );
        }
    }
    let ann = [Student { number: "7".into(), name: "Ann Marie Lee".into() }];
    let is_ann = |path| is_same_class(&ann, &owners_of(&[], &[file(path, "int main() {}")]));
    assert_eq!(
        ["07_lee_ann.c", "07.c", "07_bob.c", "main.c"].map(is_ann),
        [true, true, false, false]
    );
}

#[test]
fn seats_alone_do_not_tell_which_class_a_drop_is_from() {
    let list = read_roster("1 王芳\n2 李雷").unwrap().value;
    let is_from = |path| is_plainly_class(&list, &owners_of(&[], &[file(path, "int main() {}")]));
    assert_eq!(
        ["1.cpp", "1 王芳.cpp", "李雷.cpp", "1 陈静.cpp"].map(is_from),
        [false, true, true, false]
    );
}
