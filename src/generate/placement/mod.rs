//! Fitting a list of words onto an empty board. Word searches and Boggle boards share all of this,
//! except for how one word's route is found.
//!
//! | module | job |
//! | --- | --- |
//! | [`square`] | finds the smallest square board that holds the words on paths |
//! | [`placer`] | places all the words on a board of a given size |
//! | [`lines`] | finds a [`route`] for one word in a straight line, for a word search |
//! | [`liveliness`] | measures how evenly a word search uses its directions, and how many words cross |
//! | [`paths`] | finds a route for one word through touching cells, guided by [`costs`] |
//! | [`banned_words`] | finds words that must not be on the board |
//! | [`layout`] | records where the words are, as a [`Placement`] |

mod banned_words;
mod costs;
mod layout;
mod lines;
mod liveliness;
mod paths;
mod placer;
mod route;
mod square;

pub(super) use banned_words::BannedWords;
pub(super) use layout::Placement;
pub(super) use lines::LineStyle;
pub(super) use placer::Placer;
pub(super) use square::smallest_square;
