//! The pages of a book before its first chapter: the title page, the user's text, and the contents.

use std::mem;

use super::leaf::{Align, Item, LINE_SPACING, Leaf, Rect, Role, Stack, Text};
use super::{BODY_SIZE, Design, GAP, HEADING_SIZE, MIN_TITLE_SIZE, WIDE_GAP};
use crate::error::{Error, Result};
use crate::print::typeset::{self, printable};

/// The size of the book's title, as a share of the width.
const TITLE_SHARE: f64 = 0.095;
/// The share of the title page that is left blank above the title.
const TITLE_DROP: f64 = 0.22;

/// A line of the contents.
pub(super) struct Listed {
    pub(super) text: String,
    /// A chapter or the answers, and not a puzzle.
    pub(super) is_part: bool,
    /// How many leaves lie between the front matter and it.
    pub(super) offset: usize,
}

/// There is an even number of them, so that the first chapter opens on a right-hand page.
pub(super) fn leaves<'a>(design: &Design<'a>, listed: &[Listed]) -> Result<Vec<Leaf<'a>>> {
    let mut stacks = vec![title_page(design)?];
    stacks.extend(text_pages(design, design.options.front.as_deref().unwrap_or_default()));
    // The length of the contents does not depend on the numbers in it.
    let count = (stacks.len() + contents(design, listed, 0).len()).next_multiple_of(2);
    stacks.extend(contents(design, listed, count + 1));
    stacks.resize_with(count, || design.new_stack());
    let numbered = stacks.into_iter().zip(1..);
    Ok(numbered.map(|(stack, number)| design.finish_without_number(stack, number)).collect())
}

fn title_page<'a>(design: &Design<'a>) -> Result<Stack<'a>> {
    let title = design.title();
    if title.trim().is_empty() {
        return Err(Error::invalid("this book has no name for its title page: give --title"));
    }
    let mut stack = design.new_stack();
    let width = stack.free.width;
    stack.skip(stack.free.height * TITLE_DROP);
    stack.add_text(design.text(Role::Title, width * TITLE_SHARE, title));
    if let Some(author) = &design.options.author {
        stack.skip(WIDE_GAP);
        let rule = stack.take(WIDE_GAP).narrowed(width / 3.0);
        stack.place(rule, Item::Rule);
        stack.add_text(design.text(Role::Plain, MIN_TITLE_SIZE, printable(author)));
    }
    if stack.free.height < 0.0 {
        return Err(Error::invalid("the title page is too full: shorten --title or --author"));
    }
    Ok(stack)
}

/// Each line of `text` is a paragraph, and `# Heading` begins a page.
fn text_pages<'a>(design: &Design<'a>, text: &str) -> Vec<Stack<'a>> {
    let mut pages = Pages::new(design);
    for line in text.trim().lines() {
        let line = printable(&Vec::from_iter(line.split_whitespace()).join(" "));
        if let Some(heading) = line.strip_prefix("# ") {
            pages.begin(heading);
        } else if line.is_empty() {
            pages.stack.skip(design.font_size(BODY_SIZE));
        } else {
            pages.add_paragraph(&line);
        }
    }
    pages.finish()
}

/// `first_page` is the number of the page after the front matter.
fn contents<'a>(design: &Design<'a>, listed: &[Listed], first_page: usize) -> Vec<Stack<'a>> {
    /// The room for a page number, in ems.
    const NUMBER_WIDTH: f64 = 3.2;

    let mut pages = Pages::new(design);
    pages.begin(design.wording.translation.contents);
    for line in listed {
        let (role, size) =
            if line.is_part { (Role::Label, HEADING_SIZE) } else { (Role::Plain, BODY_SIZE) };
        let number = design.text(role, size, (first_page + line.offset).to_string());
        let number_width = NUMBER_WIDTH * number.size;
        let width = pages.stack.free.width - number_width;
        let text = design.text(role, size, &line.text).aligned(Align::Left).shortened(width);
        if line.is_part {
            pages.stack.skip(GAP);
        }
        let height = text.height(width);
        pages.make_room(height);
        let (left, right) = pages.stack.take(height).split(number_width);
        // A line leads the eye from the text to its number.
        let leader_width = width - text.width() - GAP;
        if leader_width > 0.0 {
            let leader = Rect { y: left.y + text.size, height: 0.0, ..left.split(leader_width).1 };
            pages.stack.place(leader, Item::Leader);
        }
        pages.stack.place(left, Item::Text(text));
        pages.stack.place(right, Item::Text(number.aligned(Align::Right)));
        pages.stack.skip(GAP / 4.0);
    }
    pages.finish()
}

/// Text that goes on from one page to the next.
struct Pages<'d, 'a> {
    design: &'d Design<'a>,
    full: Vec<Stack<'a>>,
    stack: Stack<'a>,
}

impl<'d, 'a> Pages<'d, 'a> {
    fn new(design: &'d Design<'a>) -> Self {
        Self { design, full: Vec::new(), stack: design.new_stack() }
    }

    fn turn(&mut self) {
        let stack = mem::replace(&mut self.stack, self.design.new_stack());
        if !stack.items.is_empty() {
            self.full.push(stack);
        }
    }

    fn make_room(&mut self, height: f64) {
        if self.stack.free.height < height {
            self.turn();
        }
    }

    fn begin(&mut self, heading: &str) {
        self.turn();
        self.design.add_title(&mut self.stack, Role::Heading, heading);
        self.stack.skip(GAP);
    }

    fn add_paragraph(&mut self, paragraph: &str) {
        let size = self.design.font_size(BODY_SIZE);
        let lines = typeset::wrapped(paragraph, self.stack.free.width / size);
        let mut rest = &lines[..];
        let mut unplaced = paragraph;
        while !rest.is_empty() {
            self.make_room(size * LINE_SPACING);
            let room = (self.stack.free.height / (size * LINE_SPACING)) as usize;
            let (part, later) = rest.split_at(room.clamp(1, rest.len()));
            // A line may have been broken where there is no space, so they cannot just be joined.
            let after = part.iter().fold(unplaced, |text, line| {
                text.split_once(line.as_str()).map_or("", |(_, after)| after)
            });
            let content = unplaced[..unplaced.len() - after.len()].trim().to_owned();
            unplaced = after;
            self.stack.add_text(Text { content, role: Role::Plain, size, align: Align::Left });
            rest = later;
        }
    }

    fn finish(mut self) -> Vec<Stack<'a>> {
        self.turn();
        self.full
    }
}
