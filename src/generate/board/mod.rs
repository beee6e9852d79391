//! Making boards that meet constraints.
//!
//! The [`search`] makes a board in four stages. Here CAT is included, RAT is avoided, and a
//! number of words is asked for. The capitals are fixed once they are placed.
//!
//! ```text
//! 1. place the     2. roll the     3. repair any     4. anneal until
//! required words   free cells      banned word       the counts are met
//!
//! C A T            C A T           C A T             C A T
//! . . .            r o n           u o n             s e n
//! . . .            x i d           x i d             l i d
//! ```
//!
//! The stages are [`placement`](super::placement), [`pool`](super::pool),
//! [`repair`](super::repair) and [`reach_counts`], which on a large board may begin with
//! [`cover_cells`]. The request alone decides the [`tiles`] to use and the [`bans`].

mod bans;
mod cover_cells;
mod reach_counts;
mod search;
mod tiles;

pub(super) use search::BoardGenerator;
