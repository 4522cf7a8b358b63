//! A bot as its student writes it: what it may include, how long it may think, and its name.

use crate::base::text::snippet;
use crate::judge::source::Language;
use crate::problem::TestFile;
use serde::Serialize;

/// What an assignment has in place of a game's name, when the class is to write bots.
pub const ARENA_NAME: &str = "arena";

/// What a bot may take. Times are a judge's, as counted work.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BotLimits {
    /// For its imports and its globals.
    pub start_ms: u32,
    /// For a match's first call, which may fill a table.
    pub first_call_ms: u32,
    pub call_ms: u32,
    /// For all of a match's calls, so that a bot that is always just in time holds nobody up.
    pub match_ms: u32,
    pub memory_mib: u32,
    /// For what one call prints, which is thrown away.
    pub output_bytes: u32,
}

pub const BOT_LIMITS: BotLimits = BotLimits {
    start_ms: 200,
    first_call_ms: 20,
    call_ms: 1,
    match_ms: 500,
    memory_mib: 64,
    output_bytes: 1 << 16,
};

/// The files that a bot finds beside it, the C header first.
pub fn bot_libraries() -> Vec<TestFile> {
    let files = [("arena.h", include_str!("arena.h")), ("arena.py", include_str!("arena.py"))];
    files.map(|(name, text)| TestFile { name: name.into(), text: text.into() }).into()
}

/// Whether a source defines `choose`, and does not only declare it or call it.
pub fn is_bot(source: &str) -> bool {
    regex!(r"def\s+choose\b|\bint\s+choose\s*\([^()]*\)\s*[^\s;]").is_match(source)
}

/// The name in a comment such as `// bot: Iron Wall`, so that it travels with the file.
pub fn bot_name(source: &str) -> Option<String> {
    source.lines().filter_map(name_in).find(|name| !name.is_empty()).map(snippet)
}

/// `source` with that comment changed, or added at the top.
pub fn with_bot_name(language: Language, source: &str, name: &str) -> String {
    let marker = if language == Language::Python { "#" } else { "//" };
    let words: Vec<&str> = name.split_whitespace().collect();
    // In C, a backslash at the end would make the next line a comment too.
    let comment = format!("{marker} bot: {}", words.join(" ").trim_end_matches(['\\', ' ']));
    let mut lines: Vec<&str> = source.split('\n').collect();
    match lines.iter().position(|line| name_in(line).is_some()) {
        Some(at) => lines[at] = comment.trim_end(),
        None => lines.insert(0, comment.trim_end()),
    }
    lines.join("\n")
}

/// A plain `name:` is left alone, since students head their files with their own.
fn name_in(line: &str) -> Option<&str> {
    let comment = regex!(
        r"(?i)^\s*(?:(?://|#)\s*(?:bot|bot name|名号|名號)\s*[:：](.*)|/\*\s*bot\s*[:：](.*)\*/\s*)$"
    );
    let found = comment.captures(line.trim_start_matches('\u{feff}'))?;
    Some(found.get(1).or(found.get(2))?.as_str().trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_from_its_comment_alone() {
        for (source, name) in [
            ("\u{feff}// bot: Iron Wall\r\nint x;", Some("Iron Wall")),
            ("import random\n#名号：稳如泰山", Some("稳如泰山")),
            ("/* Bot: 铁壁 */", Some("铁壁")),
            ("// name: 王小明\n// bot:\nputs(\"// bot: x\");", None),
        ] {
            assert_eq!(bot_name(source).as_deref(), name, "{source}");
        }
    }

    #[test]
    fn naming_changes_one_line_and_leaves_the_code_alone() {
        let named = with_bot_name(Language::C, "int x;\n", "a\nb \\");
        assert_eq!(named, "// bot: a b\nint x;\n");
        assert_eq!(with_bot_name(Language::C, &named, "c"), "// bot: c\nint x;\n");
        assert_eq!(with_bot_name(Language::Python, "x = 1", "d"), "# bot: d\nx = 1");
    }
}
