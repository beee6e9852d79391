//! The keys at the back, in the order of their puzzles.
//!
//! A word search's key is its [grid](super::key_grids) with rings. Any other game's key is its
//! words, across the whole width, and they go on from one leaf to the next. The foot of a leaf
//! explains the marks that are on it.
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

use super::columns::Flow;
use super::key_grids::{Grids, KEY_GAP};
use super::leaf::{Align, Leaf, Rect, Role, Stack, Text};
use super::puzzles::PuzzleLeaves;
use super::{BODY_SIZE, Design, GAP, MIN_TITLE_SIZE, SMALL_SIZE};
use crate::error::Result;
use crate::print::page::Page;

/// A key of words is not split to use less than this share of a leaf.
const MIN_PART_SHARE: f64 = 0.12;

/// Rows that fill a leaf exactly may pass its foot by this much, through rounding.
const TOLERANCE: f64 = 0.01;

pub(in crate::print) struct Keys<'d, 'a> {
    design: &'d Design<'a>,
    /// The page number of each puzzle.
    page_numbers: &'d [usize],
    /// The leaf that is being filled, its number, and the puzzles whose words are on it.
    stack: Stack<'a>,
    number: usize,
    pages: Vec<&'a Page>,
    /// What the foot of each leaf keeps free for a legend.
    legend_height: f64,
    /// The room that a new leaf has for keys.
    room: Rect,
}

impl<'d, 'a> Keys<'d, 'a> {
    /// The keys that follow `front`.
    pub(in crate::print) fn new(design: &'d Design<'a>, front: &'d PuzzleLeaves<'a>) -> Self {
        let legend_height = legend(design, &design.pages).height(design.paper.text_area().width);
        let stack = begin_leaf(design, legend_height);
        let number = front.leaves.len() + 1;
        Self {
            design,
            page_numbers: &front.page_numbers,
            room: stack.free,
            stack,
            number,
            pages: Vec::new(),
            legend_height,
        }
    }

    /// Refuses a grid that cannot be printed even on a leaf of its own. Words can always run on.
    pub(in crate::print) fn check(&self) -> Result<()> {
        let mut index = 0;
        for run in self.design.pages.chunk_by(|a, b| a.is_word_search() == b.is_word_search()) {
            if run[0].is_word_search() {
                Grids::new(self.design, self.page_numbers, index, self.room)?;
            }
            index += run.len();
        }
        Ok(())
    }

    /// Gives `write` each leaf in turn. The keys must have passed their [`check`](Self::check).
    pub(in crate::print) fn for_each_leaf(
        mut self,
        mut write: impl FnMut(Leaf<'a>) -> fmt::Result,
    ) -> fmt::Result {
        let mut index = 0;
        while index < self.design.pages.len() {
            if self.design.pages[index].is_word_search() {
                let grids = Grids::new(self.design, self.page_numbers, index, self.room)
                    .map_err(|_| fmt::Error)?;
                self.add_grids(&grids, &mut write)?;
                index = grids.indexes.end;
            } else {
                self.add_words(index, &mut write)?;
                index += 1;
            }
        }
        write(self.turn_leaf())
    }

    /// Returns the leaf so far, and begins the next.
    fn turn_leaf(&mut self) -> Leaf<'a> {
        let mut full = mem::replace(&mut self.stack, begin_leaf(self.design, self.legend_height));
        full.free.y = self.room.y + self.room.height;
        full.add_text(legend(self.design, &mem::take(&mut self.pages)));
        self.number += 1;
        self.design.finish(full, self.number - 1)
    }

    fn is_new_leaf(&self) -> bool {
        self.stack.free.y <= self.room.y
    }

    fn add_grids(
        &mut self,
        grids: &Grids,
        write: &mut impl FnMut(Leaf<'a>) -> fmt::Result,
    ) -> fmt::Result {
        for start in grids.indexes.clone().step_by(grids.columns) {
            if self.stack.free.height + TOLERANCE < grids.row_height {
                write(self.turn_leaf())?;
            }
            let mut row = grids.row(self.design, self.page_numbers, start, self.stack.free);
            self.stack.items.append(&mut row.items);
            self.stack.skip(grids.row_height + KEY_GAP);
        }
        Ok(())
    }

    /// Adds a key of words. It has its heading on each leaf that it reaches.
    fn add_words(
        &mut self,
        index: usize,
        write: &mut impl FnMut(Leaf<'a>) -> fmt::Result,
    ) -> fmt::Result {
        let (design, page) = (self.design, self.design.pages[index]);
        let mut flow = if design.is_numbered {
            Flow::new(design, &page.words, SMALL_SIZE)
        } else {
            Flow::fitted(design, &page.words, self.begin_key(index).free)
        };
        loop {
            let words_left = flow.words_left();
            let mut part = self.begin_key(index);
            if self.is_new_leaf() {
                // However small the paper and long the word, a new leaf takes at least one.
                part.free.height = part.free.height.max(flow.next_row_height(part.free.width));
            }
            let has_room = self.stack.free.height >= self.room.height * MIN_PART_SHARE;
            if self.is_new_leaf() || (has_room && part.free.height > 0.0) {
                flow.fill(design, &mut part);
                if flow.words_left() < words_left || words_left == 0 {
                    self.stack.append(part);
                    self.pages.push(page);
                }
                if flow.words_left() == 0 {
                    self.stack.skip(KEY_GAP);
                    return Ok(());
                }
            }
            write(self.turn_leaf())?;
        }
    }

    fn begin_key(&self, index: usize) -> Stack<'a> {
        begin_key(self.design, self.page_numbers, index, self.stack.free)
    }
}

/// A stack with the heading that says which puzzle the key belongs to, any message, and any note
/// on slurs.
pub(super) fn begin_key<'a>(
    design: &Design<'a>,
    page_numbers: &[usize],
    index: usize,
    area: Rect,
) -> Stack<'a> {
    let (page, wording) = (design.pages[index], &design.wording);
    let mut key = Stack::new(area);
    if design.is_numbered {
        let reference = wording.page_reference(page_numbers[index]);
        design.add_heading(&mut key, wording.heading(page, index + 1), reference);
    }
    if let Some(message) = &page.message {
        key.add_text(design.text(Role::Label, BODY_SIZE, message));
    }
    if let Some(note) = wording.slurs_left_out(page) {
        key.add_text(design.text(Role::Plain, SMALL_SIZE, note).aligned(Align::Left));
    }
    key
}

fn legend(design: &Design<'_>, pages: &[&Page]) -> Text {
    design.text(Role::Plain, SMALL_SIZE, design.wording.legend(pages)).aligned(Align::Left)
}

fn begin_leaf<'a>(design: &Design<'a>, legend_height: f64) -> Stack<'a> {
    let mut stack = design.new_stack();
    stack.free.height -= legend_height;
    let answers = design.wording.translation.answers;
    if design.is_numbered {
        stack.add_text(design.text(Role::Title, MIN_TITLE_SIZE, answers));
    } else {
        design.add_title(&mut stack, Role::Title, answers);
        let title = design.text(Role::Label, MIN_TITLE_SIZE, design.title());
        stack.add_text(title.shortened(stack.free.width));
    }
    stack.skip(GAP);
    stack
}
