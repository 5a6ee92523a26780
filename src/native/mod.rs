//! The shell's platform on an operating system: threads, files, SQLite and a window or a screen.

mod args;
mod events;
mod files;
#[cfg(target_os = "linux")]
mod fontless;
mod jobs;
mod launch;
mod platform;
mod program;
#[cfg(unix)]
mod signals;
mod system;
mod terminal;

#[cfg(feature = "desktop")]
mod desktop;
#[cfg(feature = "device")]
mod device;
#[cfg(feature = "desktop")]
use desktop as target;
#[cfg(all(feature = "device", not(feature = "desktop")))]
use device as target;

#[cfg(feature = "desktop")]
pub use desktop::opening_size;
pub use launch::launch;
pub use program::Program;
pub use system::{Clipboard, FileChoice, FilePurpose, Job, System};
