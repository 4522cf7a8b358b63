//! Makes Clang, building for wasm, do with a source what GCC does on a PC. The helpers that this
//! calls are in www/runners/c/system/include/like_gcc.h.

use super::language::Language;
use super::rewrite::Rewrite;
use super::tokens::Kind;
use std::ops::Range;

/// The functions that take a format, and which of their arguments it is.
const PRINTERS: [(&str, usize); 5] =
    [("printf", 0), ("printf_s", 0), ("fprintf", 1), ("sprintf", 1), ("snprintf", 2)];
/// GCC works these out as it compiles, so that one can give an array its size.
const FOLDED: [&str; 8] = ["sqrt", "pow", "log", "log2", "log10", "ceil", "floor", "abs"];

/// `text` has been prepared. Every line keeps its number.
pub fn like_gcc(language: Language, text: &str) -> String {
    let mut source = Rewrite::new(language, text);
    for open in 1..source.tokens.len() {
        if source.text(open) == "(" && source.tokens[open - 1].is_name() {
            fit_arguments_to_format(&mut source, open);
            read_from_the_right(&mut source, open);
            give_main_two_parameters(&mut source, open);
        }
    }
    source.finish().0
}

/// In wasm, `main` is found only if it has no parameters or two. A third gets an empty environment.
fn give_main_two_parameters(source: &mut Rewrite, open: usize) -> Option<()> {
    let close = source.closing(open);
    (source.text(open - 1) == "main" && source.text(close + 1) == "{").then_some(())?;
    match &source.arguments(open)[..] {
        [count] if source.text(count.start) == "int" => {
            source.insert_after(close - 1, ", char **leitai_arguments")
        }
        [_, _, environment] => {
            let name = environment.clone().rfind(|&at| source.tokens[at].is_name())?;
            let name = Some(source.text(name)).filter(|name| !["char", "const"].contains(name));
            let body = format!(") {{ char *{}[1] = {{0}};", name.unwrap_or("leitai_environment"));
            source.replace(environment.start - 1, close + 1, &body);
        }
        _ => {}
    }
    Some(())
}

/// On a PC each argument has 64 bits to itself, so `printf("%d %d", v.size(), n)` prints both rightly.
fn fit_arguments_to_format(source: &mut Rewrite, open: usize) -> Option<()> {
    let &(_, index) = PRINTERS.iter().find(|(name, _)| *name == source.text(open - 1))?;
    let arguments = source.arguments(open);
    let (format, values) = arguments.get(index..)?.split_first()?;
    let pieces =
        format.clone().map(|at| (source.tokens[at].kind == Kind::Quoted).then(|| source.text(at)));
    let format = pieces.collect::<Option<String>>()?;
    let mut wanted = Vec::new();
    for conversion in regex!(r"%([-+ #0-9.*]*)([hlLqjzt]*)(.)").captures_iter(&format) {
        wanted.extend(conversion[1].matches('*').map(|_| Some("leitai_int(")));
        let is_long = !conversion[2].trim_matches('h').is_empty();
        match &conversion[3] {
            "%" => {}
            "d" | "i" | "u" | "o" | "x" | "X" if is_long => wanted.push(Some("leitai_long(")),
            "d" | "i" | "u" | "o" | "x" | "X" | "c" => wanted.push(Some("leitai_int(")),
            _ => wanted.push(None),
        }
    }
    // A comma among a template's arguments, or a macro, can put the count out.
    (wanted.len() == values.len() && !source.tokens[open].is_in_directive).then_some(())?;
    for (value, call) in values.iter().zip(wanted) {
        call.inspect(|call| source.wrap(value.clone(), call));
    }
    Some(())
}

/// GCC works out a call's arguments from the right, so `add(read(), read())` gets the second number first.
fn read_from_the_right(source: &mut Rewrite, open: usize) -> Option<()> {
    let callee = source.text(open - 1);
    let reader_in = |argument: &Range<usize>| {
        let mut calls = argument.clone().filter(|&at| source.text(at) == "(");
        let at = calls.next().filter(|_| calls.next().is_none())? - 1;
        let is_sure = argument.clone().all(|at| !matches!(source.text(at), "?" | "&" | "|"));
        let is_plain = source.tokens[at].is_name() && source.qualified_start(at) == at;
        (is_sure && is_plain && source.text(at + 2) == ")" && !source.is_member(at)).then_some(at)
    };
    let calls: Vec<usize> = source.arguments(open).iter().filter_map(reader_in).collect();
    let name = source.text(*calls.get(1)?);
    let is_defined = |before: &[&str], name: &str| {
        (0..open).any(|at| source.text(at) == name && before.contains(&source.before(at, 1)))
    };
    let gives_integer = matches!(name, "getchar" | "rand")
        || is_defined(&["int", "long", "ll", "LL", "char", "unsigned"], name);
    let is_call = !matches!(callee, "if" | "while" | "for" | "return" | "switch")
        && !is_defined(&["define"], callee);
    (is_call && gives_integer && calls.iter().all(|&at| source.text(at) == name)).then_some(())?;
    let taken = format!("(__typeof__({name}()))leitai_take()");
    let all_read = format!("leitai_keep({name}()), ").repeat(calls.len());
    for (index, &at) in calls.iter().enumerate() {
        source.replace(
            at,
            at + 2,
            &format!("({}{taken})", if index == 0 { &all_read } else { "" }),
        );
    }
    Some(())
}

/// `text` with the forms mended that GCC accepts and Clang, by `tool_output`, has refused. `None` if
/// there are none.
pub fn mend_for_clang(language: Language, text: &str, tool_output: &str) -> Option<String> {
    let mut source = Rewrite::new(language, text);
    // Any directives that were added stand before the student's first line.
    let added = text.rsplit_once("#line 1\n").map_or(0, |(above, _)| above.lines().count() + 1);
    let needs_constant = regex!(
        "error: (variable length array declaration|.*constant expression|fields must have a constant size|initializer element is not a compile-time)"
    );
    if needs_constant.is_match(tool_output) && language == Language::Cpp {
        fold_maths(&mut source);
    }
    let initialised = regex!(r":(\d+):\d+: error: variable-sized object may not be initialized");
    let mut lines: Vec<_> =
        initialised.captures_iter(tool_output).map(|found| found[1].to_owned()).collect();
    lines.dedup();
    for line in lines.iter().filter(|_| language == Language::Cpp) {
        initialise_arrays(&mut source, line.parse::<u32>().ok()? + added as u32);
    }
    Some(source.finish().0).filter(|mended| mended != text)
}

/// Only in declarations of constants, and in the sizes of arrays.
fn fold_maths(source: &mut Rewrite) {
    let mut is_constant = false;
    for at in 0..source.tokens.len() {
        match source.text(at) {
            "const" | "constexpr" | "define" | "[" => is_constant = true,
            ";" | "{" | "]" => is_constant = false,
            name if is_constant
                && FOLDED.contains(&name)
                && source.text(at + 1) == "("
                && !source.is_member(at)
                && source.before(at, 1) != "define" =>
            {
                source.replace(source.qualified_start(at), at, &format!("leitai_constant_{name}"));
            }
            _ => {}
        }
    }
}

/// Clang takes no initialiser for an array such as `int a[n]`, so it is filled in after its declaration.
fn initialise_arrays(source: &mut Rewrite, line: u32) {
    let on_line = |&at: &usize| source.tokens[at].line == line && source.text(at) == "[";
    for open in (1..source.tokens.len()).filter(on_line).collect::<Vec<_>>() {
        let mut after = open;
        while source.text(after) == "[" {
            after = source.closing(after) + 1;
        }
        let start = after + usize::from(source.text(after) == "=");
        let end = if source.text(start) == "{" { source.closing(start) } else { start };
        let Some(semicolon) = (end..source.tokens.len()).find(|&at| source.text(at) == ";") else {
            continue;
        };
        let values: Vec<&str> = (start..=end).map(|at| source.text(at)).collect();
        if !source.tokens[open - 1].is_name() || !matches!(values[..], ["{", .., "}"] | ["\"\""]) {
            continue;
        }
        let name = source.text(open - 1);
        source.insert_after(semicolon, &format!(" leitai_clear({name}, sizeof {name});"));
        if !values
            .iter()
            .all(|text| regex!(r#"^([{},.]|0[Ll]*|false|NULL|""|'\\0')$"#).is_match(text))
        {
            let values = source.text_of(start..end + 1).replace('\n', " ");
            source.insert_after(semicolon, &format!(" leitai_initialise({name}, {values});"));
        }
        source.replace(after, end, "");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printed_integer_is_made_the_size_that_its_format_says() {
        let text = r#"printf("%d%% %*s %lld", v.size(), w, s, f(a, b)); printf("%d", g<a, b>());"#;
        let expected = r#"printf("%d%% %*s %lld", leitai_int(v.size()), leitai_int(w), s, leitai_long(f(a, b))); printf("%d", g<a, b>());"#;
        assert_eq!(like_gcc(Language::Cpp, text), expected);
    }

    #[test]
    fn only_a_call_has_its_readings_turned_round() {
        let is_turned =
            |call| like_gcc(Language::Cpp, &format!("int read(); {call};")).contains("leitai");
        assert!(is_turned("add(read() - 1, x, read())"));
        assert!(!is_turned("P p{read(), read()}") && !is_turned("add(read(), x ? read() : 0)"));
    }

    #[test]
    fn an_array_of_variable_length_is_mended_only_where_clang_refused_it() {
        let text = "int a[2] = {1};\nint b[n] = {0}, c[n] = {7, 8};";
        let refusal = "main.cpp:2:7: error: variable-sized object may not be initialized";
        let expected = "int a[2] = {1};\nint b[n] , c[n] ; leitai_clear(b, sizeof b); leitai_clear(c, sizeof c); leitai_initialise(c, {7, 8});";
        assert_eq!(mend_for_clang(Language::Cpp, text, refusal).as_deref(), Some(expected));
        assert_eq!(mend_for_clang(Language::Cpp, text, "main.cpp:2:7: error: other"), None);
    }
}
