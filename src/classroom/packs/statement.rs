//! A problem's title and statement, from the files that lie with its tests.

use super::Pack;
use super::sample_blocks::take_samples;
use super::samples::Sample;
use super::shelf::{Shelf, folder_of, name_of, number};
use crate::classroom::intake::paths::{file_name, has_ending};
use crate::classroom::intake::test_names::test_role;
use yaml_rust2::Yaml;

#[derive(Default)]
pub struct Statement {
    pub title: Option<String>,
    /// Markdown, without the title and the samples, which are shown apart from it.
    pub text: String,
    pub samples: Vec<Sample>,
}

/// Whether a file of this name may hold a problem's statement or its title.
pub fn is_statement(path: &str) -> bool {
    regex!(r"(?i)^((problem|statement)([._-][a-z]{2}([_-][a-z]{2,4})?)?\.(md|tex)|[题題][面目]\.md|problem\.yaml|domjudge-problem\.ini)$")
        .is_match(file_name(path))
}

/// The statement files of each pack. One that lies above the tests of several belongs to none, and one
/// that lies above no tests goes by its folder's name.
pub fn of_each(shelf: &Shelf, packs: &[Pack]) -> Vec<Vec<usize>> {
    let mut statements = vec![Vec::new(); packs.len()];
    for (path, index) in shelf.under("").filter(|(path, _)| is_statement(path)) {
        let home = regex!(r"(?i)(^|/)((problem_)?statements?|[题題][面目])/$")
            .replace(folder_of(path), "$1");
        let tests: Vec<_> =
            shelf.under(&home).filter(|(path, _)| test_role(path).is_some()).collect();
        let is_owner = |&pack: &usize| match tests.is_empty() {
            true => !home.is_empty() && packs[pack].name.eq_ignore_ascii_case(name_of(&home)),
            false => tests.iter().any(|(_, test)| packs[pack].files.contains(test)),
        };
        if let [owner] = (0..packs.len()).filter(is_owner).collect::<Vec<_>>()[..] {
            statements[owner].push(index);
        }
    }
    statements
}

/// Of several languages, the lowest is taken: a text that names none, then Chinese, then English.
fn language_rank(language: &str) -> usize {
    let language = language.get(..2).unwrap_or("").to_ascii_lowercase();
    ["", "zh", "en"].iter().take_while(|&&other| other != language).count()
}

impl Statement {
    /// `shelf` holds only one pack's statement files.
    pub fn read(shelf: &Shelf) -> Statement {
        let markdown = in_best_language(shelf, "md").replace("\r\n", "\n");
        let placeholders = regex!(r"\{\{(nextsample|remainingsamples)\}\}");
        let (text, samples) = take_samples(&placeholders.replace_all(&markdown, ""));
        let title = title_in_settings(shelf).filter(|title| !title.is_empty());
        match split_heading(&text) {
            Some((heading, rest)) if title.as_ref().is_none_or(|title| title == heading) => {
                Statement { title: Some(heading.into()), text: rest.into(), samples }
            }
            _ => Statement { title, text, samples },
        }
    }
}

fn in_best_language<'a>(shelf: &Shelf<'a>, ending: &str) -> &'a str {
    let rank = |path: &&String| {
        let language = regex!(r"^[^._-]*[._-](.*)\.").captures(file_name(path));
        language_rank(language.as_ref().map_or("", |found| &found[1]))
    };
    let paths = shelf.named(|name| has_ending(name, &[ending]));
    paths.iter().min_by_key(rank).and_then(|path| shelf.text(path)).unwrap_or("")
}

/// Hydro has a `title`. Kattis has a `name`, or one for each language, or in its legacy version
/// perhaps only a command in the LaTeX.
fn title_in_settings(shelf: &Shelf) -> Option<String> {
    let text = |value: &Yaml| {
        value.as_str().map(String::from).or_else(|| Some(number(value)?.to_string()))
    };
    let in_yaml = shelf.named(|name| name == "problem.yaml").iter().find_map(|path| {
        let settings = shelf.settings(path).ok()?;
        let names = settings["name"].as_hash().into_iter().flatten();
        let best = names.min_by_key(|(language, _)| language.as_str().map(language_rank));
        text(&settings["title"]).or_else(|| text(best.map_or(&settings["name"], |(_, name)| name)))
    });
    let in_ini =
        regex!(r#"(?m)^\s*name\s*= *['"]?(.*?)['"]?\s*$"#).captures(in_best_language(shelf, "ini"));
    let in_tex = regex!(r"\\problemname\{([^{}\\$]*)\}").captures(in_best_language(shelf, "tex"));
    in_yaml.or(in_ini.or(in_tex).map(|found| found[1].into())).map(|title| title.trim().into())
}

/// A heading of the first rank that opens the text is its title, unless the sections have that rank too.
fn split_heading(text: &str) -> Option<(&str, &str)> {
    let (heading, rest) = text.strip_prefix("# ")?.split_once('\n')?;
    (!regex!(r"(?m)^# ").is_match(rest)).then(|| (heading.trim(), rest.trim_start_matches('\n')))
}
