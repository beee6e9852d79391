//! The SVG sheet: one puzzle on one A4 page, filled from the top down.
//!
//! ```text
//! ┌──────────────────────────────┐
//! │          Word cube           │   the title
//! │ ──────────────────────────── │
//! │  Make words of 4 letters …   │   the instructions
//! │            N C B             │
//! │            C I O             │   the figure
//! │            U N E             │
//! │           32 words           │   the summary
//! │  Good  Very Good  Excellent  │   the ranks, if the game has any
//! │   14      21         28      │
//! │ ──────────────────────────── │
//! │ 4 letters  cine  coin  icon  │   the words, or blank lines to write on
//! │ 9 letters  concubine*        │
//! │ * uses every letter          │   the notes
//! └──────────────────────────────┘
//! ```
//!
//! Lengths and font sizes are in millimetres.

mod a4;
mod word_block;

use maud::{Markup, PreEscaped, html};

use self::a4::{BOTTOM, HEIGHT, LINE_SPACING, MARGIN, NOTES_HEIGHT, TEXT_WIDTH, WIDTH};
use self::word_block::WordBlock;
use super::content::{self, PrintOptions};
use super::figure::{self, Figure, Purpose};
use super::pen::{Pen, Point};
use super::typeset;
use super::words::PrintedWords;
use crate::output::{Output, Written, counted};
use crate::show::listing::Listing;

const STYLE: &str = include_str!("sheet.css");

const INSTRUCTIONS_FONT_SIZE: f64 = 3.7;
const SUMMARY_FONT_SIZE: f64 = 4.5;
const NOTES_FONT_SIZE: f64 = 2.8;

/// The space between a rule and the words under it.
const GAP_ABOVE_WORDS: f64 = 1.0;

/// Writes the sheet for one puzzle.
pub(crate) fn write(listing: &Listing, options: PrintOptions<'_>, out: &mut Output) -> Written {
    let puzzle = listing.solution.puzzle();
    let title = options.sheet_title(listing);
    let purpose = if options.has_answers { Purpose::AnswerKey } else { Purpose::Puzzle };
    let words = if content::is_word_search(listing) {
        PrintedWords::to_find(listing)
    } else if options.has_answers {
        PrintedWords::answers(listing)
    } else {
        PrintedWords::default()
    };

    let mut sheet = Sheet { elements: Vec::new(), y: MARGIN };
    sheet.add_title(&title);
    sheet.add_paragraph("middle", INSTRUCTIONS_FONT_SIZE, &puzzle.instructions());
    sheet.add_figure(&Figure::new(listing), purpose, &words);
    sheet.add_paragraph("middle bold", SUMMARY_FONT_SIZE, &content::summary(listing));
    sheet.add_ranks(&content::ranks(listing));
    if words.count() > 0 {
        sheet.add_words(&words);
    } else if !options.has_answers {
        sheet.add_blank_lines();
    }

    let markup = html! {
        svg xmlns="http://www.w3.org/2000/svg" width={ (WIDTH) "mm" } height={ (HEIGHT) "mm" }
            viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } class=(puzzle.name()) {
            title { (title) }
            style { "\n" (PreEscaped(STYLE)) (PreEscaped(figure::STYLE)) }
            rect width="100%" height="100%" fill="white" {} "\n"
            @for element in &sheet.elements { (element) }
        }
    };
    writeln!(out, "{}", markup.into_string())
}

/// A sheet that is being filled. Each part is added below the ones before it.
struct Sheet {
    elements: Vec<Markup>,
    /// How far down the sheet is filled.
    y: f64,
}

impl Sheet {
    /// Adds the title and a rule. A long title first shrinks, then wraps, and at last is cut short.
    fn add_title(&mut self, title: &str) {
        const MIN_FONT_SIZE: f64 = 6.0;
        const MAX_FONT_SIZE: f64 = 10.0;
        /// A shrunken title stops just short of the margins, so that rounding cannot wrap it.
        const FITTED_WIDTH: f64 = 0.99 * TEXT_WIDTH;
        const MAX_LINES: usize = 3;
        const TITLE_LINE_SPACING: f64 = 1.15;
        const GAP_ABOVE_RULE: f64 = 4.5;
        const GAP_BELOW_RULE: f64 = 1.5;

        let font_size = (FITTED_WIDTH / typeset::width(title)).clamp(MIN_FONT_SIZE, MAX_FONT_SIZE);
        let mut lines = typeset::wrapped(title, TEXT_WIDTH / font_size);
        if lines.len() > MAX_LINES {
            lines.truncate(MAX_LINES);
            lines[MAX_LINES - 1].push('…');
        }
        for line in lines {
            self.y += font_size * TITLE_LINE_SPACING;
            self.add_text("middle title", WIDTH / 2.0, font_size, &line);
        }
        self.y += GAP_ABOVE_RULE;
        self.add_rule();
        self.y += GAP_BELOW_RULE;
    }

    /// Adds centred text, on as many lines as it needs.
    fn add_paragraph(&mut self, class: &str, font_size: f64, text: &str) {
        for line in typeset::balanced(text, TEXT_WIDTH / font_size) {
            self.y += font_size * LINE_SPACING;
            self.add_text(class, WIDTH / 2.0, font_size, &line);
        }
    }

    /// Adds the figure, centred, at a size that leaves room for `words` below it.
    fn add_figure(&mut self, figure: &Figure<'_>, purpose: Purpose, words: &PrintedWords) {
        const GAP_ABOVE: f64 = 7.0;
        const GAP_BELOW: f64 = 2.0;

        let size = figure.size();
        let scale = self.choose_cell_size(figure, words);
        let origin = Point::new((WIDTH - size.width * scale) / 2.0, self.y + GAP_ABOVE);
        self.elements.push(figure.draw(Pen { origin, scale }, purpose));
        self.y = origin.y + size.height * scale + GAP_BELOW;
    }

    /// How large to draw each cell of the figure.
    fn choose_cell_size(&self, figure: &Figure<'_>, words: &PrintedWords) -> f64 {
        /// The height that the gaps, the summary, the ranks and the notes take together.
        const OTHER_PARTS_HEIGHT: f64 = 40.0;
        const MIN_USUAL_HEIGHT: f64 = 72.0;
        const MAX_USUAL_HEIGHT: f64 = 130.0;
        /// A sheet has only one puzzle, so its cells aim to be larger than just comfortable.
        const COMFORT_FACTOR: f64 = 1.4;
        const MIN_WORDS_HEIGHT: f64 = 20.0;

        let size = figure.size();
        let cell_sizes = figure.cell_sizes();

        // The figure usually takes the height that the words can spare in their largest font.
        let words_bottom = WordBlock::in_largest_font(words, self.y).bottom;
        let spare_height = BOTTOM - words_bottom - OTHER_PARTS_HEIGHT;
        let usual_height = spare_height.clamp(MIN_USUAL_HEIGHT, MAX_USUAL_HEIGHT);

        // A figure with many rows takes more than that, and one with very few takes less.
        let smallest_wanted = COMFORT_FACTOR * cell_sizes.comfortable;
        let wanted = (usual_height / size.height).clamp(smallest_wanted, cell_sizes.largest);

        // In any case it must fit on the sheet, with room for a few of the words.
        let mut reserved_height = OTHER_PARTS_HEIGHT;
        if words.count() > 0 {
            reserved_height += MIN_WORDS_HEIGHT;
        }
        let max_height = BOTTOM - reserved_height - self.y;
        wanted.min(TEXT_WIDTH / size.width).min(max_height / size.height)
    }

    /// Adds a centred row of ranks, each with its name over its points, and a gap below.
    fn add_ranks(&mut self, ranks: &[(&str, u64)]) {
        const MAX_COLUMN_WIDTH: f64 = 26.0;
        const NAME_ANCHOR: Point = Point::new(0.0, 6.5);
        const NAME_FONT_SIZE: f64 = 3.1;
        const POINTS_ANCHOR: Point = Point::new(0.0, 11.5);
        const POINTS_FONT_SIZE: f64 = 4.5;
        const HEIGHT_WITH_GAP: f64 = 15.5;
        const GAP_WITHOUT_RANKS: f64 = 4.5;

        if ranks.is_empty() {
            self.y += GAP_WITHOUT_RANKS;
            return;
        }
        let count = ranks.len() as f64;
        let column_width = (TEXT_WIDTH / count).min(MAX_COLUMN_WIDTH);
        let first_x = (WIDTH - column_width * (count - 1.0)) / 2.0;
        for (column, (name, points)) in ranks.iter().enumerate() {
            let pen = Pen::IDENTITY.at(Point::new(first_x + column_width * column as f64, self.y));
            let points = points.to_string();
            self.elements.push(pen.text("middle note", NAME_ANCHOR, NAME_FONT_SIZE, name));
            self.elements.push(pen.text(
                "middle heading",
                POINTS_ANCHOR,
                POINTS_FONT_SIZE,
                &points,
            ));
        }
        self.y += HEIGHT_WITH_GAP;
    }

    /// Fills the rest of the sheet with columns of lines to write on.
    fn add_blank_lines(&mut self) {
        const COLUMNS: usize = 4;
        const COLUMN_GAP: f64 = 7.0;
        /// The width of a line and of the gap after it.
        const COLUMN_WIDTH: f64 = (TEXT_WIDTH + COLUMN_GAP) / COLUMNS as f64;
        const ROW_HEIGHT: f64 = 10.0;

        while self.y + ROW_HEIGHT <= BOTTOM {
            self.y += ROW_HEIGHT;
            for column in 0..COLUMNS {
                let left = MARGIN + COLUMN_WIDTH * column as f64;
                self.add_line("blank", left, left + COLUMN_WIDTH - COLUMN_GAP);
            }
        }
    }

    /// Adds as many of the words as fit, and notes on their marks and on any that are left out.
    fn add_words(&mut self, words: &PrintedWords) {
        self.add_rule();
        let block = WordBlock::fitted(words, self.y + GAP_ABOVE_WORDS);
        self.elements.extend(block.elements);
        self.y = block.bottom;

        let mut notes = Vec::new();
        if block.word_count < words.count() {
            let left_out = counted(words.count() - block.word_count, "more word");
            notes.push(format!("No room for {left_out}: --format html has them all"));
        }
        notes.extend(words.legend.iter().map(ToString::to_string));
        if !notes.is_empty() {
            self.y += NOTES_HEIGHT;
            self.add_text("note", MARGIN, NOTES_FONT_SIZE, &notes.join(" · "));
        }
    }

    /// Adds text with its baseline at the current height.
    fn add_text(&mut self, class: &str, x: f64, font_size: f64, text: &str) {
        self.elements.push(Pen::IDENTITY.text(class, Point::new(x, self.y), font_size, text));
    }

    /// Adds a line from margin to margin.
    fn add_rule(&mut self) {
        self.add_line("rule", MARGIN, WIDTH - MARGIN);
    }

    /// Adds a horizontal line at the current height.
    fn add_line(&mut self, class: &str, left: f64, right: f64) {
        let line = Pen::IDENTITY.line(class, Point::new(left, self.y), Point::new(right, self.y));
        self.elements.push(line);
    }
}
