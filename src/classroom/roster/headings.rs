//! Which columns of a class list hold the numbers and the names. A heading is compared in upper
//! case, without its spaces and punctuation.

use crate::base::text::folded;

/// The best first: Canvas has `Student` for a name, and its own `ID` beside the school's.
#[rustfmt::skip]
const NUMBER: &[&[&str]] = &[
    &["学号", "學號", "学号工号", "學號工號", "学工号", "学生学号", "學生學號", "STUDENTNUMBER",
      "STUDENTNO", "STUDENTID", "SISUSERID", "IDNUMBER", "MATRICULATIONNUMBER"],
    &["座号", "座號", "座位号", "考号", "准考证号", "学籍号", "学生编号", "账号", "帳號", "用户名",
      "SEAT", "SEATNUMBER", "SEATNO", "SISLOGINID", "USERNAME"],
    &["编号", "編號", "NUMBER", "ID"],
    &["STUDENT", "序号", "序號", "NO"],
];
#[rustfmt::skip]
const FULL_NAME: &[&[&str]] = &[
    &["姓名", "学生姓名", "學生姓名", "中文姓名", "真实姓名", "名字", "NAME", "FULLNAME", "STUDENTNAME"],
    &["STUDENT", "学生", "學生"],
];
const FAMILY_NAME: &[&str] = &["姓", "姓氏", "LASTNAME", "SURNAME", "FAMILYNAME"];
const GIVEN_NAME: &[&str] = &["名", "名字", "FIRSTNAME", "GIVENNAME"];
const VERDICT: &[&str] = &["VERDICT", "结果", "結果"];

/// Where one student's cells are in a row.
pub struct Columns {
    pub number: usize,
    /// The whole name, or the family name and then the given one.
    pub name: Vec<usize>,
}

fn plain(text: &str) -> String {
    folded(text).filter(|&c| c.is_ascii_alphanumeric() || c > '\u{303f}').collect()
}

/// Whether a line is worth splitting into cells, which most lines of most files are not.
pub fn may_be_headings(line: &str) -> bool {
    let line = plain(line);
    NUMBER.iter().copied().flatten().any(|heading| line.contains(heading))
}

pub fn has_verdicts(cells: &[String]) -> bool {
    cells.iter().any(|cell| VERDICT.contains(&&*plain(cell)))
}

/// Empty unless a cell heads the numbers. A register may have two blocks of columns side by side.
pub fn blocks(cells: &[String]) -> Vec<Columns> {
    let headings: Vec<String> = cells.iter().map(|cell| plain(cell)).collect();
    let under = |list: &[&str]| -> Vec<usize> {
        (0..headings.len()).filter(|&column| list.contains(&&*headings[column])).collect()
    };
    let best = |lists: &[&[&str]], taken: &[usize]| {
        let free =
            |list| under(list).into_iter().filter(|column| !taken.contains(column)).collect();
        lists.iter().copied().map(free).find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
    };
    let mut numbers = best(NUMBER, &[]);
    let (full, family, given) = (best(FULL_NAME, &numbers), under(FAMILY_NAME), under(GIVEN_NAME));
    if numbers.iter().any(|&column| headings[column] != headings[numbers[0]]) {
        numbers.truncate(1);
    }
    let name = |block: usize| match (family.get(block), given.get(block)) {
        (Some(&family), Some(&given)) => vec![family, given],
        _ => full.get(block).copied().into_iter().collect(),
    };
    numbers.iter().zip(0..).map(|(&number, block)| Columns { number, name: name(block) }).collect()
}
