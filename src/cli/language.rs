//! Translates messages into the user's locale.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use leitai::classroom::Flaw;
use leitai::message::Message;
use leitai::refusal::Refusal;
use leitai::settings::Named;
use leitai::verdict::Verdict;
use serde::Serialize;
use serde_json::Value;
use std::sync::{LazyLock, OnceLock};

/// The message `id`, with its arguments written as in JSON.
macro_rules! t {
    ($id:expr $(, $($args:tt)+)?) => {
        $crate::language::message(&$id, &serde_json::json!({ $($($args)+)? }))
    };
}

/// Each language's tag and sentences, which `build.rs` gathers from `locales/`.
const CATALOGUES: [(&str, &str); 3] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
pub const TAGS: [&str; 3] = [CATALOGUES[0].0, CATALOGUES[1].0, CATALOGUES[2].0];

static ASKED: OnceLock<String> = OnceLock::new();

/// Built at the first sentence, so that a plain `solve` never pays for it.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let locale = ASKED.get().cloned().or_else(sys_locale::get_locale).unwrap_or_default();
    bundle(CATALOGUES[for_locale(&locale)])
});

fn bundle((tag, source): (&str, &str)) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial);
    bundle.add_resource_overriding(resource);
    bundle
}

/// Without a `tag`, the system's locale decides.
pub fn choose(tag: Option<String>) {
    if let Some(tag) = tag {
        ASKED.get_or_init(|| tag);
    }
}

pub fn message(id: &str, fields: &Value) -> String {
    format(&BUNDLE, id, fields)
}

/// A message without arguments, as each language has it.
pub fn in_every_language(id: &str) -> [String; 3] {
    static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 3]> =
        LazyLock::new(|| CATALOGUES.map(bundle));
    BUNDLES.each_ref().map(|bundle| format(bundle, id, &Value::Null))
}

fn format(bundle: &FluentBundle<FluentResource>, id: &str, fields: &Value) -> String {
    let mut args = FluentArgs::new();
    for (name, value) in fields.as_object().into_iter().flatten() {
        match value {
            Value::Number(number) => args.set(name, number.as_f64()),
            Value::String(text) => args.set(name, text),
            other => args.set(name, other.to_string()),
        }
    }
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let mut errors = Vec::new();
    let text =
        pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors).into());
    debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
    text.unwrap_or_else(|| id.into())
}

/// The message `<family>-<kind>` for something that the core reported.
pub fn say(family: &str, coded: &impl Serialize) -> String {
    let fields = serde_json::to_value(coded).unwrap_or_default();
    message(&format!("{family}-{}", fields["kind"].as_str().unwrap_or("")), &fields)
}

/// A sentence that a game chose.
pub fn sentence(Message { id, args, .. }: &Message) -> String {
    message(id, &serde_json::json!(args))
}

pub fn refusal(refusal: &Refusal) -> String {
    let cause = say("error", &refusal.cause);
    match (refusal.line, refusal.column) {
        (Some(line), Some(column)) => {
            t!("at-column", "line": line, "column": column, "cause": cause)
        }
        (Some(line), None) => t!("at-line", "line": line, "cause": cause),
        _ => cause,
    }
}

pub fn verdict_name(verdict: Verdict) -> String {
    t!(format!("verdict-{}", verdict.name()))
}

/// Why a file has no text.
pub fn flaw(flaw: Flaw) -> String {
    t!(format!("flaw-{}", flaw.name()))
}

/// An index into the catalogues, for a locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
fn for_locale(locale: &str) -> usize {
    let locale = locale.to_ascii_lowercase();
    let has = |wanted: &[&str]| locale.split(['-', '_', '.']).any(|part| wanted.contains(&part));
    match has(&["zh"]) {
        false => 0,
        true if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => 2,
        true => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_chooses_by_its_script_and_then_by_its_region() {
        for (locale, tag) in [
            ("zh", "zh-Hans"),
            ("zh_SG.UTF-8", "zh-Hans"),
            ("zh-Hans-HK", "zh-Hans"),
            ("ZH-HANT", "zh-Hant"),
            ("zh_MO", "zh-Hant"),
            ("en_HK", "en"),
            ("", "en"),
        ] {
            assert_eq!(TAGS[for_locale(locale)], tag, "{locale}");
        }
    }
}
