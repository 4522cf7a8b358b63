//! What Python written for Windows needs changed.

use super::rewrite::Rewrite;

pub fn rewrite(source: &mut Rewrite) {
    for at in 0..source.tokens.len() {
        if source.is_console_command(at) {
            let is_qualified = source.before(at, 1) == "." && at >= 2;
            source.replace(if is_qualified { at - 2 } else { at }, at + 3, "0");
            source.habit(at, "console", &format!("system({})", source.text(at + 2)));
        } else if source.text(at) == "msvcrt" {
            source.habit(at, "windows-header", "msvcrt");
        }
    }
}

/// The text is now UTF-8, whatever a comment in its first two lines declares.
pub fn without_declared_encoding(text: &str) -> String {
    let mend = |(index, line): (usize, &str)| match index < 2 && line.trim().starts_with('#') {
        true => line.replace("coding:", "coding ").replace("coding=", "coding "),
        false => line.into(),
    };
    text.split_inclusive('\n').enumerate().map(mend).collect()
}
