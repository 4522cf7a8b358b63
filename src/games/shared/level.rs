//! A level: a scene, the part of it that the player changes, and a goal.

use crate::base::message::Message;
use crate::base::refusal::{Cause, Refusal};
use serde::Serialize;

/// A link's parameter, as its name and its value.
pub type Parameter = (String, String);

/// Level N of a game has the sentences `level-GAME-N-name`, `-goal`, `-hint`, `-idea` and `-answer`.
pub trait Level {
    fn info(&self) -> LevelInfo;

    /// Returns `None` while the game goes on or nothing is answered. Refuses an attempt that changes
    /// what the level fixes.
    fn outcome(&self, attempt: &Attempt) -> Result<Option<LevelOutcome>, Refusal>;
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LevelInfo {
    /// The game's link parameters at which the level opens.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][]"))]
    pub scene: Vec<Parameter>,
    /// The names of the parameters that the player changes.
    pub free: Vec<&'static str>,
    /// Values of the free parameters that win.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][]"))]
    pub solution: Vec<Parameter>,
}

impl LevelInfo {
    /// The free parameters are those that `solution` gives.
    pub(crate) fn new(scene: &[(&str, &str)], solution: &[(&'static str, &str)]) -> LevelInfo {
        let owned = |&(name, value): &(&str, &str)| (name.into(), value.into());
        LevelInfo {
            scene: scene.iter().map(owned).collect(),
            free: solution.iter().map(|&(name, _)| name).collect(),
            solution: solution.iter().map(owned).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LevelOutcome {
    pub is_won: bool,
    /// What happened.
    pub reason: Message,
}

impl LevelOutcome {
    pub(crate) fn won(reason: Message) -> LevelOutcome {
        LevelOutcome { is_won: true, reason }
    }

    pub(crate) fn lost(reason: Message) -> LevelOutcome {
        LevelOutcome { is_won: false, reason }
    }
}

/// A level's scene, overlaid with the player's parameters.
pub struct Attempt<'a> {
    pub(super) scene: &'a [Parameter],
    pub(super) given: &'a [Parameter],
}

impl Attempt<'_> {
    /// The parameter's value, which is empty if neither the player nor the scene gives one.
    pub(crate) fn value(&self, name: &str) -> &str {
        find(self.given, name).or(find(self.scene, name)).unwrap_or("")
    }

    /// Refuses a change to the parameter. A link that leaves it out means `default`.
    pub(crate) fn require_unchanged(&self, name: &str, default: &str) -> Result<(), Refusal> {
        let fixed = find(self.scene, name).unwrap_or(default);
        require_fixed(name, find(self.given, name).is_none_or(|value| value == fixed))
    }
}

/// Refuses the attempt unless `name`, which the level fixes, `is_unchanged`.
pub(crate) fn require_fixed(name: &str, is_unchanged: bool) -> Result<(), Refusal> {
    if is_unchanged { Ok(()) } else { Err(Cause::LevelFixes { name: name.into() }.into()) }
}

fn find<'a>(parameters: &'a [Parameter], name: &str) -> Option<&'a str> {
    parameters.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
}
