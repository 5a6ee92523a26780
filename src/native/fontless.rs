//! Gets the app started where fontconfig is installed but knows no font.
//!
//! Slint's font library panics on such a system before the bundled fonts can be registered.
//! Asking fontconfig beforehand would slow every start, so the panic is caught instead.

use std::os::unix::process::CommandExt;
use std::panic::{self, Location};
use std::process::{self, Command};
use std::{env, fs, io};

use etcetera::BaseStrategy;

use super::terminal::report_failure;

const FONT: &[u8] = include_bytes!("../../ui/fonts/shudu-sc-regular.otf");
const CONFIG: &str = r#"<fontconfig>
  <dir prefix="relative">.</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>"#;

/// Runs `start`. If that finds no font, restarts the program with one of ours in fontconfig's view.
pub(crate) fn guard<T>(start: impl FnOnce() -> T) -> T {
    let usual_hook = panic::take_hook();
    // The hook does the work, since a device's program ends at a panic without unwinding.
    panic::set_hook(Box::new(move |info| {
        let file = info.location().map(Location::file);
        if !file.is_some_and(|file| file.ends_with("fontconfig.rs")) {
            return usual_hook(info);
        }
        let Err(cause) = restart_with_own_font();
        report_failure(&format_args!(
            "no font is installed and ours could not be set up ({cause}). Install any font."
        ));
        process::exit(1);
    }));
    let started = start();
    drop(panic::take_hook());
    started
}

fn restart_with_own_font() -> io::Result<std::convert::Infallible> {
    let base = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    let folder = base.cache_dir().join("shudu/font");
    let config = folder.join("fonts.conf");
    if env::var_os("FONTCONFIG_FILE").is_some_and(|current| current == config) {
        return Err(io::Error::other("fontconfig rejects it"));
    }
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("shudu.otf"), FONT)?;
    fs::write(&config, CONFIG)?;
    let mut program = Command::new(env::current_exe()?);
    Err(program
        .args(env::args_os().skip(1))
        .env("FONTCONFIG_FILE", config)
        .exec())
}
