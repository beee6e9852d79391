//! A game in progress, for any front end. Nothing here draws, prints or reads the time.
//!
//! A [`Scorecard`] is given what the player types, and says what to show:
//!
//! ```
//! use gridwords::play::Scorecard;
//! use gridwords::record::PuzzleReader;
//!
//! let record = PuzzleReader::default().parse(r#"{"game": "bee", "letters": "cabinet"}"#)?;
//! let mut scorecard = Scorecard::new(&record, &record.solver(None)?)?;
//!
//! // The player has typed C and A, so light those tiles.
//! assert_eq!(scorecard.trace("ca"), Some(vec![(0, 0), (0, 1)]));
//!
//! assert_eq!(scorecard.enter("cabinet")?.message, "cabinet: 14 points, a pangram!");
//! assert_eq!(scorecard.enter("beat")?.message, "beat: it needs the centre letter");
//! assert_eq!(scorecard.progress().points, 14);
//! # Ok::<(), gridwords::Error>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | choose a puzzle | [`game_named`], [`new_puzzle`], [`Seed`] |
//! | take a turn | [`Scorecard::trace`], [`Scorecard::enter`], [`Scorecard::take_back`] |
//! | show how it is going | [`Scorecard::score`], [`Scorecard::goal`], [`Scorecard::hints`] |
//! | take one by touch | [`Scorecard::extended`], [`Scorecard::letters_along`] |
//! | mark its tiles | [`Scorecard::used_cells`], [`Scorecard::hinted_cells`], [`Scorecard::movable_cells`] |
//! | time it | [`Clock`] |
//! | end it | [`Scorecard::best_missed`], [`Scorecard::best_chains`] |

mod cells;
mod clock;
mod new_puzzle;
mod scorecard;
mod standing;
mod tracer;
mod turn;
mod wording;

pub use clock::Clock;
pub use new_puzzle::{Seed, game_named, new_puzzle};
pub use scorecard::{FoundWord, ListedWord, Ruling, Scorecard};
pub use tracer::Tracer;
pub use turn::Turn;
