//! From bytes to text, and from text to the entries of a word list.

mod entries;
mod json;
mod layout;
mod line;
mod list;
mod loading;
mod packed;
mod reader;

pub(crate) use json::{is_json, json_value};
pub use list::WordList;
pub(crate) use loading::read_bounded;
pub(crate) use packed::WordBuffer;
pub use reader::TextReader;
pub(crate) use reader::{readable, unix_lines};
