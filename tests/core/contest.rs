//! One problem's programs, among a contest's.

use leitai::classroom::gradebook::*;
use leitai::classroom::{ClassFile, Sorter, read_roster};

/// For `sum`, each student's status and the file that is marked. Each file is later than the last.
fn rows(list: &str, others: &[&str], paths: &[&str]) -> Vec<String> {
    let file = |(at, path): (usize, &&str)| {
        ClassFile::new(
            path,
            &format!("2026-12-01 09:{at:02}:00"),
            Ok(format!("int main() {{ {at}; }}")),
        )
    };
    let files: Vec<_> = paths.iter().enumerate().map(file).collect();
    let (roster, others) =
        (read_roster(list).unwrap().value, Vec::from_iter(others.iter().map(|&n| n.into())));
    let sorter = Sorter {
        roster: &roster,
        has_tests: true,
        problem_name: Some("sum"),
        other_problems: &others,
        ..Sorter::default()
    };
    let class = Class::new(&files, &sorter.sort(&files), &roster);
    let policy = Policy {
        kind: HandInKind::Programs,
        lists_rivals: true,
        teachers_marks: Default::default(),
        due: None,
    };
    let row = |row: &Row| {
        let marked = row.file.filter(|_| row.is_waiting).map_or("-", |file| paths[file]);
        format!("{} {:?} {marked}", row.student.number, row.status)
    };
    gradebook(&class, &policy, &[]).rows.iter().map(row).collect()
}

#[test]
fn only_this_problems_program_counts_whether_or_not_the_others_are_named() {
    for layout in ["S/P/P.c", "S/P.c", "day1.zip/S/P/P.c"] {
        for students in [["15010101", "15010102", "15010103"], ["GD0001", "GD0002", "GD0003"]] {
            let path = |student: usize, problem| {
                layout.replace('P', problem).replace('S', students[student])
            };
            let paths = [
                (0, "sum"),
                (0, "max"),
                (0, "tree"),
                (1, "sum"),
                (1, "max"),
                (2, "max"),
                (2, "tree"),
            ];
            let paths = paths.map(|(student, problem)| path(student, problem));
            let expected = [
                format!("{} Present {}", students[0], paths[0]),
                format!("{} Present {}", students[1], paths[3]),
                format!("{} Missing -", students[2]),
            ];
            for others in [&["max", "tree"][..], &[]] {
                assert_eq!(rows("", others, &paths.each_ref().map(|path| &**path)), expected);
            }
        }
    }
}

#[test]
fn a_problem_is_known_by_its_folder_or_by_a_word_of_the_name() {
    for [own, other] in [
        ["15010101/sum/main.c", "15010101/max/main.c"],
        ["15010101/Sum/a.c", "15010101/max/sum.c"],
        ["15010101_sum.c", "15010101max.c"],
        ["sum/15010101.c", "max/15010101.c"],
    ] {
        let classmate = other.replace("0101", "0102");
        let found = rows("15010101\n15010102", &["max"], &[own, other, &classmate]);
        assert_eq!(found[0], format!("15010101 Present {own}"));
    }
}

#[test]
fn a_folder_of_three_problems_is_one_students_though_no_list_names_them() {
    let paths = ["ann/sum/sum.c", "ann/max/max.c", "ann/tree/tree.c", "bob/max/max.c"];
    assert_eq!(rows("", &["max", "tree"], &paths), ["ann Present ann/sum/sum.c", "bob Missing -"]);
}

#[test]
fn a_program_that_names_no_problem_is_marked_only_if_its_student_names_none() {
    let paths =
        ["15010101/sum.c", "15010101/tmp.c", "15010102/max.c", "15010102/smu.c", "15010103.c"];
    let expected =
        ["15010101 Present 15010101/sum.c", "15010102 Present -", "15010103 Present 15010103.c"];
    assert_eq!(rows("", &["max"], &paths), expected);
}

#[test]
fn an_ides_name_for_a_project_is_no_other_problem() {
    let paths =
        ["15010101/Project1/Project1.c", "15010101/sum/sum.c", "15010102/Project1/Project1.c"];
    assert_eq!(rows("", &[], &paths)[1], "15010102 Present 15010102/Project1/Project1.c");
}
