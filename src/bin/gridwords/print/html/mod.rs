//! The HTML document, with one puzzle or a booklet of them.
//!
//! The puzzles come first, and their answer keys start on a new page. This module writes the
//! structure, and `page.css` lays it out for paper and for screens:
//!
//! ```text
//! section.page           one for each page of puzzles, as `pages` divides them
//!   header               the title and the shared instructions, on the first page only
//!   article.puzzle       a heading, the figure, and the ranks or the words to find
//! section.answers        unless the answers are left off
//!   header
//!   article.key          a heading, and the words or a word search with rings around them
//! ```
//!
//! Sizes that depend on a puzzle are passed to the style sheet as CSS variables, such as `--cell`.

mod pages;

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::pages::Division;
use super::content::{self, PrintOptions, is_word_search};
use super::figure::{self, Figure, Purpose};
use super::pen::{Extent, Pen, rounded};
use super::words::{PrintedWords, RARE_HEADING, Section, widest_entry};
use crate::output::{Output, Written};
use crate::show::listing::Listing;

const STYLE: &str = include_str!("page.css");

/// The number of lines to write on under a puzzle that is alone in its document.
const BLANK_LINES: usize = 36;

/// A board with more rows than this leaves no room for the blank lines.
const MAX_ROWS_WITH_BLANK_LINES: usize = 10;

/// A key with more words may continue in the next column. Keeping it whole would leave a large gap.
const MAX_WORDS_KEPT_TOGETHER: usize = 150;

/// The size of a cell in a figure's SVG. It is large because browsers draw very small fonts badly,
/// even if they are then enlarged.
const UNITS_PER_CELL: f64 = 100.0;

/// What kind of HTML document to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Document {
    /// One puzzle, which has no number.
    Sheet,
    /// Numbered puzzles, even if there is only one.
    Booklet,
}

/// Writes the document. There must be at least one listing, and one command must solve them all.
pub(crate) fn write(
    listings: &[Listing],
    document: Document,
    options: PrintOptions<'_>,
    out: &mut Output,
) -> Written {
    let first_puzzle = listings[0].solution.puzzle();
    let writer = HtmlWriter {
        listings,
        document,
        title: match document {
            Document::Sheet => options.sheet_title(&listings[0]),
            Document::Booklet => options.booklet_title(&listings[0]),
        },
        shared_instructions: shared_instructions(listings),
    };
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (writer.title) }
                style { "\n" (PreEscaped(STYLE)) (PreEscaped(figure::STYLE)) }
            }
            body.(first_puzzle.name()).booklet[listings.len() > 1] {
                (writer.puzzle_pages())
                @if options.has_answers { section.answers { (writer.answer_keys()) } }
            }
        }
    };
    writeln!(out, "{}", markup.into_string())
}

/// The sentences of the instructions that every puzzle has.
fn shared_instructions(listings: &[Listing]) -> Vec<String> {
    let mut shared = listings[0].solution.puzzle().instruction_sentences();
    for listing in &listings[1..] {
        let sentences = listing.solution.puzzle().instruction_sentences();
        shared.retain(|sentence| sentences.contains(sentence));
    }
    shared
}

/// Makes the parts of a document that depend on more than one puzzle.
struct HtmlWriter<'a> {
    listings: &'a [Listing],
    document: Document,
    title: String,
    /// These are printed once, under the title. A puzzle's other sentences are printed under it.
    shared_instructions: Vec<String>,
}

impl HtmlWriter<'_> {
    fn puzzle_pages(&self) -> Markup {
        html! {
            @for page in pages::paginate(self.listings) {
                section.page.(page.division.class) {
                    @if page.first_number == 1 {
                        header { h1 { (self.title) } p { (self.shared_instructions.join(" ")) } }
                    }
                    div.puzzles {
                        @for (listing, number) in page.listings.iter().zip(page.first_number..) {
                            (self.puzzle(listing, number, page.division))
                        }
                    }
                }
            }
        }
    }

    fn puzzle(&self, listing: &Listing, number: usize, division: &Division) -> Markup {
        let ranks = content::ranks(listing);
        let mut own_instructions = listing.solution.puzzle().instruction_sentences();
        own_instructions.retain(|sentence| !self.shared_instructions.contains(sentence));
        let has_blank_lines = self.listings.len() == 1
            && !is_word_search(listing)
            && listing.solution.board().rows() <= MAX_ROWS_WITH_BLANK_LINES;
        html! {
            article.puzzle {
                (self.heading(listing, number))
                div.play {
                    (drawing(listing, Purpose::Puzzle))
                    @if is_word_search(listing) { (words_to_find(listing, division)) }
                    @if !ranks.is_empty() {
                        dl.ranks {
                            @for (name, points) in ranks { div { dt { (name) } dd { (points) } } }
                        }
                    }
                }
                @if !own_instructions.is_empty() { p.note { (own_instructions.join(" ")) } }
                @if has_blank_lines { div.blanks { @for _ in 0..BLANK_LINES { div {} } } }
            }
        }
    }

    /// The heading of a puzzle, or of its key.
    fn heading(&self, listing: &Listing, number: usize) -> Markup {
        html! {
            div.heading {
                @if self.document == Document::Booklet {
                    @match &listing.title {
                        Some(title) => h2 { (number) ". " (content::printable(title)) },
                        None => h2 { "Puzzle " (number) },
                    }
                }
                p { (content::summary(listing)) }
            }
        }
    }

    fn answer_keys(&self) -> Markup {
        if self.listings.iter().all(is_word_search) {
            self.keys_with_rings()
        } else {
            self.keys_of_words()
        }
    }

    /// The keys that list each puzzle's answers.
    fn keys_of_words(&self) -> Markup {
        let keys: Vec<PrintedWords> = self.listings.iter().map(PrintedWords::answers).collect();
        let mut legend = BTreeSet::new();
        for words in &keys {
            legend.extend(words.legend.iter().copied());
        }
        html! {
            (self.answers_header(&Vec::from_iter(legend)))
            div.keys {
                @for (index, words) in keys.iter().enumerate() {
                    article.key.short[words.count() <= MAX_WORDS_KEPT_TOGETHER] {
                        (self.heading(&self.listings[index], index + 1))
                        (word_sections(words))
                    }
                }
            }
        }
    }

    /// The keys of word searches, which draw each grid again with rings around its words.
    fn keys_with_rings(&self) -> Markup {
        let mut legend = Vec::new();
        if self.listings.iter().any(has_rare_words) {
            legend.push("Rare words have faint rings");
        }
        let key_width = self.listings.iter().map(min_key_width).fold(0.0, f64::max);
        html! {
            (self.answers_header(&legend))
            div.keys style={ "--key:" (rounded(key_width)) "mm" } {
                @for (index, listing) in self.listings.iter().enumerate() {
                    article.key.short {
                        (self.heading(listing, index + 1))
                        (drawing(listing, Purpose::AnswerKey))
                    }
                }
            }
        }
    }

    fn answers_header(&self, legend: &[&str]) -> Markup {
        html! {
            header {
                h1 { "Answers" }
                p { (self.title) }
                @if !legend.is_empty() { p.note { (legend.join(" · ")) } }
            }
        }
    }
}

fn has_rare_words(listing: &Listing) -> bool {
    listing.words().any(|word| listing.is_rare(word))
}

/// The least width, in millimetres, at which the rings in a word search's key can be told apart.
fn min_key_width(listing: &Listing) -> f64 {
    /// A grid with fewer cells than this for each word is crowded.
    const CELLS_PER_WORD: f64 = 4.0;
    const CELL_SIZE: f64 = 3.8;
    const CROWDED_CELL_SIZE: f64 = 6.0;

    let Extent { width, height } = Figure::new(listing).size();
    let is_crowded = listing.words().len() as f64 > width * height / CELLS_PER_WORD;
    width * if is_crowded { CROWDED_CELL_SIZE } else { CELL_SIZE }
}

/// A puzzle's figure, as inline SVG that the browser scales to the room that it has.
fn drawing(listing: &Listing, purpose: Purpose) -> Markup {
    let figure = Figure::new(listing);
    let Extent { width, height } = figure.size();
    let largest_cell = figure.cell_sizes().largest;
    let variables =
        format!("--across:{};--down:{};--cell:{largest_cell}mm", rounded(width), rounded(height));
    let pen = Pen::IDENTITY.scaled(UNITS_PER_CELL);
    html! {
        figure style=(variables) {
            svg viewBox={ "0 0 " (pen.length(width)) " " (pen.length(height)) } {
                (figure.draw(pen, purpose))
            }
        }
    }
}

/// The list that is printed with a word search.
fn words_to_find(listing: &Listing, division: &Division) -> Markup {
    let words = PrintedWords::to_find(listing);
    let column_width = rounded(pages::list_column_width(&words));
    let font_size = division.list_font_size(listing);
    let variables = format!("--column:{column_width}em;--type:{font_size}mm");
    html! { div.list style=(variables) { (word_sections(&words)) } }
}

fn word_sections(words: &PrintedWords) -> Markup {
    html! {
        @for section in &words.ordinary { (word_section(section)) }
        @if !words.rare.is_empty() {
            div.rare {
                h3 { (RARE_HEADING) }
                @for section in &words.rare { (word_section(section)) }
            }
        }
    }
}

fn word_section(section: &Section) -> Markup {
    const NO_BREAK_SPACE: &str = "\u{a0}";
    html! {
        div.group {
            @if let Some(heading) = &section.heading { h4 { (heading) } " " }
            ul style={ "--word:" (rounded(widest_entry(&section.entries))) "em" } {
                @for entry in &section.entries {
                    li class=[entry.uses_all.then_some("star")] {
                        (entry.text)
                        @if let Some(points) = entry.points { small { (NO_BREAK_SPACE) (points) } }
                    }
                    "\n"
                }
            }
        }
    }
}
