//! What a file is, by its name and a look inside.

use super::file::{ClassFile, Flaw, file_name, split_ending};
use crate::judge::source::Language;

/// Whether `word` is among the words of `list`, which has a space between each two.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}

const CLUTTER_FOLDERS: &str = "__MACOSX __pycache__ CMakeFiles site-packages node_modules venv \
    ipch .git .vs .vscode .idea .venv .cmake";
const CLUTTER_FILES: &str = "thumbs.db desktop.ini cmakelists.txt cmakecache.txt makefile.win \
    stdafx.cpp stdafx.h pch.cpp pch.h targetver.h";
const CLUTTER_ENDINGS: &str = "o obj pdb ilk idb pch ncb sdf suo opt plg dsp dsw sln slnx vcxproj \
    vcproj filters user tlog lastbuildstate recipe dev layout cbp depend iml pyc cmake ninja dll";

/// What systems and programmers' tools leave in a folder. `path` is within what was handed in.
pub fn is_clutter(path: &str) -> bool {
    let mut parts = path.rsplit(['/', '\\']);
    let name = parts.next().unwrap_or("");
    name.is_empty()
        || name.starts_with('.')
        || name.starts_with("~$")
        || name.starts_with("tempCodeRunnerFile.")
        || name.ends_with(".FileListAbsolute.txt")
        || is_in(CLUTTER_FILES, name)
        || is_in(CLUTTER_ENDINGS, &ending_of(name))
        || parts.any(|folder| is_in(CLUTTER_FOLDERS, folder) || folder.ends_with(".dSYM"))
}

/// In lower case, without its dot.
pub fn ending_of(path: &str) -> String {
    split_ending(path).1.trim_start_matches('.').to_ascii_lowercase()
}

pub fn is_test_ending(ending: &str) -> bool {
    is_in("in out ans", ending)
}

/// The file's name without its ending, or the two of `main.cpp.txt` and `out.txt.txt`.
pub fn stem_of(path: &str) -> &str {
    let stem = split_ending(file_name(path)).0;
    let is_doubled = Language::of_file(stem).is_some() || ending_of(stem) == "txt";
    if is_doubled { split_ending(stem).0 } else { stem }
}

/// `a (2)` is the second `a` that a browser saved.
pub fn without_copy_mark(name: &str) -> &str {
    let marked = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let copy = marked.filter(|(own, copy)| !own.is_empty() && copy.parse::<u8>().is_ok());
    copy.map_or(name, |(own, _)| own.trim_end())
}

/// By its ending; or, where a platform takes only `.txt`, by the ending before that or by its text.
pub fn language_of(file: &ClassFile) -> Option<Language> {
    let (stem, ending) = split_ending(&file.path);
    let disguised = || Language::of_file(stem).or_else(|| Language::of_text(&file.text));
    Language::of_file(&file.path).or_else(|| ending.eq_ignore_ascii_case(".txt").then(disguised)?)
}

/// The runs of letters in a name. A run is all Latin or all Chinese.
pub fn words_of(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), None);
    for c in crate::base::text::folded(name) {
        let is_punctuation = matches!(c, '\u{2000}'..='\u{303f}' | '\u{30fb}' | '·');
        let is_letter = c.is_ascii_alphabetic() || (c >= 'À' && !is_punctuation);
        let script = is_letter.then_some(c < '\u{2000}');
        match words.last_mut() {
            Some(word) if is_letter && script == last => word.push(c),
            _ => words.extend(is_letter.then(|| c.into())),
        }
        last = script;
    }
    words
}

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Said {
    Input,
    Notes,
    Answer,
    Nothing,
}

const INPUT_WORDS: &str = "in input 输入 輸入";
const NOTE_WORDS: &str = "readme note notes log debug trace report sample example \
    说明 說明 报告 報告 笔记 筆記 日志 日誌 思路 心得 题目 題目 要求 名单 名單 样例 範例";
const ANSWER_WORDS: &str = "out output ans answer result 输出 輸出 答案 结果 結果";

fn mentions(words: &[String], list: &str) -> bool {
    let holds = |word: &str| list.split(' ').any(|own| !own.is_ascii() && word.contains(own));
    words.iter().any(|word| is_in(list, word) || holds(word))
}

pub fn said_by(path: &str) -> Said {
    let (words, ending) = (words_of(stem_of(path)), ending_of(path));
    let is_answer = mentions(&words, ANSWER_WORDS) || is_in("out ans", &ending);
    if ending == "in" || (mentions(&words, INPUT_WORDS) && !is_answer) {
        Said::Input
    } else if mentions(&words, NOTE_WORDS) || is_in("md log h hpp exe", &ending) {
        Said::Notes
    } else if is_answer {
        Said::Answer
    } else {
        Said::Nothing
    }
}

/// Whether its name says that it is an input, as `in.txt` does.
pub fn is_named_input(path: &str) -> bool {
    said_by(path) == Said::Input
}

/// Whether a word is one that any student might put in a file's name.
pub fn is_common_word(word: &str) -> bool {
    const WORDS: &str = "main hw homework code src source solution test program project untitled \
        debug release final new copy late txt cpp c py zip v";
    const CHARACTERS: &str = "的作业業实實验驗第次答案同班级級程序式代码碼源输輸出入结結果提交号號\
        未命名新建文本档檔件副最终終版";
    [WORDS, INPUT_WORDS, NOTE_WORDS, ANSWER_WORDS].iter().any(|list| is_in(list, word))
        || word.chars().all(|c| CHARACTERS.contains(c))
}

/// Whether it is plainly no program in any language: notes, a picture, an input or an output.
pub fn is_paperwork(file: &ClassFile) -> bool {
    matches!(file.flaw, Some(Flaw::Document | Flaw::Picture))
        || is_in("md log h hpp in ans", &ending_of(&file.path))
        || (ending_of(&file.path) == "txt" && said_by(&file.path) != Said::Nothing)
}
