//! Reading what the user names on the command line.
//!
//! An [`Input`] is a file or standard input, [`read_puzzle`] finds a puzzle and its
//! settings, and a [`WordFile`] is a list of words that is kept whole. Every error from here
//! names the input that it came from.

mod argument;
mod puzzle;
mod source;
pub(crate) mod warnings;
mod word_file;

pub(crate) use puzzle::read_puzzle;
pub(crate) use source::{Input, encoding, set_encoding};
pub(crate) use word_file::WordFile;
