//! Sets the screen up, and names the cause and the cure when there is none to draw on.

use std::error::Error;
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use slint::PlatformError;

use super::Options;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DisplayError {
    #[error(
        "no display: there is neither /dev/dri/card* nor /dev/fb*. Connect the panel and enable \
         its driver; on a Raspberry Pi, with dtoverlay=vc4-kms-v3d in config.txt."
    )]
    Absent,
    #[error(
        "no permission to open the display {}. Add this user to the device's group, as in \
         `sudo usermod -aG video,input USER`, and start again.",
        .0.display()
    )]
    Denied(PathBuf),
    #[error(
        "cannot draw on the display. Check that the panel is connected, and stop any desktop, \
         boot splash or other copy of the game that holds it. The cause: {}",
        without_absent_framebuffers(.0)
    )]
    Unusable(#[from] PlatformError),
    #[error("cannot start: {0}")]
    Start(io::Error),
}

/// Slint takes these from the environment alone, which a program can safely set only by
/// starting anew. Returns once they are in place.
pub(super) fn configure(options: &Options) -> Result<(), DisplayError> {
    let wanted = [
        ("SLINT_KMS_ROTATION", (options.rotation as u16).to_string()),
        ("SLINT_SCALE_FACTOR", options.scale.to_string()),
    ];
    let is_set = |(name, value): &(&str, String)| env::var(name).as_ref() == Ok(value);
    if wanted.iter().all(is_set) {
        return Ok(());
    }
    let mut program = Command::new(env::current_exe().map_err(DisplayError::Start)?);
    let failure = program.args(env::args_os().skip(1)).envs(wanted).exec();
    Err(DisplayError::Start(failure))
}

pub(super) fn check() -> Result<(), DisplayError> {
    let mut fault = DisplayError::Absent;
    for path in nodes("/dev", "fb").chain(nodes("/dev/dri", "card")) {
        match File::options().read(true).write(true).open(&path) {
            Ok(_) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                fault = DisplayError::Denied(path);
            }
            Err(_) => {}
        }
    }
    Err(fault)
}

/// Slint opens the screen with the window and takes it over with the first frame,
/// so its errors can come at any time.
pub(crate) fn with_advice(error: Box<dyn Error>) -> Box<dyn Error> {
    match error.downcast::<PlatformError>() {
        Ok(cause) => DisplayError::Unusable(*cause).into(),
        Err(other) => other,
    }
}

pub(super) fn nodes(folder: &str, prefix: &'static str) -> impl Iterator<Item = PathBuf> {
    (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .map(|entry| entry.path())
}

/// Slint tries ten framebuffers and lists each that is not there.
fn without_absent_framebuffers(cause: &PlatformError) -> String {
    let text = cause.to_string();
    let is_absent = |line: &str| line.contains("/dev/fb") && line.ends_with("(os error 2)");
    let lines: Vec<_> = text.lines().filter(|line| !is_absent(line)).collect();
    lines.join("\n")
}
