//! Reads a run's fault from its standard error.

use super::language::{Family, Language};
use crate::judge::run::Diagnostic;

/// Each code, with the phrases by which a sanitizer or the C++ library reports it, separated by
/// `|`.
const CODES: [(&str, &str); 8] = [
    ("index", "out of bounds|buffer-overflow|buffer-underflow|out_of_range|size()' failed"),
    ("divide-by-zero", "division by zero|Sanitizer: FPE"),
    ("null-pointer", "null pointer"),
    ("overflow", "signed integer overflow|cannot be represented in type 'int'"),
    ("no-return", "end of a value-returning function"),
    ("stack", "stack-overflow"),
    ("abort", "Sanitizer: ABRT|Assertion|terminate called"),
    ("bad-address", "Sanitizer: "),
];
const REPORTS: [&str; 4] = ["runtime error: ", "ERROR: ", "terminate called", "Assertion "];

/// Why a run crashed, or else the first fault that it survived, if `stderr` says.
pub fn fault(language: Language, stderr: &str) -> Option<Diagnostic> {
    match language.descriptor().family {
        Family::Python => exception(stderr),
        Family::C => sanitized(language, stderr),
    }
}

fn exception(stderr: &str) -> Option<Diagnostic> {
    let (_, traceback) = stderr.rsplit_once("Traceback (most recent call last):")?;
    let is_frame = |line: &&str| line.is_empty() || line.starts_with(' ');
    let frames = traceback.lines().take_while(is_frame);
    let line = frames.filter_map(|frame| Language::Python.line_named(frame)).last();
    let tool_output = traceback.lines().find(|line| !is_frame(line))?;
    let (code, text) = match tool_output.split(':').next()? {
        "IndexError" => ("index", ""),
        "ZeroDivisionError" => ("divide-by-zero", ""),
        "EOFError" => ("end-of-input", ""),
        "RecursionError" => ("stack", ""),
        "ValueError" if tool_output.contains("Exceeds the limit") => ("many-digits", ""),
        "AttributeError" if tool_output.contains("'NoneType'") => ("attribute-of-none", ""),
        name @ "AttributeError" => missing_attribute(tool_output)
            .map_or(("exception", name), |attribute| ("no-attribute", attribute)),
        name => known_package(tool_output)
            .map_or(("exception", name), |package| ("no-package", package)),
    };
    Some(Diagnostic {
        code: code.into(),
        line,
        text: text.into(),
        tool_output: shortened(tool_output),
    })
}

fn missing_attribute(error: &str) -> Option<&str> {
    error.split_once("has no attribute '")?.1.split('\'').next()
}

/// A missing package that many judges have.
fn known_package(error: &str) -> Option<&str> {
    let missing = regex!(
        "^ModuleNotFoundError: .*'(numpy|scipy|sympy|pandas|numba|networkx|sortedcontainers|more_itertools|bitarray|gmpy2)'"
    );
    Some(missing.captures(error)?.get(1)?.as_str())
}

fn sanitized(language: Language, stderr: &str) -> Option<Diagnostic> {
    let lines: Vec<&str> = stderr.lines().collect();
    let reports = (0..lines.len()).filter_map(|at| report(language, &lines[at..]));
    let reports: Vec<Diagnostic> = reports.collect();
    // A program survives only these two faults. For any other, report the first fault on its line.
    let is_survived = |report: &&Diagnostic| matches!(&*report.code, "index" | "overflow");
    let fatal = reports.iter().find(|report| !is_survived(report));
    reports.iter().find(|report| fatal.is_none_or(|fatal| fatal.line == report.line)).cloned()
}

/// The report that begins at the first of `lines`, if one does.
fn report(language: Language, lines: &[&str]) -> Option<Diagnostic> {
    let start = REPORTS.iter().find_map(|opening| lines[0].find(opening))?;
    let tool_output = &lines[0][start..];
    let fits =
        |(_, phrases): &&(&str, &str)| phrases.split('|').any(|words| tool_output.contains(words));
    let mut code = CODES.iter().find(fits)?.0;
    let following = &lines[..lines.len().min(40)];
    if code == "bad-address" && following.iter().any(|line| line.contains("the zero page")) {
        code = "null-pointer";
    }
    let index =
        tool_output.strip_prefix("runtime error: index ").and_then(|rest| rest.split(' ').next());
    // Addresses differ from run to run, and tell a student nothing.
    let tool_output = tool_output
        .split(" on ")
        .next()
        .filter(|_| tool_output.starts_with("ERROR"))
        .unwrap_or(tool_output);
    Some(Diagnostic {
        code: code.into(),
        line: following.iter().find_map(|line| language.line_named(line)),
        text: index.unwrap_or_default().into(),
        tool_output: shortened(tool_output),
    })
}

fn shortened(tool_output: &str) -> String {
    tool_output.chars().filter(|c| !c.is_control()).take(300).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    fn found(language: Language, stderr: &str) -> String {
        let Some(Diagnostic { code, line, text, .. }) = fault(language, stderr) else {
            return "none".into();
        };
        format!("{code}@{} {text}", line.unwrap_or(0)).trim().into()
    }

    #[test]
    fn a_traceback_gives_the_students_last_line() {
        let traceback = "Traceback (most recent call last):\n  File \"main.py\", line 9, in <module>\n    \
            f()\n  File \"/a/main.py\", line 4, in f\n  File \"/lib/re.py\", line 70, in g\n";
        for (last, expected) in [
            ("ValueError: invalid literal", "exception@4 ValueError"),
            ("EOFError: EOF when reading a line", "end-of-input@4"),
            ("AttributeError: 'Hero' object has no attribute 'dir'", "no-attribute@4 dir"),
            ("AttributeError: 'NoneType' object has no attribute 'dir'", "attribute-of-none@4"),
            ("IndexError: list index out of range", "index@4"),
        ] {
            assert_eq!(found(Python, &format!("{traceback}{last}\n")), expected);
        }
        assert_eq!(found(Python, "ValueError: only printed"), "none");
    }

    #[test]
    fn what_ended_the_run_comes_before_what_it_survived() {
        let index = "main.c:5:9: runtime error: index 20 out of bounds for type 'int [20]'\n";
        let division = "main.c:8:3: runtime error: division by zero\n";
        let null = "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0c0\n\
            ==7==Hint: address points to the zero page.\n #0 in fscanf a.c:3\n #1 in main /t/main.c:6";
        assert_eq!(found(C, index), "index@5 20");
        assert_eq!(found(C, &format!("{index}{division}")), "divide-by-zero@8");
        assert_eq!(found(C, null), "null-pointer@6");
        assert_eq!(found(C, "ERROR: my own message"), "none");
    }
}
