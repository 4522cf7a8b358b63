//! The teacher's files that no pack has taken yet, and the reading of a pack's settings.

use super::pairs::{Pair, pairs};
use super::{FoundTest, Pack};
use crate::base::message::Message;
use crate::classroom::intake::ClassFile;
use crate::classroom::intake::paths::file_name;
use crate::problem::Limits;
use std::collections::BTreeMap;
use yaml_rust2::{Yaml, YamlLoader};

pub struct Shelf<'a> {
    pub files: &'a [ClassFile],
    /// Each file's index, by its path with forward slashes.
    paths: BTreeMap<String, usize>,
}

/// With its last slash. It is empty for a file in no folder.
pub fn folder_of(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The last of the folder's names that is not one such as `data`.
pub fn name_of(folder: &str) -> &str {
    let mut names = folder.rsplit('/').map(|name| name.trim_end_matches(".zip"));
    names
        .find(|name| !regex!(r"(?i)^(|data|tests?|test_?data|test_?cases)$").is_match(name))
        .unwrap_or("")
}

/// YAML has numbers of two kinds, and people quote them.
pub fn number(value: &Yaml) -> Option<f64> {
    let number = value.as_f64().or(value.as_i64().map(|whole| whole as f64));
    number.or_else(|| value.as_str()?.trim().parse().ok()).filter(|number: &f64| number.is_finite())
}

pub fn list(value: &Yaml) -> &[Yaml] {
    value.as_vec().map_or(&[], Vec::as_slice)
}

/// `limits` with whichever of a time in milliseconds and a memory in MiB is given.
pub fn limited(limits: Limits, time_ms: Option<f64>, memory_mib: Option<f64>) -> Limits {
    let given = |value: Option<f64>, most: f64| {
        Some(value.filter(|&value| value > 0.0)?.min(most).ceil() as u32)
    };
    Limits {
        time_ms: given(time_ms, 600_000.0).unwrap_or(limits.time_ms),
        memory_mib: given(memory_mib, 65_536.0).unwrap_or(limits.memory_mib),
        ..limits
    }
}

pub fn needs_checker(file: &str) -> Message {
    Message::new("pack-needs-checker").quote("file", file)
}

/// For a problem that is interactive, or whose hand-in is no program.
pub fn other_kind(file: &str) -> Message {
    Message::new("pack-other-kind").quote("file", file)
}

pub fn bad_setting(file: &str, setting: &str) -> Message {
    Message::new("pack-bad-setting").quote("file", file).quote("setting", setting)
}

impl<'a> Shelf<'a> {
    pub fn new(files: &'a [ClassFile], indices: &[usize]) -> Self {
        let paths = indices.iter().map(|&index| (files[index].path.replace('\\', "/"), index));
        Shelf { files, paths: paths.collect() }
    }

    /// In the order of their paths.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = (&str, usize)> {
        let from = self.paths.range(folder.to_owned()..).map(|(path, &index)| (&**path, index));
        from.take_while(move |(path, _)| path.starts_with(folder))
    }

    /// The paths of the files whose names, in lower case, are wanted.
    pub fn named(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        self.paths
            .keys()
            .filter(|path| is_wanted(&file_name(path).to_lowercase()))
            .cloned()
            .collect()
    }

    pub fn text(&self, path: &str) -> Option<&'a str> {
        Some(&self.files[*self.paths.get(path)?].text)
    }

    pub fn index(&self, path: &str) -> Option<usize> {
        self.paths.get(path).copied()
    }

    /// Takes away the wanted files under `folder`, and gives their indices. `is_wanted` gets the path from there.
    pub fn take_under(&mut self, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let mut taken = Vec::new();
        self.paths.retain(|path, index| {
            let is_taken = path.strip_prefix(folder).is_some_and(&is_wanted);
            taken.extend(is_taken.then_some(*index));
            !is_taken
        });
        taken
    }

    /// The file that the settings at `settings` name. Windows, where they may have been made, minds no capitals.
    pub fn listed(&self, settings: &str, folder: &str, name: &str) -> Result<usize, Message> {
        let path = format!("{folder}{}", name.replace('\\', "/"));
        let is_same = |(other, _): &(&str, usize)| other.eq_ignore_ascii_case(&path);
        let found =
            self.paths.get(&path).copied().or_else(|| Some(self.under(folder).find(is_same)?.1));
        found.ok_or_else(|| {
            Message::new("pack-lacks-file").quote("file", settings).quote("name", name)
        })
    }

    /// A YAML or JSON file. One that is absent has no settings.
    pub fn settings(&self, path: &str) -> Result<Yaml, Message> {
        let unreadable = || Message::new("pack-unreadable").quote("file", path);
        let Some(file) = self.paths.get(path).map(|&index| &self.files[index]) else {
            return Ok(Yaml::Null);
        };
        // An alias can stand for a thousand others, which no pack has a use for.
        let has_many_aliases = regex!(r"[\s,\[]\*\w").find_iter(&file.text).count() > 20;
        let documents = YamlLoader::load_from_str(if has_many_aliases { "]" } else { &file.text });
        match documents.map_err(|_| unreadable())?.into_iter().next().unwrap_or(Yaml::Null) {
            settings @ (Yaml::Hash(_) | Yaml::Null) if file.flaw.is_none() => Ok(settings),
            _ => Err(unreadable()),
        }
    }

    /// A pack of every pair of files under `folder`, in the order of their numbers.
    pub fn paired(&self, folder: &str, limits: Limits) -> Pack {
        Pack::of_pairs(name_of(folder), &pairs(self.under(folder)), limits)
    }

    pub fn input_path(&self, test: &FoundTest) -> &'a str {
        test.input.map_or("", |index| &self.files[index].path)
    }
}

impl Pack {
    pub(super) fn of_pairs(name: &str, pairs: &[Pair], limits: Limits) -> Pack {
        let (answered, unanswered): (Vec<&Pair>, _) =
            pairs.iter().partition(|pair| pair.output.is_some());
        let test =
            |pair: &&Pair| FoundTest { input: Some(pair.input), output: pair.output, limits };
        Pack {
            name: name.into(),
            files: pairs
                .iter()
                .flat_map(|pair| pair.output.into_iter().chain([pair.input]))
                .collect(),
            tests: answered.iter().map(test).collect(),
            unanswered: unanswered.iter().map(|pair| pair.input).collect(),
            ..Pack::default()
        }
    }
}
