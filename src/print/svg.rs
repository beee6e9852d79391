//! Writing one leaf as an SVG sheet, whose units are millimetres.
//!
//! SVG has no paragraphs, lists or tables, so each line of text is placed here.

use std::fmt::{self, Formatter};

use maud::{Markup, PreEscaped, html};

use super::figure::{Figure, Purpose};
use super::layout::{Align, Design, Item, LINE_SPACING, Leaf, Placed, Rect, Role, Text, Words};
use super::pen::{Pen, Point, rounded};
use super::{figure, typeset};

const STYLE: &str = include_str!("sheet.css");

/// How far the baseline is below the top of its line, in ems.
const ASCENT: f64 = 1.0;

pub(super) fn write(design: &Design<'_>, leaf: &Leaf<'_>, out: &mut Formatter<'_>) -> fmt::Result {
    let width = rounded(design.paper.size.width);
    let height = rounded(design.paper.size.height);
    let pen = Pen::IDENTITY.at(Point::new(design.paper.margin(), design.paper.margin()));
    let markup = html! {
        svg xmlns="http://www.w3.org/2000/svg" width={ (width) "mm" } height={ (height) "mm" }
            viewBox={ "0 0 " (width) " " (height) } lang=(design.options.language.tag) {
            title { (design.title()) }
            style { "\n" (PreEscaped(STYLE)) (PreEscaped(figure::STYLE)) }
            rect width="100%" height="100%" fill="white" {} "\n"
            @for placed in &leaf.items { (item(placed, pen)) }
        }
    };
    writeln!(out, "{}", markup.0)
}

/// A figure as artwork, with no page around it.
pub(super) fn bare(figure: &Figure<'_>) -> String {
    let cell_size = figure.cell_sizes().comfortable;
    let pen = Pen::IDENTITY.scaled(cell_size);
    let width = pen.length(figure.size().width);
    let height = pen.length(figure.size().height);
    let markup = html! {
        svg xmlns="http://www.w3.org/2000/svg" width={ (width) "mm" } height={ (height) "mm" }
            viewBox={ "0 0 " (width) " " (height) } {
            style { "\n" (PreEscaped(figure::STYLE)) (PreEscaped(figure::BLACK_STYLE)) }
            (figure.draw(pen, Purpose::Puzzle, cell_size))
        }
        "\n"
    };
    markup.0
}

fn item(Placed { area, item }: &Placed<'_>, sheet_pen: Pen) -> Markup {
    let pen = sheet_pen.at(Point::new(area.x, area.y));
    match item {
        Item::Text(content) => text(content, area.width, pen),
        Item::Words(content) => words(content, *area, pen),
        Item::Figure(figure, purpose) => {
            let cell_size = area.width / figure.size().width;
            figure.draw(pen.scaled(cell_size), *purpose, cell_size)
        }
        Item::Rule => pen.line("rule", Point::ORIGIN, Point::new(area.width, 0.0)),
        Item::Blank | Item::Leader => pen.line("blank", Point::ORIGIN, Point::new(area.width, 0.0)),
    }
}

fn text(text: &Text, width: f64, pen: Pen) -> Markup {
    let role = match text.role {
        Role::Title => "title",
        Role::Heading | Role::Label => "heading",
        Role::Plain | Role::Clue | Role::PageNumber => "plain",
    };
    let (align, x) = match text.align {
        Align::Left => ("left", 0.0),
        Align::Centre => ("middle", width / 2.0),
        Align::Right => ("right", width),
    };
    let content = typeset::balanced(&text.content, width / text.size);
    lines(&content, &format!("{align} {role}"), text.size, pen.at(Point::new(x, 0.0)))
}

fn words(words: &Words<'_>, area: Rect, pen: Pen) -> Markup {
    let is_right_to_left = typeset::is_right_to_left(words.entries[0].text);
    let row_height = area.height / words.rows as f64;
    let mut elements = Vec::new();
    let mut start = 0.0;
    for (column, width) in words.entries.chunks(words.rows).zip(&words.column_widths) {
        let x = if is_right_to_left { area.width - start } else { start };
        for (row, entry) in column.iter().enumerate() {
            let mut class = "word".to_owned();
            if entry.is_pangram {
                class += " bold";
            }
            if is_right_to_left {
                class += " right";
            }
            // A column may be exactly as wide as its entry, which rounding must not then wrap.
            let content = typeset::wrapped(entry.text, width / words.size + 0.01);
            let entry_pen = pen.at(Point::new(x, row as f64 * row_height));
            elements.push(lines(&content, &class, words.size, entry_pen));
        }
        start += width;
    }
    html! { @for element in elements { (element) } }
}

/// Lines of text, with the top of the first at the pen's origin.
fn lines(lines: &[String], class: &str, size: f64, pen: Pen) -> Markup {
    html! {
        @for (place, line) in lines.iter().enumerate() {
            @let baseline = (ASCENT + place as f64 * LINE_SPACING) * size;
            (pen.text(class, Point::new(0.0, baseline), size, &with_direction(line)))
        }
    }
}

/// Hebrew or Arabic between the marks that put its full stop on the left. SVG's own `direction`
/// would also swap the meaning of the anchor.
fn with_direction(line: &str) -> String {
    if typeset::is_right_to_left(line) {
        format!("\u{202b}{line}\u{202c}")
    } else {
        line.to_owned()
    }
}
