//! A problem's title and statement, from the files that lie with its tests.

use crate::classroom::intake::paths::file_name;

/// Whether a file of this name may hold a problem's statement or its title.
pub fn is_statement(path: &str) -> bool {
    regex!(r"(?i)^((problem|statement)([._-][a-z]{2,3}([_-][a-z]{2,4})?)?\.(md|tex)|[题題][面目]\.md|problem\.yaml|domjudge-problem\.ini)$")
        .is_match(file_name(path))
}
