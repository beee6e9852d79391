//! The page or the booklet: puzzles first, and their keys on pages of their own.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::PrintOptions;
use super::content::{self, RARE_HEADING, Section, Words, is_word_search};
use super::figure::{self, Figure};
use super::pages::{self, Division};
use super::pen::{Pen, rounded};
use crate::output::{Output, Written};
use crate::show::listing::Listing;

const STYLE: &str = include_str!("page.css");

/// Lines to write on, under a puzzle that has no more rows than would leave room for them.
const BLANKS: usize = 36;
const MOST_ROWS_OVER_BLANKS: usize = 10;

/// A longer key may run on to the next column, as keeping it whole would leave a large gap.
const MOST_WORDS_KEPT_TOGETHER: usize = 150;

/// What kind of HTML document to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Document {
    /// One puzzle, which has no number.
    Sheet,
    /// Numbered puzzles, even if there is only one.
    Booklet,
}

/// There must be at least one of `listings`, and they must be of one game.
pub(crate) fn write(
    listings: &[Listing],
    document: Document,
    printing: PrintOptions<'_>,
    out: &mut Output,
) -> Written {
    let first = listings[0].solution.puzzle();
    let title = printing.title_for(first);
    let is_booklet = document == Document::Booklet;
    let book = Book { listings, is_booklet, shared_rules: shared_rules(listings), title };
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (book.title) }
                style { "\n" (PreEscaped(STYLE)) (PreEscaped(figure::STYLE)) }
            }
            body.(first.name()).booklet[listings.len() > 1] {
                (book.puzzles())
                @if printing.has_answers {
                    section.answers {
                        @if is_word_search(&listings[0]) { (book.ringed_keys()) }
                        @else { (book.word_keys()) }
                    }
                }
            }
        }
    };
    writeln!(out, "{}", markup.into_string())
}

struct Book<'a> {
    listings: &'a [Listing],
    is_booklet: bool,
    title: String,
    shared_rules: Vec<String>,
}

impl Book<'_> {
    fn puzzles(&self) -> Markup {
        let mut numbers = 1..;
        html! {
            @for (place, (division, listings)) in pages::share(self.listings).iter().enumerate() {
                section.page.(division.class) {
                    @if place == 0 {
                        header { h1 { (self.title) } p { (self.shared_rules.join(" ")) } }
                    }
                    div.puzzles {
                        @for (listing, number) in listings.iter().zip(&mut numbers) {
                            (self.puzzle(listing, number, division))
                        }
                    }
                }
            }
        }
    }

    fn puzzle(&self, listing: &Listing, number: usize, division: &Division) -> Markup {
        let mut own_rules = content::rules(listing);
        own_rules.retain(|sentence| !self.shared_rules.contains(sentence));
        let (ranks, rows) = (content::ranks(listing), listing.solution.board().rows());
        let has_blanks =
            self.listings.len() == 1 && !is_word_search(listing) && rows <= MOST_ROWS_OVER_BLANKS;
        html! {
            article.puzzle {
                (self.heading(listing, number))
                div.play {
                    (drawing(listing, false))
                    @if is_word_search(listing) { (list(listing, division)) }
                    @if !ranks.is_empty() {
                        dl.ranks {
                            @for (name, points) in ranks { div { dt { (name) } dd { (points) } } }
                        }
                    }
                }
                @if !own_rules.is_empty() { p.note { (own_rules.join(" ")) } }
                @if has_blanks { div.blanks { @for _ in 0..BLANKS { div {} } } }
            }
        }
    }

    fn heading(&self, listing: &Listing, number: usize) -> Markup {
        html! {
            div.heading {
                @if self.is_booklet { h2 { "Puzzle " (number) } }
                p { (content::summary(listing)) }
            }
        }
    }

    fn word_keys(&self) -> Markup {
        let keys = Vec::from_iter(self.listings.iter().map(Words::answers));
        let legend = BTreeSet::from_iter(keys.iter().flat_map(|words| &words.legend).copied());
        html! {
            (self.keys_header(legend))
            div.keys {
                @for ((listing, words), number) in self.listings.iter().zip(&keys).zip(1..) {
                    article.key.short[words.count() <= MOST_WORDS_KEPT_TOGETHER] {
                        (self.heading(listing, number))
                        (sections(words))
                    }
                }
            }
        }
    }

    fn ringed_keys(&self) -> Markup {
        let has_rare = |listing: &Listing| listing.words().any(|word| listing.is_rare(word));
        let legend = self.listings.iter().any(has_rare).then_some("Rare words have faint rings");
        let width = self.listings.iter().map(pages::key_width).fold(0.0, f64::max);
        html! {
            (self.keys_header(legend))
            div.keys style={ "--key:" (rounded(width)) "mm" } {
                @for (listing, number) in self.listings.iter().zip(1..) {
                    article.key.short { (self.heading(listing, number)) (drawing(listing, true)) }
                }
            }
        }
    }

    fn keys_header(&self, legend: impl IntoIterator<Item = &'static str>) -> Markup {
        let legend = Vec::from_iter(legend).join(" · ");
        html! {
            header {
                h1 { "Answers" }
                p { (self.title) }
                @if !legend.is_empty() { p.note { (legend) } }
            }
        }
    }
}

/// The sentences that are true of every puzzle, to be said once.
fn shared_rules(listings: &[Listing]) -> Vec<String> {
    let in_both = |mut shared: Vec<String>, rules: Vec<String>| {
        shared.retain(|sentence| rules.contains(sentence));
        shared
    };
    listings.iter().map(content::rules).reduce(in_both).unwrap_or_default()
}

fn drawing(listing: &Listing, is_key: bool) -> Markup {
    // Browsers set very small type badly, even when it is then enlarged.
    let (figure, pen) = (Figure::new(listing), Pen { scale: 100.0, ..Pen::PLAIN });
    let ((width, height), (_, largest)) = (figure.size(), figure.cell_sizes());
    let sizes =
        format!("--across:{};--down:{};--cell:{largest}mm", rounded(width), rounded(height));
    html! {
        figure style=(sizes) {
            svg viewBox={ "0 0 " (pen.length(width)) " " (pen.length(height)) } {
                (figure.draw(pen, is_key))
            }
        }
    }
}

/// The words to find in a word search.
fn list(listing: &Listing, division: &Division) -> Markup {
    let words = Words::to_find(listing);
    let (column, size) = (rounded(pages::column_width(&words)), division.list_size(listing));
    let sizes = format!("--column:{column}em;--type:{size}mm");
    html! { div.list style=(sizes) { (sections(&words)) } }
}

fn sections(words: &Words) -> Markup {
    html! {
        @for usual in &words.usual { (section(usual)) }
        @if !words.rare.is_empty() {
            div.rare { h3 { (RARE_HEADING) } @for rare in &words.rare { (section(rare)) } }
        }
    }
}

fn section(Section { heading, entries }: &Section) -> Markup {
    html! {
        div.group {
            @if let Some(heading) = heading { h4 { (heading) } " " }
            ul style={ "--word:" (rounded(content::widest(entries))) "em" } {
                @for entry in entries {
                    li class=[entry.uses_all.then_some("star")] {
                        (entry.text)
                        @if let Some(points) = entry.points { small { "\u{a0}" (points) } }
                    }
                    "\n"
                }
            }
        }
    }
}
