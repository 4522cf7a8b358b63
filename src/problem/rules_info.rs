//! A game's rules, for a caller that holds them only as a link.

use crate::base::refusal::Refusal;
use crate::base::settings::Setting;
use serde::Serialize;

/// The text forms of one game's rules.
pub trait RulesFormat {
    /// The rules of a link such as `wall:stop,cells:21`, in every form that is shown.
    fn describe(&self, link: &str) -> Result<RulesInfo, Refusal>;

    /// The canonical link for a rules file. Another game's file is refused.
    fn link_from_file(&self, text: &str) -> Result<String, Refusal>;
}

/// One value of a game's rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RulesInfo {
    pub settings: Vec<Setting>,
    /// The canonical link: only what differs from the problem, in the game's order.
    pub link: String,
    pub file: String,
    /// Whether the sample still has the answer that the problem prints.
    pub sample_holds: bool,
    /// The points on which another reading can be run beside these rules.
    pub readings: Vec<Reading>,
}

/// A point of the problem that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reading {
    /// Also the key of the setting that decides it.
    pub id: &'static str,
    /// Whether marking accepts the alternatives, and names the point by the message `point-<id>`.
    /// If not, they are wrong, and offered only for comparison.
    pub accepted: bool,
    /// Every reading but the one in force. The list is empty if the other rules settle the point.
    pub alternatives: Vec<Alternative>,
}

/// The rules in force, with one point read another way.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Alternative {
    /// What the point's setting becomes.
    pub value: String,
    pub rules: String,
}
