//! Makes puzzles off the UI thread.

use std::cell::RefCell;
use std::thread::{self, JoinHandle};

use shudu_game::{Action, Order, RequestId};

use crate::mailbox::Address;

pub(crate) struct Generator {
    results: Address,
    running: RefCell<Vec<JoinHandle<()>>>,
}

impl Generator {
    pub(crate) fn new(results: Address) -> Self {
        Self {
            results,
            running: RefCell::default(),
        }
    }

    pub(crate) fn request(&self, request: RequestId, order: Order, seed: u64) {
        let results = self.results.clone();
        let work = move || {
            if let Some(game) = order.fill(seed) {
                results.post(Action::Generated(request, Box::new(game)));
            }
        };
        let mut running = self.running.borrow_mut();
        running.retain(|thread| !thread.is_finished());
        match thread::Builder::new()
            .name("generator".into())
            .spawn(work.clone())
        {
            Ok(thread) => running.push(thread),
            // With no thread to be had, a short stall beats a dead button.
            Err(_) => work(),
        }
    }

    pub(crate) fn wait(&self) {
        for thread in self.running.take() {
            // A panic there has already printed its message.
            let _ = thread.join();
        }
    }
}
