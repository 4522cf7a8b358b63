//! A class list as a table, read by its headings.

use super::kind::is_in;
use crate::base::text::{Line, Lines, fold, folded, is_invisible};

/// The best first: Canvas has `Student` for a name, and its own `ID` beside the school's.
const NUMBER_HEADINGS: [&str; 4] = [
    "学号 學號 学号工号 學號工號 学工号 学生学号 學生學號 studentnumber studentno studentid sisuserid \
     idnumber matriculationnumber",
    "座号 座號 座位号 考号 准考证号 学籍号 学生编号 账号 帳號 用户名 seat seatnumber seatno sisloginid \
     username",
    "编号 編號 number id",
    "student 序号 序號 no",
];
const NAME_HEADINGS: &str =
    "姓名 学生姓名 學生姓名 中文姓名 真实姓名 名字 name fullname studentname";
const FAMILY_HEADINGS: &str = "姓 姓氏 lastname surname familyname";
const GIVEN_HEADINGS: &str = "名 名字 firstname givenname";
const VERDICT_HEADINGS: &str = "verdict 结果 結果";
/// A title and a few remarks may stand above the headings.
const MOST_TITLES: usize = 30;

/// Where one student's cells are in a row. A register may have two such blocks side by side.
pub struct Columns {
    pub number: usize,
    /// The whole name, or the family name and then the given one.
    pub name: Vec<usize>,
}

pub struct Table<'a> {
    pub blocks: Vec<Columns>,
    /// Whether it is a table of marks that we wrote, in which a student may have two rows.
    pub has_verdicts: bool,
    separator: char,
    rows: Lines<'a>,
}

impl<'a> Table<'a> {
    /// Nothing if no line near the top has a heading for the students' numbers.
    pub fn find(text: &'a str) -> Option<Table<'a>> {
        let mut rows = Lines::new(text);
        let mut titles = 0;
        while let Some(line) = rows.next().filter(|_| titles < MOST_TITLES) {
            titles += usize::from(line.start().is_some());
            let holds = |separator: &char| folded(line.text).any(|c| c == *separator);
            let separator = ['\t', ',', ';', '|'].into_iter().find(holds).unwrap_or(' ');
            let is_letter = |c: &char| c.is_ascii_alphanumeric() || *c > '\u{303f}';
            let key = |cell: &String| folded(cell).filter(is_letter).collect();
            let headings: Vec<String> = cells(line.text, separator).iter().map(key).collect();
            let blocks = blocks(&headings);
            if !blocks.is_empty() {
                let has_verdicts = headings.iter().any(|own| is_in(VERDICT_HEADINGS, own));
                return Some(Table { blocks, has_verdicts, separator, rows });
            }
        }
        None
    }

    pub fn rows(&self) -> impl Iterator<Item = (Line<'a>, Vec<String>)> {
        self.rows.clone().map(|line| (line, cells(line.text, self.separator)))
    }

    /// Whether a space parts the cells, so that a name of two words takes two.
    pub fn is_spaced(&self) -> bool {
        self.separator == ' '
    }
}

fn blocks(headings: &[String]) -> Vec<Columns> {
    let under = |list: &str| -> Vec<usize> {
        (0..headings.len()).filter(|&at| is_in(list, &headings[at])).collect()
    };
    let mut numbers = NUMBER_HEADINGS.iter().map(|list| under(list));
    let Some(numbers) = numbers.find(|columns| !columns.is_empty()) else { return Vec::new() };
    let (family, mut whole) = (under(FAMILY_HEADINGS), under(NAME_HEADINGS));
    if whole.is_empty() {
        whole = under("student 学生 學生").into_iter().filter(|at| !numbers.contains(at)).collect();
    }
    let is_repeated = numbers.iter().all(|&at| headings[at] == headings[numbers[0]]);
    let columns = |(block, &number): (usize, &usize)| {
        let name = match (family.get(block), under(GIVEN_HEADINGS).get(block)) {
            (Some(&family), Some(&given)) => vec![family, given],
            _ => whole.get(block).copied().into_iter().collect(),
        };
        Columns { number, name }
    };
    numbers.iter().take(if is_repeated { usize::MAX } else { 1 }).enumerate().map(columns).collect()
}

/// The cells of one line of CSV, trimmed. A run of spaces is one separator.
fn cells(line: &str, separator: char) -> Vec<String> {
    let (mut cells, mut is_quoted) = (vec![String::new()], false);
    for c in line.chars().filter(|&c| !is_invisible(c)) {
        match cells.last_mut() {
            _ if c == '"' => is_quoted = !is_quoted,
            Some(cell) if is_quoted || fold(c) != separator => cell.push(c),
            Some(cell) if separator == ' ' && cell.is_empty() => {}
            _ => cells.push(String::new()),
        }
    }
    cells.iter().map(|cell| cell.trim().into()).collect()
}
