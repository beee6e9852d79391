//! Timing contenders in turn, so that a busy machine slows them alike and their ratios hold.

use std::time::{Duration, Instant};

/// A name, and work that asserts its own answer.
pub(crate) type Contender<'a> = (&'a str, &'a mut dyn FnMut());

/// Prints each contender's median time for one of `units`, and its ratio to the first's.
pub(crate) fn compare(title: &str, rounds: usize, units: u32, contenders: &mut [Contender<'_>]) {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for ((_, work), times) in contenders.iter_mut().zip(&mut times) {
            let start = Instant::now();
            work();
            times.push(start.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let median = |contender: usize| -> Duration { times[contender][rounds / 2] };

    println!("\n{title}");
    for (contender, (name, _)) in contenders.iter().enumerate() {
        let ratio = median(contender).div_duration_f64(median(0));
        println!("  {name:<28} {:>10.2?} {ratio:>12.3}x", median(contender) / units);
    }
}
