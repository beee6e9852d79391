//! A parallel `flat_map` that keeps its input's order, and runs in bounded memory.
//!
//! Each item gets a channel of its own for its results. When a thread takes an item, it puts the
//! receiving end of that channel in a queue, so the queue is in input order:
//!
//! ```text
//! queue:   [item 1: a b c]  [item 2: d …]  [item 3: f g]
//!           finished         in progress    finished, and waits for item 2
//! ```
//!
//! The caller reads the first channel until it closes, then the second, and so on. The queue and
//! the channels have a fixed size, so a thread that gets far ahead has to wait.

use std::iter::Fuse;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::{io, thread};

/// How many items may wait in the queue, for each thread.
const ITEMS_PER_THREAD: usize = 4;

/// How many results an item's channel holds.
const RESULTS_PER_ITEM: usize = 16;

/// Runs a clone of `work` on each of `threads`. It sends any number of results for each item.
///
/// A result comes out as soon as those before it have, even if the next item has yet to arrive.
/// The threads are not joined: one may be waiting for input that will never come, and that must
/// not keep the process from ending.
pub(super) fn flat_map<Item, Out: Send + 'static>(
    items: impl Iterator<Item = Item> + Send + 'static,
    threads: usize,
    work: impl FnMut(Item, SyncSender<Out>) + Clone + Send + 'static,
) -> io::Result<impl Iterator<Item = Out>> {
    let (queue, receivers) = mpsc::sync_channel(ITEMS_PER_THREAD * threads);
    let source = Arc::new(Mutex::new(Source { items: items.fuse(), queue }));
    for _ in 0..threads {
        let source = Arc::clone(&source);
        let mut work = work.clone();
        thread::Builder::new().spawn(move || {
            while let Some((item, sender)) = take_item(&source) {
                work(item, sender);
            }
        })?;
    }
    Ok(receivers.into_iter().flatten())
}

/// The items and the queue share one lock, so that items are queued in the order they are taken.
struct Source<I, Out> {
    items: Fuse<I>,
    queue: SyncSender<Receiver<Out>>,
}

/// The next item, and where to send its results. `None` if the items or the caller have ended.
fn take_item<I: Iterator, Out>(
    source: &Mutex<Source<I, Out>>,
) -> Option<(I::Item, SyncSender<Out>)> {
    let mut source = source.lock().ok()?;
    let item = source.items.next()?;
    let (sender, receiver) = mpsc::sync_channel(RESULTS_PER_ITEM);
    source.queue.send(receiver).ok()?;
    Some((item, sender))
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn results_keep_their_order_and_the_source_may_be_endless() {
        let send_a_hundred = |item: u64, sender: SyncSender<u64>| {
            // Uneven work makes the threads finish out of order.
            for step in 0..item % 7 * 1000 {
                black_box(step);
            }
            for result in 100 * item..100 * (item + 1) {
                if sender.send(result).is_err() {
                    return;
                }
            }
        };
        assert!(flat_map(0.., 4, send_a_hundred).unwrap().take(20_000).eq(0..20_000));
    }
}
