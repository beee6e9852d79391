//! Fitting the words into the space that is left at the foot of a sheet.
//!
//! Each section has its heading on the left and its words beside it, down and then across, in
//! columns as wide as its widest word:
//!
//! ```text
//! |-- indent --|
//! 4 letters    gain  gait  rain  rang
//!              gate  gnat  rage  rant
//! 7 letters    granite*  ingrate*
//! Rare words
//! 4 letters    agin  gaen
//! ```
//!
//! The block is laid out in smaller and smaller fonts until every word fits. Words that do not fit
//! even in the smallest are left out. Lengths and font sizes are in millimetres, unless they are
//! said to be in ems or lines.

use maud::Markup;

use super::a4::{BOTTOM, LINE_SPACING, MARGIN, NOTES_HEIGHT, TEXT_WIDTH};
use crate::print::pen::{Pen, Point};
use crate::print::typeset;
use crate::print::words::{Entry, PrintedWords, RARE_HEADING, Section, widest_entry};

/// The font sizes to try, largest first. The last is 6.5 points.
const FONT_SIZES: [f64; 6] = [4.2, 3.8, 3.4, 3.0, 2.6, 2.3];

/// The indent of the words, as a multiple of the width of the widest heading.
const INDENT_FACTOR: f64 = 1.25;

/// The space between columns, in ems.
const COLUMN_GAP: f64 = 1.0;

/// The extra space above a section, in lines.
const SECTION_GAP: f64 = 0.4;

/// The height of the heading over the rare words, with the space above it, in lines.
const RARE_HEADING_HEIGHT: f64 = 1.6;

/// The rare words are left out unless there are this many lines for them and their heading.
const MIN_LINES_FOR_RARE: usize = 3;

/// Words that have been laid out in one font size.
pub(super) struct WordBlock {
    pub(super) elements: Vec<Markup>,
    /// How many of the words there was room for.
    pub(super) word_count: usize,
    /// How far down the sheet the block reaches.
    pub(super) bottom: f64,
    font_size: f64,
    /// The distance from the left margin to the first column of words.
    indent: f64,
}

impl WordBlock {
    /// Lays out `words` below `top` in the largest font that has room for them all, or else in the
    /// smallest.
    pub(super) fn fitted(words: &PrintedWords, top: f64) -> Self {
        let [larger_sizes @ .., smallest_size] = FONT_SIZES;
        for font_size in larger_sizes {
            let block = Self::new(words, top, font_size);
            if block.word_count == words.count() {
                return block;
            }
        }
        Self::new(words, top, smallest_size)
    }

    /// Lays out as many of `words` below `top` as fit in the largest font.
    pub(super) fn in_largest_font(words: &PrintedWords, top: f64) -> Self {
        Self::new(words, top, FONT_SIZES[0])
    }

    fn new(words: &PrintedWords, top: f64, font_size: f64) -> Self {
        let headings = words.sections().filter_map(|section| section.heading.as_deref());
        let widest_heading = headings.map(typeset::width).fold(0.0, f64::max);
        let indent = widest_heading * font_size * INDENT_FACTOR;

        let mut block =
            Self { elements: Vec::new(), word_count: 0, bottom: top, font_size, indent };
        for section in &words.ordinary {
            block.add_section(section, "word");
        }
        if !words.rare.is_empty() && block.lines_left() >= MIN_LINES_FOR_RARE {
            block.add_rare_heading();
            for section in &words.rare {
                block.add_section(section, "rare");
            }
        }
        block
    }

    fn add_rare_heading(&mut self) {
        self.bottom += self.line_height() * RARE_HEADING_HEIGHT;
        let anchor = Point::new(MARGIN, self.bottom);
        self.elements.push(Pen::IDENTITY.text("heading", anchor, self.font_size, RARE_HEADING));
    }

    /// Adds as much of `section` as fits. Its words get the CSS class `word_class`.
    fn add_section(&mut self, section: &Section, word_class: &str) {
        // The widths of a line, a column and an entry are all in ems.
        let line_width = (TEXT_WIDTH - self.indent) / self.font_size;
        let mut entries: Vec<&Entry> =
            section.entries.iter().filter(|entry| entry.width <= line_width).collect();
        let column_width = widest_entry(entries.iter().copied()) + COLUMN_GAP;

        // The last column needs no gap after it.
        let columns = (((line_width + COLUMN_GAP) / column_width) as usize).max(1);
        entries.truncate(columns * self.lines_left());
        if entries.is_empty() {
            return;
        }
        let rows = entries.len().div_ceil(columns);

        let first_baseline = self.bottom + (SECTION_GAP + 1.0) * self.line_height();
        let pen = Pen::IDENTITY.at(Point::new(MARGIN, first_baseline));
        if let Some(heading) = &section.heading {
            self.elements.push(pen.text("heading", Point::ORIGIN, self.font_size, heading));
        }
        for (place, entry) in entries.iter().enumerate() {
            let anchor = Point {
                x: self.indent + column_width * self.font_size * (place / rows) as f64,
                y: self.line_height() * (place % rows) as f64,
            };
            let class = if entry.uses_all { "bold" } else { word_class };
            self.elements.push(pen.text(class, anchor, self.font_size, &text_with_points(entry)));
        }
        self.word_count += entries.len();
        self.bottom += self.line_height() * (rows as f64 + SECTION_GAP);
    }

    /// How many lines a new section could have, leaving room for the notes at the foot.
    fn lines_left(&self) -> usize {
        let height_left = BOTTOM - NOTES_HEIGHT - self.bottom;
        // The cast rounds down, and turns a negative number into 0.
        (height_left / self.line_height() - SECTION_GAP) as usize
    }

    fn line_height(&self) -> f64 {
        self.font_size * LINE_SPACING
    }
}

fn text_with_points(entry: &Entry) -> String {
    match entry.points {
        Some(points) => format!("{} {points}", entry.text),
        None => entry.text.clone(),
    }
}
