//! Rewrites Python that only runs on Windows.

use super::rewrite::Rewrite;

pub fn rewrite(source: &mut Rewrite) {
    for at in 0..source.tokens.len() {
        if source.is_console_command(at) {
            let is_qualified = source.before(at, 1) == "." && at >= 2;
            source.replace(if is_qualified { at - 2 } else { at }, at + 3, "0");
            source.note_habit(at, "console", &format!("system({})", source.text(at + 2)));
        } else if source.text(at) == "msvcrt" {
            source.note_habit(at, "windows-header", "msvcrt");
        }
    }
}

/// Disables an encoding declaration in the first two lines, since the text is now UTF-8.
pub fn without_declared_encoding(text: &str) -> String {
    let disable = |(index, line): (usize, &str)| match index < 2 && line.trim().starts_with('#') {
        true => line.replace("coding:", "coding ").replace("coding=", "coding "),
        false => line.into(),
    };
    text.split_inclusive('\n').enumerate().map(disable).collect()
}
