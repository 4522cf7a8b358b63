//! A class's rows, scores, groups and columns.

use crate::cases::solve;
use leitai::classroom::gradebook::*;
use leitai::classroom::{ClassFile, Flaw, Sorter, read_roster};
use leitai::judge::{Judgement, Mark, Reason};
use leitai::verdict::Verdict::{self, *};
use leitai::{duel, game};

const RIGHT: &str = "X 11 10\nZ 4 -5";
const TURNS_FIRST: &str = "X 11 54\nZ 10 51";
const PROGRAM: &str = "#include <stdio.h>\nint main() {}";

fn file(path: &str, text: &str) -> ClassFile {
    ClassFile::new(path, "", Ok(text.into()))
}

fn policy(kind: HandInKind) -> Policy {
    Policy { kind, lists_rivals: true, teachers_marks: Default::default(), due: None }
}

/// The class, with the marks of its answer files.
fn marked(
    name: &str,
    inputs: Inputs,
    list: &str,
    files: &[ClassFile],
) -> (Class, Vec<Option<Mark>>) {
    let (problem, roster) =
        (game::batch_problem(name, "").unwrap(), read_roster(list).unwrap().value);
    let sorted =
        Sorter { roster: &roster, problem: Some(&*problem), ..Sorter::default() }.sort(files);
    let marking = AnswerMarking { problem: &*problem, rules: "", inputs, strict: false };
    let answers = marking.mark(files, &sorted.entries, &mut |_| {}).unwrap();
    let marks = answers.judgements.iter().map(|found| found.as_ref().map(Judgement::mark));
    (Class::new(files, &sorted, &roster), marks.collect())
}

fn on_sample(list: &str, files: &[ClassFile]) -> (Class, Vec<Option<Mark>>) {
    marked("duel", Inputs::Shared(duel::SAMPLE), list, files)
}

fn mistake(id: &str) -> Reason {
    Reason::Mistakes(vec![vec![id.into()]])
}

fn results(book: &Gradebook) -> Vec<(Option<Verdict>, Option<u32>)> {
    book.rows.iter().map(|row| (row.verdict, row.earned)).collect()
}

#[test]
fn a_class_is_set_against_its_list() {
    let list = "序号,学号,姓名\n1,15010101,王 芳\n2,15010102,李雷\n3,b10901003,陳\n4,15010104,周";
    let (class, marks) = on_sample(
        list,
        &[
            file("2026/15010102.txt", TURNS_FIRST),
            file("15010102 (1).txt", TURNS_FIRST),
            file("B10901003陳/out.txt", "X 11 10\nZ 4 0"),
            file("15010101.txt", RIGHT),
            ClassFile::new("15019999.txt", "", Err(Flaw::Binary)),
        ],
    );
    let book = gradebook(&class, &policy(HandInKind::Answers), &marks);
    let rows: Vec<_> =
        book.rows.iter().map(|row| (&*row.student.number, row.status, row.earned)).collect();
    assert_eq!(
        rows,
        [
            ("15010101", Status::Present, Some(100)),
            ("15010102", Status::Duplicate, Some(0)),
            ("15010102", Status::Duplicate, Some(0)),
            ("15010104", Status::Missing, None),
            ("15019999", Status::Unlisted, None),
            ("B10901003", Status::Present, Some(0)),
        ]
    );
    assert_eq!(book.rows[0].student.name, "王 芳");
    let groups: Vec<_> = book.groups.iter().map(|g| (g.reason.clone(), g.rows.len())).collect();
    let unreadable = Reason::Unmarked(Unreadable);
    assert_eq!(
        groups,
        [(mistake("wall-turn-first"), 1), (unreadable, 1), (mistake("life-floor"), 1)]
    );

    let latest = Policy { lists_rivals: false, ..policy(HandInKind::Answers) };
    let rows = gradebook(&class, &latest, &marks).rows;
    assert_eq!((rows.len(), rows.iter().all(|row| row.counts)), (5, true));
}

#[test]
fn student_9_comes_before_student_10_and_the_largest_group_first() {
    let files =
        [file("10.txt", TURNS_FIRST), file("9.txt", "X 1 1\nZ 1 1"), file("11.txt", TURNS_FIRST)];
    let (class, marks) = on_sample("", &files);
    let book = gradebook(&class, &policy(HandInKind::Answers), &marks);
    assert_eq!(
        book.rows.iter().map(|row| &row.student.number).collect::<Vec<_>>(),
        ["9", "10", "11"]
    );
    let groups: Vec<_> = book.groups.iter().map(|g| (&g.rows[..], g.is_teachable)).collect();
    assert_eq!(groups, [(&[1, 2][..], true), (&[0], false)]);
}

#[test]
fn a_column_that_nobody_needs_is_left_out() {
    use Column::*;
    let columns = |list| {
        let (class, marks) = on_sample(list, &[file("15010101.txt", RIGHT)]);
        gradebook(&class, &policy(HandInKind::Answers), &marks).columns
    };
    assert_eq!(columns(""), [Student, File, Verdict, Score, Explanation]);
    let with_list = [Student, Name, File, Status, Verdict, Score, Explanation];
    assert_eq!(columns("15010101 Wang\n15010102 Li"), with_list);
}

#[test]
fn a_program_waits_for_its_mark_and_is_grouped_with_answers_of_the_same_mistake() {
    let files = [file("15010101.c", PROGRAM), file("15010102.txt", TURNS_FIRST)];
    let (class, mut marks) = on_sample("", &files);
    let row = gradebook(&class, &policy(HandInKind::AnswersFirst), &marks).rows.remove(0);
    assert_eq!((row.is_waiting, row.is_open, row.verdict), (true, true, None));

    let (reason, failing_input) = (Some(mistake("wall-turn-first")), Some("1".into()));
    marks[0] = Some(Mark { verdict: Wrong, score: Some(40), reason, failing_input });
    let book = gradebook(&class, &policy(HandInKind::AnswersFirst), &marks);
    assert_eq!(results(&book), [(Some(Wrong), Some(40)), (Some(Wrong), Some(0))]);
    assert_eq!(book.groups[0].rows, [0, 1]);
    assert_eq!(book.columns.last(), Some(&Column::FailingInput));
}

#[test]
fn the_teachers_choice_of_a_file_overrides_their_preference_for_the_class() {
    let is_program = |kind, chosen: Option<usize>| {
        let mut files = [file("15010101/main.c", PROGRAM), file("15010101/out.txt", RIGHT)];
        chosen.into_iter().for_each(|index| files[index].counts = Some(true));
        let (class, marks) = on_sample("", &files);
        gradebook(&class, &policy(kind), &marks).rows[0].is_program
    };
    let choices = [None, Some(0), Some(1)];
    assert_eq!(
        choices.map(|chosen| is_program(HandInKind::AnswersFirst, chosen)),
        [false, true, false]
    );
    assert_eq!(
        choices.map(|chosen| is_program(HandInKind::ProgramsFirst, chosen)),
        [true, true, false]
    );
}

#[test]
fn a_program_is_marked_when_the_file_beside_it_holds_no_answer() {
    for (text, is_program) in [("", true), ("程序运行成功", true), (TURNS_FIRST, false)] {
        let files = [file("15010101/a.c", PROGRAM), file("15010101/out.txt", text)];
        let (class, marks) = on_sample("", &files);
        let book = gradebook(&class, &policy(HandInKind::AnswersFirst), &marks);
        assert_eq!(book.rows[0].is_program, is_program, "{text}");
    }
}

#[test]
fn a_row_with_nothing_to_mark_shows_the_file_that_says_why() {
    let files = [
        ClassFile::new("15010101/a.png", "", Err(Flaw::Picture)),
        file("15010101/b.c", PROGRAM),
        ClassFile::new("15010102.rar", "", Err(Flaw::OtherArchive)),
        file("15010103/Main.java", "class Main {}"),
    ];
    let (class, marks) = on_sample("", &files);
    let rows = |kind| gradebook(&class, &policy(kind), &marks).rows;
    assert_eq!(rows(HandInKind::Answers)[0].file, Some(1));
    for kind in [HandInKind::Programs, HandInKind::ProgramsFirst] {
        let rows = rows(kind);
        assert_eq!([rows[1].verdict, rows[2].verdict], [Some(Unreadable), Some(NotJudged)]);
    }
}

#[test]
fn a_list_in_one_students_folder_is_not_the_class_list() {
    let lists = |path: &str, roster: &str| {
        let files = [
            file("a.zip/15010101_王芳/out.txt", RIGHT),
            file("a.zip/李雷/out.txt", RIGHT),
            file(path, "学号,姓名\n16020201,钱进\n16020202,孙悦"),
        ];
        let roster = read_roster(roster).unwrap().value;
        Sorter { roster: &roster, ..Sorter::default() }.sort(&files).lists.len()
    };
    assert_eq!(lists("a.zip/15010101_王芳/小组成员.csv", ""), 0);
    assert_eq!(lists("a.zip/李雷/名单.csv", "15010101 王芳\n15010102 李雷"), 0);
    assert_eq!(lists("a.zip/名单.csv", ""), 1);
    assert_eq!(lists("a.zip/20261220/名单.csv", ""), 1);
}

#[test]
fn a_near_number_beside_a_strangers_name_suggests_nobody() {
    let candidates = |path: &str| {
        let (class, _) = on_sample("15010201 钱进", &[file(path, RIGHT)]);
        class.entries.iter().map(|entry| entry.candidates.len()).sum::<usize>()
    };
    assert_eq!(["15010101.txt", "15010101_王芳.txt"].map(candidates), [1, 0]);
}

#[test]
fn what_cannot_be_judged_has_a_remark_and_no_score() {
    let (class, marks) = on_sample(
        "",
        &[
            ClassFile::new("15010101.c", "", Err(Flaw::Encoding)),
            file("15010102.c", &(PROGRAM.to_owned() + &" ".repeat(256 << 10))),
            file("15010103/main.c", "#include \"hero.h\"\nint main() {}"),
            file("15010103/hero.h", "struct hero;"),
            file("15010104.txt", RIGHT),
        ],
    );
    let book = gradebook(&class, &policy(HandInKind::Programs), &marks);
    let verdicts = [Unreadable, Unreadable, NotJudged, NotJudged];
    assert_eq!(results(&book), verdicts.map(|verdict| (Some(verdict), None)));
    let remarks: Vec<_> = book.rows.iter().map(|row| &*row.remark.as_ref().unwrap().id).collect();
    assert_eq!(remarks, ["flaw-encoding", "flaw-too-large", "program-is-split", "no-program-file"]);
}

#[test]
fn a_teachers_score_replaces_the_earned_one_and_is_outdated_when_that_changes() {
    let row = |text, basis: &str| {
        let (class, marks) = on_sample("", &[file("15010101.txt", text)]);
        let mut policy = policy(HandInKind::Answers);
        let mark =
            TeachersMark { score: Some(60.0), basis: Some(basis.into()), ..Default::default() };
        policy.teachers_marks.insert("15010101.txt".into(), mark);
        let row = gradebook(&class, &policy, &marks).rows.remove(0);
        (row.earned, row.score, row.is_score_outdated, row.is_open)
    };
    // Saved classes hold this basis, so its form is fixed.
    assert_eq!(row(TURNS_FIRST, "0 15010101.txt"), (Some(0), Some(60.0), false, false));
    assert_eq!(row(RIGHT, "0 15010101.txt"), (Some(100), Some(60.0), true, true));
}

#[test]
fn an_answer_that_was_copied_fails_on_a_dealt_input() {
    for name in ["duel", "iq"] {
        let input = game::batch_problem(name, "").unwrap().deal("class 3", "15010100", None);
        let answer = solve(name, &input).unwrap();
        let files: Vec<_> =
            (0..50).map(|i| file(&format!("{}.txt", 15010100 + i), &answer)).collect();
        let (class, marks) =
            marked(name, Inputs::Dealt { seed: "class 3", cases: None }, "", &files);
        let expected = [vec![(Some(Accepted), Some(100))], vec![(Some(Wrong), Some(0)); 49]];
        assert_eq!(
            results(&gradebook(&class, &policy(HandInKind::Answers), &marks)),
            expected.concat()
        );
    }
}

fn at(time: &str, path: &str, text: &str) -> ClassFile {
    ClassFile::new(path, &format!("2026-12-{time}"), Ok(text.into()))
}

/// The rows that count, where the teacher has written these marks.
fn rows_with(
    list: &str,
    files: &[ClassFile],
    written: &[(&str, TeachersMark)],
    due: Option<&str>,
) -> Vec<Row> {
    let (class, marks) = on_sample(list, files);
    let teachers_marks =
        written.iter().map(|(key, mark)| (key.to_string(), mark.clone())).collect();
    let (kind, due) = (HandInKind::AnswersFirst, due.map(String::from));
    gradebook(&class, &Policy { kind, lists_rivals: false, teachers_marks, due }, &marks).rows
}

fn written(score: f64) -> TeachersMark {
    TeachersMark { score: Some(score), comment: Some("Neat".into()), ..TeachersMark::default() }
}

#[test]
fn a_mark_goes_with_a_hand_in_that_is_given_to_another_student() {
    let given = ClassFile { owner: Some("15010102".into()), ..file("15010101.txt", RIGHT) };
    let rows = rows_with("15010101\n15010102", &[given], &[("15010101.txt", written(85.5))], None);
    let marks: Vec<_> = rows
        .iter()
        .map(|row| (&*row.key, row.score, &*row.comment, row.earlier_key.is_some()))
        .collect();
    assert_eq!(
        marks,
        [("#15010101", None, "", false), ("15010101.txt", Some(85.5), "Neat", false)]
    );
}

#[test]
fn a_mark_for_an_earlier_file_or_for_none_is_pointed_to_and_not_applied() {
    let files = [
        at("01 09:00:00", "15010101.txt", TURNS_FIRST),
        at("02 09:00:00", "15010101 (2).txt", RIGHT),
    ];
    for key in ["15010101.txt", "#15010101"] {
        let row = rows_with("", &files, &[(key, written(60.0))], None).remove(0);
        assert_eq!(
            (row.score, &*row.comment, row.earlier_key.as_deref()),
            (Some(100.0), "", Some(key))
        );
        let both = [(key, written(60.0)), ("15010101 (2).txt", written(90.0))];
        assert_eq!(rows_with("", &files, &both, None)[0].earlier_key, None);
    }
}

#[test]
fn the_first_releases_keys_lead_to_the_hand_ins_that_count() {
    let files = [
        at("01 09:00:00", "15010101.txt", RIGHT),
        at("02 09:00:00", "15010101 (2).txt", RIGHT),
        file("nobody/a.md", ""),
        file("nobody/out.txt", RIGHT),
    ];
    let (class, _) = on_sample("15010101\n15010102", &files);
    let expected = [
        ("nobody/a.md", "nobody/out.txt"),
        ("15010101", "15010101 (2).txt"),
        ("15010102", "#15010102"),
    ];
    assert_eq!(
        released_keys(&class, &policy(HandInKind::Answers)),
        expected.map(|(a, b)| (a.into(), b.into()))
    );
}

#[test]
fn a_score_is_read_as_typed_or_refused() {
    for (text, score) in [
        ("85.5", 85.5),
        (" ８５．２５ ", 85.25),
        ("85,5", 85.5),
        ("85。5", 85.5),
        ("100.00", 100.0),
        ("0", 0.0),
    ] {
        assert_eq!(read_score(text), Ok(Some(score)));
    }
    assert_eq!(read_score("　"), Ok(None));
    for text in ["105", "100.01", "-1", "85.555", "1,000", "1e1", "NaN", "8 5", ".", "A+", "85.5.1"]
    {
        assert!(read_score(text).is_err(), "{text}");
    }
}

#[test]
fn a_corrected_program_counts_before_the_answer_beside_it() {
    let is_program = |times: &[&str]| {
        let program = |(n, time): (usize, &&str)| at(time, &format!("15010101 ({n}).c"), PROGRAM);
        let mut files: Vec<_> = times.iter().enumerate().map(program).collect();
        files.push(at("01 09:00:00", "15010101.txt", TURNS_FIRST));
        rows_with("", &files, &[], None)[0].is_program
    };
    assert!(is_program(&["02 08:00:00"]) && is_program(&["01 08:59:00", "01 09:03:00"]));
    assert!(!is_program(&["01 09:03:00"]) && !is_program(&["01 08:00:00", "01 08:59:00"]));
}

#[test]
fn a_hand_in_is_late_by_its_own_date_or_by_canvas_or_by_the_teachers_word() {
    let late = |files: &[(&str, &str)], written: &[(&str, TeachersMark)]| -> Vec<_> {
        let files: Vec<_> = files.iter().map(|(time, path)| at(time, path, RIGHT)).collect();
        let rows = rows_with("", &files, written, Some("2026-12-05 18:00:00"));
        rows.iter().map(|row| row.is_late).collect()
    };
    let dated =
        [("05 18:00:00", "101.txt"), ("05 18:00:01", "102.txt"), ("01 08:00:00", "103.txt")];
    assert_eq!(late(&dated, &[]), [false, true, false]);
    let word = |late| TeachersMark { late: Some(late), ..TeachersMark::default() };
    assert_eq!(
        late(&dated, &[("101.txt", word(true)), ("102.txt", word(false))]),
        [true, false, false]
    );

    let downloaded = [
        ("06 08:00:59", "a.zip/101.txt"),
        ("06 08:01:02", "a.zip/102.txt"),
        ("07 10:00:00", "103.txt"),
    ];
    assert_eq!(late(&downloaded, &[]), [false, false, true]);
    assert_eq!(
        late(&[("06 08:00:00", "101/out.txt"), ("06 08:00:00", "102/out.txt")], &[]),
        [false, false]
    );
    let canvas = [
        ("06 08:00:00", "leeann_LATE_4101_9001_out.txt"),
        ("06 08:00:00", "wangfang_4102_9002_LATE_out.txt"),
    ];
    assert_eq!(late(&canvas, &[]), [true, false]);
}
