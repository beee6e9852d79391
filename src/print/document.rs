//! [`Document`]: a book that is known to fit its paper, so that writing it cannot fail halfway.

use std::fmt;

use super::layout::{Design, Keys, PuzzleLeaves};
use super::options::Format;
use super::{html, svg};
use crate::error::Result;

/// A book that has been laid out. It displays as its HTML or SVG, a page at a time, so `write!` can
/// send a long book to a file without holding it all.
pub struct Document<'a> {
    design: Design<'a>,
    front: PuzzleLeaves<'a>,
}

impl<'a> Document<'a> {
    pub(super) fn new(mut design: Design<'a>) -> Result<Self> {
        design.settle_sizes()?;
        let front = PuzzleLeaves::new(&design)?;
        if design.has_keys_at_back() {
            Keys::new(&design, &front).check()?;
        }
        Ok(Self { design, front })
    }

    /// What its maker may not expect, such as a list that runs on to another page.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.design.wording.note(&self.design.pages));
        notes.extend_from_slice(&self.front.notes);
        notes
    }
}

impl fmt::Display for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.design.format {
            Format::Html => html::write(&self.design, &self.front, f),
            Format::Svg => svg::write(&self.design, &self.front.leaves[0], f),
        }
    }
}

impl fmt::Debug for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").field("format", &self.design.format).finish_non_exhaustive()
    }
}
