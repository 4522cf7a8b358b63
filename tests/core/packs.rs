//! A teacher's own problem, read from packs that are laid out as the judges' sources say.

use leitai::classroom::{
    ClassFile, Flaw, ProblemSettings, Sample, SampleRules, Sorter, TeachersProblem, is_statement,
    samples_problem, teachers_packs,
};
use leitai::problem::{FileNames, Layout, Limits};

/// Each of `tests` is an input and an answer, whose texts are their own paths.
fn files(tests: &[&str], others: &[(&str, &str)]) -> Vec<ClassFile> {
    let paths =
        tests.iter().flat_map(|test| ["in", "ans"].map(|ending| format!("{test}.{ending}")));
    let others = others.iter().map(|&(path, text)| ClassFile::new(path, "", Ok(text.into())));
    paths.map(|path| ClassFile::new(&path, "", Ok(path.clone()))).chain(others).collect()
}

fn read(files: &[ClassFile], name: &str) -> TeachersProblem {
    let settings = ProblemSettings { name: Some(name.into()), ..Default::default() };
    TeachersProblem::read(files, &settings).unwrap()
}

fn names(files: &[ClassFile]) -> Vec<String> {
    teachers_packs(files).into_iter().map(|pack| pack.name).collect()
}

fn sample(input: &str, output: &str) -> Sample {
    Sample { input: input.into(), output: output.into() }
}

fn sample_inputs(problem: &TeachersProblem) -> Vec<&str> {
    problem.samples.iter().map(|sample| &*sample.input).collect()
}

const LEMON: &str = r#"{"tasks": [
    {"problemTitle": "求和", "sourceFileName": "sum", "testCases": [
        {"fullScore": 100, "timeLimit": 500, "inputFiles": ["sum/1.in"], "outputFiles": ["sum/1.ans"]}]},
    {"problemTitle": "路径", "sourceFileName": "path", "comparisonMode": 4, "specialJudge": "path/mine.cpp",
        "testCases": [{"inputFiles": ["path/1.in"], "outputFiles": ["path/1.ans"]}]}]}"#;

#[test]
fn a_hydro_export_gives_each_problem_whole_with_or_without_its_settings() {
    let statement = "# 题意\r\n求和。\r\n\r\n# 样例\r\n\r\n```input1\r\n1 2\r\n```\r\n\r\n```output1\r\n3\r\n```\r\n\r\n# 提示\r\n很小。\r\n";
    let files = files(
        &[
            "x.zip/1/testdata/1",
            "x.zip/2/testdata/1",
            "x.zip/2/additional_file/sample1",
            "x.zip/3/testdata/1",
        ],
        &[
            ("x.zip/1/problem.yaml", "pid: P1\ntitle: 两数之和"),
            ("x.zip/1/problem_en.md", "Add them."),
            ("x.zip/1/problem_zh.md", statement),
            ("x.zip/1/testdata/config.yaml", "time: 3s\nmemory: 64m\nfilename: sum"),
            ("x.zip/2/problem.yaml", "title: 2048"),
            ("x.zip/2/solution/problem.md", "The trick is to sort."),
            ("x.zip/3/problem.yaml", "title: [unclosed"),
        ],
    );
    assert_eq!(names(&files), ["1", "2", "3"]);
    let [sum, game, untitled] = ["1", "2", "3"].map(|name| read(&files, name));
    assert_eq!((&*sum.title, &*sum.statement), ("两数之和", "# 题意\n求和。\n\n# 提示\n很小。"));
    assert_eq!(
        (sum.samples, sum.time_ms, sum.memory_mib),
        (vec![sample("1 2\n", "3\n")], 3000, 64)
    );
    assert_eq!(sum.sample_rules.file_names, FileNames::of_problem("sum"));
    assert_eq!((&*game.title, &*game.statement, game.custom.tests.len()), ("2048", "", 1));
    assert_eq!(sample_inputs(&game), ["x.zip/2/additional_file/sample1.in"]);
    assert_eq!(untitled.title, "3");
    assert!(TeachersProblem::read(&files, &ProblemSettings::default()).is_none());
}

#[test]
fn a_kattis_package_gives_its_name_its_statement_and_only_data_sample() {
    let tests = ["examples/hi/data/sample/1", "examples/hi/data/secret/sample2"];
    let newer = [
        ("examples/hi/problem.yaml", "name:\n  de: Hallo\n  en: Hello"),
        ("examples/hi/statement/problem.de.md", "Sag hallo."),
        ("examples/hi/statement/problem.en.md", "Say hello.\n\n{{nextsample}}\n"),
    ];
    let problem = read(&files(&tests, &newer), "");
    assert_eq!((&*problem.title, &*problem.statement), ("Hello", "Say hello."));
    assert_eq!(
        problem.samples,
        [sample("examples/hi/data/sample/1.in", "examples/hi/data/sample/1.ans")]
    );
    for legacy in [
        ("examples/hi/problem.yaml", "name: Hello"),
        ("examples/hi/problem_statement/problem.en.tex", "\\problemname{Hello}\nSay it."),
        ("examples/hi/domjudge-problem.ini", "timelimit='1'\r\nname='Hello'\r\n"),
    ] {
        let problem = read(&files(&tests, &[legacy]), "");
        assert_eq!((&*problem.title, &*problem.statement), ("Hello", ""), "{legacy:?}");
    }
}

#[test]
fn each_problem_of_a_contest_has_its_own_statement() {
    let files = files(
        &["赛\\1001\\1", "赛\\1002\\data\\1", "赛/data/max/1", "赛/min/1"],
        &[
            ("赛\\1001\\题面.md", "# 求和\n\n把它们加起来。"),
            ("赛\\1002\\Statement.md", "Multiply."),
            ("赛/max/problem.md", "The largest."),
            ("赛/题目.md", "All four problems."),
        ],
    );
    let problems: Vec<_> = names(&files).iter().map(|name| read(&files, name)).collect();
    let found: Vec<_> =
        problems.iter().map(|problem| (&*problem.title, &*problem.statement)).collect();
    assert_eq!(
        found,
        [("求和", "把它们加起来。"), ("1002", "Multiply."), ("max", "The largest."), ("min", "")]
    );
    assert_eq!(problems[0].pack.files, [0, 1, 8]);
}

#[test]
fn two_packs_of_one_name_can_each_be_chosen() {
    let files = files(&["day1/a/data/secret/1", "day2/a/data/secret/1"], &[]);
    let inputs =
        names(&files).into_iter().map(|name| read(&files, &name).custom.tests.remove(0).input);
    assert_eq!(Vec::from_iter(inputs), ["day1/a/data/secret/1.in", "day2/a/data/secret/1.in"]);
}

#[test]
fn only_a_test_that_is_plainly_called_a_sample_is_one() {
    for name in [
        "sample",
        "Sample2",
        "example_1",
        "样例1",
        "範例1",
        "00_sample_01",
        "sum-sample1",
        "samples/1",
    ] {
        let path = format!("sum/{name}");
        assert_eq!(sample_inputs(&read(&files(&["sum/1", &path], &[]), "")), [path + ".in"]);
    }
    for tests in [
        &["0", "1", "small"][..],
        &[
            "1",
            "sampler1",
            "counterexample",
            "not_sample",
            "非样例1",
            "secret/sample1",
            "sample_hidden",
        ],
        &["example/1", "example/big/2"],
        &["sample.zip/1", "sample.zip/2"],
        &["example1", "example2"],
    ] {
        assert_eq!(read(&files(tests, &[]), "").samples, [], "{tests:?}");
    }
    let long = "1 ".repeat(10_000);
    assert_eq!(read(&files(&["1"], &[("sample.in", &long), ("sample.out", "1")]), "").samples, []);
}

#[test]
fn a_statements_samples_are_found_under_the_usual_labels_and_not_twice() {
    let format = "## Input\n\n```\nA B\n```\n\n## Output\n\n```\nSUM\n```";
    for labels in [
        ["## Sample Input 1", "## Sample Output 1"],
        ["## 输入输出样例 #1\n\n### 输入 #1", "### 输出 #1"],
        ["## 样例 #1\n### 样例输入 #1", "### 样例输出 #1"],
        ["【样例 1 输入】", "【样例 1 输出】"],
        ["## Examples\n**Input:**", "**Output:**"],
        ["### 輸入範例", "### 輸出範例"],
    ] {
        let [input, output] = labels;
        let samples = format!("{input}\n\n```text\n# 2\n\n```\n{output}\n~~~\n3\n~~~");
        for statement in [format!("{format}\n\n{samples}\n"), format!("{samples}\n\n{format}")] {
            let others = [("problem.md", &*statement), ("sample.in", "# 2"), ("sample.out", "3")];
            let problem = read(&files(&["1"], &others), "");
            assert_eq!(
                (problem.samples, &*problem.statement),
                (vec![sample("# 2\n\n", "3\n")], format),
                "{labels:?}"
            );
        }
    }
    let unpaired = "```input1\n1\n```\n```output2\n2";
    let problem = read(&files(&["1"], &[("problem.md", unpaired)]), "");
    assert_eq!((problem.samples, &*problem.statement), (vec![], unpaired));
}

#[test]
fn the_teachers_settings_override_the_packs_and_reach_the_samples() {
    let files =
        files(&["1", "2"], &[("config.yaml", "time: 3s\nfilename: old\nchecker_type: strict")]);
    let settings = ProblemSettings {
        file_name: Some("new".into()),
        time_ms: Some(500.0),
        memory_mib: Some(0.0),
        name: None,
    };
    let problem = TeachersProblem::read(&files, &settings).unwrap();
    let on_samples =
        samples_problem(vec![sample("1", "2"), sample("3", "4")], problem.sample_rules);
    assert_eq!((&*problem.custom.tests[1].output, &*on_samples.tests[1].output), ("2.ans", "4"));
    for custom in [problem.custom, on_samples] {
        let limits = Limits { time_ms: 500, ..Limits::default() };
        assert_eq!(Vec::from_iter(custom.tests.iter().map(|test| test.limits)), [limits; 2]);
        assert_eq!(custom.marking.file_names.output.as_deref(), Some("new.out"));
        assert_eq!(custom.marking.comparison.layout, Layout::Exact);
    }
}

#[test]
fn rules_from_a_link_cannot_name_a_path() {
    let file_names = Some(FileNames { input: Some("../a.in".into()), output: None });
    let problem = samples_problem(Vec::new(), SampleRules { file_names, ..Default::default() });
    assert_eq!(problem.marking.file_names, FileNames::default());
}

#[test]
fn a_refused_pack_keeps_its_files_and_none_of_them_is_a_students() {
    let checker = "int main() {}";
    for (test, others) in [
        (
            "p/data/secret/1",
            [("p/problem.yaml", "validation: custom"), ("p/output_validators/v.cpp", checker)],
        ),
        (
            "p/testdata/1",
            [("p/testdata/config.yaml", "checker_type: testlib"), ("p/testdata/mine.cpp", checker)],
        ),
        ("data/path/1", [("day.cdf", LEMON), ("data/path/mine.cpp", checker)]),
        ("data/path/1", [("day.cdf", "old"), ("data/path/mine.cpp", checker)]),
        ("p/1", [("p/2.in", ""), ("p/checker.cpp", checker)]),
    ] {
        let mut files = files(&[test], &others);
        let problem = read(&files, "path");
        assert!(problem.pack.refusal.is_some() && problem.custom.tests.is_empty(), "{others:?}");
        assert_eq!(problem.pack.files, [0, 1, 2, 3], "{others:?}");
        files.extend(
            ["15010101.cpp", "15010102.cpp"]
                .map(|path| ClassFile::new(path, "", Ok(checker.into()))),
        );
        let class = Sorter { has_tests: true, ..Sorter::default() }.sort(&files);
        let handed_in: Vec<_> =
            class.entries.iter().flat_map(|entry| entry.files.clone()).collect();
        assert_eq!(handed_in, [4, 5], "{others:?}");
    }
}

#[test]
fn a_lemon_task_has_its_title_and_is_not_judged_with_a_flawed_test() {
    let mut files = files(&["data/sum/1", "data/path/1"], &[("day.cdf", LEMON)]);
    let sum = read(&files, "sum");
    assert_eq!((&*sum.title, sum.time_ms, sum.custom.tests.len()), ("求和", 500, 1));
    assert_eq!(sum.pack.files, [0, 1, 4]);
    files[1] = ClassFile::new("data/sum/1.ans", "", Err(Flaw::Damaged));
    assert_eq!(read(&files, "sum").custom.tests, []);
}

#[test]
fn a_statement_is_known_by_its_name_and_a_solution_is_none() {
    for path in
        ["a/problem.md", "problem_zh_TW.md", "problem.pt-BR.md", "題目.md", "a\\problem.yaml"]
    {
        assert!(is_statement(path), "{path}");
    }
    for path in ["problem_sol.md", "problem-solution.md", "题解.md", "README.md", "problem.cpp"] {
        assert!(!is_statement(path), "{path}");
    }
}
