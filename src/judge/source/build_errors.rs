//! Turns the output of a compiler, a linker or Python into errors at their lines.

use super::language::{Family, Language};
use super::prepare::plain;
use super::tokens::{Kind, Token, tokens};
use crate::judge::run::Diagnostic;

/// Later errors mostly follow from the first.
const MOST_ERRORS: usize = 5;

/// Each code, with the phrases by which GCC, Clang and CPython report it, separated by `|`. The
/// first code that matches is taken.
const CODES: [(&str, &str); 21] = [
    ("no-memory", "the compiler is out of memory|memory too small"),
    ("compiler-failed", "the compiler has failed"),
    ("too-large", "is too large|relocation truncated"),
    ("no-main", "to 'main'|WinMain|symbol: main|__main_argc_argv|__original_main|\"_main\""),
    ("missing-header", "No such file or directory|file not found"),
    ("undefined", "undefined reference to|undefined symbol"),
    ("open-quote", "missing terminating|unterminated string|unterminated triple|EOL while"),
    ("semicolon", "expected ';'|or ';' before|expected initializer before|'__attribute__' before"),
    (
        "brace",
        "expected '}'|at end of input|expected declaration before '}'|extraneous closing brace|function definition is not allowed|function-definition is not allowed",
    ),
    ("bracket", "expected ')'|expected ']'|was never closed|unmatched '|does not match opening"),
    (
        "undeclared",
        "not declared in this scope|undeclared|does not name a type|unknown type name|is not a member of 'std'|in namespace 'std'|no template named",
    ),
    ("needs-arrow", "to use '->'"),
    ("no-member", "no member named"),
    ("redeclared", "redefinition of|redeclaration of|conflicting declaration|conflicting types"),
    ("name-taken", "is ambiguous|redeclared as different kind"),
    (
        "stream-arrows",
        "'operator<<' (operand types are 'std::istream|'operator>>' (operand types are 'std::ostream|expression ('istream'|expression ('ostream' (aka 'basic_ostream<char>') and '",
    ),
    (
        "char-or-string",
        "comparison between pointer and integer|from 'const char*' to 'char'|to 'char' from 'const char",
    ),
    ("stray-else", "'else' without a previous"),
    ("assignment", "lvalue required as left|expression is not assignable|Maybe you meant '=='"),
    ("indentation", "IndentationError|TabError"),
    ("colon", "SyntaxError: expected ':'"),
];

/// Why `source`, as the student wrote it, did not build: at least one error, the first cause first.
/// `tool_output` is all that the tools printed, in English.
pub fn build_errors(language: Language, source: &str, tool_output: &str) -> Vec<Diagnostic> {
    let source = plain(source);
    let tokens = tokens(language, &source);
    let mut errors: Vec<Diagnostic> = tokens.iter().filter_map(wide_character).collect();
    if errors.is_empty() {
        let tool_output = tool_output.replace(['‘', '’', '`'], "'");
        let error_lines = error_lines(language, &tool_output).into_iter();
        errors = error_lines.map(|(line, error)| explain(&tokens, line, error)).collect();
        for error in
            errors.iter_mut().filter(|error| error.tool_output.starts_with("undefined symbol"))
        {
            if is_library_function(&tokens, &error.text, &tool_output) {
                error.code = "gcc-only".into();
            }
        }
    }
    errors.dedup_by(|later, first| later.line == first.line);
    errors.truncate(MOST_ERRORS);
    if errors.is_empty() {
        let tool_output = tool_output.trim().chars().take(1000).collect();
        errors.push(Diagnostic { code: "error".into(), tool_output, ..Diagnostic::default() });
    }
    errors
}

/// Punctuation or a space from a Chinese input method, or from a web page.
fn wide_character(token: &Token) -> Option<Diagnostic> {
    let code = match token.text.chars().next()? {
        _ if token.kind != Kind::Mark || token.is_skipped => return None,
        '\u{a0}' | '\u{3000}' | '\u{200b}' => "wide-space",
        '\u{ff01}'..='\u{ff5e}' | '、'..='】' | '‘'..='”' | '—' => "full-width",
        _ => return None,
    };
    let (code, text) = (code.into(), token.text.into());
    Some(Diagnostic { code, line: Some(token.line), text, tool_output: String::new() })
}

/// Each error's text, with the student's line that it is at or that led to it.
fn error_lines(language: Language, tool_output: &str) -> Vec<(Option<u32>, &str)> {
    let (mut found, mut last_named) = (Vec::new(), None);
    for text in tool_output.lines() {
        last_named = language.line_named(text).or(last_named);
        let error = match language.descriptor().family {
            Family::C => linker_error(text)
                .map(|words| (language.line_named(text), words))
                .or_else(|| Some((last_named, compiler_error(text)?))),
            Family::Python => is_exception(text).then_some((last_named, text)),
        };
        found.extend(error);
    }
    found
}

fn linker_error(line: &str) -> Option<&str> {
    let undefined = line.find("undefined reference").or(line.find("undefined symbol"));
    let lacks_main = line.contains("\"_main\", referenced");
    undefined.map(|at| &line[at..]).or(lacks_main.then(|| line.trim()))
}

fn compiler_error(line: &str) -> Option<&str> {
    let (_, words) = line.split_once("error: ")?;
    let is_summary = words.contains("ld returned") || words.contains("linker command");
    (!is_summary).then_some(words)
}

fn is_exception(line: &str) -> bool {
    !line.starts_with(' ') && line.split(':').next().is_some_and(|name| name.ends_with("Error"))
}

/// What Clang lacks, by its own words, although GCC on a PC has it.
fn gcc_only(tool_output: &str) -> Option<&str> {
    let header = regex!(
        r"'((bits|ext|tr1|tr2|parallel|debug|linux|backward)/.*|\w*intrin\.h|quadmath\.h|omp\.h|cpuid\.h|hash_(map|set))' file not found"
    );
    let name = regex!(
        r"(no member named|undeclared identifier|unknown type name|no template named|unknown builtin|undefined symbol:) '?(__\w+|_[A-Z][a-z]\w+|tr1)"
    );
    let assembly = regex!(
        r"(invalid (in|out)put constraint|unknown register name|invalid instruction|Unexpected token in operand)"
    );
    let found = header.captures(tool_output).and_then(|found| found.get(1));
    let found = found.or_else(|| name.captures(tool_output)?.get(2)).map(|found| found.as_str());
    found
        .filter(|name| !name.starts_with("__main"))
        .or(assembly.is_match(tool_output).then_some("asm"))
}

/// Whether a symbol that the page's linker lacks was declared by a header, and not by the student.
fn is_library_function(tokens: &[Token], symbol: &str, tool_output: &str) -> bool {
    let is_declared = |pair: &[Token]| {
        pair[1].text == symbol
            && (pair[0].text == "*" || pair[0].is_name())
            && !["return", "else"].contains(&pair[0].text)
    };
    let is_of_c = regex!(r"^\w+$").is_match(symbol)
        && !tool_output.contains(&format!("undeclared function '{symbol}'"));
    symbol.starts_with("std::") || (is_of_c && !tokens.windows(2).any(is_declared))
}

fn explain(tokens: &[Token], mut line: Option<u32>, tool_output: &str) -> Diagnostic {
    if let Some(name) = gcc_only(tool_output) {
        return Diagnostic {
            line,
            tool_output: tool_output.into(),
            ..Diagnostic::new("gcc-only", name)
        };
    }
    let fits =
        |(_, phrases): &&(&str, &str)| phrases.split('|').any(|words| tool_output.contains(words));
    let code = CODES.iter().find(fits).map_or("error", |(code, _)| code);
    let quoted = |text| str::split(text, '\'').nth(1);
    if code == "semicolon" {
        // GCC may point at what comes after the gap, on a later line.
        let next = tool_output.split_once(" before ").and_then(|(_, next)| quoted(next));
        let first = tokens.iter().position(|token| Some(token.line) == line);
        if let Some([last, first]) = first.and_then(|at| tokens.get(at.checked_sub(1)?..=at)) {
            let is_after_gap = next == Some(first.text) && !matches!(last.text, ";" | "{");
            line = if is_after_gap { Some(last.line) } else { line };
        }
    }
    let text = match code {
        "missing-header" => quoted(tool_output).or(tool_output.split(':').next()),
        "undefined" => quoted(tool_output).or(tool_output.rsplit(": ").next()),
        "no-member" => tool_output.split_once("no member named").and_then(|(_, rest)| quoted(rest)),
        "undeclared" | "redeclared" | "name-taken" => quoted(tool_output),
        _ => None,
    };
    Diagnostic {
        code: code.into(),
        line,
        text: text.unwrap_or_default().into(),
        tool_output: tool_output.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    fn first(language: Language, source: &str, tool_output: &str) -> String {
        let Diagnostic { code, line, text, .. } = &build_errors(language, source, tool_output)[0];
        format!("{code}@{} {text}", line.unwrap_or(0)).trim().into()
    }

    #[test]
    fn full_width_punctuation_leads_unless_it_is_in_a_string_or_a_comment() {
        let tool_output = "main.c:1:1: error: stray '\\357' in program";
        assert_eq!(first(C, "puts(\"好，\"); // 好。\nint a；", tool_output), "full-width@2 ；");
        assert_eq!(first(Python, "# ，\n\u{3000}a = 1", tool_output), "wide-space@2");
    }

    #[test]
    fn the_commonest_errors_have_codes() {
        for (tool_output, expected) in [
            ("main.cpp:2:1: error: expected ‘,’ or ‘;’ before ‘int’", "semicolon@1"),
            ("main.cpp:1:10: error: expected ';' at end of declaration", "semicolon@1"),
            ("main.cpp:2:3: error: ‘n’ was not declared in this scope", "undeclared@2 n"),
            ("main.cpp:2:3: error: use of undeclared identifier 'n'", "undeclared@2 n"),
            ("main.cpp:2:3: error: no member named 'dir' in 'Hero'", "no-member@2 dir"),
            ("main.cpp:2:3: error: ‘struct Hero’ has no member named ‘dir’", "no-member@2 dir"),
            ("main.cpp:2:3: error: no member named 'cot' in namespace 'std'", "undeclared@2 cot"),
            ("main.cpp:2:3: error: 'H *' is a pointer; did you mean to use '->'?", "needs-arrow@2"),
            ("main.cpp:2:3: error: expected '}' at end of input", "brace@2"),
            ("main.cpp:1:9: fatal error: a.h: No such file or directory", "missing-header@1 a.h"),
            ("main.cpp:1:9: fatal error: 'a.h' file not found", "missing-header@1 a.h"),
            ("(.text+0x17): undefined reference to `main'\nerror: ld returned 1", "no-main@0"),
            ("wasm-ld: error: main.o: undefined symbol: walk(int)", "undefined@0 walk(int)"),
            ("main.cpp:1:9: fatal error: 'ext/rope' file not found", "gcc-only@1 ext/rope"),
            ("main.cpp:2:3: error: no member named '_Find_first' in 'b'", "gcc-only@2 _Find_first"),
            ("main.cpp:2:5:   required from here\nstl_algo.h:9:1: error: no match", "error@2"),
            ("main.cpp:1:5: error: size of array 'a' is too large", "too-large@1"),
            ("wasm-ld: error: main.o: undefined symbol: opendir", "gcc-only@0 opendir"),
            ("Killed", "error@0"),
        ] {
            assert_eq!(first(Cpp, "int a = 1\nint b;", tool_output), expected, "{tool_output}");
        }
    }

    #[test]
    fn python_gives_its_line_before_its_words() {
        for (words, expected) in [
            ("SyntaxError: expected ':'", "colon@3"),
            ("IndentationError: unexpected indent", "indentation@3"),
            ("SyntaxError: '(' was never closed", "bracket@3"),
        ] {
            let tool_output =
                format!("  File \"/a/main.py\", line 3\n    if a\n        ^\n{words}\n");
            assert_eq!(first(Python, "", &tool_output), expected);
        }
    }
}
