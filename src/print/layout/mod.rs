//! Deciding what goes on each leaf, and where. Lengths and font sizes are in millimetres.
//!
//! A [`Leaf`] is one side of a sheet of paper: a list of items, each with its rectangle. The widths
//! of text are [estimated](super::typeset) on the high side, so what fits here fits in a browser.
//!
//! | module | job |
//! | --- | --- |
//! | [`leaf`] | the items, and a stack that places them from the top down |
//! | [`puzzles`] | how many puzzles go on each leaf, and their headings |
//! | [`play`] | a puzzle's figure, with its list, its ranks or lines to write on |
//! | [`columns`] | words in columns, which may go on from one leaf to the next |
//! | [`clues`] | numbered clues in columns |
//! | [`keys`], [`key_grids`] | the answers at the back |
//! | [`chapters`], [`front_matter`] | what `--book` adds |
//! | [`sizes`] | the sizes that a puzzle must keep to, in a book or in large print |

mod chapters;
mod clues;
mod columns;
mod front_matter;
mod key_grids;
mod keys;
mod leaf;
mod play;
mod puzzles;
mod sizes;

pub(super) use keys::Keys;
pub(super) use leaf::{Align, Item, LINE_SPACING, Leaf, Placed, Rect, Role, Text, Words};
pub(super) use puzzles::PuzzleLeaves;

use super::figure::{Figure, Lettering};
use super::options::{Format, Options, PerPage};
use super::page::Page;
use super::paper::Paper;
use super::typeset;
use super::wording::Wording;
use crate::error::Error;
use chapters::Chapter;
use leaf::Stack;
use sizes::Limits;

/// A shade over 16 points, so that no rounding takes it under.
const LARGE_PRINT_SIZE: f64 = 5.68;

/// A shade over 7 points, the least that printers of books accept.
const MIN_TYPE_SIZE: f64 = 2.5;

const TITLE_SIZE: f64 = 9.5;
/// A long title shrinks to this before it wraps.
const MIN_TITLE_SIZE: f64 = 6.0;
const HEADING_SIZE: f64 = 4.4;
const BODY_SIZE: f64 = 3.8;
const SMALL_SIZE: f64 = 3.0;

/// The space between the parts of a page that belong together.
const GAP: f64 = 3.0;
/// The space between puzzles, or between keys.
const WIDE_GAP: f64 = 8.0;

/// A book that is ready to be laid out. It has at least one puzzle.
pub(super) struct Design<'a> {
    /// In the order of their numbers.
    pub(super) pages: Vec<&'a Page>,
    /// Empty without `--book`.
    chapters: Vec<Chapter>,
    /// One for each puzzle.
    limits: Vec<Limits>,
    pub(super) options: &'a Options,
    pub(super) format: Format,
    pub(super) wording: Wording<'a>,
    pub(super) paper: Paper,
    /// Its puzzles and its leaves have numbers. Otherwise it is one puzzle's worksheet.
    pub(super) is_numbered: bool,
}

impl<'a> Design<'a> {
    pub(super) fn new(
        pages: impl IntoIterator<Item = &'a Page>,
        options: &'a Options,
        format: Format,
    ) -> Self {
        let mut pages = Vec::from_iter(pages);
        let (default_paper, is_numbered) = match format {
            Format::Html => {
                (Paper::A4_OR_LETTER, options.book || options.always_numbered || pages.len() > 1)
            }
            Format::Svg => (Paper::A4, false),
        };
        let paper = options.paper.unwrap_or(default_paper);
        let paper = if is_numbered { paper } else { paper.unbound() };
        let wording = Wording::new(options);
        let chapters =
            if options.book { chapters::gather(&mut pages, &wording) } else { Vec::new() };
        let limits = vec![Limits::NONE; pages.len()];
        Self { pages, chapters, limits, options, format, wording, paper, is_numbered }
    }

    pub(super) fn has_keys_at_back(&self) -> bool {
        self.format == Format::Html && !self.options.no_answers
    }

    fn has_answers_filled_in(&self) -> bool {
        self.format == Format::Svg && !self.options.no_answers
    }

    pub(super) fn title(&self) -> String {
        if self.is_numbered {
            self.wording.book_title(&self.pages)
        } else {
            self.wording.sheet_title(self.pages[0])
        }
    }

    /// The size of text that is usually `size`.
    fn font_size(&self, size: f64) -> f64 {
        if self.options.large_print { size.max(LARGE_PRINT_SIZE) } else { size }
    }

    fn text(&self, role: Role, size: f64, content: impl Into<String>) -> Text {
        Text { content: content.into(), role, size: self.font_size(size), align: Align::Centre }
    }

    pub(super) fn figure(&self, page: &'a Page) -> Figure<'a> {
        Figure::new(page, Lettering::new(self.options))
    }

    /// The size that a cell of `figure` must have, if it would otherwise need `size`.
    fn cell_size(&self, figure: &Figure<'_>, size: f64) -> f64 {
        if self.options.large_print {
            size.max(LARGE_PRINT_SIZE / figure.smallest_font_size())
        } else if self.options.book {
            size.max(MIN_TYPE_SIZE / figure.smallest_font_size())
        } else {
            size
        }
    }

    /// An empty leaf, without the room that its page number needs.
    fn new_stack(&self) -> Stack<'a> {
        let mut area = Rect::of_size(self.paper.text_area());
        if self.is_numbered {
            area.height -= self.font_size(SMALL_SIZE) * LINE_SPACING + GAP;
        }
        Stack::new(area)
    }

    /// Makes the leaf that is page `number`.
    fn finish(&self, mut stack: Stack<'a>, number: usize) -> Leaf<'a> {
        let size = self.paper.text_area();
        if self.is_numbered {
            let text = self.text(Role::PageNumber, SMALL_SIZE, number.to_string());
            let height = text.size * LINE_SPACING;
            let foot = Rect { y: size.height - height, height, ..Rect::of_size(size) };
            stack.place(foot, Item::Text(text));
        }
        self.finish_without_number(stack, number)
    }

    fn finish_without_number(&self, stack: Stack<'a>, number: usize) -> Leaf<'a> {
        let mut leaf = Leaf { number, items: stack.items };
        if self.options.language.is_right_to_left() {
            leaf.mirror(self.paper.text_area().width);
        }
        leaf
    }

    /// Adds a large centred heading. A long one first shrinks, then wraps, and at last is cut
    /// short.
    fn add_title(&self, stack: &mut Stack<'a>, role: Role, title: &str) {
        /// A shrunken title stops just short of the margins, so that rounding cannot wrap it.
        const FITTED_SHARE: f64 = 0.99;

        let fitted_size = FITTED_SHARE * stack.free.width / typeset::width(title);
        let text = self.text(role, fitted_size.clamp(MIN_TITLE_SIZE, TITLE_SIZE), title);
        stack.add_text(text.shortened(stack.free.width));
    }

    /// Adds a heading with a `remark` at its right, or below if there is no room, and a rule.
    fn add_heading(&self, stack: &mut Stack<'a>, heading: String, remark: String) {
        let heading = self.text(Role::Heading, HEADING_SIZE, heading).aligned(Align::Left);
        let remark = self.text(Role::Plain, SMALL_SIZE, remark);
        let line = stack.free;
        let remark_width = remark.width() + GAP;
        if heading.width() + remark_width <= line.width {
            let (left, mut right) = stack.take(heading.height(line.width)).split(remark_width);
            // Smaller text is lowered to share the heading's baseline.
            right.y += heading.size - remark.size;
            stack.place(left, Item::Text(heading));
            stack.place(right, Item::Text(remark.aligned(Align::Right)));
        } else {
            stack.add_text(heading.shortened(line.width));
            stack.add_text(remark.aligned(Align::Left));
        }
        stack.add(0.0, Item::Rule);
        stack.skip(GAP / 2.0);
    }

    /// What to call a puzzle in a message. `index` counts from 0.
    fn name_of(&self, index: usize) -> String {
        let mut puzzle = "the puzzle".to_owned();
        if self.is_numbered {
            puzzle = format!("puzzle {}", index + 1);
        }
        if let Some(title) = &self.pages[index].title {
            puzzle += &format!(" ({title})");
        }
        puzzle
    }

    /// The error for a puzzle that does not fit.
    fn no_room(&self, index: usize) -> Error {
        let puzzle = self.name_of(index);
        let mut advice = "choose larger --paper".to_owned();
        let mut problem = "cannot be read".to_owned();
        if self.options.large_print {
            problem = "does not fit in --large-print".to_owned();
        }
        match self.options.per_page {
            Some(PerPage::One) => advice += ", leave out --per-page",
            Some(_) => advice += ", put fewer on a page",
            None => {}
        }
        if self.pages[index].clues.is_some() {
            advice += ", give --no-clues";
        }
        if self.options.instructions.is_some() {
            advice += ", shorten --instructions";
        }
        match self.options.per_page {
            Some(count) => problem += &format!(" at --per-page {}", count as usize),
            None => problem += " on this paper",
        }
        Error::invalid(format!("{puzzle} {problem}: {advice}, or make a smaller puzzle"))
    }
}
