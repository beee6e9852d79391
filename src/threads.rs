//! Running a long search on several threads while the caller watches it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::Result;

/// How often the caller is told of progress, and can stop the search.
const WATCH_INTERVAL: Duration = Duration::from_millis(20);

/// Runs `work` on each of `threads` until all finish, one fails or breaks, or `watch` breaks.
///
/// Then it sets `stop`, and waits for the threads, which must heed that.
pub(crate) fn supervise(
    threads: usize,
    stop: &AtomicBool,
    work: impl Fn() -> Result<ControlFlow<()>> + Sync,
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    thread::scope(|scope| {
        let _stopper = Stopper(stop);
        let (sender, outcomes) = mpsc::channel();
        for _ in 0..threads {
            let (sender, work) = (sender.clone(), &work);
            thread::Builder::new().spawn_scoped(scope, move || sender.send(work()))?;
        }
        drop(sender);
        loop {
            let flow = match outcomes.recv_timeout(WATCH_INTERVAL) {
                Ok(outcome) => outcome?,
                Err(RecvTimeoutError::Timeout) => watch(),
                Err(RecvTimeoutError::Disconnected) => return Ok(ControlFlow::Continue(())),
            };
            if flow.is_break() {
                return Ok(flow);
            }
        }
    })
}

/// Stops the threads however the watch ends, since even a panic waits for them.
struct Stopper<'a>(&'a AtomicBool);

impl Drop for Stopper<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
