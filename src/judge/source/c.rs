//! Rewrites C and C++ that only build on Windows.

use super::language::Language;
use super::rewrite::Rewrite;

/// What `include/prelude.h` supplies and a real judge lacks.
const WINDOWS_NAMES: &str = "scanf_s fscanf_s sscanf_s printf_s fprintf_s sprintf_s fopen_s \
    freopen_s gets gets_s strcpy_s strncpy_s strcat_s strtok_s itoa _itoa strupr _strupr stricmp \
    _stricmp _countof errno_t __int64 Sleep getch _getch getche _getche kbhit _kbhit";
const TYPES: [&str; 10] =
    ["void", "int", "char", "bool", "long", "short", "unsigned", "float", "double", "string"];

pub fn rewrite(source: &mut Rewrite) {
    for at in 0..source.tokens.len() {
        if matches!(source.text(at), "main" | "_tmain") && source.text(at + 1) == "(" {
            rewrite_main(source, at);
        } else if source.is_console_command(at) {
            source.replace(source.qualified_start(at), at + 3, "0");
            source.note_habit(at, "console", &format!("system({})", source.text(at + 2)));
        } else if source.reads(at, &["fflush", "(", "stdin", ")"]) {
            source.replace(at, at + 3, "leitai_skip_space()");
            source.note_habit(at, "windows-function", "fflush(stdin)");
        } else if let Some(format) =
            source.string(at).filter(|text| text.contains("%I64") && !text.contains('\n'))
        {
            source.replace_inside(at, &format.replace("%I64", "%ll"));
            source.note_habit(at, "windows-function", "%I64d");
        } else if let Some(name) = string_into_char(source, at) {
            source.note_habit(at, "string-into-char", name);
        }
    }
    WINDOWS_NAMES.split(' ').for_each(|name| supply(source, name));
}

/// Whether the student declares the name at `at` there.
pub fn is_declared(source: &Rewrite, at: usize) -> bool {
    let stars = (1..).take_while(|&back| matches!(source.before(at, back), "*" | "&")).count();
    TYPES.contains(&source.before(at, stars + 1)) || source.before(at, 1) == "define"
}

/// The name of a lone `char` that the `scanf` at `at` reads a word into.
pub fn string_into_char<'a>(source: &Rewrite<'a>, at: usize) -> Option<&'a str> {
    if !matches!(source.text(at), "scanf" | "fscanf") {
        return None;
    }
    let call = at + 1..source.closing(at + 1);
    let (start, format) = call.clone().find_map(|at| Some((at, source.string(at)?)))?;
    let conversions = format.split('%').skip(1).filter(|conversion| !conversion.starts_with('*'));
    let commas = (start..call.end).filter(|&at| source.text(at) == ",");
    conversions.zip(commas).find_map(|(conversion, comma)| {
        let [mark, name, next] = [1, 2, 3].map(|ahead| source.text(comma + ahead));
        let mut declared = (0..at).filter(|&at| source.text(at) == name && is_declared(source, at));
        let is_lone = source.text(declared.next_back()? + 1) != "[";
        (conversion.starts_with('s') && mark == "&" && matches!(next, "," | ")") && is_lone)
            .then_some(name)
    })
}

fn rewrite_main(source: &mut Rewrite, at: usize) {
    let body = source.closing(at + 1) + 1;
    if source.text(body) != "{" || source.tokens[at].is_in_directive {
        return;
    }
    let follows_directive = source.tokens[..at].last().is_some_and(|last| last.is_in_directive);
    let redefines_int = (0..at).any(|at| source.reads(at, &["#", "define", "int"]));
    let head = if redefines_int { "signed main" } else { "int main" };
    if follows_directive || matches!(source.before(at, 1), "" | ";" | "}") {
        source.replace(at, at, head);
    } else if source.before(at, 1) == "void" {
        source.replace(at - 1, at, head);
        source.note_habit(at, "void-main", "");
    } else if source.before(at, 1) != "int" {
        return;
    }
    // In C++ such a `return` may be a lambda's, which must stay as it is.
    let mut inner = body;
    let end = source.closing(body);
    while inner < end {
        if source.language == Language::Cpp && opens_lambda(source, inner) {
            inner = source.closing(inner);
        } else if source.reads(inner, &["return", ";"]) {
            source.replace(inner, inner, "return 0");
            source.note_habit(inner, "void-main", "");
        }
        inner += 1;
    }
}

fn opens_lambda(source: &Rewrite, at: usize) -> bool {
    let is_break = |&back: &usize| matches!(source.before(at, back), "" | ";" | "{" | "}");
    let mut head = (1..).take_while(|back| !is_break(back));
    source.text(at) == "{"
        && head.any(|back| [source.before(at, back + 1), source.before(at, back)] == ["]", "("])
}

fn supply(source: &mut Rewrite, name: &str) {
    let uses: Vec<usize> = (0..source.tokens.len()).filter(|&at| source.text(at) == name).collect();
    let is_redefined = name != "__int64" && uses.iter().any(|&at| is_declared(source, at));
    for at in uses {
        if is_redefined {
            source.replace(at, at, &format!("{name}_"));
            continue;
        }
        // A key that is read and thrown away only holds the window open, and is not in the input.
        let is_statement = matches!(source.before(at, 1), ";" | "{" | "}" | ")" | "else")
            && source.reads(at + 1, &["(", ")", ";"]);
        if name.contains("getch") && is_statement {
            source.replace(at, at + 2, "0");
        }
        // A C compiler only warns of `gets`.
        if name != "gets" {
            source.note_habit(at, "windows-function", name);
        } else if source.language == Language::Cpp {
            source.note_habit(at, "gets", "");
        }
    }
}
