//! The term's gradebook, and the files that it is saved as.

use crate::catalogue::assert_has_sentence;
use calamine::{Data, Reader, Xlsx};
use leitai::classroom::term::*;
use leitai::classroom::{ClassList, Platform, Student, read_class_list};
use leitai::refusal::Cause;
use std::io::{Cursor, Read};

const LIST: &str = "座号,姓名,组\n02,乙,=1+1\n01,甲,007\n03,丙,";
const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (991),Final Score\n\
    \x20   Points Possible,,,,,10.00,(read only)\n\
    \"Alpha, Ann\",7001,015010101,aa,A;B,,\n\"Beta, Bo\",7002,,bb,A,EX,";
const MOODLE: &str = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\
    \"Last modified (grade)\",\"Feedback comments\"\n\
    \"Participant 41\",\"Ann Alpha\",Submitted,,20.00,-,\n\
    \"Participant 42\",\"Bo Beta\",Submitted,3.00,20.00,\"Friday, 25 December 2026, 9:30 AM\",\"好，\n改\"\n\
    \"Participant 43\",\"Cy Gamma\",\"No submission\",,20.00,-,\n";

fn list(text: &str) -> ClassList {
    read_class_list(text).unwrap()
}

/// With no score, the work is missing.
fn result(number: &str, name: &str, score: Option<f64>) -> TermResult {
    let student = Student { number: number.into(), name: name.into() };
    TermResult { student, score, is_late: false, is_missing: score.is_none(), comment: "".into() }
}

fn assignment(title: &str, results: &[TermResult]) -> TermAssignment {
    TermAssignment { title: title.into(), results: results.into() }
}

fn two_weeks() -> [TermAssignment; 2] {
    let late =
        TermResult { is_late: true, comment: "看边界".into(), ..result("1", "", Some(85.5)) };
    [
        assignment(
            "一",
            &[result("9", "丁", Some(40.0)), result("01", "", None), late, result("2", "", None)],
        ),
        assignment("=二", &[result("01", "甲", Some(100.0)), result("09", "", Some(0.0))]),
    ]
}

fn lines(csv: &str) -> Vec<&str> {
    csv.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").collect()
}

#[test]
fn students_come_in_the_lists_order_and_those_who_are_not_on_it_last() {
    let term = term_gradebook(&list(LIST), &two_weeks());
    let rows = term
        .rows
        .iter()
        .map(|r| (&*r.student.number, r.is_listed, &*r.cells[0], r.total, r.average));
    let expected = [
        ("02", true, "=1+1", 0.0, Some(0.0)),
        ("01", true, "007", 185.5, Some(92.75)),
        ("03", true, "", 0.0, None),
        ("9", false, "", 40.0, Some(20.0)),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert!(term.rows[0].total.is_sign_positive());
    assert!(term.rows[0].marks[0].as_ref().unwrap().is_missing && term.rows[0].marks[1].is_none());
    assert_eq!((term.averages, term.platform), (vec![Some(62.75), Some(50.0)], None));
    assert_eq!(term_gradebook(&list(""), &two_weeks()).rows.len(), 3);
    assert_eq!(term_gradebook(&list(CANVAS), &[]).platform, Some(Platform::Canvas));
}

#[test]
fn results_follow_a_student_whose_id_moodle_has_changed() {
    let earlier = [result("11", "Alpha, Ann", Some(1.0)), result("12", "Bo Beta", Some(2.0))];
    let results = [&earlier[..], &[result("42", "Bo Beta", Some(3.0))]].concat();
    let term = term_gradebook(&list(MOODLE), &[assignment("", &results)]);
    let totals: Vec<_> = term.rows.iter().map(|row| (&*row.student.number, row.total)).collect();
    assert_eq!(totals, [("41", 1.0), ("42", 3.0), ("43", 0.0), ("12", 2.0)]);
    // Under a school's own numbers, or where two share the name, a name proves nothing.
    let numbered = [result("15010111", "Alpha, Ann", Some(1.0))];
    for (text, results) in [
        ("学号,姓名\n15010141,Ann Alpha\n15010142,B\n15010143,C", &numbered[..]),
        (&MOODLE.replace("Bo Beta", "Ann Alpha"), &earlier[..1]),
    ] {
        assert_eq!(term_gradebook(&list(text), &[assignment("", results)]).rows.len(), 4);
    }
}

#[test]
fn the_workbook_has_scores_as_numbers_and_all_else_as_text() {
    let [sheet, student, name, total, average, late, missing] =
        ["3班: 成绩", "学号", "姓名", "总分", "平均", "迟交", "未交"].map(String::from);
    let words = WorkbookWords { sheet, student, name, total, average, late, missing };
    let bytes = gradebook_workbook(&list(LIST), &two_weeks(), &words).unwrap();
    let mut workbook = Xlsx::new(Cursor::new(&bytes)).unwrap();
    let shown = |cell: &Data| match cell {
        Data::String(text) => format!("'{text}"),
        other => other.to_string(),
    };
    let range = workbook.worksheet_range("3班  成绩").unwrap();
    let rows: Vec<_> =
        range.rows().map(|row| row.iter().map(shown).collect::<Vec<_>>().join(",")).collect();
    let expected = [
        "'学号,'姓名,'组,'一,'=二,'总分,'平均,'迟交",
        "'02,'乙,'=1+1,'未交,,0,0,",
        "'01,'甲,'007,85.5,100,185.5,92.75,'一",
        "'03,'丙,,,,0,,",
        "'9,'丁,,40,0,40,20,",
        ",,,,,,,",
        "'平均,,,62.75,50,75.16666666666667,,",
    ];
    assert_eq!(rows, expected);
    assert!(workbook.worksheet_formula("3班  成绩").unwrap().is_empty());
    let mut zip = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
    for (part, holds) in
        [("xl/styles.xml", "General&quot; 迟交&quot;"), ("xl/comments1.xml", "看边界")]
    {
        let mut xml = String::new();
        zip.by_name(part).unwrap().read_to_string(&mut xml).unwrap();
        assert!(xml.contains(holds), "{part}");
    }
    assert!(
        gradebook_workbook(&list(""), &[], &WorkbookWords { sheet: "".into(), ..words }).is_ok()
    );
}

#[test]
fn canvas_gets_its_own_ids_columns_and_points() {
    let results = [result("15010101", "", Some(85.5)), result("7002", "", None)];
    let titles = ["week 1", "Week 1", "Week 1", "Final Score (2)"];
    let expected = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (991),Week 1,Week 1 #2,Final-Score [2]",
        "Points Possible,,,,,10,100,100,100",
        "\"Alpha, Ann\",7001,015010101,aa,\"A;B\",8.55,85.5,85.5,85.5",
        "\"Beta, Bo\",7002,,bb,A,EX,,,",
    ];
    let csv = canvas_csv(&list(CANVAS), &titles.map(|title| assignment(title, &results)));
    assert_eq!(lines(&csv), expected);
    let week = [assignment("一", &results[..1])];
    let from_school = canvas_csv(&list("学号,姓名\n015010101,=甲"), &week);
    assert_eq!(lines(&from_school)[2..], ["'=甲,,015010101,015010101,,85.5"]);
    assert_eq!(lines(&canvas_csv(&list(MOODLE), &week))[2], "Ann Alpha,,,,,");
}

#[test]
fn moodle_gets_its_own_worksheet_back_with_grades_and_comments() {
    let commented =
        TermResult { comment: "=缺 <stdio.h>\n重交".into(), ..result("41", "", Some(85.5)) };
    let week = assignment("", &[commented, result("42", "", Some(100.0)), result("43", "", None)]);
    let expected = [
        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade),Feedback comments",
        "Participant 41,Ann Alpha,Submitted,17.1,20.00,-,\"<p>=缺 &lt;stdio.h&gt;<br>重交</p>\"",
        "Participant 42,Bo Beta,Submitted,20,20.00,\"Friday, 25 December 2026, 9:30 AM\",\"好，\n改\"",
    ];
    assert_eq!(lines(&moodle_csv(&list(MOODLE), &week).unwrap()), expected);
    for (worksheet, expected) in [
        (
            "Identifier,Grade\nParticipant 42,",
            "Identifier,Grade,Last modified (grade) Participant 42,100,",
        ),
        ("識別碼,成績,最高成績\n參與者42,,\"10,00\"", "識別碼,成績,最高成績 參與者42,10,\"10,00\""),
    ] {
        assert_eq!(lines(&moodle_csv(&list(worksheet), &week).unwrap()).join(" "), expected);
    }
    let refused = |text: &str| moodle_csv(&list(text), &week).unwrap_err().cause;
    assert_eq!([LIST, CANVAS, ""].map(refused), [(); 3].map(|()| Cause::NotMoodleWorksheet));
    assert_eq!(refused(&MOODLE.replace("Maximum grade", "Scale")), Cause::MoodleScale);
    ["error-not-moodle-worksheet", "error-moodle-scale"].into_iter().for_each(assert_has_sentence);
}

#[test]
fn results_follow_a_student_and_not_their_seat() {
    let old = list("1 周杰\n2 吴芳\n3 张伟\n4 王方");
    let results: Vec<_> = (old.students.iter().zip([10.0, 20.0, 30.0, 40.0]))
        .map(|(student, score)| result(&student.number, &student.name, Some(score)))
        .collect();
    let new = list("1 吴芳\n2 周杰\n3 林新\n4 王芳");
    let term = term_gradebook(&new, &[assignment("A", &results)]);
    let totals: Vec<_> = term.rows.iter().map(|row| (&*row.student.name, row.total)).collect();
    assert_eq!(
        totals,
        [("吴芳", 20.0), ("周杰", 10.0), ("林新", 0.0), ("王芳", 40.0), ("张伟", 30.0)]
    );
    assert!(are_reseated(&old.students, &new.students));
    assert!(!are_reseated(&old.students, &list("1 周杰\n2 吴芳\n4 王芳\n5 林新").students));
}
