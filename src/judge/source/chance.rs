//! Clocks and random seeds, which are fixed so that a program gets the same score every time.

use super::c::is_declared;
use super::language::Family;
use super::rewrite::Rewrite;

/// Returns whether the program uses any. Python's are fixed by `include/leitai.py`.
pub fn rewrite(source: &mut Rewrite) -> bool {
    let mut uses_chance = false;
    for at in 0..source.tokens.len() {
        uses_chance |= match source.language.descriptor().family {
            Family::C => fix(source, at),
            Family::Python => is_chancy_module(source, at),
        };
    }
    uses_chance
}

fn is_chancy_module(source: &Rewrite, at: usize) -> bool {
    matches!(source.text(at), "random" | "time" | "secrets" | "urandom")
        && matches!(source.before(at, 1), "import" | "from" | "," | ".")
}

fn fix(source: &mut Rewrite, at: usize) -> bool {
    let (name, start) = (source.text(at), source.qualified_start(at));
    if name == "random_device" {
        source.replace(start, at, "leitai_random_device");
        return true;
    }
    let is_library = matches!(name, "time" | "clock" | "getpid" | "now")
        && source.text(at + 1) == "("
        && !source.is_member(at)
        && !(0..source.tokens.len())
            .any(|other| source.reads(other, &[name, "("]) && is_declared(source, other));
    let call = match (name, source.text(at + 2)) {
        _ if !is_library => return false,
        ("time", "0" | "NULL" | "nullptr") if source.text(at + 3) == ")" => {
            "leitai_time(0, ".into()
        }
        ("time", "&") if source.text(at + 4) == ")" => {
            format!("leitai_time(&{}, ", source.text(at + 3))
        }
        ("clock" | "getpid", ")") => format!("leitai_{name}("),
        ("now", ")") if start < at => "leitai_now(".into(),
        _ => return false,
    };
    source.wrap(start..source.closing(at + 1) + 1, &call);
    true
}
