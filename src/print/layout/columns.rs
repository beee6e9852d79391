//! Setting words in columns, to be read down and then across.
//!
//! A [`Flow`] sets any number of words, as many at a time as there is room for. Each section has
//! its heading on the left, and columns as wide as its widest word:
//!
//! ```text
//! |-- indent --|
//! 4 letters    gain  gait  rain  rang
//!              gate  gnat  rage  rant
//! 7 letters    granite*
//! ```
//!
//! A [`WordList`] is the words of one word search, kept together. Each of its columns is only as wide
//! as it needs to be, so one long phrase does not widen them all.

use std::collections::VecDeque;

use super::Design;
use super::leaf::{Align, Item, LINE_SPACING, Rect, Role, Stack, Words};
use crate::print::typeset;
use crate::print::words::{Entry, PrintedWords, Section};

/// The font sizes for the answers of a single puzzle, largest first.
const FITTED_SIZES: [f64; 5] = [4.8, 4.2, 3.6, 3.0, 2.6];

/// The least space between columns, in ems.
const COLUMN_GAP: f64 = 0.9;

/// The space below a section, in ems.
const SECTION_GAP: f64 = 0.3;

/// A list is ticked off, so its lines are further apart than those of a key.
const LIST_LINE_SPACING: f64 = 1.4;

const MAX_COLUMNS: usize = 20;

/// Words that are still to be set.
pub(super) struct Flow<'a> {
    sections: VecDeque<PendingSection<'a>>,
    size: f64,
    indent: f64,
}

struct PendingSection<'a> {
    heading: Option<String>,
    entries: VecDeque<Entry<'a>>,
    /// The width of the widest entry, in ems.
    widest: f64,
}

impl<'a> Flow<'a> {
    pub(super) fn new(design: &Design<'a>, words: &'a PrintedWords, size: f64) -> Self {
        let size = design.font_size(size);
        let mut sections = VecDeque::new();
        let mut indent: f64 = 0.0;
        for section in &words.sections {
            let heading = design.wording.section_heading(section);
            if let Some(heading) = &heading {
                indent = indent.max((typeset::width(heading) + COLUMN_GAP) * size);
            }
            sections.push_back(PendingSection {
                heading,
                entries: section.entries().collect(),
                widest: section
                    .entries()
                    .map(|entry| typeset::width(entry.text))
                    .fold(0.0, f64::max),
            });
        }
        Self { sections, size, indent }
    }

    /// The words in the largest font at which they all fit in `room`, or else in the smallest.
    pub(super) fn fitted(design: &Design<'a>, words: &'a PrintedWords, room: Rect) -> Self {
        let fits = |&size: &f64| {
            let mut trial = Self::new(design, words, size);
            trial.fill(design, &mut Stack::new(room));
            trial.words_left() == 0
        };
        let [larger @ .., smallest] = FITTED_SIZES;
        Self::new(design, words, larger.into_iter().find(fits).unwrap_or(smallest))
    }

    pub(super) fn words_left(&self) -> usize {
        self.sections.iter().map(|section| section.entries.len()).sum()
    }

    /// A height that is enough for the next row, in a stack of this width.
    pub(super) fn next_row_height(&self, width: f64) -> f64 {
        let widest = self.sections.front().map_or(0.0, |section| section.widest);
        // One more line guards against rounding.
        (lines_for(widest, self.words_width(width) / self.size) + 1.0) * self.size * LINE_SPACING
    }

    /// What the indent leaves of `width`. The words get at least half.
    fn words_width(&self, width: f64) -> f64 {
        (width - self.indent).max(width / 2.0)
    }

    /// Adds as many of the words as `stack` has room for.
    pub(super) fn fill(&mut self, design: &Design<'a>, stack: &mut Stack<'a>) {
        while let Some(mut section) = self.sections.pop_front() {
            self.add_rows(design, &mut section, stack);
            if !section.entries.is_empty() {
                self.sections.push_front(section);
                return;
            }
        }
    }

    fn add_rows(
        &self,
        design: &Design<'a>,
        section: &mut PendingSection<'a>,
        stack: &mut Stack<'a>,
    ) {
        let label = |text: &str| design.text(Role::Label, self.size, text).aligned(Align::Left);
        let line_height = self.size * LINE_SPACING;
        let width = self.words_width(stack.free.width);
        let column_width = ((section.widest + COLUMN_GAP) * self.size).min(width);
        let columns = (width / column_width) as usize;
        let row_height = line_height * lines_for(section.widest, width / self.size);

        // The cast rounds down, and turns a negative number into 0.
        let rows_left = (stack.free.height / row_height) as usize;
        let count = section.entries.len().min(columns * rows_left);
        if count == 0 {
            return;
        }

        let rows = count.div_ceil(columns);
        let (left, right) = stack.take(rows as f64 * row_height).split(width);
        if let Some(heading) = &section.heading {
            stack.place(left, Item::Text(label(heading)));
        }
        let words = Words {
            entries: section.entries.drain(..count).collect(),
            size: self.size,
            rows,
            column_widths: vec![column_width; count.div_ceil(rows)],
        };
        stack.place(right, Item::Words(words));
        stack.skip(SECTION_GAP * self.size);
    }
}

/// The lines that an entry may take when it wraps. Both widths are in ems.
fn lines_for(entry_width: f64, line_width: f64) -> f64 {
    // Breaking at spaces leaves lines short, which may take one more.
    if entry_width <= line_width { 1.0 } else { (entry_width / line_width).ceil() + 1.0 }
}

/// A word search's list, measured so that many arrangements can be tried.
pub(super) struct WordList<'a> {
    entries: Vec<Entry<'a>>,
    /// Of each entry, in ems.
    widths: Vec<f64>,
}

impl<'a> WordList<'a> {
    pub(super) fn new(words: &'a PrintedWords) -> Self {
        let entries = Vec::from_iter(words.sections.iter().flat_map(Section::entries));
        Self { widths: entries.iter().map(|entry| typeset::width(entry.text)).collect(), entries }
    }

    /// Its height in a font of `size`. `None` if an entry is wider than `width`.
    pub(super) fn height(&self, width: f64, size: f64) -> Option<f64> {
        let rows = if self.entries.is_empty() { 0 } else { self.fewest_rows(width / size)? };
        Some(rows as f64 * size * LIST_LINE_SPACING)
    }

    /// Adds it, with its columns spread out and centred. It must have a [`height`](Self::height).
    pub(super) fn add_to(&self, stack: &mut Stack<'a>, size: f64) {
        let width = stack.free.width;
        let Some(rows) = self.fewest_rows(width / size) else { return };
        let mut column_widths = Vec::from_iter(self.column_widths(rows).map(|em| em * size));
        let spare = width - column_widths.iter().sum::<f64>();
        // The margins at the two ends share one gap, unless the columns need it.
        let count = column_widths.len();
        let gap = (spare / count as f64).max(COLUMN_GAP * size);
        for column_width in &mut column_widths[..count - 1] {
            *column_width += gap;
        }
        let height = rows as f64 * size * LIST_LINE_SPACING;
        let area = stack.take(height).narrowed(column_widths.iter().sum());
        let words = Words { entries: self.entries.clone(), size, rows, column_widths };
        stack.place(area, Item::Words(words));
    }

    /// The rows that it takes in `width` ems. Six words get two rows even if one would do, since a
    /// single row does not look like a list.
    fn fewest_rows(&self, width: f64) -> Option<usize> {
        let count = self.entries.len();
        let most_columns = (count as f64).sqrt().ceil() as usize;
        (1..=most_columns.min(MAX_COLUMNS)).rev().map(|columns| count.div_ceil(columns)).find(
            |&rows| {
                let with_gaps: f64 =
                    self.column_widths(rows).map(|column| column + COLUMN_GAP).sum();
                with_gaps - COLUMN_GAP <= width
            },
        )
    }

    fn column_widths(&self, rows: usize) -> impl Iterator<Item = f64> {
        self.widths.chunks(rows).map(|column| column.iter().copied().fold(0.0, f64::max))
    }
}
