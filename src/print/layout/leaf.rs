//! What a layout is made of: items in rectangles, measured from the corner of the margins.
//!
//! A [`Stack`] fills a rectangle from the top down. It never refuses an item: if too much has been
//! added, the height of its free room is negative.

use crate::print::figure::{Figure, Purpose};
use crate::print::pen::Extent;
use crate::print::typeset;
use crate::print::words::Entry;

/// The distance from one line of text to the next, as a multiple of the font size.
pub(crate) const LINE_SPACING: f64 = 1.35;

/// A heading is cut short after this many lines.
const MAX_HEADING_LINES: usize = 3;

/// One side of a sheet of paper.
pub(in crate::print) struct Leaf<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    /// In reading order.
    pub(crate) items: Vec<Placed<'a>>,
}

pub(in crate::print) struct Placed<'a> {
    pub(crate) area: Rect,
    pub(crate) item: Item<'a>,
}

pub(in crate::print) enum Item<'a> {
    Text(Text),
    Words(Words<'a>),
    /// Its area has the figure's own proportions.
    Figure(Figure<'a>, Purpose),
    /// A line along the top of its area.
    Rule,
    /// The same, but lighter, to write on.
    Blank,
    /// The same, but dotted, in the contents.
    Leader,
}

/// A paragraph, which wraps within its area.
pub(crate) struct Text {
    pub(crate) content: String,
    pub(crate) role: Role,
    pub(crate) size: f64,
    pub(crate) align: Align,
}

#[derive(Clone, Copy)]
pub(crate) enum Role {
    Title,
    /// Of a puzzle or its key.
    Heading,
    /// Of some of the words in a key, or any other short bold text.
    Label,
    Plain,
    /// Plain text in a word search's list.
    Clue,
    PageNumber,
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// Entries that read down each column in turn. The rows share the area's height equally.
pub(in crate::print) struct Words<'a> {
    pub(crate) entries: Vec<Entry<'a>>,
    pub(crate) size: f64,
    pub(crate) rows: usize,
    pub(crate) column_widths: Vec<f64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rect {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Rect {
    pub(super) fn of_size(Extent { width, height }: Extent) -> Self {
        Self { x: 0.0, y: 0.0, width, height }
    }

    /// Its left and right parts, where the right one has this width.
    pub(super) fn split(self, right_width: f64) -> (Self, Self) {
        let width = self.width - right_width;
        (Self { width, ..self }, Self { x: self.x + width, width: right_width, ..self })
    }

    /// The part at `index` of `count` equal ones that stand side by side, `gap` apart.
    pub(super) fn column(self, index: usize, count: usize, gap: f64) -> Self {
        let pitch = (self.width + gap) / count as f64;
        Self { x: self.x + pitch * index as f64, width: pitch - gap, ..self }
    }

    /// As [`column`](Self::column), for parts that stand one above another.
    pub(super) fn row(self, index: usize, count: usize, gap: f64) -> Self {
        let pitch = (self.height + gap) / count as f64;
        Self { y: self.y + pitch * index as f64, height: pitch - gap, ..self }
    }

    /// A part of this width in its middle.
    pub(super) fn narrowed(self, width: f64) -> Self {
        Self { x: self.x + (self.width - width) / 2.0, width, ..self }
    }
}

impl Text {
    pub(super) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Its width on one line.
    pub(super) fn width(&self) -> f64 {
        typeset::width(&self.content) * self.size
    }

    /// Its height when it is wrapped to `width`. Empty text has none.
    pub(super) fn height(&self, width: f64) -> f64 {
        if self.content.is_empty() {
            return 0.0;
        }
        typeset::wrapped(&self.content, width / self.size).len() as f64 * self.size * LINE_SPACING
    }

    /// The same text, ending in `…` if it would take too many lines for a heading.
    pub(super) fn shortened(mut self, width: f64) -> Self {
        let mut lines = typeset::wrapped(&self.content, width / self.size);
        if lines.len() > MAX_HEADING_LINES {
            lines.truncate(MAX_HEADING_LINES);
            self.content = lines.join(" ") + "…";
        }
        self
    }
}

impl Leaf<'_> {
    /// Swaps left and right, for a language that is read from the right.
    pub(super) fn mirror(&mut self, width: f64) {
        for Placed { area, item } in &mut self.items {
            area.x = width - area.x - area.width;
            if let Item::Text(text) = item {
                text.align = match text.align {
                    Align::Left => Align::Right,
                    Align::Centre => Align::Centre,
                    Align::Right => Align::Left,
                };
            }
        }
    }
}

pub(super) struct Stack<'a> {
    pub(super) items: Vec<Placed<'a>>,
    /// The room below the items.
    pub(super) free: Rect,
}

impl<'a> Stack<'a> {
    pub(super) fn new(area: Rect) -> Self {
        Self { items: Vec::new(), free: area }
    }

    pub(super) fn skip(&mut self, height: f64) {
        self.free.y += height;
        self.free.height -= height;
    }

    /// Takes a strip off the top of the free room.
    pub(super) fn take(&mut self, height: f64) -> Rect {
        let strip = Rect { height, ..self.free };
        self.skip(height);
        strip
    }

    /// Adds an item anywhere, without using up any room.
    pub(super) fn place(&mut self, area: Rect, item: Item<'a>) {
        self.items.push(Placed { area, item });
    }

    /// Adds an item across the whole width.
    pub(super) fn add(&mut self, height: f64, item: Item<'a>) {
        let area = self.take(height);
        self.place(area, item);
    }

    pub(super) fn add_text(&mut self, text: Text) {
        if !text.content.is_empty() {
            self.add(text.height(self.free.width), Item::Text(text));
        }
    }

    /// Adds a centred figure whose cells have this size.
    pub(super) fn add_figure(&mut self, figure: Figure<'a>, purpose: Purpose, cell_size: f64) {
        let size = figure.size();
        let area = self.take(size.height * cell_size).narrowed(size.width * cell_size);
        self.place(area, Item::Figure(figure, purpose));
    }

    /// Adds the items of a stack that was filled within this one's free room, and goes on below
    /// them if they reach lower than any so far.
    pub(super) fn append(&mut self, mut part: Self) {
        self.items.append(&mut part.items);
        self.skip((part.free.y - self.free.y).max(0.0));
    }
}
