//! Left alone, Windows opens each window lower than the last, and a tall one under the taskbar.

use slint::{LogicalSize, PhysicalPosition, Window};
use winsafe::{HMONITOR, POINT, co};

/// The title bar and the borders.
const FRAME: LogicalSize = LogicalSize::new(16.0, 40.0);

/// Puts the window in the middle of the main screen, less its taskbar. Returns what fits of `size`.
pub fn centre(window: &Window, size: LogicalSize, scale: f32) -> Option<LogicalSize> {
    let main = HMONITOR::MonitorFromPoint(POINT::default(), co::MONITOR::DEFAULTTOPRIMARY);
    let area = main.GetMonitorInfo().ok()?.rcWork;
    let fit = |start: i32, end: i32, frame: f32, wanted: f32| {
        let room = ((end - start) as f32 / scale - frame).floor();
        let length = wanted.min(room);
        (room > 0.0).then_some((start + ((room - length) * scale / 2.0) as i32, length))
    };
    let (x, width) = fit(area.left, area.right, FRAME.width, size.width)?;
    let (y, height) = fit(area.top, area.bottom, FRAME.height, size.height)?;
    window.set_position(PhysicalPosition::new(x, y));
    Some(LogicalSize::new(width, height))
}
