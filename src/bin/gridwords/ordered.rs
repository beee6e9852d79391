//! Mapping over a stream on several threads, in order and in bounded memory.

use std::sync::{Arc, Mutex, mpsc};
use std::{io, thread};

/// Applies one of `workers`, each on its own thread, to every item.
///
/// A result is ready as soon as those before it are, whether or not another
/// item has arrived. The threads are not joined: one may be waiting for input
/// that will never come, and must not keep the process from ending.
pub(crate) fn map<Item, Out: Send + 'static>(
    items: impl Iterator<Item = Item> + Send + 'static,
    workers: Vec<impl FnMut(Item) -> Out + Send + 'static>,
) -> io::Result<impl Iterator<Item = Out>> {
    // Each item books its place in this queue as it is taken, which also holds back the reading.
    let (places, queue) = mpsc::sync_channel(4 * workers.len());
    let source = Arc::new(Mutex::new((items.fuse(), places)));
    for mut work in workers {
        let source = Arc::clone(&source);
        let take = move || {
            let (items, places) = &mut *source.lock().ok()?;
            let (item, (result, place)) = (items.next()?, mpsc::sync_channel(1));
            places.send(place).ok().map(|()| (item, result))
        };
        thread::Builder::new().spawn(move || {
            while let Some((item, result)) = take()
                && result.send(work(item)).is_ok()
            {}
        })?;
    }
    Ok(queue.into_iter().map(|place| place.recv().expect("a worker finishes what it takes")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_source_may_be_endless() {
        let uneven =
            |number: u64| (0..number % 7 * 1000).fold(number, |same, _| std::hint::black_box(same));
        let results = map(0.., vec![uneven; 4]).unwrap();
        assert!(results.take(2000).eq(0..2000));
    }
}
