//! Slint sends the screen only what has changed, even when Windows has thrown the rest away.

use i_slint_core::lengths::{LogicalRect, LogicalSize};
use i_slint_core::window::WindowInner;
use slint::Window;
use slint::winit_030::winit::event::WindowEvent;

/// Restoring is a resize, and a move can bring in a part that was off the screen.
pub fn if_lost(window: &Window, event: &WindowEvent) {
    use WindowEvent::{Focused, Moved, Resized, ScaleFactorChanged};
    let (Resized(_) | Moved(_) | ScaleFactorChanged { .. } | Focused(true)) = event else {
        return;
    };
    // Slint has yet to hear of a new size, and cuts this down to it.
    let everything = LogicalRect::from_size(LogicalSize::splat(i16::MAX.into()));
    let adapter = WindowInner::from_pub(window).window_adapter();
    adapter.renderer().mark_dirty_region(everything.into());
    window.request_redraw();
}
