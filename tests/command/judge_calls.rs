//! What the words of a `judge` call mean, and the mistakes in them.

#![cfg(unix)]

use crate::Folder;

fn assert_scores_100(folder: &Folder, rest: &str) {
    let result = folder.run(&format!("judge duel --count 1 --json {rest}"));
    let entries = result.json();
    assert!(result.code == 0 && entries[0]["score"] == 100, "{rest}: {entries}");
}

#[test]
fn files_of_the_current_folder_do_not_change_what_a_word_means() {
    let folder = Folder::new();
    for name in ["in.txt", "duel", "solve", "leitai", "15010101", "15010101.txt"] {
        folder.write(name, leitai::duel::SAMPLE);
    }
    folder.write("files.sh", "leitai solve duel \"$1\" > \"$2\"");
    let before = folder.contents();
    for program in [
        "leitai solve duel in.txt",
        "leitai solve duel ./in.txt --id 15010101",
        "sh files.sh in.txt 15010101.txt",
    ] {
        assert_scores_100(&folder, &format!("-- {program}"));
    }
    assert!(folder.contents() == before);
}

#[test]
fn a_script_is_found_however_it_is_named() {
    let folder = Folder::new();
    folder.write("lib/solve", "#!/bin/sh\nleitai solve duel").write("plain", "leitai solve duel");
    folder
        .write("main.sh", ". \"$(dirname \"$0\")/lib/solve\"")
        .shell("chmod +x lib/solve; cp lib/solve here");
    for program in ["sh plain", "sh main.sh", "sh lib/solve", "lib/solve", "here"] {
        assert_scores_100(&folder, &format!("-- {program}"));
    }
    let built = folder.path("built").display().to_string();
    for flags in [
        "".into(),
        "-- sh {src}".into(),
        "--build 'cp {src} {exe}'".into(),
        format!("--build 'cp {{src}} {built}' -- {built}"),
    ] {
        assert_scores_100(&folder, &format!("--each lib {flags}"));
    }
}

#[test]
fn a_mistake_in_the_call_marks_nobody() {
    let folder = Folder::new();
    folder.write("all/101.sh", "leitai solve duel").write("all/102.sh", "exit 1");
    for (rest, says) in [
        ("--each all -- /usr/bin/pyhton3 {src}", "pyhton3: there is no such program"),
        ("--each all --build 'true {src}' -- pyhton3 {src}", "pyhton3: there is no such program"),
        ("--each all --build 'g+++ {src} -o {exe}'", "g+++: there is no such program"),
        ("--each all -- sh", "never runs the student’s file"),
        ("--each all -- sh {source}", "never runs the student’s file"),
        ("--each all --build 'cp {src} {exe}' -- sh", "never runs the student’s file"),
        ("--each all --build 'sh -n {src}' -- sh", "never runs the student’s file"),
        ("--each all --build 'g++ -o {exe}'", "--build does not say"),
        ("--each all --build 'g++ {src}'", "nothing makes {exe}"),
        ("--each all -- sh {exe}", "nothing makes {exe}"),
        ("--each all", "none of these files can run"),
        ("-- sh {src}", "only work with --each"),
        ("-- python3 nosuch.py", "nosuch.py: there is no such file"),
        ("-- sh all/101", "all/101: there is no such file"),
        ("--each all -- python3 runner.py {src}", "runner.py: there is no such file"),
        ("--each all --build 'sh make.sh {src} {exe}'", "make.sh: there is no such file"),
        ("-- all/101.sh", "cannot run as it is"),
    ] {
        let result = folder.run(&format!("judge duel --csv marks.csv {rest}"));
        assert!(result.code == 2 && result.err.contains(says), "{rest}: {}", result.err);
        assert!(
            result.out.is_empty()
                && !result.err.contains("[1/")
                && !folder.path("marks.csv").exists()
        );
        for language in ["zh-Hans", "zh-Hant"] {
            assert_eq!(folder.run(&format!("judge duel --lang {language} {rest}")).code, 2);
        }
    }
}

#[test]
fn the_class_list_and_the_rules_are_not_judged_as_sources() {
    let folder = Folder::new();
    folder.write("all/101.sh", "leitai solve duel").write("all/list", "101");
    folder.write("all/rules", "leitai-rules 1\ngame: duel\n");
    assert_scores_100(&folder, "--each all --roster all/list --rules all/rules -- sh {src}");
}

#[test]
fn what_a_compiler_says_on_either_stream_is_passed_on() {
    let folder = Folder::new();
    folder.write("all/101.c", "").write("compile.sh", "echo on stdout; echo on stderr >&2; exit 1");
    let result = folder.run("judge duel --each all --build 'sh compile.sh {src} {exe}'");
    assert!(result.code == 1 && result.err.contains("on stdout\non stderr\n"), "{}", result.err);
}

#[test]
fn a_word_that_names_no_file_may_still_be_right() {
    let folder = Folder::new();
    folder.write("all/101.sh", "leitai solve duel").write("bin/on-path.sh", "leitai solve duel");
    folder.write("prog", "#!/bin/sh\nleitai solve duel | tee \"$1\"").shell("chmod +x prog");
    let built = folder.path("built.sh").display().to_string();
    for rest in [
        "-- sh -c 'leitai solve duel ./in.txt'".into(),
        "-- ./prog out.txt".into(),
        "-- ./prog Main".into(),
        format!("--each all --build 'cp {{src}} {built}' -- sh {built}"),
    ] {
        assert_scores_100(&folder, &rest);
    }
    let judge = "leitai judge duel --count 1 -- bash on-path.sh";
    let result = folder.shell(&format!("PATH=$PWD/bin:$PATH {judge}"));
    assert!(result.code == 0 && !result.err.contains("on-path"), "{}", result.err);
}

#[test]
fn a_file_that_is_not_there_is_named_last_if_every_run_crashed() {
    let folder = Folder::new();
    folder.write("all/101.sh", "leitai solve duel").write("all/102.sh", "exit 1");
    let last_line = |rest: &str| {
        let result = folder.shell(&format!("leitai judge {rest} 2>&1"));
        assert_eq!(result.code, 1, "{rest}: {}", result.out);
        result.out.lines().last().unwrap().to_owned()
    };
    let duel = "duel --count 1";
    for (rest, file) in [
        (format!("{duel} -- sh -e nosuch.sh"), "“nosuch.sh”"),
        (format!("{duel} --lang zh-Hans -- sh -e nosuch.sh"), "“nosuch.sh”"),
        ("zombies --lang zh-Hant -- sh -e nosuch.sh".to_owned(), "「nosuch.sh」"),
        (format!("{duel} --each all -- sh {{src}}.sh"), "101.sh.sh”"),
        (format!("{duel} --each all --build 'true {{src}}' -- sh run.sh {{src}}"), "“run.sh”"),
    ] {
        assert!(last_line(&rest).contains(file), "{rest}");
    }
    for rest in ["--each all -- sh {src} out.txt", "-- sh all/102.sh in.txt 1.5 -Da.b 'cat a.txt'"]
    {
        assert!(!last_line(&format!("{duel} {rest}")).contains("no file"), "{rest}");
    }
}

#[test]
fn a_table_of_marks_is_not_judged_as_a_source() {
    let folder = Folder::new();
    folder.write("all/101.sh", "leitai solve duel").write("all/102.sh", "exit 1");
    let judge =
        |flags| folder.run(&format!("judge duel --count 1 --each all {flags} -- sh {{src}}"));
    assert_eq!(judge("--csv all/marks.csv").out, judge("").out);
}
