//! Which columns of a class list hold the numbers and the names. A heading is compared in upper
//! case, without its spaces and punctuation, and then without any remark in brackets.

use super::remarks::without_brackets;
use crate::base::text::folded;

/// The best first: Canvas has `Student` for a name, and its own `ID` beside the school's.
#[rustfmt::skip]
const NUMBER: &[&[&str]] = &[
    &["学号", "學號", "学号工号", "學號工號", "学工号", "学生学号", "學生學號", "STUDENTNUMBER",
      "STUDENTNO", "STUDENTID", "SISUSERID", "IDNUMBER", "MATRICULATIONNUMBER"],
    &["座号", "座號", "座位号", "考号", "准考证号", "学籍号", "学生编号", "账号", "帳號", "用户名",
      "SEAT", "SEATNUMBER", "SEATNO", "SISLOGINID", "USERNAME"],
    &["编号", "編號", "NUMBER", "ID", "IDENTIFIER", "标识符", "識別碼"],
    &["STUDENT", "序号", "序號", "NO"],
];
#[rustfmt::skip]
const FULL_NAME: &[&[&str]] = &[
    &["姓名", "学生姓名", "學生姓名", "中文姓名", "真实姓名", "名字", "全名", "NAME", "FULLNAME",
      "STUDENTNAME"],
    &["STUDENT", "学生", "學生"],
];
const FAMILY_NAME: &[&str] = &["姓", "姓氏", "LASTNAME", "SURNAME", "FAMILYNAME"];
const GIVEN_NAME: &[&str] = &["名", "名字", "FIRSTNAME", "GIVENNAME"];
const FILE: &[&str] = &["FILE", "文件", "檔案"];
const VERDICT: &[&str] = &["VERDICT", "结果", "結果"];

/// Where one student's cells are in a row.
pub struct Columns {
    pub number: usize,
    /// The whole name, or the family name and then the given one.
    pub name: Vec<usize>,
}

/// The form in which headings are compared.
pub fn heading_key(text: &str) -> String {
    folded(text).filter(|&c| c.is_ascii_alphanumeric() || c > '\u{303f}').collect()
}

/// The key of `学号（必填）`, or of `学号 Student ID`, is that of 学号.
fn bare_key(heading: &str) -> String {
    // Canvas puts an assignment's id after its title, which may be `Number` or `Name`.
    let is_assignment = regex!(r" \(\d+\)$").is_match(heading);
    let key = heading_key(&if is_assignment { heading.into() } else { without_brackets(heading) });
    let (latin, chinese): (String, String) = key.chars().partition(char::is_ascii);
    let is_known = NUMBER.iter().chain(FULL_NAME).any(|list| list.contains(&&*latin));
    let is_translated = [NUMBER[0], FULL_NAME[0]].iter().any(|list| list.contains(&&*chinese));
    if is_known && is_translated { chinese } else { key }
}

/// Whether a line is worth splitting into cells, which most lines of most files are not.
pub fn may_be_headings(line: &str) -> bool {
    let line = heading_key(line);
    NUMBER.iter().copied().flatten().any(|heading| line.contains(heading))
}

/// A teacher's own list may have a column of results too, but none of files beside it.
pub fn is_table_of_marks(headings: &[String]) -> bool {
    let has = |list: &[&str]| headings.iter().any(|cell| list.contains(&&*heading_key(cell)));
    has(FILE) && has(VERDICT)
}

/// Empty unless a cell heads the numbers, in a column that `is_filled`. A register may have two
/// blocks of columns side by side, whose headings are then the same.
pub fn blocks(headings: &[String], is_filled: impl Fn(usize) -> bool) -> Vec<Columns> {
    let keys: Vec<_> = headings.iter().map(|heading| heading_key(heading)).collect();
    let bare_keys: Vec<_> = headings.iter().map(|heading| bare_key(heading)).collect();
    // The first column under the best heading that there is, and its repeats.
    let best = |lists: &[&[&str]], is_free: &dyn Fn(usize) -> bool| -> Vec<usize> {
        let first = lists.iter().find_map(|list| {
            [&keys, &bare_keys].into_iter().find_map(|keys| {
                (0..keys.len()).find(|&column| list.contains(&&*keys[column]) && is_free(column))
            })
        });
        let repeats =
            |first: usize| (first..keys.len()).filter(|&c| keys[c] == keys[first]).collect();
        first.map_or(Vec::new(), repeats)
    };
    let numbers = best(NUMBER, &is_filled);
    let [full, family, given] = [FULL_NAME, &[FAMILY_NAME], &[GIVEN_NAME]]
        .map(|lists| best(lists, &|column| !numbers.contains(&column)));
    let name = |block: usize| match (family.get(block), given.get(block)) {
        (Some(&family), Some(&given)) => vec![family, given],
        _ => full.get(block).copied().into_iter().collect(),
    };
    numbers.iter().zip(0..).map(|(&number, block)| Columns { number, name: name(block) }).collect()
}
