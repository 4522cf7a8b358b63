//! The words in a file's name, and what they say that the file is.

use crate::base::text::caseless;
use crate::classroom::intake::paths::{has_ending, stem_of};
use crate::classroom::intake::{ClassFile, Flaw};

const INPUT_WORDS: &[&str] = &["IN", "INPUT", "输入", "輸入"];
const ANSWER_WORDS: &[&str] =
    &["OUT", "OUTPUT", "ANS", "ANSWER", "RESULT", "输出", "輸出", "答案", "结果", "結果"];
#[rustfmt::skip]
const NOTE_WORDS: &[&str] = &[
    "README", "NOTE", "NOTES", "LOG", "DEBUG", "TRACE", "REPORT", "SAMPLE", "EXAMPLE", "说明", "說明",
    "报告", "報告", "笔记", "筆記", "日志", "日誌", "思路", "心得", "题目", "題目", "要求", "名单", "名單",
    "样例", "範例",
];
#[rustfmt::skip]
const HOMEWORK_WORDS: &[&str] = &[
    "MAIN", "HW", "HOMEWORK", "CODE", "SRC", "SOURCE", "SOLUTION", "TEST", "PROGRAM", "PROJECT",
    "UNTITLED", "RELEASE", "FINAL", "NEW", "COPY", "LATE", "TXT", "CPP", "C", "PY", "ZIP", "V",
];
/// Chinese has no spaces, so any run of these is taken for such a word.
const HOMEWORK_CHARACTERS: &str = "的作业業实實验驗第次答案同班级級程序式代码碼源输輸出入结結果提交号號\
    未命名新建文本档檔件副最终終版";

/// The runs of letters in a name, in upper case. A run is all Latin or all Chinese.
pub fn words_of(name: &str) -> Vec<String> {
    let is_punctuation = |c| matches!(c, '\u{2000}'..='\u{303f}' | '\u{30fb}');
    let is_letter = |c: char| c.is_ascii_alphabetic() || (c >= 'À' && !is_punctuation(c));
    let script = |c: char| is_letter(c).then_some(c < '\u{2000}');
    let characters: Vec<char> = caseless(name).chars().collect();
    let runs = characters.chunk_by(|&a, &b| script(a) == script(b));
    runs.filter(|run| is_letter(run[0])).map(String::from_iter).collect()
}

/// Whether a word is one that any student might put in a file's name.
pub fn is_common_word(word: &str) -> bool {
    [HOMEWORK_WORDS, INPUT_WORDS, NOTE_WORDS, ANSWER_WORDS].iter().any(|list| list.contains(&word))
        || word.chars().all(|c| HOMEWORK_CHARACTERS.contains(c))
}

pub fn has_only_common_words(name: &str) -> bool {
    words_of(name).iter().all(|word| is_common_word(word))
}

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq)]
pub enum FileRole {
    Input,
    Notes,
    Answer,
    Unknown,
}

pub fn role_from_name(path: &str) -> FileRole {
    let words = words_of(stem_of(path));
    let has = |listed: &&str| {
        words.iter().any(|word| word == listed || (!listed.is_ascii() && word.contains(listed)))
    };
    let is_answer = ANSWER_WORDS.iter().any(has) || has_ending(path, &["out", "ans"]);
    if has_ending(path, &["in"]) || (INPUT_WORDS.iter().any(has) && !is_answer) {
        FileRole::Input
    } else if NOTE_WORDS.iter().any(has) || has_ending(path, &["md", "log", "h", "hpp", "exe"]) {
        FileRole::Notes
    } else if is_answer {
        FileRole::Answer
    } else {
        FileRole::Unknown
    }
}

/// Whether its name says that it is an input, as `in.txt` does.
pub fn is_named_input(path: &str) -> bool {
    role_from_name(path) == FileRole::Input
}

/// Whether it is plainly no program in any language: notes, a picture, an input or an output.
pub fn is_paperwork(file: &ClassFile) -> bool {
    matches!(file.flaw, Some(Flaw::Document | Flaw::Picture))
        || has_ending(&file.path, &["md", "log", "h", "hpp", "in", "ans"])
        || (has_ending(&file.path, &["txt"]) && role_from_name(&file.path) != FileRole::Unknown)
}
