//! Inputs with their answers, by the names of the files.

use crate::classroom::intake::test_names::{TestRole, test_role};
use std::collections::BTreeMap;

pub struct Pair {
    /// Its path, in lower case and without what marks it as an input.
    pub key: String,
    pub input: usize,
    pub output: Option<usize>,
}

/// `2.in` comes before `10.in`.
pub fn pairs<'a>(files: impl Iterator<Item = (&'a str, usize)>) -> Vec<Pair> {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for (path, index) in files {
        let Some((role, key)) = test_role(path) else { continue };
        let padded = regex!(r"\d+")
            .replace_all(&key, |digits: &regex_lite::Captures| format!("{:0>12}", &digits[0]));
        by_key.entry((padded.into_owned(), key)).or_default().push((role, index));
    }
    let pair = |((_, key), mut found): ((String, String), Vec<(TestRole, usize)>)| {
        found.sort();
        let (_, input) = *found.first().filter(|(role, _)| *role == TestRole::Input)?;
        let output =
            found.iter().find(|(role, _)| *role != TestRole::Input).map(|&(_, index)| index);
        Some(Pair { key, input, output })
    };
    by_key.into_iter().filter_map(pair).collect()
}
