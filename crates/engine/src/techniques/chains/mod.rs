//! Reasoning from assumptions. A search ranks light *leads*, and only then writes out their steps.

pub(super) mod alternating;
pub(super) mod forcing;
mod groups;
mod leads;
mod trace;
mod victims;
mod web;

pub(super) use leads::Keep;
