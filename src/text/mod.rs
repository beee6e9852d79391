//! Reading files as people save them.
//!
//! - [`reader`] turns bytes into lines of text. All input goes through it.
//! - [`json`] recognises JSON, which a board or a word list may be.
//! - [`word_list`] finds the entries of a list.
//! - [`word_buffer`] stores many words compactly.

mod json;
mod reader;
mod word_buffer;
mod word_list;

pub(crate) use json::{is_json, json_value};
pub use reader::{Encoding, TextReader, check_readable, open_unpacked};
pub(crate) use word_buffer::WordBuffer;
pub use word_list::WordList;
pub(crate) use word_list::read_bounded;
