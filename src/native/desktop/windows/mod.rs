//! What winit and Slint leave undone on Windows.

#[cfg(all(target_env = "gnu", target_arch = "x86_64", target_abi = ""))]
mod refresh_rate;
pub(super) mod repaint;
pub(super) mod work_area;

use slint::winit_030::winit::platform::windows::{IconExtWindows, WindowAttributesExtWindows};
use slint::winit_030::winit::window::{Icon, WindowAttributes};

/// Slint sets only the title bar's small one. The taskbar and Alt+Tab get the program's own.
pub(super) fn with_large_icon(attributes: WindowAttributes) -> WindowAttributes {
    attributes.with_taskbar_icon(Icon::from_resource(1, None).ok())
}
