//! What a puzzle's setter says about it.

use alloc::string::String;

/// Each text is empty if it is unknown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct About {
    pub title: String,
    pub author: String,
    /// The rules in the setter's words, which may have several lines.
    pub ruleset: String,
}
