//! Dividing the puzzles among leaves, in their order.
//!
//! ```text
//! ┌───────┐    ┌───────┐    ┌───┬───┐    ┌───┬───┐
//! │       │    │   1   │    │ 1 │ 2 │    │ 1 │ 2 │
//! │   1   │    ├───────┤    ├───┼───┤    │ 3 │ 4 │
//! │       │    │   2   │    │ 3 │ 4 │    │ 5 │ 6 │
//! └───────┘    └───────┘    └───┴───┘    └───┴───┘
//! ```
//!
//! Without `--per-page`, each leaf is tried with six puzzles, then four, then two, and takes the
//! first number at which all are comfortable. Rules that all its puzzles share are printed once, at
//! its top. A puzzle is never split, but a list that outgrows a whole leaf goes on to the next.
//!
//! With `--book`, all the leaves of a chapter take the same number, and it opens on an odd page.

use std::ops::Range;

use super::columns::Flow;
use super::front_matter::{self, Listed};
use super::leaf::{Align, Item, LINE_SPACING, Leaf, Rect, Role, Stack};
use super::play::{Play, Standard, add_blank_lines};
use super::{BODY_SIZE, Design, GAP, HEADING_SIZE, SMALL_SIZE, WIDE_GAP};
use crate::error::Result;
use crate::print::figure::Purpose;
use crate::print::options::Format;
use crate::print::page::Page;

/// The numbers of puzzles that can share a leaf, each with the next smaller number.
const PUZZLES_PER_LEAF: [(usize, usize); 3] = [(6, 4), (4, 2), (2, 1)];

/// In a book, a heading does not shrink to fit, so that all are alike.
const BOOK_HEADING_SIZE: f64 = 7.5;

/// The share of the room on a whole leaf that is for lines to write on.
const WRITING_SHARE: f64 = 0.42;

/// The largest share of it for answers that are filled in.
const MAX_ANSWERS_SHARE: f64 = 0.62;

/// The front of a book.
#[derive(Default)]
pub(in crate::print) struct PuzzleLeaves<'a> {
    pub(in crate::print) leaves: Vec<Leaf<'a>>,
    /// The page number of each puzzle.
    pub(super) page_numbers: Vec<usize>,
    pub(in crate::print) notes: Vec<String>,
}

impl<'a> PuzzleLeaves<'a> {
    pub(in crate::print) fn new(design: &Design<'a>) -> Result<Self> {
        let mut front = Self::default();
        if design.options.book {
            front.add_book(design)?;
        } else {
            front.add_puzzles(design)?;
        }
        Ok(front)
    }

    fn add_puzzles(&mut self, design: &Design<'a>) -> Result<()> {
        while self.page_numbers.len() < design.pages.len() {
            let start = self.page_numbers.len();
            let (per_leaf, stacks) = next_leaves(design, &(0..design.pages.len()), start)?;
            if stacks.len() > 1 && wants_whole_leaf(design.pages[start]) {
                let puzzle = design.name_of(start);
                self.notes.push(format!("the list of {puzzle} does not fit its page, and runs on"));
            }
            let end = design.pages.len().min(start + per_leaf);
            self.page_numbers.resize(end, self.leaves.len() + 1);
            self.add_leaves(design, stacks);
        }
        Ok(())
    }

    fn add_book(&mut self, design: &Design<'a>) -> Result<()> {
        let mut stacks = Vec::new();
        let mut offsets = Vec::new();
        let mut listed = Vec::new();
        for chapter in &design.chapters {
            stacks.resize_with(stacks.len().next_multiple_of(2), || design.new_stack());
            listed.push(Listed {
                text: chapter.title.clone(),
                is_part: true,
                offset: stacks.len(),
            });
            stacks.push(chapter.opening(design)?);
            let (per_leaf, leaves) = next_leaves(design, &chapter.indexes, chapter.indexes.start)?;
            for (place, index) in chapter.indexes.clone().enumerate() {
                let offset = stacks.len() + place / per_leaf;
                offsets.push(offset);
                if design.pages[index].title.is_some() {
                    listed.push(Listed { text: own_title(design, index), is_part: false, offset });
                }
            }
            stacks.extend(leaves);
        }
        if design.has_keys_at_back() {
            let text = design.wording.translation.answers.to_owned();
            listed.push(Listed { text, is_part: true, offset: stacks.len() });
        }
        self.leaves = front_matter::leaves(design, &listed)?;
        self.page_numbers = offsets.iter().map(|offset| self.leaves.len() + 1 + offset).collect();
        self.add_leaves(design, stacks);
        Ok(())
    }

    fn add_leaves(&mut self, design: &Design<'a>, stacks: Vec<Stack<'a>>) {
        for stack in stacks {
            let number = self.leaves.len() + 1;
            if stack.items.is_empty() {
                self.leaves.push(design.finish_without_number(stack, number));
            } else {
                self.leaves.push(design.finish(stack, number));
            }
        }
    }
}

/// How many puzzles are to share a leaf from `start` on, and the leaves that this decides. Those
/// are all the chapter's in a book, and otherwise the next leaf with any that continue it.
///
/// `group` has the indexes of the chapter, or else of all the puzzles.
fn next_leaves<'a>(
    design: &Design<'a>,
    group: &Range<usize>,
    start: usize,
) -> Result<(usize, Vec<Stack<'a>>)> {
    let indexes = |per_leaf: usize| {
        if design.options.book { start..group.end } else { start..group.end.min(start + per_leaf) }
    };
    if let Some(per_page) = design.options.per_page {
        let per_leaf = if design.is_numbered { per_page as usize } else { 1 };
        let stacks = leaves(design, indexes(per_leaf), per_leaf, Standard::Legible);
        return Ok((per_leaf, stacks.map_err(|index| design.no_room(index))?));
    }

    for (per_leaf, fewer) in PUZZLES_PER_LEAF {
        // Three small puzzles get quarters: sixths would leave half of their page empty.
        let mut small_puzzles =
            design.pages[group.clone()].iter().filter(|page| !wants_whole_leaf(page));
        if !design.pages[indexes(per_leaf)].iter().copied().any(wants_whole_leaf)
            && small_puzzles.nth(fewer).is_some()
            && let Ok(stacks) = leaves(design, indexes(per_leaf), per_leaf, Standard::Comfortable)
        {
            return Ok((per_leaf, stacks));
        }
    }
    match leaves(design, indexes(1), 1, Standard::Legible) {
        Ok(stacks) => Ok((1, stacks)),
        Err(index) if design.options.book => Err(design.no_room(index)),
        Err(index) => Ok((1, oversized(design, index).ok_or_else(|| design.no_room(index))?)),
    }
}

/// The puzzles at `indexes`, so many to a leaf. The error is the index of one that does not fit.
fn leaves<'a>(
    design: &Design<'a>,
    indexes: Range<usize>,
    per_leaf: usize,
    standard: Standard,
) -> Result<Vec<Stack<'a>>, usize> {
    let end = indexes.end;
    let leaf = |start: usize| match per_leaf {
        1 => whole_leaf(design, start, standard).ok_or(start),
        _ => shared_leaf(design, start..end.min(start + per_leaf), per_leaf, standard),
    };
    indexes.step_by(per_leaf).map(leaf).collect()
}

/// A word search on a theme is a page of a book, and not a filler.
fn wants_whole_leaf(page: &Page) -> bool {
    page.is_word_search() && page.title.is_some()
}

/// A leaf with `places` equal parts, and a puzzle in each of the first. The error is the index of
/// a puzzle that does not fit.
fn shared_leaf<'a>(
    design: &Design<'a>,
    indexes: Range<usize>,
    places: usize,
    standard: Standard,
) -> Result<Stack<'a>, usize> {
    let mut rules = Vec::from_iter(indexes.clone().map(|index| design.own_rules(index)));
    let mut stack = begin_leaf(design, indexes.start);
    stack.add_text(design.text(Role::Plain, BODY_SIZE, take_shared(&mut rules).join(" ")));
    stack.skip(GAP);

    let room = stack.free;
    let columns = if places > 2 { 2 } else { 1 };
    for (place, (index, own_rules)) in indexes.zip(rules).enumerate() {
        let page = design.pages[index];
        let row = room.row(place / columns, places / columns, 2.0 * GAP);
        let mut part = Stack::new(row.column(place % columns, columns, WIDE_GAP));
        let heading = design.wording.heading(page, index + 1);
        design.add_heading(&mut part, heading, design.wording.summary(page));
        part.add_text(design.text(Role::Plain, SMALL_SIZE, own_rules.join(" ")));
        part.skip(GAP / 2.0);

        let play = Play::new(design, index, Purpose::Puzzle, standard);
        if has_list(design, page) {
            play.add_with_list(&mut part).ok_or(index)?;
        } else {
            play.add_with_ranks(&mut part).ok_or(index)?;
        }
        stack.append(part);
    }
    Ok(stack)
}

/// Removes the sentences that all the puzzles have, and returns them. Puzzles with different tasks
/// keep all their own.
fn take_shared(rules: &mut [Vec<String>]) -> Vec<String> {
    let mut shared = rules[0].clone();
    if rules.iter().any(|sentences| sentences.first() != shared.first()) {
        return Vec::new();
    }
    shared.retain(|sentence| rules.iter().all(|sentences| sentences.contains(sentence)));
    for sentences in rules {
        sentences.retain(|sentence| !shared.contains(sentence));
    }
    shared
}

/// A leaf with just the puzzle at `index`.
fn whole_leaf<'a>(design: &Design<'a>, index: usize, standard: Standard) -> Option<Stack<'a>> {
    let page = design.pages[index];
    let mut stack = begin_whole_leaf(design, index);
    let purpose = if design.has_answers_filled_in() { Purpose::AnswerKey } else { Purpose::Puzzle };
    let play = Play::new(design, index, purpose, standard);
    if has_list(design, page) {
        play.add_with_list(&mut stack)?;
    } else if page.is_word_search() {
        play.add_with_targets(&mut stack, 0.0)?;
        add_blank_lines(&mut stack);
    } else if design.has_answers_filled_in() {
        add_with_answers(design, page, &play, &mut stack)?;
    } else {
        let writing_height = stack.free.height * WRITING_SHARE;
        play.add_with_targets(&mut stack, writing_height)?;
        add_blank_lines(&mut stack);
    }
    Some(stack)
}

fn has_list(design: &Design<'_>, page: &Page) -> bool {
    page.is_word_search() && !design.options.no_list
}

/// Adds a puzzle with as many of its answers as fit, in place of the lines to write them on.
fn add_with_answers<'a>(
    design: &Design<'a>,
    page: &'a Page,
    play: &Play<'_, 'a>,
    stack: &mut Stack<'a>,
) -> Option<()> {
    // However large the figure, there must be room for the two lines of notes.
    stack.free.height -= GAP + 2.0 * design.font_size(SMALL_SIZE) * LINE_SPACING;
    let most = Rect { height: stack.free.height * MAX_ANSWERS_SHARE, ..stack.free };
    let mut trial = Stack::new(most);
    Flow::fitted(design, &page.words, most).fill(design, &mut trial);
    play.add_with_targets(stack, trial.free.y - most.y + 2.0 * GAP)?;

    stack.skip(GAP / 2.0);
    stack.add(GAP / 2.0, Item::Rule);
    let mut flow = Flow::fitted(design, &page.words, stack.free);
    flow.fill(design, stack);

    let note = |text| design.text(Role::Plain, SMALL_SIZE, text).aligned(Align::Left);
    if flow.words_left() > 0 {
        stack.add_text(note(design.wording.left_out(flow.words_left())));
    }
    let mut legend = design.wording.legend(&design.pages);
    if let Some(phrase) = design.wording.slurs_left_out(page) {
        legend = if legend.is_empty() { phrase } else { format!("{legend} · {phrase}") };
    }
    stack.add_text(note(legend));
    Some(())
}

/// The leaves of a puzzle that is too large for one: its figure, as large as it can be, and then
/// any list, for as long as that takes. SVG has just one leaf, so there the figure shrinks instead.
fn oversized<'a>(design: &Design<'a>, index: usize) -> Option<Vec<Stack<'a>>> {
    let page = design.pages[index];
    if !has_list(design, page) || design.format == Format::Svg {
        return Some(vec![whole_leaf(design, index, Standard::AnySize)?]);
    }
    // In large print a list stays with its grid, and clues always do.
    if design.options.large_print || page.clues.is_some() {
        return None;
    }
    let mut stack = begin_whole_leaf(design, index);
    Play::new(design, index, Purpose::Puzzle, Standard::AnySize)
        .add_with_targets(&mut stack, 0.0)?;
    stack.skip(GAP);
    let mut flow = Flow::new(design, &page.words, SMALL_SIZE);
    flow.fill(design, &mut stack);

    let mut stacks = vec![stack];
    while flow.words_left() > 0 {
        let words_left = flow.words_left();
        let mut stack = design.new_stack();
        design.add_heading(&mut stack, own_title(design, index), "…".to_owned());
        flow.fill(design, &mut stack);
        if flow.words_left() == words_left {
            return None;
        }
        stacks.push(stack);
    }
    Some(stacks)
}

/// A leaf with the title and the rules of the one puzzle that it is for.
fn begin_whole_leaf<'a>(design: &Design<'a>, index: usize) -> Stack<'a> {
    let mut stack = begin_leaf(design, index);
    let role = if design.is_numbered { Role::Heading } else { Role::Title };
    if design.options.book {
        let heading = design.text(role, BOOK_HEADING_SIZE, own_title(design, index));
        stack.add_text(heading.shortened(stack.free.width));
    } else {
        design.add_title(&mut stack, role, &own_title(design, index));
    }
    let page = design.pages[index];
    // A worksheet's one short sentence is read by children.
    let size = if page.is_word_search() && !design.is_numbered { HEADING_SIZE } else { BODY_SIZE };
    stack.add_text(design.text(Role::Plain, size, design.own_rules(index).join(" ")));
    stack.skip(GAP);
    stack
}

fn own_title(design: &Design<'_>, index: usize) -> String {
    if design.is_numbered {
        design.wording.heading(design.pages[index], index + 1)
    } else {
        design.title()
    }
}

/// A leaf whose first puzzle is at `index`, with any line for a name and any title of the book.
fn begin_leaf<'a>(design: &Design<'a>, index: usize) -> Stack<'a> {
    let mut stack = design.new_stack();
    if design.options.name_line {
        add_name_line(design, &mut stack);
    }
    // A puzzle's own title is heading enough, unless the user gave the book one.
    let has_title = design.options.title.is_some() || design.pages[0].title.is_none();
    if design.is_numbered && !design.options.book && index == 0 && has_title {
        design.add_title(&mut stack, Role::Title, &design.title());
        stack.add(GAP, Item::Rule);
    }
    stack
}

fn add_name_line<'a>(design: &Design<'a>, stack: &mut Stack<'a>) {
    const DATE_SHARE: f64 = 0.36;
    /// How far the line is below the top of its label, in ems.
    const LINE_DEPTH: f64 = 1.1;

    let translation = design.wording.translation;
    let line = stack.take(design.font_size(HEADING_SIZE) * LINE_SPACING);
    let (name, date) = line.split(line.width * DATE_SHARE);
    let name = Rect { width: name.width - WIDE_GAP, ..name };
    for (area, label) in [(name, translation.name), (date, translation.date)] {
        let label = design.text(Role::Plain, HEADING_SIZE, label).aligned(Align::Left);
        let (left, right) = area.split((area.width - label.width() - GAP / 2.0).max(0.0));
        let blank = Rect { y: right.y + label.size * LINE_DEPTH, height: 0.0, ..right };
        stack.place(left, Item::Text(label));
        stack.place(blank, Item::Blank);
    }
    stack.skip(GAP);
}
