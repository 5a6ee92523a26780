//! Shares jobs among the threads and hands their results on in order.
//!
//! Each thread fetches a job, does it and delivers what is due, so none waits for a round to end.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use rayon::prelude::*;

/// How many results may queue behind a slow job. It bounds the memory.
const WAITING_PER_THREAD: usize = 32;

struct Queue<Done, Take> {
    due: usize,
    waiting: BTreeMap<usize, Done>,
    take: Take,
    ending: Option<thread::Result<()>>,
}

impl<Done, Take: FnMut(Done) -> ControlFlow<()>> Queue<Done, Take> {
    fn deliver(&mut self, turn: usize, done: Done) {
        self.waiting.insert(turn, done);
        while self.ending.is_none()
            && let Some(done) = self.waiting.remove(&self.due)
        {
            self.due += 1;
            self.ending = (self.take)(done).break_value().map(Ok);
        }
    }
}

/// Gives `take` the result of each job, until it breaks off.
pub fn in_order<Job: Send, Done: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    take: impl FnMut(Done) -> ControlFlow<()> + Send,
) {
    let most_waiting = WAITING_PER_THREAD * rayon::current_num_threads();
    let moved = Condvar::new();
    let queue = Mutex::new(Queue {
        due: 0,
        waiting: BTreeMap::new(),
        take,
        ending: None,
    });
    jobs.enumerate().par_bridge().all(|(turn, job)| {
        // After a panic, the others would wait for this job for ever.
        let done = panic::catch_unwind(AssertUnwindSafe(|| work(job)));
        let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        match done {
            Ok(done) => queue.deliver(turn, done),
            Err(panic) => queue.ending = Some(Err(panic)),
        }
        moved.notify_all();
        let queue = moved.wait_while(queue, |queue| {
            queue.ending.is_none() && queue.waiting.len() >= most_waiting
        });
        queue.is_ok_and(|queue| queue.ending.is_none())
    });
    let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    if let Some(Err(panic)) = queue.ending {
        panic::resume_unwind(panic);
    }
}
