//! Totals and words for many puzzles, from the indexes.

mod bags;
mod boards;
mod kernel;
mod layout;
mod scorer;

pub(crate) use layout::SLOTS as MOST_QUICK_CELLS;
pub use scorer::Scorer;

/// A board's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The points of all its words.
    pub points: u64,
    /// How many words it has.
    pub words: usize,
}
