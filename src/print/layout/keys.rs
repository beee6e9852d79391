//! The keys at the back, in the order of their puzzles.
//!
//! A word search's key is its grid with rings. Two stand side by side if they can be read at half
//! the width. Any other game's key is its words, across the whole width. Only a key of words that
//! is longer than a leaf is split.
//!
//! ```text
//! ┌───────────────────────────────────────┐
//! │                Answers                │
//! │ 1. Farm   page 1    2. Pets    page 2 │
//! │ (H E N) Q           (C A T) X         │
//! │ Puzzle 3                       page 3 │
//! │ 3 letters  ace act ale ant ape arc    │
//! └───────────────────────────────────────┘
//! ```
//!
//! The keys can run to thousands of leaves, so each is handed over as soon as it is full.

use std::{fmt, mem};

use super::columns::{Flow, List};
use super::leaf::{Align, Leaf, Rect, Role, Stack};
use super::play::{Play, Standard};
use super::puzzles::PuzzleLeaves;
use super::{BODY_SIZE, Design, GAP, MIN_TITLE_SIZE, SMALL_SIZE, WIDE_GAP};
use crate::error::Result;
use crate::print::figure::{Figure, Purpose};

/// The least size of a cell in a key, whose letters are then over 6 points.
const MIN_CELL_SIZE: f64 = 3.4;
/// The same for a grid with fewer than [`CELLS_PER_RING`], whose rings are hard to tell apart.
const MIN_CROWDED_CELL_SIZE: f64 = 6.0;
const CELLS_PER_RING: f64 = 4.0;

/// The most rows of grids on a leaf.
const MAX_GRID_ROWS: usize = 3;
/// A grid gives up no more than this share of its width to get another row on the leaf.
const MAX_SHRINKING: f64 = 0.35;

const ROW_GAP: f64 = 4.0;

/// Rows that fill a leaf exactly may pass its foot by this much, through rounding.
const TOLERANCE: f64 = 0.01;

pub(in crate::print) struct Keys<'d, 'a> {
    design: &'d Design<'a>,
    /// The page number of each puzzle.
    page_numbers: &'d [usize],
    legend: String,
    /// The leaf that is being filled, and its number.
    stack: Stack<'a>,
    number: usize,
    /// The room that a new leaf has for keys.
    room: Rect,
}

impl<'d, 'a> Keys<'d, 'a> {
    /// The keys that follow `front`.
    pub(in crate::print) fn new(design: &'d Design<'a>, front: &'d PuzzleLeaves<'a>) -> Self {
        let legend = design.wording.legend(design.pages);
        let stack = begin_leaf(design, &legend);
        let number = front.leaves.len() + 1;
        Self { design, page_numbers: &front.page_numbers, legend, room: stack.free, stack, number }
    }

    /// Refuses a grid that cannot be printed even on a leaf of its own. Words can always run on.
    pub(in crate::print) fn check(&self) -> Result<()> {
        for (index, page) in self.design.pages.iter().enumerate() {
            if page.is_word_search() && self.lone_grid(index, self.room).is_none() {
                return Err(self.design.no_room(index));
            }
        }
        Ok(())
    }

    /// Gives `write` each leaf in turn.
    pub(in crate::print) fn for_each_leaf(
        mut self,
        mut write: impl FnMut(Leaf<'a>) -> fmt::Result,
    ) -> fmt::Result {
        let mut index = 0;
        while index < self.design.pages.len() {
            let mut row = self.row(index, self.stack.free);
            // A row that would fit on a new leaf is not squeezed or split to fit on this one.
            if row
                .as_ref()
                .is_some_and(|(_, row)| row.free.y > self.room.y + self.room.height + TOLERANCE)
            {
                write(self.turn_leaf())?;
                row = self.row(index, self.stack.free);
            }
            if let Some((count, row)) = row {
                self.stack.append(row);
                index += count;
            } else {
                self.add_long_key(index, &mut write)?;
                index += 1;
            }
            self.stack.skip(ROW_GAP);
        }
        write(self.turn_leaf())
    }

    /// Returns the leaf so far, and begins the next.
    fn turn_leaf(&mut self) -> Leaf<'a> {
        let full = mem::replace(&mut self.stack, begin_leaf(self.design, &self.legend));
        self.number += 1;
        self.design.finish(full, self.number - 1)
    }

    /// The number of keys in the row that begins with `index`, and the row. It starts at the top of
    /// `free`, and may be as tall as a new leaf allows. `None` if that is not enough.
    fn row(&self, index: usize, free: Rect) -> Option<(usize, Stack<'a>)> {
        let area = Rect { height: self.room.height, ..free };
        if !self.design.pages[index].is_word_search() {
            return Some((1, self.words(index, area)?));
        }
        if !self.design.is_numbered {
            return Some((1, self.worksheet_grid(area)?));
        }
        let Some(left) = self.half_width_grid(index, area.column(0, 2, WIDE_GAP)) else {
            return Some((1, self.lone_grid(index, area)?));
        };
        let Some(right) = self.half_width_grid(index + 1, area.column(1, 2, WIDE_GAP)) else {
            return Some((1, left));
        };
        let mut row = Stack::new(area);
        row.append(left);
        row.append(right);
        Some((2, row))
    }

    /// `None` unless there is a word search at `index`, and its key can be read in `half`.
    fn half_width_grid(&self, index: usize, half: Rect) -> Option<Stack<'a>> {
        let page = self.design.pages.get(index)?;
        if page.is_word_search() { self.grid(index, half) } else { None }
    }

    /// The key of a single word search, which fills its leaf. It has the list again if that fits.
    fn worksheet_grid(&self, area: Rect) -> Option<Stack<'a>> {
        let page = &self.design.pages[0];
        let mut key = self.begin_key(0, area);
        let play = Play::new(self.design, page, Purpose::AnswerKey, Standard::Legible);
        match play.add_with_list(&mut key, &List::new(&page.words)) {
            Some(()) => Some(key),
            None => self.lone_grid(0, area),
        }
    }

    /// A grid with rings, at a size that lets a whole number of rows fill the height of `area`.
    fn grid(&self, index: usize, area: Rect) -> Option<Stack<'a>> {
        let figure = self.design.figure(&self.design.pages[index]);
        let size = figure.size();
        let widest = (area.width / size.width).min(figure.cell_sizes().largest);
        let least = self.min_cell_size(index, &figure);
        for rows in (1..=MAX_GRID_ROWS).rev() {
            let mut key = self.begin_key(index, area.row(0, rows, ROW_GAP));
            let cell_size = widest.min(key.free.height / size.height);
            if cell_size >= least.max(widest * (1.0 - MAX_SHRINKING)) {
                key.add_figure(figure, Purpose::AnswerKey, cell_size);
                return Some(key);
            }
        }
        None
    }

    /// A grid that has its row to itself, and so takes whatever size it can get.
    fn lone_grid(&self, index: usize, area: Rect) -> Option<Stack<'a>> {
        if self.design.is_numbered
            && let Some(key) = self.grid(index, area)
        {
            return Some(key);
        }
        let mut key = self.begin_key(index, area);
        let height = key.free.height;
        Play::new(self.design, &self.design.pages[index], Purpose::AnswerKey, Standard::AnySize)
            .add_figure(&mut key, height)?;
        Some(key)
    }

    fn min_cell_size(&self, index: usize, figure: &Figure<'_>) -> f64 {
        let size = figure.size();
        let rings = self.design.pages[index].places.len() as f64;
        let is_crowded = size.width * size.height < rings * CELLS_PER_RING;
        self.design
            .cell_size(figure, if is_crowded { MIN_CROWDED_CELL_SIZE } else { MIN_CELL_SIZE })
    }

    /// A key of words, if they all fit in `area`.
    fn words(&self, index: usize, area: Rect) -> Option<Stack<'a>> {
        let mut key = self.begin_key(index, area);
        let words = &self.design.pages[index].words;
        let mut flow = if self.design.is_numbered {
            Flow::new(self.design, words, SMALL_SIZE)
        } else {
            Flow::fitted(self.design, words, key.free)
        };
        flow.fill(self.design, &mut key);
        (flow.words_left() == 0).then_some(key)
    }

    /// Adds a key of words that takes several leaves. It has its heading on each.
    fn add_long_key(
        &mut self,
        index: usize,
        write: &mut impl FnMut(Leaf<'a>) -> fmt::Result,
    ) -> fmt::Result {
        let mut flow = Flow::new(self.design, &self.design.pages[index].words, SMALL_SIZE);
        loop {
            let words_left = flow.words_left();
            let is_new_leaf = self.stack.free.y <= self.room.y;
            let mut part = self.begin_key(index, self.stack.free);
            if is_new_leaf {
                // However small the paper and long the word, a new leaf takes at least one.
                part.free.height = part.free.height.max(flow.next_row_height(part.free.width));
            }
            flow.fill(self.design, &mut part);
            if flow.words_left() < words_left {
                self.stack.append(part);
            }
            if flow.words_left() == 0 {
                return Ok(());
            }
            write(self.turn_leaf())?;
        }
    }

    /// A stack with the heading that says which puzzle the key belongs to, any message, and
    /// any note on slurs.
    fn begin_key(&self, index: usize, area: Rect) -> Stack<'a> {
        let mut key = Stack::new(area);
        if self.design.is_numbered {
            let wording = &self.design.wording;
            let heading = wording.heading(&self.design.pages[index], index + 1);
            let page = wording.page_reference(self.page_numbers[index]);
            self.design.add_heading(&mut key, heading, page);
        }
        if let Some(message) = &self.design.pages[index].message {
            let text = self.design.text(Role::Label, BODY_SIZE, message);
            key.add_text(text.shortened(area.width));
        }
        if let Some(note) = self.design.wording.slurs_left_out(&self.design.pages[index]) {
            key.add_text(self.design.text(Role::Plain, SMALL_SIZE, note).aligned(Align::Left));
        }
        key
    }
}

fn begin_leaf<'a>(design: &Design<'a>, legend: &str) -> Stack<'a> {
    let mut stack = design.new_stack();
    let answers = design.wording.translation.answers;
    if design.is_numbered {
        stack.add_text(design.text(Role::Title, MIN_TITLE_SIZE, answers));
    } else {
        design.add_title(&mut stack, Role::Title, answers);
        let title = design.text(Role::Label, MIN_TITLE_SIZE, design.title());
        stack.add_text(title.shortened(stack.free.width));
    }
    stack.add_text(design.text(Role::Plain, SMALL_SIZE, legend));
    stack.skip(GAP);
    stack
}
