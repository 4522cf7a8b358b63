//! What a class list says besides its students.

use crate::base::text::folded;

#[rustfmt::skip]
const TITLE_WORDS: &[&str] = &[
    "名单", "名單", "名册", "名冊", "学期", "學期", "学年", "學年", "合计", "合計", "总计", "總計",
    "人数", "人數", "签名", "簽名", "签字", "簽字",
];

/// Whether the text is a title or a footer, as `共 40 人` is.
pub fn is_title_or_footer(text: &str) -> bool {
    let text: String = folded(text).collect();
    TITLE_WORDS.iter().any(|word| text.contains(word))
        || regex!(r"^共[ \d]*人$|\b(TOTAL|ROSTER)\b").is_match(&text)
}

/// Whether the text is a date, or a label such as `教师：`.
pub fn is_date_or_label(text: &str) -> bool {
    regex!(r"[:：]|^20\d\d[-/.年]\d\d?[-/.月]\d\d?日?$").is_match(text)
}

/// The text less any remark in brackets, as in `15010101 (转学)` or `学号（必填）`.
pub fn without_brackets(text: &str) -> String {
    regex!(r"[(（\[【][^)）\]】]*[)）\]】]?").replace_all(text, " ").trim().into()
}
