//! The sizes that a puzzle must keep to, which are found by laying the book out and measuring it.
//!
//! Large print is first laid out as ordinary print, since a word search's larger list must not make
//! the letters of its grid smaller than they were there. In a book, every puzzle takes the smallest
//! list and the smallest cells of its chapter.

use super::leaf::{Item, Role};
use super::{Design, PuzzleLeaves};
use crate::error::Result;
use crate::print::options::Options;

/// Keeps rounding from refusing a size that is exactly at its limit.
const TOLERANCE: f64 = 0.001;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) min_letter_size: f64,
    pub(super) max_cell_size: f64,
    pub(super) list_size: Option<f64>,
}

impl Limits {
    pub(super) const NONE: Self =
        Self { min_letter_size: 0.0, max_cell_size: f64::INFINITY, list_size: None };
}

/// The sizes that a puzzle was given.
struct Sizes {
    letter: f64,
    cell: f64,
    /// Infinite if it has no list.
    list: f64,
}

impl Design<'_> {
    pub(in crate::print) fn settle_sizes(&mut self) -> Result<()> {
        if self.options.large_print {
            self.keep_word_searches_large();
        }
        if self.options.book {
            // The lists go first, since a smaller list leaves more room for its grid.
            let sizes = self.measure()?;
            for chapter in &self.chapters {
                let list = least(&sizes[chapter.indexes.clone()], |sizes| sizes.list);
                for limits in &mut self.limits[chapter.indexes.clone()] {
                    limits.list_size = list.is_finite().then_some(list);
                }
            }
            let sizes = self.measure()?;
            for chapter in &self.chapters {
                let cell = least(&sizes[chapter.indexes.clone()], |sizes| sizes.cell);
                for limits in &mut self.limits[chapter.indexes.clone()] {
                    limits.max_cell_size = cell;
                }
            }
        }
        Ok(())
    }

    fn keep_word_searches_large(&mut self) {
        let options = Options { large_print: false, ..self.options.clone() };
        let mut ordinary = Design::new(self.pages.iter().copied(), &options, self.format);
        // If ordinary print does not fit, large print will give the error.
        if let Ok(sizes) = ordinary.settle_sizes().and_then(|()| ordinary.measure()) {
            for (index, page) in self.pages.iter().enumerate() {
                if page.is_word_search() {
                    self.limits[index].min_letter_size = sizes[index].letter - TOLERANCE;
                }
            }
        }
    }

    /// The sizes of each puzzle, within the limits so far.
    fn measure(&self) -> Result<Vec<Sizes>> {
        let mut all: Vec<Sizes> = Vec::new();
        for placed in PuzzleLeaves::new(self)?.leaves.iter().flat_map(|leaf| &leaf.items) {
            // A list comes after its figure.
            match (&placed.item, all.last_mut()) {
                (Item::Figure(figure, _), _) => {
                    let cell = placed.area.width / figure.size().width;
                    let letter = cell * figure.smallest_font_size();
                    all.push(Sizes { letter, cell, list: f64::INFINITY });
                }
                (Item::Words(words), Some(sizes)) => sizes.list = words.size,
                (Item::Text(text), Some(sizes)) if matches!(text.role, Role::Clue) => {
                    sizes.list = text.size;
                }
                _ => {}
            }
        }
        Ok(all)
    }
}

fn least(sizes: &[Sizes], size: impl Fn(&Sizes) -> f64) -> f64 {
    sizes.iter().map(size).fold(f64::INFINITY, f64::min)
}
