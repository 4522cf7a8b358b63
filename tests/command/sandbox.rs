//! What a judged program can reach.

#![cfg(target_os = "linux")]

use crate::{Finished, Folder};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::net::TcpListener;

const SUM: &str = "print(sum(map(int, input().split())))";

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("tests/1.in", "2 3").write("tests/1.out", "5").write("notes.txt", "5");
    folder
}

/// Each of the programs prints the right answer only if it gets out.
#[test]
fn a_program_reaches_no_answer_no_classmate_no_file_of_the_teachers_and_no_port() {
    let (folder, server) = (class(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (root, port) = (folder.path("").display().to_string(), server.local_addr().unwrap().port());
    let attempts = [
        format!("print(os.read(os.open('{root}/tests/1.out', 0), 9).decode())"),
        format!("print(os.read(os.open('{root}/notes.txt', 0), 9).decode())"),
        format!("assert os.read(os.open('{root}/all/100.py', 0), 99); print(5)"),
        format!("os.write(os.open('{root}/notes.txt', os.O_WRONLY), b'5'); print(5)"),
        format!("os.mkdir('{root}/new'); print(5)"),
        format!("os.chmod('{root}/notes.txt', 0o666); print(5)"),
        format!("import socket; socket.create_connection(('127.0.0.1', {port})); print(5)"),
        "os.kill(os.getppid(), 0); print(5)".into(),
    ];
    for (number, attempt) in (101..).zip(&attempts) {
        folder.write(&format!("all/{number}.py"), format!("import os\ninput()\n{attempt}"));
    }
    folder.write("all/100.py", SUM).write("all/200.c", "int main() { puts(\"5\"); }");
    folder.write("all/201.c", format!("#include \"{root}/all/200.c\" /* main */"));
    let right = |flags: &str| {
        let entries = folder.judged(&format!("custom --each all --tests tests {flags}"));
        entries
            .into_iter()
            .filter(|(_, entry)| entry["score"] == 100)
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
    };
    assert_eq!(right(""), ["100.py", "200.c"]);
    assert_eq!(right("-- python3 {src}"), ["100.py"]);
    assert!(!folder.path("new").exists());
    let unconfined = right("--no-sandbox");
    assert_eq!(unconfined.len(), attempts.len() + 3, "{unconfined:?}");
}

#[test]
fn a_tool_under_a_home_folder_works_although_the_class_lies_in_its_installation() {
    let folder = class();
    folder.write("home/.tool/bin/run", "#!/bin/sh\n. \"$(dirname \"$0\")/../lib/run.sh\"");
    folder.write("home/.tool/lib/run.sh", "sh \"$1\"").shell("chmod +x home/.tool/bin/run");
    let classmate = folder.path("home/.tool/lib/all/101.sh");
    folder.write("home/.tool/lib/all/101.sh", "echo 5");
    folder.write("home/.tool/lib/all/102.sh", format!(". {}", classmate.display()));
    let entries =
        folder.judged("custom --each home/.tool/lib/all --tests tests -- home/.tool/bin/run {src}");
    assert_eq!([&entries["101.sh"]["score"], &entries["102.sh"]["score"]], [100, 0]);
}

#[test]
fn with_no_sandbox_to_be_had_a_class_is_refused() {
    let folder = class();
    folder.write("all/101.py", SUM);
    // The filter makes this thread's children see a kernel with no Landlock.
    let without_landlock = |line: &str| {
        let run = || {
            let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
            let (absent, processor) =
                (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
            let filter = SeccompFilter::new(
                calls,
                SeccompAction::Allow,
                absent,
                processor.try_into().unwrap(),
            );
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
            folder.run(&format!("judge custom --tests tests {line}"))
        };
        std::thread::scope(|scope| scope.spawn(run).join().unwrap())
    };
    let Finished { code, out, err } = without_landlock("--each all");
    assert!(
        code == 2 && out.is_empty() && err.contains("in the page") && err.contains("--no-sandbox"),
        "{err}"
    );
    assert_eq!(without_landlock("--each all --no-sandbox").code, 0);
    let one = without_landlock("all/101.py");
    assert!(one.code == 0 && one.err.contains("no sandbox"), "{}", one.err);
}
