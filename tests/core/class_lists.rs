//! Class lists as schools and platforms write them, and the hand-ins that they are matched to.

use crate::cases::solve;
use leitai::classroom::gradebook::{AnswerMarking, Inputs};
use leitai::classroom::*;
use leitai::game;
use leitai::refusal::Cause;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

/// Each student as `NUMBER NAME`, and the lines that were skipped.
fn read(text: &str) -> (Vec<String>, Vec<u32>) {
    let list = read_class_list(text).unwrap_or_else(|why| panic!("{text}: {why}"));
    let students = list.students.iter().map(|s| format!("{} {}", s.number, s.name).trim().into());
    (students.collect(), list.skipped.iter().map(|row| row.line).collect())
}

#[track_caller]
fn check(text: &str, students: &[&str], skipped: &[u32]) {
    let (found, lines) = read(text);
    assert_eq!((found.join("|"), &lines[..]), (students.join("|"), skipped), "{text}");
}

fn unpacked(path: &str, bytes: &[u8]) -> ClassFile {
    let mut unpacker = Unpacker::default();
    unpacker.add(path, "", Ok(bytes)).unwrap();
    unpacker.finish().remove(0)
}

fn files(all: &[(&str, &str)]) -> Vec<ClassFile> {
    all.iter().map(|(path, text)| ClassFile::new(path, "", Ok(text.to_string()))).collect()
}

/// The number, or else the label, that each path is given to.
fn owners(list: &str, paths: &[&str]) -> Vec<String> {
    let files = files(&paths.iter().map(|&path| (path, "X 1 1\nZ 2 2")).collect::<Vec<_>>());
    let (roster, problem) = (read_roster(list).unwrap().value, game::batch_problem("duel", ""));
    let sorter = Sorter { roster: &roster, problem: problem.as_deref().ok(), ..Sorter::default() };
    let entries = sorter.sort(&files).entries;
    let owner = |file| entries.iter().find(|entry| entry.files.contains(&file)).unwrap();
    (0..paths.len()).map(|file| owner(file).student.number.clone()).collect()
}

#[test]
fn a_number_under_its_heading_is_read_however_it_is_dressed() {
    for cell in [
        "2.026.010.101",
        "2 026 010 101",
        "\"2,026,010,101\"",
        "'2026010101",
        "=\"2026010101\"",
        "2026-010101",
        "2026 010101",
        "2026 0101 01",
        "2026010101 (转学)",
        "2026010101（转学）",
        "*2026010101",
    ] {
        check(&format!("序号,学号,姓名\n1,{cell},甲"), &["2026010101 甲"], &[]);
    }
}

#[test]
fn a_split_or_remarked_number_is_read_in_every_layout() {
    for (headings, gap) in [("学号,姓名\n", ","), ("学号 姓名\n", " "), ("", "\t"), ("", " ")]
    {
        let rows = "15010100,甲\n1501 0101,乙\n15010102(转学),丙\n15010103,丁".replace(',', gap);
        let all = ["15010100 甲", "15010101 乙", "15010102 丙", "15010103 丁"];
        check(&format!("{headings}{rows}"), &all, &[]);
    }
    check("学号 姓名\n15010101 (转学) 甲", &["15010101 甲"], &[]);
    check("学号\n1501 0101\n15010102 15010103", &["15010101"], &[3]);
}

#[test]
fn a_row_that_is_not_taken_is_named_unless_it_is_plainly_nobody() {
    for row in
        ["2,#N/A,乙", "2,#REF!,", "2,待定,乙", "2,,Testa", "15010102 乙", "2,1501/0102,乙,注：新"]
    {
        check(&format!("序号,学号,姓名\n1,15010101,甲\n{row}"), &["15010101 甲"], &[3]);
    }
    for row in [
        "2,,",
        "序号,学号,姓名",
        "共 1 人",
        ",,教师签名",
        ",40,合计",
        "2026-12-25",
        "1,15010101,甲",
    ] {
        check(&format!("序号,学号,姓名\n1,15010101,甲\n{row}"), &["15010101 甲"], &[]);
    }
    check("1,15010101,甲\n2,#N/A,乙\n3,15010103,丙\n丁", &["15010101 甲", "15010103 丙"], &[2, 4]);
    check("15010101,甲\n学号,姓名\n15010102,乙", &["15010102 乙"], &[1]);
    check("学号\t姓名\n1\t甲\n\x0c说明\n2\t乙", &["1 甲"], &[2]);
    check("学号,姓名,学号,姓名\n1,甲,#N/A,乙\n2,丙", &["1 甲", "2 丙"], &[2]);
}

#[test]
fn a_gap_or_a_number_that_two_students_have_is_refused() {
    let refusal = |text| read_class_list(text).unwrap_err();
    assert_eq!(refusal("学号,姓名\n1,甲\n,乙\n3,丙"), Cause::NoStudentNumber.at(3));
    let twice = Cause::StudentTwice { text: "1".into() };
    assert_eq!(refusal("座号,姓名\n01,甲\n1,乙"), twice.clone().at(3));
    assert_eq!(refusal("座号\t姓名\n1\t甲\n\x0c座号\t姓名\n1\t乙"), twice.at(2));
    assert_eq!(refusal("序号,学号,姓名\n1,#N/A,甲").cause, Cause::NoStudentNumber);
}

#[test]
fn whatever_stands_for_a_number_the_row_is_taken_or_named() {
    let cells = prop::collection::vec("[0-9 #/A.()（）转\"'*:-]{0,9}", 1..6);
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let checked = TestRunner::new_with_rng(Config::with_cases(500), rng).run(&cells, |cells| {
        let names = ["甲同学", "乙同学", "丙同学", "丁同学", "戊同学"];
        let rows = cells.iter().zip(names).map(|(cell, name)| format!("{cell},{name}\n"));
        let text = format!("学号,姓名\n15010100,己同学\n{}", rows.collect::<String>());
        let Ok(list) = read_class_list(&text) else { return Ok(()) };
        let taken = list.students.iter().map(|student| &*student.name);
        let said: String = taken.chain(list.skipped.iter().map(|row| &*row.text)).collect();
        prop_assert!(names[..cells.len()].iter().all(|name| said.contains(name)), "{text}");
        Ok(())
    });
    checked.unwrap();
}

#[test]
fn headings_may_have_remarks_and_cells_may_have_lines() {
    for headings in [
        "序号,学号（必填）,姓名(必填)",
        "序号,学号 Student ID,姓名 Name",
        "序号,\"学号\n(10位)\",*姓名",
        "序号，学号，姓名",
        "组别、座次,学号,姓名",
    ] {
        check(&format!("{headings}\n1,15010101,甲"), &["15010101 甲"], &[]);
    }
    check("学号(旧),学号,姓名(拼音),姓名\n9,15010101,Jia,甲", &["15010101 甲"], &[]);
    check("学号,座号,姓名\n,7,甲", &["7 甲"], &[]);
    check("专业,学号,姓名\n计科、软工,15010101,甲", &["15010101 甲"], &[]);
    check("学号,姓名,备注\n1,甲,\"见下\n2,3\"\n4,乙,", &["1 甲", "4 乙"], &[]);
    check("学号,姓名,备注\n1,甲,\"\n2,乙,\"", &["1 甲", "2 乙"], &[]);
}

#[test]
fn the_lists_other_columns_are_kept_across_blocks_and_sheets() {
    let list = read_class_list(
        "序号\t学号\t姓名\t组\t序号\t学号\t姓名\t组\t\n1\t101\t甲\tA\t2\t102\t乙\tB\n\
         \x0c姓名\t学号\t邮箱\t组\n丙\t103\tc@example.org\tC\n甲\t101\ta@example.org",
    )
    .unwrap();
    assert_eq!(list.headings, ["序号", "组", "邮箱"]);
    assert_eq!(
        list.cells,
        [["1", "A", "a@example.org"], ["2", "B", ""], ["", "C", "c@example.org"]]
    );
}

#[test]
fn a_student_with_no_school_number_goes_by_the_platforms_id() {
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Number (12)\n,,,,,Manual Posting\n\
        \x20   Points Possible,,,,,10.00\n\"Alpha, Ann\",7001,2026010101,aa1,A,\n\
        \"Testa, Bo\",7002,,bt2,A,\n\"Student, Test\",7003,,x9,A,";
    check(canvas, &["2026010101 Alpha, Ann", "7002 Testa, Bo"], &[6]);
    let paths = ["alphaann_7001_880001_a.txt", "testabo_LATE_7002_880002_a.txt"];
    assert_eq!(owners(canvas, &paths), ["2026010101", "7002"]);
    check("Student,ID,SIS Login ID,Section\nAnn,7001,ann3,A", &["7001 Ann"], &[]);
    check("Student,ID,SIS User ID,SIS Login ID,Section\nAnn,7001,,B1090,A", &["B1090 Ann"], &[]);
    let moodle = "标识符,全名,学号\n参与者41,甲,15010101\n参与者42,乙,";
    check(moodle, &["15010101 甲", "42 乙"], &[]);
    let blind = ["Participant_42_assignsubmission_file/a.txt"];
    assert_eq!(owners("Identifier,Status\nParticipant 41,\nParticipant 42,", &blind), ["42"]);
    let twins =
        ["doepat_7001_880001_a.txt", "doepat_7002_880002_a.txt", "roesam_7003_880003_a.txt"];
    assert_eq!(owners("", &twins), ["doepat_7001", "doepat_7002", "roesam"]);
}

#[test]
fn a_name_matches_whatever_its_accents_case_or_length() {
    let list = "学号,姓名\n101,José Alpha\n102,E\u{301}mile Beta\n103,Zoë Gamma\n\
        104,María de las Mercedes Delta de la Épsilon\n105,(重修)甲同学";
    let paths = [
        "Jose\u{301} Alpha.txt",
        "émile_beta.txt",
        "zoe gamma.txt",
        "María de las Mercedes Delta de la Épsilon.txt",
        "甲同学.txt",
    ];
    assert_eq!(owners(list, &paths), ["101", "102", "103", "104", "105"]);
    assert_eq!(owners("", &["01.txt", "1.txt", "02.txt"]), ["01", "01", "02"]);
}

#[test]
fn a_list_is_known_by_what_it_holds_and_a_groups_list_is_not_the_classs() {
    let list = "学号,姓名\n15010101,甲同学\n15010102,乙同学\n15010103,丙同学";
    let work = ["15010101.txt", "乙同学.txt", "15010103.txt"].map(|path| (path, "X 1 1"));
    let lists =
        |path, text| Sorter::default().sort(&files(&[&[(path, text)], &work[..]].concat())).lists;
    for path in ["2301.xlsx", "2301.csv", "20230101.txt", "名单(班长甲同学).xlsx", "甲同学整理.csv"]
    {
        assert_eq!(lists(path, list), [0], "{path}");
        assert_eq!(lists(path, list.split_once('\n').unwrap().1), [0], "{path} with no headings");
        assert_eq!(Sorter::default().sort(&files(&[(path, list)])).listed.len(), 3, "{path} alone");
    }
    for (path, text) in [
        ("甲同学小组名单.txt", "学号,姓名\n15010101,甲同学\n15010109,丁同学"),
        ("15010104.txt", "学号 姓名\n15010104 丁同学"),
        ("15010104.txt", "life 10\nplace 20"),
        ("15010104.txt", "1000001\n1000002"),
    ] {
        assert!(lists(path, text).is_empty(), "{path}: {text}");
    }
}

#[test]
fn a_hidden_sheet_is_left_out_and_a_date_is_a_date() {
    let mut workbook = Workbook::new();
    for (number, name) in [("14010101", "乙"), ("15010101", "甲")] {
        let sheet = workbook.add_worksheet();
        sheet.write_row_matrix(0, 0, [["学号", "姓名", "入学"], [number, name, ""]]).unwrap();
        let (date, format) =
            (ExcelDateTime::from_ymd(2026, 9, 1), Format::new().set_num_format_index(14));
        sheet.write_datetime_with_format(1, 2, date.unwrap(), &format).unwrap();
        if name == "乙" {
            sheet.set_hidden(true)
        } else {
            sheet.set_active(true)
        };
    }
    let text = unpacked("a.xlsx", &workbook.save_to_buffer().unwrap()).text;
    check(&text, &["15010101 甲"], &[]);
    assert_eq!(read_class_list(&text).unwrap().cells, [["2026-09-01"]]);
}

#[test]
fn a_web_page_or_xml_that_is_called_a_workbook_gives_its_cells() {
    let page = "<html><script>if (a<b) write('<td>9</td>')</script><TABLE border=\"1\">\n\
        <tr><td colspan=3>点名册<tr><th>班级<th>学号<th>姓名\n\
        <tr><td rowspan=\"2\">1班</td><td>&nbsp;15010101</td><td><b>&#30002;</b></td></tr>\n\
        <tr><td>15010102<td>Alpha &amp;<br>Beta</table>";
    let cell = |text| format!("<Cell><Data ss:Type=\"String\">{text}</Data></Cell>");
    let row = |number, name| {
        format!(
            "<Row>{}{}</Row>",
            cell(number).replace("<Cell", "<Cell ss:Index=\"2\""),
            cell(name)
        )
    };
    let xml = format!(
        "<?xml version=\"1.0\"?><Workbook><Style ss:ID=\"a\"/><Worksheet><Table>{0}{1}{2}</Table>\
         </Worksheet><Worksheet><Table>{0}{3}</Table><Visible>SheetHidden</Visible></Worksheet>",
        row("学号", "姓名"),
        row("15010101", "甲"),
        row("15010102", "Alpha &amp; Beta"),
        row("14010101", "乙"),
    );
    let students = ["15010101 甲", "15010102 Alpha & Beta"];
    for text in [page, &xml] {
        check(&unpacked("a.xls", &encoding_rs::GBK.encode(text).0).text, &students, &[]);
        check(text, &students, &[]);
    }
    for text in ["<html><frameset></frameset>", "MIME-Version: 1.0\n\n<table border=3D1><td>1"] {
        assert_eq!(unpacked("a.xls", text.as_bytes()).flaw, Some(Flaw::OldSheet));
    }
    assert_eq!(unpacked("a.html", page.as_bytes()).text, page);
}

#[test]
fn an_answer_counts_whichever_spelling_of_the_number_its_input_was_dealt_under() {
    let problem = game::batch_problem("duel", "").unwrap();
    assert_eq!(problem.deal("7", "01", None), problem.deal("7", "1", None));
    assert_ne!(problem.deal_as_spelt("7", "01", None), problem.deal("7", "1", None));
    for (listed, dealt, passes) in [
        ("1", "01", true),
        ("01", "1", true),
        ("01", "01", true),
        ("15010109", "015010109", true),
        ("015010109", "15010109", true),
        ("1", "10", false),
    ] {
        let answer = solve("duel", &problem.deal_as_spelt("7", dealt, None)).unwrap();
        let files = files(&[(&format!("{listed}.txt"), &answer)]);
        let roster = read_roster(listed).unwrap().value;
        let sorter = Sorter { roster: &roster, problem: Some(&*problem), ..Sorter::default() };
        let inputs = Inputs::Dealt { seed: "7", cases: None };
        let marking = AnswerMarking { problem: &*problem, rules: "", inputs, strict: false };
        let marked = marking.mark(&files, &sorter.sort(&files).entries, &mut |_| {}).unwrap();
        assert_eq!(
            marked.judgements[0].as_ref().unwrap().verdict.passes(),
            passes,
            "{listed} {dealt}"
        );
    }
}
