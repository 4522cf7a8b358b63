//! The dates of files, which are local times such as `2026-12-25 09:30:12`.

use chrono::NaiveDateTime;

/// Negative if `later` is the earlier. Nothing if either is unknown.
pub fn seconds_between(earlier: &str, later: &str) -> Option<i64> {
    let read = |time| NaiveDateTime::parse_from_str(time, "%Y-%m-%d %H:%M:%S").ok();
    Some((read(later)? - read(earlier)?).num_seconds())
}
