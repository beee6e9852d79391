//! Times several pieces of work and prints how they compare.
//!
//! Each round runs every contender once, in turn. A busy machine then slows them all alike, so
//! their ratios hold even when their times do not.

use std::time::{Duration, Instant};

/// A name, and the work to time. The work should check its own answer, which also keeps the
/// compiler from optimising it away.
pub(crate) type Contender<'a> = (&'a str, &'a mut dyn FnMut());

/// How often to run the contenders, and how much one run does.
pub(crate) struct Runs {
    pub(crate) rounds: usize,
    /// How many items, such as boards, one run handles. The time that is printed is for one item.
    pub(crate) items: u32,
}

/// Prints each contender's median time, and its ratio to that of the first contender.
pub(crate) fn compare(title: &str, runs: Runs, contenders: &mut [Contender<'_>]) {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..runs.rounds {
        for (index, (_, work)) in contenders.iter_mut().enumerate() {
            let start = Instant::now();
            work();
            times[index].push(start.elapsed());
        }
    }
    let medians: Vec<_> = times.into_iter().map(median).collect();

    println!("\n{title}");
    for ((name, _), &time) in contenders.iter().zip(&medians) {
        let ratio = time.div_duration_f64(medians[0]);
        println!("  {name:<28} {:>10.2?} {ratio:>12.3}x", time / runs.items);
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
