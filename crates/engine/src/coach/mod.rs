//! Hints and exercises. This module serves the Shudu app alone and is no interface for others.

pub use crate::techniques::{Cause, Chain, Escape, Evidence, Inference, Position, Proof};
