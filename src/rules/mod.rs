//! What makes a word count, and what it scores.
//!
//! | file | holds |
//! | --- | --- |
//! | [`game`] | the table of games: board, word search, cube, anagram, bee and Letter Boxed |
//! | [`presets`] | [`Rules`]: the variants of a board game, such as Big Boggle, and a user's changes |
//! | [`scoring`] | the points for a word |

pub(crate) mod game;
mod presets;
mod scoring;

pub use game::Shape;
pub(crate) use game::{Game, GradeBounds, NextCell};
pub(crate) use presets::Movement;
pub use presets::Rules;
pub use scoring::Bonus;
pub(crate) use scoring::{PathValue, Scoring};
