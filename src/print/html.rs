//! Writing a book as one HTML file, a leaf at a time.
//!
//! Each leaf is a `section` of a fixed size, and each item a `div` at its place on it. The places
//! and sizes are CSS variables, in millimetres. `page.css` uses them on paper and on a wide screen.
//! On a phone it ignores them, and the items follow each other down the screen.

use std::fmt::{self, Formatter};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::figure::{self, Figure, Purpose};
use super::layout::{
    Align, Design, Item, Keys, Leaf, Placed, PuzzleLeaves, Rect, Role, Text, Words,
};
use super::pen::{Extent, Pen, rounded};

const STYLE: &str = include_str!("page.css");
const BLACK_STYLE: &str = "html, h2, h3 { color: #000 }\n";

/// The size of a cell in a figure's SVG. It is large because browsers draw very small fonts badly,
/// even if they are then enlarged.
const UNITS_PER_CELL: f64 = 100.0;

pub(super) fn write(
    design: &Design<'_>,
    front: &PuzzleLeaves<'_>,
    out: &mut Formatter<'_>,
) -> fmt::Result {
    let head = html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (design.title()) }
            style {
                "\n" (PreEscaped(paper_style(design))) (PreEscaped(STYLE)) (PreEscaped(figure::STYLE))
                @if design.options.book { (PreEscaped(BLACK_STYLE)) (PreEscaped(figure::BLACK_STYLE)) }
            }
        }
    };
    // The tag was checked to have only letters, digits and hyphens.
    write!(out, "{}<html lang=\"{}\">", DOCTYPE.0, design.options.language.tag)?;
    writeln!(out, "{}<body>", head.0)?;
    for leaf in &front.leaves {
        write_leaf(design, leaf, "page", out)?;
    }
    if design.has_keys_at_back() {
        Keys::new(design, front).for_each_leaf(|leaf| write_leaf(design, &leaf, "answers", out))?;
    }
    writeln!(out, "</body></html>")
}

/// The margins belong to each leaf and not to `@page`, which leaves a browser no room for its own
/// headers and footers.
fn paper_style(design: &Design<'_>) -> String {
    let paper = design.paper;
    let mut size = String::new();
    if design.options.paper.is_some() {
        size = format!(" size: {}mm {}mm;", rounded(paper.size.width), rounded(paper.size.height));
    }
    let Extent { width, height } = paper.text_area();
    format!(
        "@page {{{size} margin: 0 }}\n:root {{ --width: {}mm; --height: {}mm; --margin: {}mm; --binding: {}mm }}\n",
        rounded(width),
        rounded(height),
        rounded(paper.margin()),
        rounded(paper.inner_margin() - paper.margin()),
    )
}

fn write_leaf(
    design: &Design<'_>,
    leaf: &Leaf<'_>,
    class: &str,
    out: &mut Formatter<'_>,
) -> fmt::Result {
    // Page 1 has the spine on its left, unless the book is read from the right.
    let is_odd = leaf.number % 2 == 1;
    let spine = if is_odd == design.options.language.is_right_to_left() {
        "spine-right"
    } else {
        "spine-left"
    };
    let markup = html! {
        section.(class).(spine) { "\n" @for placed in &leaf.items { (item(placed)) "\n" } }
    };
    writeln!(out, "{}", markup.0)
}

fn item(Placed { area, item }: &Placed<'_>) -> Markup {
    let Rect { x, y, width, height } = *area;
    let [x, y, width, height] = [x, y, width, height].map(rounded);
    let place = format!("--x:{x};--y:{y};--w:{width};--h:{height}");
    match item {
        Item::Text(content) => text(content, &place),
        Item::Words(content) => words(content, &place),
        Item::Figure(figure, purpose) => drawing(figure, *purpose, area.width, &place),
        Item::Rule => html! { div.rule style=(place) {} },
        // A thin dotted border prints as a solid line. These dots line up from the right.
        Item::Leader => html! { div.leader style=(place) { svg { line x1="100%" {} } } },
        Item::Blank => html! { div.blank style=(place) {} },
    }
}

fn text(text: &Text, place: &str) -> Markup {
    let align = match text.align {
        Align::Left => "left",
        Align::Centre => "middle",
        Align::Right => "right",
    };
    html! {
        div.(align) dir="auto" style={ (place) ";--size:" (rounded(text.size)) } {
            @match text.role {
                Role::Title => h1 { (text.content) },
                Role::Heading => h2 { (text.content) },
                Role::Label => h3 { (text.content) },
                Role::Plain | Role::Clue => p { (text.content) },
                Role::PageNumber => footer { (text.content) },
            }
        }
    }
}

fn words(words: &Words<'_>, place: &str) -> Markup {
    let widths = words.column_widths.iter().map(|&width| format!("{}mm", rounded(width)));
    let columns = Vec::from_iter(widths).join(" ");
    let size = rounded(words.size);
    let style = format!("{place};--size:{size};--rows:{};--columns:{columns}", words.rows);
    html! {
        ul dir="auto" style=(style) {
            @for entry in &words.entries {
                li class=[entry.is_pangram.then_some("star")] { (entry.text) } "\n"
            }
        }
    }
}

fn drawing(figure: &Figure<'_>, purpose: Purpose, width_on_paper: f64, place: &str) -> Markup {
    let Extent { width, height } = figure.size();
    let pen = Pen::IDENTITY.scaled(UNITS_PER_CELL);
    html! {
        figure style={ (place) ";--across:" (rounded(width)) } {
            svg viewBox={ "0 0 " (pen.length(width)) " " (pen.length(height)) } {
                (figure.draw(pen, purpose, width_on_paper / width))
            }
        }
    }
}
