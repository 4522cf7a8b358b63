//! Rules as named settings: in a link (`wall:stop,cells:21`), in a file and in a form.

use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{self, Line, Lines, MIB, folded, snippet};
use serde::Serialize;

/// The most bytes in a rules file, or in the rules of a link.
pub const FILE_LIMIT: usize = MIB;
const HEADING: &str = "leitai-rules";
const VERSION: &str = "1";

/// Declares an enum whose variants have names, the same in links, files, JSON and TypeScript.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $text:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub enum $name {
            $($(#[$note])* #[serde(rename = $text)] $variant),+
        }

        impl $crate::base::settings::Named for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($text),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

/// A type with a few values, each of which has a name in links, files and JSON.
pub trait Named: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];

    fn index(self) -> usize;

    /// The spelling that is written; any case is read.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The variant called `text`; `what` names the setting in a refusal.
    fn named(what: &str, text: &str) -> Result<Self, Refusal> {
        Ok(Self::ALL[position(what, text, Self::NAMES)?])
    }
}

/// Where `text` is among `names`, in any case; `what` names the setting in a refusal.
pub(crate) fn position(what: &str, text: &str, names: &[&str]) -> Result<usize, Refusal> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text)).ok_or_else(|| {
        let choices = names.join(", ");
        Cause::BadChoice { name: what.into(), text: snippet(text), choices }.into()
    })
}

impl Named for bool {
    const ALL: &[bool] = &[false, true];
    const NAMES: &[&str] = &["off", "on"];

    fn index(self) -> usize {
        self.into()
    }
}

/// One field of a rules value.
pub trait SettingValue {
    /// The field's value and the values that it accepts, under the name `key`.
    fn describe(&self, key: &str) -> Setting;
    /// Sets the field from `text`. On a refusal, which names `key`, the field is unchanged.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal>;
}

/// A setting as a form needs it: either its choices or its bounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting {
    /// Its name in links and files.
    pub key: String,
    /// As a link writes it.
    pub value: String,
    /// The names that the setting accepts; empty if it is not an enum or a switch.
    pub choices: Vec<&'static str>,
    /// The least that a number may be; 0 for anything else.
    pub min: u32,
    /// The greatest that a number may be; 0 for anything else.
    pub max: u32,
}

impl<T: Named> SettingValue for T {
    fn describe(&self, key: &str) -> Setting {
        choice_setting(key, self.name(), T::NAMES)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        T::named(key, text).map(|value| *self = value)
    }
}

fn choice_setting(key: &str, value: &str, choices: &[&'static str]) -> Setting {
    Setting { key: key.into(), value: value.into(), choices: choices.into(), min: 0, max: 0 }
}

/// A number with its least and greatest value.
pub struct Bounded<'a>(pub &'a mut i32, pub u32, pub u32);

impl SettingValue for Bounded<'_> {
    fn describe(&self, key: &str) -> Setting {
        Setting { min: self.1, max: self.2, ..choice_setting(key, &self.0.to_string(), &[]) }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        text::number_in(key, text, self.1, self.2).map(|value| *self.0 = value as i32)
    }
}

/// A callback that is given each field of a rules value, with its key.
pub type Visitor<'a> = dyn FnMut(&str, &mut dyn SettingValue) + 'a;

/// A game's rules. A game lists its settings once; the text forms follow from the list.
pub trait Settings: Clone + Default + PartialEq {
    /// The game's name, which a rules file states.
    const GAME: &str;

    /// Shows `visitor` every field, always in one order. Bounds may depend on earlier fields.
    fn visit(&mut self, visitor: &mut Visitor);

    fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        self.clone().visit(&mut |key, field| settings.push(field.describe(key)));
        settings
    }

    /// The settings that differ from the default, as a link holds them.
    fn to_link(&self) -> String {
        changes(&self.settings(), &Self::default().settings(), ":").join(",")
    }

    /// A rules file: its version, the game, and the settings that differ from the default.
    fn to_file(&self) -> String {
        let mut lines = vec![format!("{HEADING} {VERSION}"), format!("game: {}", Self::GAME)];
        lines.extend(changes(&self.settings(), &Self::default().settings(), ": "));
        lines.join("\n") + "\n"
    }

    /// Parses rules as a link holds them. A later entry for a key overrides an earlier one.
    fn from_link(text: &str) -> Result<Self, Refusal> {
        text::check_size(text.len() as u64, FILE_LIMIT)?;
        let entries = entries(Lines::new(text));
        build(&entries).map_err(|refusal| Refusal { line: None, ..refusal })
    }

    /// Refuses, with its line, a file that is newer or is for another game.
    fn from_file(text: &str) -> Result<Self, Refusal> {
        build(&file_entries(text, Self::GAME)?)
    }
}

fn changes(settings: &[Setting], defaults: &[Setting], colon: &str) -> Vec<String> {
    let changed = settings.iter().zip(defaults).filter(|(new, old)| new.value != old.value);
    changed.map(|(new, _)| [&new.key, colon, &new.value].concat()).collect()
}

struct Entry {
    line: u32,
    key: String,
    value: String,
}

fn entries(lines: Lines) -> Vec<Entry> {
    let mut entries = Vec::new();
    for Line { number, text } in lines {
        let text: String = folded(text).take_while(|&c| c != '#').collect();
        for entry in text.to_ascii_lowercase().split([',', ';']).map(str::trim) {
            let (key, value) = entry.split_once([':', '=', ' ', '\t']).unwrap_or((entry, ""));
            let value = value.trim_start_matches([':', '=', ' ', '\t']);
            if !entry.is_empty() {
                entries.push(Entry { line: number, key: key.into(), value: value.into() });
            }
        }
    }
    entries
}

fn file_entries(text: &str, game: &str) -> Result<Vec<Entry>, Refusal> {
    text::check_size(text.len() as u64, FILE_LIMIT)?;
    let mut entries = entries(Lines::new(text));
    let [heading, named, ..] = &entries[..] else { return Err(Cause::NotRules.into()) };
    if heading.key != HEADING {
        return Err(Cause::NotRules.at(heading.line));
    } else if heading.value != VERSION {
        return Err(Cause::NewerVersion { text: snippet(&heading.value) }.at(heading.line));
    } else if named.key != "game" {
        return Err(Cause::NotRules.at(named.line));
    } else if named.value != game {
        return Err(Cause::OtherGame { text: snippet(&named.value) }.at(named.line));
    }
    Ok(entries.split_off(2))
}

/// Settings are applied in the game's order, so that one's bounds may depend on an earlier one.
fn build<R: Settings>(entries: &[Entry]) -> Result<R, Refusal> {
    let mut rules = R::default();
    apply(entries, &mut |visitor| rules.visit(visitor))?;
    Ok(rules)
}

fn apply(entries: &[Entry], visit: &mut dyn FnMut(&mut Visitor)) -> Result<(), Refusal> {
    let mut known = vec![false; entries.len()];
    let mut outcome = Ok(());
    visit(&mut |key, field| {
        for (entry, known) in entries.iter().zip(&mut known).filter(|(e, _)| e.key == key) {
            *known = true;
            if outcome.is_ok() {
                outcome = field.set(key, &entry.value).map_err(|r| r.cause.at(entry.line));
            }
        }
    });
    match entries.iter().zip(known).find(|(_, known)| !known) {
        Some((entry, _)) => Err(Cause::UnknownSetting { text: snippet(&entry.key) }.at(entry.line)),
        None => outcome,
    }
}
