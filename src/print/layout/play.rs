//! [`Play`]: the part of a page that is played on. The figure grows to fill the room it is given.
//!
//! ```text
//! a word search                     another game     the same, alone on a page
//! ┌─────────┐   ┌─────────┐ cat     ┌─────────┐      ┌─────────┐
//! │  grid   │   │  grid   │ dog     │ figure  │      │ figure  │
//! └─────────┘   └─────────┘ hen     └─────────┘      └─────────┘
//! cat dog hen                          ranks        summary, ranks
//!                                                   ───  ───  ───
//! ```
//!
//! A word search's list is tried below and beside its grid in each font size, and the best of those
//! that can be read is taken.

use super::clues;
use super::columns::WordList;
use super::leaf::{Item, Rect, Role, Stack, Text};
use super::sizes::Limits;
use super::{BODY_SIZE, Design, GAP, HEADING_SIZE, SMALL_SIZE};
use crate::print::figure::{Figure, Purpose};
use crate::print::page::Page;

/// The font sizes for a list, from 23 points down to 8.
const LIST_SIZES: [f64; 9] = [8.0, 7.2, 6.4, 5.7, 5.0, 4.4, 3.9, 3.4, 2.9];

/// Unless it is in the smallest font, a list is no larger than this share of a cell.
const MAX_LIST_SIZE_IN_CELLS: f64 = 0.56;

/// The shares of the width that a list beside its grid may take.
const BESIDE_SHARES: [f64; 4] = [0.2, 0.3, 0.4, 0.5];

/// The space between a grid and its list.
const LIST_GAP: f64 = 4.0;

/// The most spare height to put above a grid or a list, as a share of the width.
const MAX_PADDING_SHARE: f64 = 0.06;

/// Clues are read more than the grid is, so they get the room that a taller grid would take.
const MAX_HEIGHT_WITH_CLUES: f64 = 115.0;

/// Smaller cells would be a smudge.
pub(super) const MIN_CELL_SIZE: f64 = 0.3;

/// How small the cells may be.
#[derive(Clone, Copy)]
pub(super) enum Standard {
    /// For choosing how many puzzles go on a page.
    Comfortable,
    /// For a number that the user chose.
    Legible,
    /// For a puzzle that has a page to itself, and can get no more. Large print still holds.
    AnySize,
}

/// One puzzle, to be added to a stack. Each method gives `None` if the stack has too little room.
pub(super) struct Play<'d, 'a> {
    design: &'d Design<'a>,
    page: &'a Page,
    figure: Figure<'a>,
    purpose: Purpose,
    min_cell_size: f64,
    limits: Limits,
}

/// What is printed with a word search's grid.
enum List<'a> {
    Words(WordList<'a>),
    Clues(&'a [String]),
}

impl<'a> List<'a> {
    fn of(design: &Design<'_>, page: &'a Page, purpose: Purpose) -> Self {
        match (&page.clues, purpose) {
            (None, _) => Self::Words(WordList::new(&page.words)),
            (Some(clues), _) if design.has_answers_filled_in() => Self::Clues(&clues.filled_in),
            (Some(clues), Purpose::Puzzle) => Self::Clues(&clues.texts),
            (Some(clues), Purpose::AnswerKey) => Self::Words(WordList::new(&clues.answers)),
        }
    }

    fn height(&self, width: f64, size: f64) -> Option<f64> {
        match self {
            Self::Words(words) => words.height(width, size),
            Self::Clues(texts) => clues::height(texts, width, size),
        }
    }

    fn add_to(&self, stack: &mut Stack<'a>, size: f64) {
        match self {
            Self::Words(words) => words.add_to(stack, size),
            Self::Clues(texts) => clues::add(texts, stack, size),
        }
    }
}

/// One way to set a grid and its list.
struct Arrangement {
    cell_size: f64,
    list_size: f64,
    list_height: f64,
    /// `None` if the list is below the grid.
    width_beside: Option<f64>,
}

impl Arrangement {
    /// A tenth more on the cells is worth about a third more on the list.
    fn merit(&self) -> f64 {
        self.cell_size * self.cell_size * self.cell_size * self.list_size
    }
}

impl<'d, 'a> Play<'d, 'a> {
    pub(super) fn new(
        design: &'d Design<'a>,
        index: usize,
        purpose: Purpose,
        standard: Standard,
    ) -> Self {
        let (page, limits) = (design.pages[index], design.limits[index]);
        let figure = design.figure(page);
        let cell_size = match standard {
            Standard::Comfortable => figure.cell_sizes().comfortable,
            Standard::Legible => figure.cell_sizes().legible,
            Standard::AnySize => MIN_CELL_SIZE,
        };
        let min_cell_size = design
            .cell_size(&figure, cell_size)
            .max(limits.min_letter_size / figure.smallest_font_size());
        Self { design, page, figure, purpose, min_cell_size, limits }
    }

    /// The largest cells that fit in this room.
    fn cell_size(&self, width: f64, height: f64) -> Option<f64> {
        let size = self.figure.size();
        let mut largest = self.figure.cell_sizes().largest;
        let is_sheet = self.purpose == Purpose::Puzzle || self.design.has_answers_filled_in();
        if self.page.clues.is_some() && is_sheet {
            let comfortable = self.figure.cell_sizes().comfortable;
            largest = largest.min((MAX_HEIGHT_WITH_CLUES / size.height).max(comfortable));
        }
        let largest = largest.max(self.min_cell_size);
        let fitting = (width / size.width).min(height / size.height).min(largest);
        (fitting >= self.min_cell_size).then_some(fitting)
    }

    /// Adds just the figure, at most `height` high.
    pub(super) fn add_figure(&self, stack: &mut Stack<'a>, height: f64) -> Option<()> {
        let cell_size = self.cell_size(stack.free.width, height)?.min(self.limits.max_cell_size);
        stack.add_figure(self.figure.clone(), self.purpose, cell_size);
        Some(())
    }

    /// Adds the figure, and its ranks below.
    pub(super) fn add_with_ranks(&self, stack: &mut Stack<'a>) -> Option<()> {
        let ranks = self.ranks(SMALL_SIZE);
        self.add_figure(stack, stack.free.height - ranks.height(stack.free.width) - GAP / 2.0)?;
        stack.skip(GAP / 2.0);
        stack.add_text(ranks);
        Some(())
    }

    /// Adds the figure, its summary and its ranks. They leave `spare_height` free, or as much of it
    /// as the figure can give up and still be comfortable.
    pub(super) fn add_with_targets(&self, stack: &mut Stack<'a>, spare_height: f64) -> Option<()> {
        let summary = self.design.wording.summary(self.page);
        let summary = self.design.text(Role::Label, HEADING_SIZE, summary);
        let ranks = self.ranks(BODY_SIZE);
        let ranks_height = ranks.height(stack.free.width);
        let most = stack.free.height - summary.height(stack.free.width) - ranks_height - 2.0 * GAP;

        // The extra millimetre keeps rounding from taking the cells under their least size.
        let comfortable = self.figure.cell_sizes().comfortable.max(self.min_cell_size);
        let least = comfortable * self.figure.size().height + 1.0;
        self.add_figure(stack, (most - spare_height).max(least).min(most))?;
        stack.skip(GAP);
        stack.add_text(summary);
        stack.add_text(ranks);
        Some(())
    }

    fn ranks(&self, size: f64) -> Text {
        self.design.text(Role::Plain, size, self.design.wording.ranks(self.page))
    }

    /// Adds a word search's grid and its list. Any height that is left is shared around them.
    pub(super) fn add_with_list(&self, stack: &mut Stack<'a>) -> Option<()> {
        let list = List::of(self.design, self.page, self.purpose);
        let mut best = self
            .arrangements(stack.free, &list)
            .into_iter()
            .reduce(|best, other| if other.merit() > best.merit() { other } else { best })?;
        best.cell_size = best.cell_size.min(self.limits.max_cell_size);
        let grid_height = self.figure.size().height * best.cell_size;
        if let Some(width) = best.width_beside {
            let (left, right) = stack.free.split(width);
            let mut grid = Stack::new(Rect { width: left.width - LIST_GAP, ..left });
            grid.add_figure(self.figure.clone(), self.purpose, best.cell_size);
            let mut beside = Stack::new(right);
            beside.skip((grid_height - best.list_height).max(0.0) / 2.0);
            list.add_to(&mut beside, best.list_size);
            stack.append(grid);
            stack.append(beside);
        } else {
            let spare = stack.free.height - grid_height - LIST_GAP - best.list_height;
            let padding = (spare / 4.0).min(stack.free.width * MAX_PADDING_SHARE);
            // In a book, the grid is in the same place on every page.
            if !self.design.options.book {
                stack.skip(padding);
            }
            stack.add_figure(self.figure.clone(), self.purpose, best.cell_size);
            stack.skip(LIST_GAP + padding);
            list.add_to(stack, best.list_size);
        }
        Some(())
    }

    /// Every way in which the grid and `list` fit in `room`.
    fn arrangements(&self, room: Rect, list: &List<'a>) -> Vec<Arrangement> {
        let smallest_size = self.design.font_size(LIST_SIZES[LIST_SIZES.len() - 1]);
        let mut arrangements = Vec::new();
        for list_size in self.list_sizes() {
            if let Some(list_height) = list.height(room.width, list_size)
                && let Some(cell_size) =
                    self.cell_size(room.width, room.height - LIST_GAP - list_height)
            {
                arrangements.push(Arrangement {
                    cell_size,
                    list_size,
                    list_height,
                    width_beside: None,
                });
            }
            // In a tall room, a list at the side would leave the lower part blank.
            if room.height > room.width {
                continue;
            }
            for share in BESIDE_SHARES {
                let width = room.width * share;
                if let Some(list_height) = list.height(width, list_size)
                    && list_height <= room.height
                    && let Some(cell_size) =
                        self.cell_size(room.width - width - LIST_GAP, room.height)
                {
                    let width_beside = Some(width);
                    arrangements.push(Arrangement {
                        cell_size,
                        list_size,
                        list_height,
                        width_beside,
                    });
                }
            }
        }
        arrangements.retain(|way| {
            way.list_size <= smallest_size.max(way.cell_size * MAX_LIST_SIZE_IN_CELLS)
        });
        arrangements
    }

    fn list_sizes(&self) -> Vec<f64> {
        match self.limits.list_size {
            Some(size) => vec![size],
            None => LIST_SIZES.iter().map(|&size| self.design.font_size(size)).collect(),
        }
    }
}

/// Fills the rest of `stack` with columns of lines to write on.
pub(super) fn add_blank_lines(stack: &mut Stack<'_>) {
    const MIN_LINE_LENGTH: f64 = 36.0;
    const COLUMN_GAP: f64 = 7.0;
    const ROW_HEIGHT: f64 = 9.5;

    let columns = ((stack.free.width + COLUMN_GAP) / (MIN_LINE_LENGTH + COLUMN_GAP)) as usize;
    while stack.free.height >= ROW_HEIGHT {
        stack.skip(ROW_HEIGHT);
        let row = stack.take(0.0);
        for column in 0..columns {
            stack.place(row.column(column, columns, COLUMN_GAP), Item::Blank);
        }
    }
}
