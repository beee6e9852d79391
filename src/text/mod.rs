//! From bytes to text, and from text to the entries of a word list.

mod list;
mod reader;

pub use list::WordList;
pub use reader::TextReader;
pub(crate) use reader::{Source, lines, peek};

/// `field` without the white space and quotation marks around it.
pub(crate) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];
    let inside = |(open, close)| field.strip_prefix(open)?.strip_suffix(close);
    pairs.into_iter().find_map(inside).map_or(field, str::trim)
}
