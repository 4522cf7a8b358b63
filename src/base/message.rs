//! Messages as ids with arguments, so that shared code can translate what any game reports.

use serde::Serialize;
use std::collections::BTreeMap;

/// A sentence in `locales/`, with what it needs filled in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message {
    /// The whole id, such as `case-number`.
    pub id: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Map<string, string | number>"))]
    pub args: BTreeMap<&'static str, Argument>,
}

/// The value of one variable of a [`Message`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    /// A number, which can select a plural form.
    Number(i64),
    /// A code or a symbol, the same in every language.
    Text(&'static str),
    /// Part of what a student's program holds or printed.
    Quote(String),
}

impl Message {
    pub(crate) fn new(id: impl Into<String>) -> Message {
        Message { id: id.into(), args: BTreeMap::new() }
    }

    pub(crate) fn number(mut self, name: &'static str, value: impl TryInto<i64>) -> Message {
        self.args.insert(name, Argument::Number(value.try_into().unwrap_or(i64::MAX)));
        self
    }

    pub(crate) fn text(mut self, name: &'static str, value: &'static str) -> Message {
        self.args.insert(name, Argument::Text(value));
        self
    }

    pub(crate) fn quote(mut self, name: &'static str, value: &str) -> Message {
        self.args.insert(name, Argument::Quote(value.into()));
        self
    }
}

/// One line of an account of a game: print `prefix`, then the messages with a space between.
#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    /// Figures that are the same in every language, padded to line up. Often empty.
    pub prefix: String,
    pub messages: Vec<Message>,
}

impl From<Message> for LogLine {
    fn from(message: Message) -> LogLine {
        LogLine { prefix: String::new(), messages: vec![message] }
    }
}
