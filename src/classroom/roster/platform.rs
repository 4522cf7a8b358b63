//! The class lists that course platforms export: Canvas's gradebook, and Moodle's grading worksheet.

use super::headings::heading_key;
use super::rows::Row;
use super::student::as_number;
use std::collections::BTreeMap;

named! {
    Platform {
        Canvas = "canvas",
        Moodle = "moodle",
    }
}

/// A platform's list as it was written, from which the file that goes back to it is made.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub platform: Platform,
    pub headings: Vec<String>,
    /// The column of the platform's own ids.
    pub id_column: usize,
    /// Canvas's row of what each assignment is out of.
    pub points_possible: Vec<String>,
    /// By the student's index in the list.
    pub rows: BTreeMap<usize, Vec<String>>,
}

impl Export {
    /// With no students yet. Nothing if the table is no platform's.
    pub(super) fn recognise(headings: &[String], rows: &[Row]) -> Option<Export> {
        let keys: Vec<_> = headings.iter().map(|heading| heading_key(heading)).collect();
        let keys: Vec<_> = keys.iter().map(String::as_str).collect();
        let (platform, id_column) = match keys[..] {
            ["STUDENT", "ID", "SISUSERID" | "SISLOGINID", ..] => (Platform::Canvas, 1),
            ["LASTNAME", "FIRSTNAME", "ID", "SISUSERID" | "SISLOGINID", ..] => {
                (Platform::Canvas, 2)
            }
            _ if rows.iter().any(|row| participant_id(row.cell(0)).is_some()) => {
                (Platform::Moodle, 0)
            }
            _ => return None,
        };
        let points = rows.iter().find(|row| is_points_possible(row));
        Some(Export {
            platform,
            headings: headings.into(),
            id_column,
            points_possible: points.map_or(Vec::new(), |row| row.cells.clone()),
            rows: BTreeMap::new(),
        })
    }

    /// The platform's id for the student whose row this is.
    pub fn id(&self, cells: &[String]) -> Option<String> {
        let cell = cells.get(self.id_column)?;
        match self.platform {
            Platform::Canvas => as_number(cell),
            Platform::Moodle => participant_id(cell),
        }
    }

    /// Whether the row is about the assignments: what each is out of, or how it is posted.
    pub(super) fn is_about_assignments(&self, row: &Row) -> bool {
        let is_nobody = (0..=self.id_column + 2).all(|column| row.cell(column).is_empty());
        self.platform == Platform::Canvas && (is_nobody || is_points_possible(row))
    }

    /// Canvas adds this account when a teacher tries a student's view.
    pub(super) fn is_test_student(&self, name: &str) -> bool {
        self.platform == Platform::Canvas
            && matches!(&*heading_key(name), "STUDENTTEST" | "TESTSTUDENT")
    }
}

fn is_points_possible(row: &Row) -> bool {
    row.cell(0) == "Points Possible"
}

/// Whether it is Moodle's word for a student whose name it does not give.
pub fn is_participant_label(word: &str) -> bool {
    ["Participant", "参与者", "参与人", "參與者"].contains(&word.trim())
}

/// The number in `Participant 4410`.
fn participant_id(cell: &str) -> Option<String> {
    let (label, id) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    as_number(id).filter(|_| is_participant_label(label))
}
