//! The grading worksheet that Moodle takes back (`mod/assign/feedback/offline/importgradeslib.php`).

use super::points::{FULL_SCORE, points, read_points};
use super::table::{TermAssignment, term_gradebook};
use crate::base::csv;
use crate::base::refusal::{Cause, Refusal};
use crate::classroom::roster::{ClassList, Platform, heading_key};

/// Moodle refuses a worksheet that lacks this column.
const LAST_MODIFIED: &str = "Last modified (grade)";

/// The worksheet's own rows, for the students who have a score or a comment. Moodle knows its
/// columns only by their headings in the teacher's language, so those are kept as they are.
pub fn moodle_csv(list: &ClassList, assignment: &TermAssignment) -> Result<String, Refusal> {
    let export = list.export.as_ref().filter(|export| export.platform == Platform::Moodle);
    let export = export.ok_or(Cause::NotMoodleWorksheet)?;
    let keys: Vec<_> = export.headings.iter().map(|heading| heading_key(heading)).collect();
    let column = |pattern: &regex_lite::Regex| keys.iter().position(|key| pattern.is_match(key));
    if column(regex!("^(SCALE|等级|量尺|量表)$")).is_some() {
        return Err(Cause::MoodleScale.into());
    }
    let maximum = column(regex!("^(MAXIMUMGRADE|最高)"));
    // Translations differ on the grade's heading, but it always stands before the maximum.
    let grade = column(regex!("^GRADE$")).or_else(|| maximum?.checked_sub(1));
    let grade = grade.ok_or(Cause::NotMoodleWorksheet)?;
    let feedback = column(regex!("^FEEDBACKCOMMENTS$|评语|評語|反馈|回饋"));
    let mut headings = export.headings.clone();
    if keys[export.id_column] == "IDENTIFIER" && !keys.contains(&heading_key(LAST_MODIFIED)) {
        headings.push(LAST_MODIFIED.into());
    }
    let (term, width) = (term_gradebook(list, std::slice::from_ref(assignment)), headings.len());
    let mut lines = vec![headings];
    for (&index, cells) in &export.rows {
        let Some(mark) = &term.rows[index].marks[0] else { continue };
        let feedback = feedback.filter(|_| !mark.comment.trim().is_empty());
        let mut line = cells.clone();
        line.resize(width, String::new());
        if let Some(score) = mark.score {
            let out_of = maximum.and_then(|column| read_points(&line[column]));
            line[grade] = points(score, out_of.unwrap_or(FULL_SCORE));
        }
        if let Some(column) = feedback {
            line[column] = as_html(&mark.comment);
        }
        if mark.score.is_some() || feedback.is_some() {
            lines.push(line);
        }
    }
    Ok(csv::for_import(&lines))
}

/// Moodle shows a comment as HTML, in which `<stdio.h>` would vanish.
fn as_html(comment: &str) -> String {
    let escaped = comment.trim().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<p>{}</p>", escaped.lines().collect::<Vec<_>>().join("<br>"))
}
