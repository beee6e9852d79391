//! English plurals and verb forms in -s, which newspapers ban.

use super::graph::Graph;
use crate::error::Result;

/// Whether `word` is another word of the dictionary plus `-s`, `-es` or `y`→`ies`.
pub(super) fn is_plural(word: &str, graph: Graph<'_>) -> Result<bool> {
    // No word that ends in s takes another: `caress` is not the plural of `cares`.
    if word.ends_with("ss") {
        return Ok(false);
    }
    for (plural, singular) in [("s", ""), ("es", ""), ("ies", "y")] {
        if let Some(stem) = word.strip_suffix(plural)
            && graph.stores(&format!("{stem}{singular}"))?
        {
            return Ok(true);
        }
    }
    Ok(false)
}
