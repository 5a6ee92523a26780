//! Patterns that players know by name. The coach prefers them; the rater sees them as chains.

mod links;

use core::ops::ControlFlow;

use super::{Position, Technique, Visit};

pub(super) fn find(_: Technique, _: &Position, _: Visit) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
