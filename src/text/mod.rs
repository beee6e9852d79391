//! Reading files as people save them.
//!
//! All input goes through a [`TextReader`], which turns bytes into lines. A [`WordList`] has the
//! entries of a list. Text that came from a user is [`escaped`] before it is shown.

mod escape;
mod json;
mod reader;
mod sample;
mod word_buffer;
mod word_list;

pub use escape::{escaped, is_disruptive};
pub(crate) use json::{is_json, json_value};
pub use reader::{Encoding, TextReader, check_readable, open_unpacked};
pub(crate) use sample::Sample;
pub(crate) use word_buffer::WordBuffer;
pub use word_list::WordList;
pub(crate) use word_list::{Skimmer, read_bounded};
