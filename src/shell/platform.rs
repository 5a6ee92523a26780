//! All that the shell needs of the system under it.

use std::time::Duration;

use shudu_common::Language;
use shudu_game::library::{Request, RequestId};
use shudu_game::play::Date;
use shudu_game::session::{Capabilities, FileHandle, PlatformEvent, Search};

use super::exchange::OutgoingFile;

/// No method waits. Work that takes time ends in an event, as the session's `Effect` describes:
/// the platform queues it for [`Self::next_event`] and invokes the window's `Actions.wake`.
pub trait Platform {
    /// What a platform lacks, it is never asked for.
    fn capabilities(&self) -> Capabilities;
    /// The game pauses when nobody has touched it for this long.
    fn idle_timeout(&self) -> Option<Duration>;
    /// Used until the player chooses one.
    fn language(&self) -> Language;

    /// Time on a monotonic clock.
    fn now(&self) -> Duration;
    fn today(&self) -> Date;
    fn next_event(&self) -> Option<PlatformEvent>;

    fn search(&self, request: RequestId, search: Search);
    fn cancel(&self, request: RequestId);
    fn store(&self, request: Request);

    fn choose_file(&self);
    /// The language is a hint at the encoding of a file that is not in Unicode.
    fn read_file(&self, request: RequestId, file: FileHandle, language: Language);
    /// Asks the player where to put it.
    fn write_file(&self, request: RequestId, file: OutgoingFile);
    fn read_clipboard(&self, request: RequestId);
    fn copy(&self, text: String);
    /// Copies the address at which the game opens this puzzle.
    fn copy_link(&self, puzzle: String);

    /// Whether this font and the system's own can show all of the text.
    fn has_glyphs(&self, text: &str, font: &str) -> bool;
    fn quit(&self);
}
