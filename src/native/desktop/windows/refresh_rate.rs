//! Keeps Slint from dividing by a display's refresh rate of 0.
//!
//! To Windows, 0 and 1 mean "the hardware's default". winit passes them on as hertz, and neither
//! library has a hook. So `build.rs` has the linker send winit's question through here.

#![allow(unsafe_code, reason = "stands in for a function of user32")]

use winsafe::DEVMODE;

const USUAL_HERTZ: u32 = 60;

unsafe extern "system" {
    #[link_name = "__real_EnumDisplaySettingsExW"]
    fn real_settings(device: *const u16, number: u32, mode: *mut DEVMODE, flags: u32) -> i32;
}

#[unsafe(export_name = "__wrap_EnumDisplaySettingsExW")]
unsafe extern "system" fn display_settings(
    device: *const u16,
    number: u32,
    mode: *mut DEVMODE,
    flags: u32,
) -> i32 {
    // SAFETY: the caller's pointers are those that user32 asks for.
    unsafe {
        let found = real_settings(device, number, mode, flags);
        if found != 0 && (*mode).dmDisplayFrequency <= 1 {
            (*mode).dmDisplayFrequency = USUAL_HERTZ;
        }
        found
    }
}
