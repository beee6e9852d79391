//! Numbered clues, in two columns if there are many and there is the width for them.
//!
//! ```text
//! 1. A hunted animal (4)        3. Who eats whom (4, 5)
//! 2. Where an animal lives      4. A hunter (8)
//!    or a plant grows (7)
//! ```

use super::leaf::{Align, Item, Rect, Role, Stack, Text};
use crate::print::typeset;

/// So few clues read best in one column.
const FEW: usize = 8;

// These are in ems.
const MIN_COLUMN_WIDTH: f64 = 15.0;
const COLUMN_GAP: f64 = 1.0;
const NUMBER_GAP: f64 = 0.4;
const CLUE_GAP: f64 = 0.25;

/// The height of `clues` in a font of `size`. `None` if `width` is too narrow to read them in.
pub(super) fn height(clues: &[String], width: f64, size: f64) -> Option<f64> {
    if width < MIN_COLUMN_WIDTH * size / 2.0 {
        return None;
    }
    let mut trial = Stack::new(Rect { x: 0.0, y: 0.0, width, height: 0.0 });
    add(clues, &mut trial, size);
    Some(trial.free.y)
}

pub(super) fn add(clues: &[String], stack: &mut Stack<'_>, size: f64) {
    let area = stack.free;
    let columns =
        if clues.len() > FEW && area.width >= 2.0 * MIN_COLUMN_WIDTH * size { 2 } else { 1 };
    let rows = clues.len().div_ceil(columns);
    let indent = (typeset::width(&format!("{}.", clues.len())) + NUMBER_GAP) * size;
    let text = |content, align| Text { content, role: Role::Clue, size, align };
    for (place, clues) in clues.chunks(rows).enumerate() {
        let mut column = Stack::new(area.column(place, columns, COLUMN_GAP * size));
        let width = column.free.width - indent;
        for (clue, number) in clues.iter().zip(place * rows + 1..) {
            let clue = text(clue.clone(), Align::Left);
            let (left, right) = column.take(clue.height(width)).split(width);
            // In Hebrew or Arabic, the mark puts the full stop on the left.
            let mark = if typeset::is_right_to_left(&clue.content) { "\u{200f}" } else { "" };
            column.place(left, Item::Text(text(format!("{mark}{number}."), Align::Left)));
            column.place(right, Item::Text(clue));
            column.skip(CLUE_GAP * size);
        }
        stack.append(column);
    }
}
