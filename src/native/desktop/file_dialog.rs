//! The system's file dialogs.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;
use slint::winit_030::WinitWindowAccessor;

use crate::native::system::{FileChoice, FileChooser, FilePurpose};

/// A dialog that cannot open looks like one that was cancelled, but nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn file_chooser() -> FileChooser {
    let is_open = Rc::new(Cell::new(false));
    Box::new(move |window, purpose, report| {
        if is_open.replace(true) {
            return;
        }
        let dialog = window.with_winit_window(|parent| AsyncFileDialog::new().set_parent(parent));
        let (dialog, is_open) = (dialog.unwrap_or_default(), is_open.clone());
        // It fails only when there is no event loop left to wait in.
        let _ = slint::spawn_local(async move {
            let opened = Instant::now();
            let file = match purpose {
                FilePurpose::Open => dialog.pick_file().await,
                FilePurpose::Save(name) => {
                    // Windows adds the extension of the first filter to a name that has none.
                    let extension = name.rsplit('.').next().unwrap_or_default();
                    let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
                    dialog.set_file_name(name).save_file().await
                }
            };
            is_open.set(false);
            report(match file {
                Some(file) => FileChoice::Chosen(file.path().into()),
                None if opened.elapsed() < QUICKEST_CANCEL => FileChoice::NoDialog,
                None => FileChoice::Cancelled,
            });
        });
    })
}
