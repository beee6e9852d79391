//! From bytes to text, and from text to the entries of a word list.

mod layout;
mod list;
mod reader;

pub use list::WordList;
pub use reader::TextReader;
pub(crate) use reader::{Source, lines, peek};
