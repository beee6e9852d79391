//! Searching for the board with the most points or the most words.
//!
//! The search is many independent runs of simulated annealing, each from a random board. Threads
//! take the runs by number, and each run draws from its own stream of random numbers. So a search
//! with a fixed number of steps gives the same boards on any number of threads.
//! For example, 150,000 steps on a 4×4 board are three runs:
//!
//! ```text
//! thread A    run 0: 65,536 steps    run 2: 18,928 steps  ─┐
//!                                                          ├─> the best boards seen
//! thread B    run 1: 65,536 steps  ────────────────────────┘
//! ```
//!
//! [`optimizer`] has the settings and starts the threads, [`runs`] is what each thread does, and
//! [`best_boards`] collects the results. Nothing here shows that a board is the best possible.
//! That is the job of the [prover](crate::prove).

mod best_boards;
mod objective;
mod optimizer;
mod runs;

pub use objective::Objective;
pub use optimizer::Optimizer;
