//! Local variables that may be read before they are set. Each is filled with junk as it is declared,
//! so that the judge can see whether an answer depends on it.

use super::language::Language;
use super::rewrite::Rewrite;
use super::tokens::Token;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// Each is looked for in the rest of its block, so a longer list would take too long.
const MOST_VARIABLES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnsetVariable {
    pub name: String,
    /// Where it is declared.
    pub line: u32,
    /// Whether it is one number or pointer. Junk can then be right by luck, as for a minimum.
    pub is_single: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Type<'a> {
    Number,
    Bool,
    Struct(&'a str),
}

struct Declarator {
    /// The index of its name.
    at: usize,
    is_pointer: bool,
    is_array: bool,
}

/// The tokens that the compiler sees, each with its index in the whole source.
struct Code<'a> {
    tokens: Vec<(usize, Token<'a>)>,
    /// The student's own names for types.
    types: HashMap<&'a str, Type<'a>>,
}

/// Adds `leitai_unset` after each such declaration, with the variable's index in the result.
pub fn rewrite(source: &mut Rewrite) -> Vec<UnsetVariable> {
    let code = Code::new(source);
    let (mut variables, mut looked_at) = (Vec::new(), 0);
    for start in code.local_statements() {
        let Some((kind, first)) = code.type_at(start) else { continue };
        let (declarators, end) = code.declarators(first);
        for Declarator { at, is_pointer, is_array } in declarators {
            let (name, line) = (code.text(at), code.tokens[at].1.line);
            let is_single = !is_array && (is_pointer || !matches!(kind, Type::Struct(_)));
            looked_at += 1;
            if looked_at > MOST_VARIABLES
                || code.mentions(name, at + 1..end)
                || !code.may_be_read_unset(name, end, is_single)
            {
                continue;
            }
            let junk = match kind {
                Type::Bool if !is_pointer => "1".into(),
                Type::Struct(name) if !is_pointer && source.language == Language::Cpp => {
                    format!("__is_trivially_constructible({name}) * LEITAI_JUNK")
                }
                _ => "LEITAI_JUNK".into(),
            };
            let call = format!("leitai_unset({name}, {}, {junk})", variables.len());
            // The head of a `for` has room for no statement, but for one more declarator.
            match code.text(start - 1) {
                "(" => source.insert_after(
                    code.tokens[end - 1].0,
                    &format!(", *leitai_{name} = ({call}, LEITAI_NULL)"),
                ),
                _ => source.insert_after(code.tokens[end].0, &format!(" {call};")),
            }
            variables.push(UnsetVariable { name: name.into(), line, is_single });
        }
    }
    variables
}

fn is_number_word(word: &str) -> bool {
    regex!(
        r"^(int|long|short|char|float|double|signed|unsigned|size_t|__int64|__int128|u?int\d+_t)$"
    )
    .is_match(word)
}

impl<'a> Code<'a> {
    fn new(source: &Rewrite<'a>) -> Code<'a> {
        let mut types = HashMap::from([("bool", Type::Bool), ("_Bool", Type::Bool)]);
        for at in (0..source.tokens.len()).filter(|&at| !source.tokens[at].is_skipped) {
            let words =
                |from: usize| (from..).take_while(|&at| is_number_word(source.text(at))).count();
            let is_line_end = |end: usize| {
                source.tokens.get(end).is_none_or(|next| next.line > source.tokens[end - 1].line)
            };
            let number = match source.text(at) {
                "typedef" => Some(at + 1 + words(at + 1))
                    .filter(|&name| name > at + 1 && source.text(name + 1) == ";"),
                "using" => Some(at + 1).filter(|_| {
                    source.text(at + 2) == "=" && source.text(at + 3 + words(at + 3)) == ";"
                }),
                "define" => Some(at + 1).filter(|_| {
                    words(at + 2) > 0
                        && (1..=words(at + 2)).any(|count| is_line_end(at + 2 + count))
                }),
                _ => None,
            };
            types.extend(number.map(|name| (source.text(name), Type::Number)));
            if matches!(source.text(at), "struct" | "class") {
                let open = at + 1 + usize::from(source.text(at + 1) != "{");
                let alias = (source.before(at, 1) == "typedef").then(|| source.closing(open) + 1);
                let names = [at + 1].into_iter().chain(alias).filter(|_| source.text(open) == "{");
                let names = names.filter(|&at| source.tokens.get(at).is_some_and(Token::is_name));
                types.extend(names.map(|at| (source.text(at), Type::Struct(source.text(at)))));
            }
        }
        let seen = source.tokens.iter().copied().enumerate();
        Code { tokens: seen.filter(|(_, t)| !t.is_skipped && !t.is_in_directive).collect(), types }
    }

    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |(_, token)| token.text)
    }

    fn mentions(&self, name: &str, tokens: std::ops::Range<usize>) -> bool {
        tokens.into_iter().any(|at| self.text(at) == name)
    }

    /// The first token from `start` on that is one of `marks` outside any brackets, or that closes a
    /// bracket from before `start`.
    fn find_outside(&self, start: usize, marks: &[&str]) -> usize {
        let mut depth = 0;
        let is_found = |&at: &usize| {
            depth += i32::from(matches!(self.text(at), "(" | "[" | "{"));
            depth -= i32::from(matches!(self.text(at), ")" | "]" | "}"));
            depth < 0 || (depth == 0 && marks.contains(&self.text(at)))
        };
        (start..self.tokens.len()).find(is_found).unwrap_or(self.tokens.len())
    }

    /// Where each statement inside a function starts, and the first part of each `for`.
    fn local_statements(&self) -> Vec<usize> {
        // For each open bracket, whether it is a block of statements.
        let (mut open, mut starts) = (Vec::<bool>::new(), Vec::new());
        for at in 1..self.tokens.len() {
            let (before, is_in_block) = (self.text(at - 1), open.last() == Some(&true));
            let starts_statement = is_in_block && matches!(before, ";" | "{" | "}");
            if starts_statement || (before == "(" && at > 1 && self.text(at - 2) == "for") {
                starts.push(at);
            }
            match self.text(at) {
                "{" => open.push(
                    starts_statement
                        || (is_in_block && before == ":")
                        || matches!(before, "const" | "else" | "do" | "try" | "noexcept")
                        || (before == ")"
                            && !self.mentions("__attribute__", at.saturating_sub(8)..at)),
                ),
                "(" | "[" => open.push(false),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
        }
        starts
    }

    /// The type that a declaration at `start` begins with, and the token after it.
    fn type_at(&self, start: usize) -> Option<(Type<'a>, usize)> {
        let words = (start..).take_while(|&at| is_number_word(self.text(at))).count();
        if words > 0 {
            return Some((Type::Number, start + words));
        }
        let name = start + usize::from(self.text(start) == "struct");
        Some((*self.types.get(self.text(name))?, name + 1))
    }

    /// The declarators from `at` on that have no initialiser, and the semicolon after them all.
    fn declarators(&self, mut at: usize) -> (Vec<Declarator>, usize) {
        let (end, mut found) = (self.find_outside(at, &[";"]), Vec::new());
        while at < end && self.text(end) == ";" {
            let name = (at..).find(|&at| self.text(at) != "*").unwrap_or(at);
            let next = self.find_outside(name, &[",", ";"]);
            let is_array = self.text(name + 1) == "[" && self.text(next - 1) == "]";
            let is_bare = next == name + 1 || (is_array && !self.mentions("=", name..next));
            if is_bare && self.tokens[name].1.is_name() {
                found.push(Declarator { at: name, is_pointer: name > at, is_array });
            } else if self.mentions("<", name..next) {
                // The next comma may lie among a template's arguments.
                break;
            }
            at = next + 1;
        }
        (found, end)
    }

    /// Whether the variable is mentioned after `declared` where no earlier statement has surely set it.
    fn may_be_read_unset(&self, name: &str, declared: usize, is_single: bool) -> bool {
        let (mut set_until, mut statement, mut depth, mut brackets) = (0, declared + 1, 0, 0);
        for at in declared + 1..self.tokens.len() {
            match self.text(at) {
                "{" | "}" | ";" => {
                    depth += i32::from(self.text(at) == "{") - i32::from(self.text(at) == "}");
                    statement = if brackets > 0 { statement } else { at + 1 };
                }
                "(" => brackets += 1,
                ")" => brackets = 0.max(brackets - 1),
                text if text != name || at < set_until || self.text(at - 1) == "." => {}
                _ if is_single && self.is_set_at(at) => set_until = self.reach(statement, at),
                _ => return true,
            }
            if depth < 0 {
                break;
            }
        }
        false
    }

    fn is_set_at(&self, at: usize) -> bool {
        let is_assigned =
            self.text(at + 1) == "=" && self.text(at + 2) != "=" && self.text(at - 1) != "*";
        let mut callee = (at.saturating_sub(12)..at).rev().filter(|&at| self.text(at + 1) == "(");
        let is_read_into = matches!(self.text(at - 1), "(" | ",")
            && callee
                .next()
                .is_some_and(|name| regex!("(?i)read|^rd$|^in$").is_match(self.text(name)));
        match is_assigned {
            true => !self.mentions(self.text(at), at + 1..self.find_outside(at, &[";", ","])),
            false => {
                self.text(at - 1) == "&" && self.text(at - 2) != "&"
                    || [self.text(at - 2), self.text(at - 1)] == [">", ">"]
                    || is_read_into
            }
        }
    }

    /// Up to where the token `at`, in the statement that starts at `statement`, has surely been run.
    fn reach(&self, statement: usize, at: usize) -> usize {
        let is_controlled = match self.text(statement) {
            "if" | "for" | "while" => at > self.find_outside(statement + 2, &[]),
            word => matches!(word, "else" | "case" | "default"),
        };
        self.find_outside(statement, if is_controlled { &[";", "}"] } else { &[] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn suspected(text: &str) -> String {
        let variables = rewrite(&mut Rewrite::new(Language::Cpp, text));
        variables.iter().map(|variable| &*variable.name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_variable_that_may_be_read_before_it_is_set_is_suspected() {
        for (body, expected) in [
            ("int sum, x; while (cin >> x) sum += x;", "sum"),
            ("int best, x; scanf(\"%d\", &x); best = max(best, x);", "best"),
            ("int k; if (a) k = 1; f(k);", "k"),
            ("int k; while (a) { k = 1; f(k); } f(k);", "k"),
            ("for (int i; i < n; i++) f();", "i"),
            ("ll a[9], b = 0, *p; P q; a[0]++; *p = q.x;", "a p q"),
            ("bool found; { if (found) f(); }", "found"),
        ] {
            let text =
                format!("typedef long long ll; struct P {{ int x; }}; int main() {{ {body} }}");
            assert_eq!(suspected(&text), expected, "{body}");
        }
    }

    #[test]
    fn one_that_is_set_first_or_is_no_local_variable_is_not() {
        for text in [
            "int g; struct P { int x; int f() { return x + g; } };",
            "int main() { int i, j; for (i = 0; i < n; i++) for (j = 0; j < i; j++) { f(i, j); } }",
            "int main() { int a, b; cin >> a >> b; f(a, b); int c; read(c); f(c); }",
            "int main() { int n, m = scanf(\"%d\", &n); f(n); static int s; f(s); }",
            "int main() { struct Q { int y; int f() { return y; } }; int f(int); f(1); }",
            "#define out cout <<\nint main() { out x; f(x); }",
        ] {
            assert_eq!(suspected(text), "", "{text}");
        }
    }
}
