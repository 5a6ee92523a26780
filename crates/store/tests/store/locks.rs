//! Another process that does not let go.

use std::fs::File;

use shudu_game::library::SaveFailure;
use shudu_game::session::LibraryAction;

use crate::disk;
use crate::window::{Window, last_game};

#[test]
fn a_held_write_lock_holds_up_neither_answers_nor_the_exit() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    let saved = window.answer(0);
    window.settle();
    let other = disk::connect(&folder);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.answer(0);
    window.await_report();
    assert_eq!(window.failures, [Some(SaveFailure::Other)]);
    window.store.flush();
    window.quit();
    assert_eq!(last_game(&folder), Some(saved));
}

#[test]
fn saving_resumes_when_the_folder_is_unlocked() {
    let folder = disk::folder();
    let left = Window::open(&folder).quit();
    let lock = File::create(folder.path().join("shudu.lock")).unwrap();
    lock.lock().unwrap();
    let mut window = Window::blank(Some(folder.path()));
    window.post(LibraryAction::ResumeLast);
    window.await_report();
    window.await_report();
    assert_eq!(window.record(), left);
    let played = window.answer(0);
    drop(lock);
    window.settle();
    assert_eq!(window.failures, [Some(SaveFailure::Other), None]);
    assert_eq!(last_game(&folder), Some(played));
}
