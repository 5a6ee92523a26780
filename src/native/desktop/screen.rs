//! How large the window opens.

use slint::LogicalSize;
use slint::winit_030::winit::event_loop::ActiveEventLoop;

const PREFERRED: LogicalSize = LogicalSize::new(900.0, 1000.0);
/// Room for a title bar and a panel, since winit does not tell the work area.
const DESKTOP_FURNITURE: f32 = 80.0;

#[derive(Clone, Copy)]
pub(super) struct Screen {
    pub(super) size: LogicalSize,
    #[cfg_attr(not(windows), expect(dead_code))]
    pub(super) scale: f32,
}

/// The main screen, or the lowest one where the system names none.
pub(super) fn main(event_loop: &ActiveEventLoop) -> Option<Screen> {
    let monitor = event_loop.primary_monitor().or_else(|| {
        event_loop
            .available_monitors()
            .min_by_key(|monitor| monitor.size().height)
    })?;
    let forced_scale = std::env::var("SLINT_SCALE_FACTOR")
        .ok()
        .and_then(|text| text.parse().ok());
    let scale = forced_scale.filter(|&scale: &f64| scale.is_normal() && scale > 0.0);
    let scale = scale.unwrap_or(monitor.scale_factor());
    let size = monitor.size().to_logical::<f32>(scale);
    // Some virtual displays report a placeholder of one pixel.
    (size.height > DESKTOP_FURNITURE).then_some(Screen {
        size: LogicalSize::new(size.width, size.height),
        scale: scale as f32,
    })
}

/// The chosen or the preferred size, cut down to the screen.
pub fn opening_size(chosen: Option<LogicalSize>, screen: Option<LogicalSize>) -> LogicalSize {
    let wanted = chosen.unwrap_or(PREFERRED);
    let Some(screen) = screen else { return wanted };
    let furniture = if chosen.is_some() {
        0.0
    } else {
        DESKTOP_FURNITURE
    };
    LogicalSize::new(
        wanted.width.min(screen.width),
        wanted.height.min(screen.height - furniture),
    )
}
