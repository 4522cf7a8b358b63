//! Folds full-width and typographic characters to ASCII.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The upper-case ASCII character that `c` stands for, or `c` itself.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '、' | '﹐' | '﹑' | '､' => ',',
        '﹔' => ';',
        '。' => '.',
        '−' | '–' | '—' | '﹣' => '-',
        '“' | '”' => '"',
        _ => c,
    }
    .to_ascii_uppercase()
}

/// Byte-order marks, zero-width marks from web pages, and the end-of-file mark of DOS.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// The visible characters of `text`, each through [`fold`].
pub fn folded(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !is_invisible(c)).map(fold)
}

/// Folded text in which accented letters are upper case too, and composed: a Mac names a file with
/// `e` and a separate accent, where a list has `é`.
pub fn caseless(text: &str) -> String {
    folded(text).flat_map(char::to_uppercase).nfc().collect()
}

pub fn without_accents(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).nfc().collect()
}

/// A spreadsheet drops a number's leading zeros, and a student adds them. `00` becomes `0`.
pub fn without_leading_zeros(number: &str) -> &str {
    let zeros = number.bytes().take_while(|&byte| byte == b'0').count();
    &number[zeros.min(number.len().saturating_sub(1))..]
}

/// A short piece of someone's text that is safe to quote in a message, on a terminal too.
pub fn snippet(text: &str) -> String {
    shortened(text, 32)
}

/// As [`snippet`], with at most `length` characters before the ellipsis.
pub fn shortened(text: &str, length: usize) -> String {
    let mut chars = text.trim().chars().filter(|&c| !is_invisible(c));
    let shown = chars.by_ref().take(length).map(|c| if c.is_control() { ' ' } else { c });
    let mut snippet: String = shown.collect();
    if chars.next().is_some() {
        snippet.push('…');
    }
    snippet
}

/// Whether a folded character stands between words.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0b' | '\x0c' | ',' | ';' | ':' | '"' | '`') || is_invisible(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_text_folds_to_ascii() {
        assert_eq!(folded("\u{feff}ｘ　７、−5题").collect::<String>(), "X 7,-5题");
    }

    #[test]
    fn a_snippet_is_short_and_has_no_control_characters() {
        assert_eq!(snippet(" a\x1b[2J "), "a [2J");
        assert_eq!(snippet(&"题".repeat(33)), "题".repeat(32) + "…");
    }
}
