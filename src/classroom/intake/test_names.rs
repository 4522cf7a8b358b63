//! How the files of tests are named.

use super::paths::file_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TestRole {
    Input,
    /// It is preferred to an output beside it, which some program wrote.
    Answer,
    Output,
}

/// A test file's role, and what it shares with its partner: `a/1.in` has `a/1.out`, `in/1.txt` has
/// `out/1.txt`, and `input1.txt` has `output1.txt`.
pub fn test_role(path: &str) -> Option<(TestRole, String)> {
    let path = path.to_lowercase().replace('\\', "/");
    let name = file_name(&path);
    let folder = &path[..path.len() - name.len()];
    let role_folder = regex!(r"(^|/)((?:in|out)(?:put)?|ans(?:wer)?)s?/$");
    let by_ending =
        regex!(r"^(?:(?:in|out)put)?(?<stem>.*)\.(?<role>in|out|ou|ans)(?<number>\d*)(\.txt)?$");
    let by_start =
        regex!(r"^(?<role>(?:in|out)(?:put)?|ans(?:wer)?)(?<stem>[-_.]?)(?<number>\d+)\.txt$");
    let by_end =
        regex!(r"^(?<stem>.*?)(?<number>\d+)[-_](?<role>(?:in|out)(?:put)?|ans(?:wer)?)\.txt$");
    let (role, key) =
        match [by_ending, by_start, by_end].iter().find_map(|form| form.captures(name)) {
            Some(found) => {
                (found["role"].to_owned(), format!("{}{}", &found["stem"], &found["number"]))
            }
            None => {
                let stem = regex!(r"^([^.]*\d[^.]*)(\.txt)?$").captures(name)?[1].to_owned();
                (role_folder.captures(folder)?[2].to_owned(), stem)
            }
        };
    let role = match &role[..1] {
        "i" => TestRole::Input,
        "a" => TestRole::Answer,
        _ => TestRole::Output,
    };
    Some((role, format!("{}{key}", role_folder.replace(folder, "$1"))))
}

/// Whether a file of this name may hold a pack's settings.
pub fn is_pack_settings(path: &str) -> bool {
    regex!(r"(?i)^(config\.ya?ml|(problem|testdata|test_group)\.yaml|.*\.cdf|\.timelimit|domjudge-problem\.ini)$")
        .is_match(file_name(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_and_its_answer_share_a_key() {
        for (input, answer) in [
            ("a/1.in", "a/1.OUT"),
            ("a/in/1.in", "a/out/1.ans"),
            ("inputs/t1.txt", "outputs/t1.txt"),
            ("input1.txt", "output1.txt"),
            ("input1.in", "output1.out"),
            ("sum.in3", "sum.ou3"),
            ("2_in.txt", "2_out.txt"),
        ] {
            let [(role, key), (answer_role, answer_key)] =
                [input, answer].map(|path| test_role(path).unwrap());
            assert_eq!((role, key), (TestRole::Input, answer_key), "{input}");
            assert_ne!(answer_role, TestRole::Input);
        }
        assert_eq!(["in.txt", "15010101.txt", "in/main.py"].map(test_role), [None, None, None]);
    }
}
