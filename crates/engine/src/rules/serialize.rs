//! Rules travel as their layout, which is a tenth the size of their tables.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Layout, Rules};

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let layout = self.tables.as_ref().map(|tables| &tables.layout);
        layout.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = Option::<Layout>::deserialize(deserializer)?.map(Self::new);
        rules
            .unwrap_or(Ok(Self::classic()))
            .map_err(D::Error::custom)
    }
}
