//! What to show of a [`Solution`](crate::Solution), in whatever form it is then written.
//!
//! ```
//! use gridwords::record::PuzzleReader;
//! use gridwords::report::{Choice, Hints, Listing};
//! use gridwords::{Dictionary, Solver};
//!
//! let record = PuzzleReader::default().parse("ca/st")?;
//! let solution = Solver::new(&Dictionary::english()).solve(&record.puzzle)?;
//! let listing = Listing::new(solution, &record, &Choice::FOR_KEY)?;
//!
//! assert_eq!(listing.groups()[0].heading, "3 letters");
//! assert_eq!(Hints::new(listing.words()).starts["ca"], 3);
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! | to show | use |
//! | --- | --- |
//! | the words, in order and under headings | [`Listing`], [`marks`] |
//! | how many there are, and no more | [`Hints`] |
//! | the solutions of Letter Boxed | [`chains`] |
//! | who won | [`Round`] |
//! | totals, in words | [`phrases`] |

pub mod chains;
mod found;
mod hints;
mod listing;
pub mod marks;
mod order;
pub mod phrases;
mod round;
mod slurs;

pub use found::Found;
pub use hints::{Hints, Link};
pub(crate) use listing::WordToFind;
pub use listing::{Choice, Group, Listing};
pub use order::{Sort, best_missed};
pub use round::{Player, Round};
