//! Names what is missing when no window can open.

use slint::PlatformError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DisplayError {
    #[cfg(target_os = "linux")]
    #[error(
        "no display: neither DISPLAY nor WAYLAND_DISPLAY is set. \
         Start the game from a graphical session; shudu-cli works without one."
    )]
    NotSet,
    #[cfg(target_os = "linux")]
    #[error("missing {libraries}. On Debian or Ubuntu: sudo apt install {packages}")]
    MissingLibraries { libraries: String, packages: String },
    #[error("cannot open the display{place}: {cause}")]
    Unreachable { place: String, cause: PlatformError },
}

/// The variable that names the display, in the order in which winit looks.
fn display_variable() -> Option<(&'static str, String)> {
    ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"]
        .into_iter()
        .find_map(|name| {
            let value = std::env::var(name).ok().filter(|value| !value.is_empty())?;
            Some((name, value))
        })
}

pub(super) fn is_wayland() -> bool {
    cfg!(target_os = "linux") && display_variable().is_some_and(|(name, _)| name != "DISPLAY")
}

pub(super) fn unreachable(cause: PlatformError) -> DisplayError {
    let place = display_variable().map(|(name, value)| format!(" ({name}={value})"));
    DisplayError::Unreachable {
        place: place.unwrap_or_default(),
        cause,
    }
}

/// winit loads these libraries at run time, and panics over a missing one.
#[cfg(target_os = "linux")]
pub(super) fn check() -> Result<(), DisplayError> {
    use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib::Xlib, xlib_xcb::Xlib_xcb};
    use xkbcommon_dl::{x11::xkbcommon_x11_option, xkbcommon_option};

    display_variable().ok_or(DisplayError::NotSet)?;
    let mut needed = vec![(
        xkbcommon_option().is_some(),
        "libxkbcommon.so.0",
        "libxkbcommon0",
    )];
    if !is_wayland() {
        needed.extend([
            (Xlib::open().is_ok(), "libX11.so.6", "libx11-6"),
            (Xlib_xcb::open().is_ok(), "libX11-xcb.so.1", "libx11-xcb1"),
            (Xcursor::open().is_ok(), "libXcursor.so.1", "libxcursor1"),
            (XInput2::open().is_ok(), "libXi.so.6", "libxi6"),
            (
                xkbcommon_x11_option().is_some(),
                "libxkbcommon-x11.so.0",
                "libxkbcommon-x11-0",
            ),
        ]);
    }
    let (libraries, packages): (Vec<&str>, Vec<&str>) = needed
        .into_iter()
        .filter_map(|(found, library, package)| (!found).then_some((library, package)))
        .unzip();
    if libraries.is_empty() {
        return Ok(());
    }
    Err(DisplayError::MissingLibraries {
        libraries: libraries.join(", "),
        packages: packages.join(" "),
    })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn check() -> Result<(), DisplayError> {
    Ok(())
}
