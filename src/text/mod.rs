//! Reading files as people save them.
//!
//! - [`decode`] turns bytes into text. All input goes through it.
//! - [`json`] recognises JSON, which a board or a word list may be.
//! - [`word_list`] finds the words in a list, whatever its layout.
//! - [`word_buffer`] stores many words compactly.

mod decode;
mod json;
mod word_buffer;
mod word_list;

pub use decode::TextReader;
pub(crate) use decode::check_readable;
pub(crate) use json::{is_json, json_value};
pub(crate) use word_buffer::WordBuffer;
pub use word_list::WordList;
pub(crate) use word_list::read_bounded;
