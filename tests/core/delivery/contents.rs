//! What becomes of the tests, inputs, lists and corrections in a drop.

use super::*;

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
