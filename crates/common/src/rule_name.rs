use core::fmt;

use arrayvec::ArrayString;

const MOST_BYTES: usize = 32;

/// What a file calls a rule, such as `thermometer`. Add-ons invent rules, so no list would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RuleName(ArrayString<MOST_BYTES>);

impl RuleName {
    /// Keeps the start of a long name, with `?` for all but printable ASCII.
    pub fn new(name: &str) -> Self {
        let mut kept = ArrayString::new();
        for character in name.chars().take(MOST_BYTES) {
            let is_printable = matches!(character, ' '..='~');
            kept.push(if is_printable { character } else { '?' });
        }
        Self(kept)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RuleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
