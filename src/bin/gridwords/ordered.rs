//! Working on a stream with several threads, in order and in bounded memory.

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};
use std::{io, thread};

/// How many results an item may have ready before its turn comes.
const RESULTS_AHEAD: usize = 16;

/// Gives every item to one of `workers`, each on its own thread, which sends any number of results.
///
/// A result is ready as soon as those before it are, whether or not another
/// item has arrived. The threads are not joined: one may be waiting for input
/// that will never come, and must not keep the process from ending.
pub(crate) fn flat_map<Item, Out: Send + 'static>(
    items: impl Iterator<Item = Item> + Send + 'static,
    workers: Vec<impl FnMut(Item, SyncSender<Out>) + Send + 'static>,
) -> io::Result<impl Iterator<Item = Out>> {
    // Each item books its place in this queue as it is taken, which also holds back the reading.
    let (places, queue) = mpsc::sync_channel(4 * workers.len());
    let source = Arc::new(Mutex::new((items.fuse(), places)));
    for mut work in workers {
        let source = Arc::clone(&source);
        let take = move || {
            let (items, places) = &mut *source.lock().ok()?;
            let (item, (results, place)) = (items.next()?, mpsc::sync_channel(RESULTS_AHEAD));
            places.send(place).ok().map(|()| (item, results))
        };
        thread::Builder::new().spawn(move || {
            while let Some((item, results)) = take() {
                work(item, results);
            }
        })?;
    }
    Ok(queue.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_source_may_be_endless() {
        let uneven = |number: u64, results: SyncSender<u64>| {
            let number = (0..number % 7 * 1000).fold(number, |same, _| std::hint::black_box(same));
            let _ = (100 * number..100 * (number + 1)).try_for_each(|result| results.send(result));
        };
        assert!(flat_map(0.., vec![uneven; 4]).unwrap().take(20_000).eq(0..20_000));
    }
}
