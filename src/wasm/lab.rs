//! What the runners need. Only the wasm in the pack `runner` has it.

use super::js;
use crate::base::refusal::Refusal;
use crate::base::settings::Named;
use crate::games::game;
use crate::judge::Diagnostic;
use crate::judge::source::{self, Language, Prepared};
use crate::problem::TestFile;
use crate::problem::{Referee, Response};
use crate::runtime;
use crate::stepping::{self, Outline};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn prepare(
    language: &str,
    text: &str,
    uses_named_files: bool,
) -> Result<Ts<Prepared>, Refusal> {
    let language = Language::named("language", language)?;
    let prepared = source::prepare(language, text);
    Ok(js(&if uses_named_files { prepared.for_named_files(language) } else { prepared }))
}

#[wasm_bindgen(js_name = missingHeader)]
pub fn missing_header(language: &str, text: &str) -> Result<Option<Ts<Diagnostic>>, Refusal> {
    Ok(source::missing_header(Language::named("language", language)?, text).as_ref().map(js))
}

#[wasm_bindgen(js_name = likeGcc)]
pub fn like_gcc(language: &str, text: &str) -> Result<String, Refusal> {
    Ok(source::like_gcc(Language::named("language", language)?, text))
}

#[wasm_bindgen(js_name = mendForClang)]
pub fn mend_for_clang(
    language: &str,
    text: &str,
    tool_output: &str,
) -> Result<Option<String>, Refusal> {
    Ok(source::mend_for_clang(Language::named("language", language)?, text, tool_output))
}

/// What any program may include or import.
#[wasm_bindgen]
pub fn headers() -> Vec<Ts<TestFile>> {
    let file = |&(name, text): &(&str, &str)| TestFile { name: name.into(), text: text.into() };
    source::headers().iter().map(|header| js(&file(header))).collect()
}

#[wasm_bindgen(js_name = buildErrors)]
pub fn build_errors(
    language: &str,
    text: &str,
    tool_output: &str,
) -> Result<Vec<Ts<Diagnostic>>, Refusal> {
    let errors = source::build_errors(Language::named("language", language)?, text, tool_output);
    Ok(errors.iter().map(js).collect())
}

#[wasm_bindgen]
pub fn suspects(
    language: &str,
    text: &str,
    tool_output: &str,
) -> Result<Vec<Ts<Diagnostic>>, Refusal> {
    Ok(source::suspects(Language::named("language", language)?, text, tool_output)
        .iter()
        .map(js)
        .collect())
}

#[wasm_bindgen(js_name = pythonFault)]
pub fn python_fault(traceback: &str) -> Option<Ts<Diagnostic>> {
    source::fault(Language::Python, traceback).as_ref().map(js)
}

#[wasm_bindgen(js_name = markLines)]
pub fn mark_lines(wasm: &[u8], file: &str, text: Option<String>) -> Result<Vec<u8>, JsError> {
    stepping::mark_lines(wasm, file, text.as_deref()).map_err(unreadable)
}

/// A program that reports each line as it runs, with the outline that explains its reports.
#[wasm_bindgen(getter_with_clone)]
pub struct HookedProgram {
    pub wasm: Vec<u8>,
    outline: Outline,
}

#[wasm_bindgen]
impl HookedProgram {
    /// `text` is what was built as `file`.
    #[wasm_bindgen(constructor)]
    pub fn new(wasm: &[u8], file: &str, text: &str) -> Result<HookedProgram, JsError> {
        let (wasm, outline) = stepping::add_hooks(wasm, file, text).map_err(unreadable)?;
        Ok(HookedProgram { wasm, outline })
    }

    pub fn outline(&self) -> Ts<Outline> {
        js(&self.outline)
    }
}

#[wasm_bindgen(js_name = countWork)]
pub fn count_work(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    runtime::count_work(wasm).map_err(unreadable)
}

#[wasm_bindgen]
pub fn narrow(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    runtime::narrow(wasm).map_err(unreadable)
}

#[wasm_bindgen(js_name = allowDeepCalls)]
pub fn allow_deep_calls(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    runtime::allow_deep_calls(wasm).map_err(unreadable)
}

fn unreadable(error: runtime::WasmError) -> JsError {
    JsError::new(&error.to_string())
}

/// The referee of a live run, which stops replying once the game is over.
#[wasm_bindgen]
pub struct Opponent(Option<Box<dyn Referee>>);

#[wasm_bindgen]
impl Opponent {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, input: &str) -> Result<Opponent, Refusal> {
        let problem = game::named(game)?.interactive();
        Ok(Opponent(problem.map(|problem| problem.referee(input)).transpose()?))
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.0.is_some()
    }

    /// The reply to a line, with its own line ends.
    pub fn respond(&mut self, line: &str) -> Vec<u8> {
        let last = match self.0.as_mut().map(|referee| referee.respond(line)) {
            Some(Response::Say(reply)) => return reply.into(),
            Some(Response::End(reply)) => reply,
            _ => String::new(),
        };
        self.0 = None;
        last.into()
    }
}
