//! Whether a drop is this class's and this week's, or must be asked about.

use super::*;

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
