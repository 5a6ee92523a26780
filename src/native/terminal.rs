//! Messages for whoever started the program.

use std::fmt::Display;
use std::io::{self, Write};

use shudu_common::Escaped;

/// Unlike `eprintln!`, survives a closed standard error.
pub(super) fn report(message: &dyn Display) {
    let _ = writeln!(io::stderr(), "shudu: {}", Escaped(message));
}

/// Why the program ends. On a device, the screen says it too.
pub(super) fn report_failure(cause: &dyn Display) {
    #[cfg(feature = "device")]
    super::device::console::show(&format_args!("shudu: {cause}"));
    report(cause);
}
