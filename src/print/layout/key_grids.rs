//! The keys of word searches: grids with rings, as many to a leaf as can be read.
//!
//! Word searches that follow each other divide their leaves in the same way. In a book they also
//! have cells of one size.

use std::ops::Range;

use super::keys::begin_key;
use super::leaf::{Align, Rect, Role, Stack};
use super::play::{MIN_CELL_SIZE, Play, Standard};
use super::{Design, MIN_TYPE_SIZE, SMALL_SIZE};
use crate::error::Result;
use crate::print::figure::{Figure, Lettering, Purpose};
use crate::print::words::Section;

/// The columns and rows that a leaf can be divided into, most first.
const KEYS_PER_LEAF: [(usize, usize); 4] = [(2, 3), (2, 2), (1, 2), (1, 1)];

/// The space below a key.
pub(super) const KEY_GAP: f64 = 4.0;
const COLUMN_GAP: f64 = 6.0;

/// A shade over 11 points. The rings show the answers, and at 16 points each key would need a leaf.
const MIN_LARGE_LETTER_SIZE: f64 = 3.9;

/// The least size of a cell if there are fewer than [`CELLS_PER_RING`], since the rings are then
/// hard to tell apart.
const MIN_CROWDED_CELL_SIZE: f64 = 6.0;
const CELLS_PER_RING: f64 = 4.0;

/// How a run of word searches shares its leaves.
pub(super) struct Grids {
    pub(super) indexes: Range<usize>,
    pub(super) columns: usize,
    pub(super) row_height: f64,
    max_cell_size: f64,
}

impl Grids {
    /// For the word searches from `start` on, on leaves that have this `room`.
    pub(super) fn new(
        design: &Design<'_>,
        page_numbers: &[usize],
        start: usize,
        room: Rect,
    ) -> Result<Self> {
        let count = design.pages[start..].iter().take_while(|page| page.is_word_search()).count();
        let indexes = start..start + count;
        let mut too_large = start;
        for (columns, rows) in KEYS_PER_LEAF {
            // Two keys in sixths would leave most of their leaf empty.
            if columns * rows >= 2 * design.pages.len() {
                continue;
            }
            let area = room.row(0, rows, KEY_GAP).column(0, columns, COLUMN_GAP);
            let is_alone = columns * rows == 1;
            let sizes = indexes.clone().map(|index| {
                let size =
                    fitting_cell_size(design, index, &begin(design, page_numbers, index, area));
                if size >= min_cell_size(design, index, is_alone) { Ok(size) } else { Err(index) }
            });
            match sizes.collect::<Result<Vec<f64>, usize>>() {
                Ok(sizes) => {
                    let least = sizes.into_iter().fold(f64::INFINITY, f64::min);
                    let max_cell_size = if design.options.book { least } else { f64::INFINITY };
                    return Ok(Self { indexes, columns, row_height: area.height, max_cell_size });
                }
                Err(index) => too_large = index,
            }
        }
        Err(design.no_room(too_large))
    }

    /// The row of keys that begins with `start`, at the top of `free`.
    pub(super) fn row<'a>(
        &self,
        design: &Design<'a>,
        page_numbers: &[usize],
        start: usize,
        free: Rect,
    ) -> Stack<'a> {
        let area = Rect { height: self.row_height, ..free };
        if let Some(key) = worksheet_key(design, area) {
            return key;
        }
        let mut row = Stack::new(area);
        for (column, index) in (start..self.indexes.end).take(self.columns).enumerate() {
            let mut key =
                begin(design, page_numbers, index, area.column(column, self.columns, COLUMN_GAP));
            let cell_size = fitting_cell_size(design, index, &key).min(self.max_cell_size);
            key.add_figure(figure(design, index), Purpose::AnswerKey, cell_size);
            row.append(key);
        }
        row
    }
}

/// A worksheet's key has its list again, if that fits.
fn worksheet_key<'a>(design: &Design<'a>, area: Rect) -> Option<Stack<'a>> {
    if design.is_numbered {
        return None;
    }
    let mut key = begin_key(design, &[], 0, area);
    Play::new(design, 0, Purpose::AnswerKey, Standard::Legible).add_with_list(&mut key)?;
    Some(key)
}

/// All that is above a key's grid, with the answers to any clues.
fn begin<'a>(design: &Design<'a>, page_numbers: &[usize], index: usize, area: Rect) -> Stack<'a> {
    let mut key = begin_key(design, page_numbers, index, area);
    if let Some(clues) = &design.pages[index].clues {
        let answers = clues.answers.sections.iter().flat_map(Section::entries);
        let answers = Vec::from_iter(answers.map(|entry| entry.text)).join("\u{a0} ");
        key.add_text(design.text(Role::Plain, SMALL_SIZE, answers).aligned(Align::Left));
    }
    key
}

/// A key's cells are small, so its letters take more of them.
fn figure<'a>(design: &Design<'a>, index: usize) -> Figure<'a> {
    Figure::new(design.pages[index], Lettering { is_large: true, ..Lettering::new(design.options) })
}

fn fitting_cell_size(design: &Design<'_>, index: usize, key: &Stack<'_>) -> f64 {
    let figure = figure(design, index);
    let size = figure.size();
    (key.free.width / size.width)
        .min(key.free.height / size.height)
        .min(figure.cell_sizes().largest)
}

fn min_cell_size(design: &Design<'_>, index: usize, is_alone: bool) -> f64 {
    let figure = figure(design, index);
    let options = design.options;
    let letter_size = if options.large_print { MIN_LARGE_LETTER_SIZE } else { MIN_TYPE_SIZE };
    let legible = letter_size / figure.smallest_font_size();
    if is_alone {
        // It can get no more room, so only a promise about the size of type refuses it.
        return if options.large_print || options.book { legible } else { MIN_CELL_SIZE };
    }
    let rings = design.pages[index].places.len() as f64;
    let is_crowded = figure.size().width * figure.size().height < rings * CELLS_PER_RING;
    if is_crowded { legible.max(MIN_CROWDED_CELL_SIZE) } else { legible }
}
