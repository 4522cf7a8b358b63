//! The sentences in `locales/`, to hold the core's codes to.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use leitai::message::{Argument, Message};
use std::fs;
use std::sync::LazyLock;
use walkdir::WalkDir;

const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 3]> = LazyLock::new(|| {
    LANGUAGES.map(|tag| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap()]);
        for entry in WalkDir::new(format!("{}/locales/{tag}", env!("CARGO_MANIFEST_DIR"))) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                let resource = FluentResource::try_new(fs::read_to_string(path).unwrap());
                bundle.add_resource_overriding(resource.unwrap());
            }
        }
        bundle
    })
});

/// Every language has the sentence `id`, and it needs no arguments.
pub fn assert_has_sentence(id: &str) {
    sentences(id);
}

/// The sentence `id`, which needs no arguments, in each language.
pub fn sentences(id: &str) -> Vec<String> {
    formatted(id, &FluentArgs::new())
}

/// Every language has the sentence, and the message gives all that it needs.
pub fn assert_says(message: &Message) {
    let mut args = FluentArgs::new();
    for (&name, value) in &message.args {
        match value {
            Argument::Number(number) => args.set(name, *number),
            Argument::Text(text) => args.set(name, *text),
            Argument::Quote(text) => args.set(name, text),
        }
    }
    formatted(&message.id, &args);
}

fn formatted(id: &str, args: &FluentArgs) -> Vec<String> {
    let mut texts = Vec::new();
    for (tag, bundle) in LANGUAGES.iter().zip(&*BUNDLES) {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{tag} has no {id}"));
        let mut errors = Vec::new();
        texts.push(bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
        assert!(errors.is_empty(), "{id} in {tag}: {errors:?}");
    }
    texts
}
